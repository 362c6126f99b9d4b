use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use wordhoard_core::dictionary::Vocabulary;
use wordhoard_formats::{
    image::{Image, ImageError, MAX_FILE_LEN},
    pack::pack,
    page::Page,
    word_list::WordList,
};

use crate::{
    destination::Destination,
    options::{ReadArgs, named},
    output::{counted, print},
    report,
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
    /// The word list [default: the built-in one that --language names]
    #[arg(required_unless_present = "language")]
    list: Option<PathBuf>,
    /// Where to write the pack or the new image, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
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
        let list = self.reading.add_to(match &self.list {
            Some(path) if self.is_for_page() => self.reading.read_for_practice(path)?,
            Some(path) => self.reading.read(path)?,
            None => WordList::built_in_for(self.reading.language.unwrap_or_default()),
        })?;
        let list = if self.graded { list.graded() } else { list };
        let list = list.within(self.vocabulary.unwrap_or(Vocabulary::Full));
        let packed = pack(&list)?;
        let words = counted(list.iter().count() as u64, "word");
        let summary = format!("{words}, {} bytes", packed.len());
        let bytes = match &self.into {
            Some(image) => swap_words(image, &list, &packed)
                .with_context(|| format!("cannot pack into {}", image.display()))?,
            None => packed,
        };
        let written = self.write(&bytes);
        match written.with_context(|| format!("cannot write {}", self.output.display()))? {
            Destination::StandardOutput => report::line(summary),
            _ => print(|out| Ok(writeln!(out, "{summary}")?))?,
        }
        Ok(())
    }

    fn is_for_page(&self) -> bool {
        let ending = self.into.as_ref().and_then(|path| path.extension());
        ending.is_some_and(|ending| ending.eq_ignore_ascii_case("html"))
    }

    fn write(&self, bytes: &[u8]) -> Result<Destination> {
        let destination = Destination::of(&self.output)?;
        let list = self.list.as_ref().and_then(|list| list.canonicalize().ok());
        ensure!(
            list.map(Destination::File).as_ref() != Some(&destination),
            "it is the list itself"
        );
        destination.write(bytes)?;
        Ok(destination)
    }
}

fn swap_words(image: &Path, list: &WordList, pack: &[u8]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let len = File::open(image)?
        .take(MAX_FILE_LEN)
        .read_to_end(&mut file)?;
    ensure!((len as u64) < MAX_FILE_LEN, ImageError::Foreign);
    Ok(match Page::read(&file) {
        Some(page) => page.with_pack(pack)?.with_notes_of(list)?.0.into(),
        None => Image::read(&file)?.with_pack(pack)?.to_bytes(),
    })
}
