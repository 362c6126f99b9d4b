//! Which words a command uses.

use std::{
    cell::{Cell, OnceCell},
    path::{Path, PathBuf},
};

use anyhow::Result;
use clap::Args;
use wordhoard_core::{
    alphabet::{Alphabet, Language},
    dictionary::Vocabulary,
    play::Lesson,
};
use wordhoard_formats::{text::Encoding, word_list::WordList};

use super::{game::named, lesson::Chiefly, reading::ReadArgs};
use crate::report::{self, usage_error};

/// A list, whole. The games take their vocabulary with their other options.
#[derive(Args, Default)]
pub(crate) struct SourceArgs {
    /// A word list or pack to use instead of the built-in list
    #[arg(long, value_name = "FILE")]
    dict: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) reading: ReadArgs,
    /// A list that was read for its alphabet. It may have come from a pipe.
    #[arg(skip)]
    early: Cell<Option<Box<WordList>>>,
    /// Set if a short list is to be a lesson too.
    #[arg(skip)]
    pub(crate) chiefly: Option<Chiefly<'static>>,
    #[arg(skip)]
    lesson: OnceCell<String>,
}

impl SourceArgs {
    pub(crate) fn load(&self) -> Result<WordList> {
        let (list, lesson) = match (self.early.take(), &self.dict, self.chiefly) {
            (Some(list), ..) => return Ok(*list),
            (None, Some(path), Some(chiefly)) => self.reading.read_with_lesson(path, chiefly)?,
            _ => return self.load_by(ReadArgs::read),
        };
        let _ = lesson.map(|text| self.lesson.set(text));
        Ok(list)
    }

    /// The list, and its lesson if it is one. That may have the real words of its language beside it,
    /// in the list's place.
    pub(crate) fn load_for_play(&self, adds_real: bool) -> Result<(WordList, Option<Lesson<'_>>)> {
        let list = self.load()?;
        let lesson = self.lesson().map(Lesson::read).transpose()?;
        let real = lesson.and_then(|lesson| lesson.language.filter(|_| adds_real));
        Ok((real.map_or(list, WordList::built_in_for), lesson))
    }

    /// The text of the list that was [loaded](Self::load), if that is a lesson.
    pub(crate) fn lesson(&self) -> Option<&str> {
        self.lesson.get().map(String::as_str)
    }

    /// The letters of the list that [`load`](Self::load) will give.
    pub(crate) fn alphabet(&self) -> Result<Alphabet> {
        if self.dict.is_none() {
            return Ok(Alphabet::of(self.reading.language.unwrap_or_default()));
        }
        let list = self.load()?;
        let alphabet = list.alphabet().clone();
        self.early.set(Some(list.into()));
        Ok(alphabet)
    }

    /// Like [`load`](Self::load), for a list whose names are to be learned too.
    pub(crate) fn load_with_names(&self) -> Result<WordList> {
        self.load_by(ReadArgs::read_with_names)
    }

    fn load_by(&self, read: fn(&ReadArgs, &Path) -> Result<WordList>) -> Result<WordList> {
        match (&self.dict, self.reading.flag_for_a_file()) {
            (Some(path), _) => self.reading.add_to(read(&self.reading, path)?),
            (None, None) => self.built_in(),
            (None, Some(flag)) => Err(usage_error(format!(
                "{flag} needs a list of your own: give --dict FILE"
            ))),
        }
    }

    /// The built-in list, with the words that were added.
    pub(crate) fn built_in(&self) -> Result<WordList> {
        let language = self.reading.language.unwrap_or_default();
        self.reading.add_to(WordList::built_in_for(language))
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.dict.as_deref()
    }

    /// Whether the words are a built-in list and no more, so that another could take its place.
    pub(crate) fn is_built_in(&self) -> bool {
        self.dict.is_none() && !self.reading.adds_words()
    }

    /// Takes a list that was named without its flag.
    pub(crate) fn use_file(&mut self, path: PathBuf) -> Result<()> {
        match self.dict.replace(path) {
            Some(_) => Err(usage_error("DICT is given twice")),
            None => Ok(()),
        }
    }

    /// How a shell starts another round of Boggle on the same words.
    pub(crate) fn replay_command(&self) -> Result<String> {
        let dict = self
            .dict
            .iter()
            .flat_map(|path| ["--dict".into(), path.to_string_lossy().into_owned()]);
        let mut command = String::from("wordhoard boggle");
        for argument in dict.chain(self.reading.arguments()) {
            command.extend([" ", &shlex::try_quote(&report::printable(&argument))?]);
        }
        Ok(command)
    }
}

#[derive(Args)]
pub(crate) struct ListArgs {
    #[command(flatten)]
    pub(crate) source: SourceArgs,
    /// How well known the words must be
    #[arg(long, value_parser = named::<Vocabulary>())]
    vocabulary: Option<Vocabulary>,
}

impl ListArgs {
    /// The words in the chosen vocabulary, or else all of them.
    pub(crate) fn load(&self) -> Result<WordList> {
        Ok(self
            .load_whole()?
            .within(self.vocabulary.unwrap_or(Vocabulary::Full)))
    }

    /// Every word, whatever the vocabulary.
    pub(crate) fn load_whole(&self) -> Result<WordList> {
        self.source.load()
    }

    pub(crate) fn encoding(&self) -> Option<Encoding> {
        self.source.reading.encoding
    }

    pub(crate) fn vocabulary(&self) -> Option<Vocabulary> {
        self.vocabulary
    }

    /// Whether the words may be other than English.
    pub(crate) fn may_have_own_dice(&self) -> bool {
        let reading = &self.source.reading;
        self.is_given()
            || reading.has_alphabet()
            || reading
                .language
                .is_some_and(|language| language != Language::English)
    }

    pub(crate) fn is_given(&self) -> bool {
        self.source.dict.is_some()
    }
}
