//! Which words a command uses.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use wordhoard_core::dictionary::Vocabulary;
use wordhoard_formats::word_list::WordList;

use super::reading::ReadArgs;

#[derive(Args)]
pub(crate) struct ListArgs {
    /// A word list or pack to use instead of the built-in list
    #[arg(long, value_name = "FILE")]
    pub(crate) dict: Option<PathBuf>,
    /// How well known the words must be
    #[arg(long, value_enum)]
    vocabulary: Option<VocabularyName>,
    #[command(flatten)]
    pub(crate) reading: ReadArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum VocabularyName {
    Basic,
    Everyday,
    Clean,
    Full,
}

impl ListArgs {
    /// The words in the chosen vocabulary.
    pub(crate) fn load(&self) -> Result<WordList> {
        let vocabulary = self.vocabulary().unwrap_or(Vocabulary::Full);
        Ok(self.load_whole()?.within(vocabulary))
    }

    /// Every word, whatever the vocabulary.
    pub(crate) fn load_whole(&self) -> Result<WordList> {
        match &self.dict {
            Some(path) => self.reading.read(path),
            None => Ok(WordList::built_in()),
        }
    }

    pub(crate) fn vocabulary(&self) -> Option<Vocabulary> {
        Some(match self.vocabulary? {
            VocabularyName::Basic => Vocabulary::Basic,
            VocabularyName::Everyday => Vocabulary::Everyday,
            VocabularyName::Clean => Vocabulary::Clean,
            VocabularyName::Full => Vocabulary::Full,
        })
    }
}
