use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use wordhoard_core::{
    dictionary::{Vocabulary, pack_format::MAGIC},
    play::Lesson,
};
use wordhoard_formats::{
    image::{Image, ImageError, MAX_FILE_LEN},
    pack::{pack, pack_coarse},
    page::Page,
    word_list::WordList,
};

use crate::{
    destination::{Kind, OutputArgs},
    options::{Chiefly, ReadArgs, named},
    output::counted,
    report::usage_error,
};

const EXAMPLES: &str = "\
Examples:
  wordhoard pack words.txt -o words.pack
  wordhoard pack words.txt --into wordhoard-pico.uf2 -o my-words.uf2
  wordhoard pack words.txt --into wordhoard.html -o my-words.html
  wordhoard pack --language es --into wordhoard.html -o spanish.html";

/// Pack a word list into the compact form that firmware searches in place
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Pack {
    /// The word list [default: the built-in one, with --language or --add]
    #[arg(required_unless_present_any = ["language", "added"])]
    list: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    /// Write a copy of this firmware image or page, with these words in place of its own
    #[arg(long, value_name = "IMAGE")]
    into: Option<PathBuf>,
    /// Store how well known each word is, by the built-in list, so that vocabularies work
    #[arg(long)]
    graded: bool,
    /// Pack only the words of this vocabulary, with their grades
    #[arg(long, value_parser = named::<Vocabulary>())]
    vocabulary: Option<Vocabulary>,
    #[command(flatten)]
    reading: ReadArgs,
}

impl Pack {
    pub(crate) fn run(self) -> Result<()> {
        if let (None, Some(flag)) = (&self.list, self.reading.flag_for_a_file()) {
            return Err(usage_error(format!("{flag} needs a list of your own")));
        }
        let cannot_pack = || {
            format!(
                "cannot pack into {}",
                self.into.clone().unwrap_or_default().display()
            )
        };
        let target = self
            .into
            .as_deref()
            .map(Target::read)
            .transpose()
            .with_context(cannot_pack)?;
        let kind = match target {
            None => Kind("a pack", |old| old.starts_with(&MAGIC)),
            Some(Target::Page(_)) => Kind("a Wordhoard page", |old| {
                Page::read(old).is_some_and(|page| page.has_words())
            }),
            Some(Target::Firmware(_)) => Kind("Wordhoard's firmware", |old| {
                Image::read(old).is_ok_and(|image| image.has_words())
            }),
        };
        let lists = self.list.as_deref().into_iter().chain(self.reading.added());
        let output = self.output.open(kind, lists)?;

        let (list, lesson) = match (&self.list, &target) {
            (Some(path), Some(Target::Page(page))) if page.takes_a_lesson() => {
                let title = path.file_stem().unwrap_or_default().to_string_lossy();
                (self.reading).read_with_lesson(path, Chiefly::Lesson(&title))?
            }
            (Some(path), _) => (self.reading.add_to(self.reading.read(path)?)?, None),
            (None, _) => {
                let list = WordList::built_in_for(self.reading.language.unwrap_or_default());
                (self.reading.add_to(list)?, None)
            }
        };
        let list = if self.graded { list.graded() } else { list };
        let list = list.within(self.vocabulary.unwrap_or(Vocabulary::Full));
        let packed = pack(&list)?;
        let words = counted(list.iter().count() as u64, "word");
        let summary = match lesson.as_deref().map(Lesson::read).transpose()? {
            Some(it) => format!(
                "a lesson of {}",
                counted(it.entries().count() as u64, "word")
            ),
            None => format!("{words}, {} bytes", packed.len()),
        };
        let bytes = match target {
            Some(target) => target
                .with(&list, &packed, lesson)
                .with_context(cannot_pack)?,
            None => packed,
        };
        output.write(&bytes, &summary)
    }
}

/// What `--into` names. Its contents say which.
enum Target {
    Page(Page),
    Firmware(Image),
}

impl Target {
    fn read(path: &Path) -> Result<Self> {
        let mut file = Vec::new();
        let len = File::open(path)?
            .take(MAX_FILE_LEN)
            .read_to_end(&mut file)?;
        ensure!((len as u64) < MAX_FILE_LEN, ImageError::Foreign);
        Ok(match Page::read(&file) {
            Some(page) => Self::Page(page),
            None => Self::Firmware(Image::read(&file)?),
        })
    }

    fn with(self, list: &WordList, pack: &[u8], lesson: Option<String>) -> Result<Vec<u8>> {
        Ok(match self {
            Self::Page(page) if let Some(lesson) = lesson => {
                page.with_lesson(&lesson, list, pack)?.0.into()
            }
            Self::Page(page) => page.with_pack(pack)?.with_notes_of(list)?.0.into(),
            Self::Firmware(image) => image.with_packs(pack, &pack_coarse(list))?.to_bytes(),
        })
    }
}
