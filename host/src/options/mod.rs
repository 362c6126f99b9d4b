//! The options that several commands share.

mod game;
mod lesson;
mod list;
mod reading;
mod scoring;
mod shape;

use std::{num::NonZeroUsize, thread};

use anyhow::Result;
use clap::{Args, builder::RangedU64ValueParser};
use unicode_normalization::UnicodeNormalization;
use wordhoard_core::{
    boggle::Rules,
    play::{Name, NameError},
    word::MAX_LETTERS,
};

pub(crate) use self::{
    game::{GameArgs, named},
    lesson::Chiefly,
    list::{ListArgs, SourceArgs},
    reading::ReadArgs,
    shape::ShapeArgs,
};

#[derive(Args)]
pub(crate) struct RuleArgs {
    /// The fewest letters in a word
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = word_length())]
    min_length: usize,
    /// What words are worth: a name, or points by length, as in 100,400,800
    #[arg(long, value_parser = scoring::ScoringParser, default_value = "standard")]
    scoring: Rules,
}

impl RuleArgs {
    pub(crate) fn rules(&self) -> Rules {
        let mut rules = self.scoring;
        rules.min_length = self.min_length;
        rules
    }
}

#[derive(Args)]
pub(crate) struct ThreadArgs {
    /// How many threads to use [default: every core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    threads: Option<usize>,
}

impl ThreadArgs {
    pub(crate) fn count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.unwrap_or_else(cores)
    }
}

pub(crate) fn word_length() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_LETTERS as u64)
}

/// A name, or none for the player who has no name.
pub(crate) type Player = Option<Name>;

/// The same name, whether or not its accents were typed apart from their letters. As in the menu,
/// `-` is no name.
pub(crate) fn name(text: &str) -> Result<Player, NameError> {
    let name = (text.trim() != "-").then(|| String::from_iter(text.nfc()).parse());
    name.transpose()
}

pub(crate) fn seed_or_random(seed: Option<u32>) -> Result<u32> {
    Ok(seed.map_or_else(getrandom::u32, Ok)?)
}
