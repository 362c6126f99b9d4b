//! The options that several commands share.

mod list;
mod reading;

use std::{ffi::OsString, num::NonZeroUsize, thread};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum, builder::RangedU64ValueParser};
use wordhoard_core::{
    boggle::{Board, Rules, Scoring},
    word::MAX_LETTERS,
};

pub(crate) use self::{list::ListArgs, reading::ReadArgs};

/// A mistake in the arguments that clap could not see, to be reported as clap's own are.
pub(crate) fn usage_error(message: impl std::fmt::Display) -> anyhow::Error {
    let message = format!("{message}\n\nFor more information, try '--help'.\n");
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, message).into()
}

#[derive(Args)]
pub(crate) struct RuleArgs {
    /// The fewest letters in a word
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = word_length())]
    min_length: usize,
    /// What words are worth
    #[arg(long, value_enum, default_value_t = ScoringName::Standard)]
    scoring: ScoringName,
}

#[derive(Clone, Copy, ValueEnum)]
enum ScoringName {
    /// 1 point up to four letters, then 2, 3, 5, and 11 from eight letters
    Standard,
    /// 1 point for the shortest word, and 1 more for each further letter
    Linear,
}

impl RuleArgs {
    pub(crate) fn rules(&self) -> Rules {
        let scoring = match self.scoring {
            ScoringName::Standard => Scoring::Standard,
            ScoringName::Linear => Scoring::Linear,
        };
        Rules::new(self.min_length, scoring)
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

/// A board given as one argument, or unquoted as several.
pub(crate) fn board_from(arguments: &[OsString]) -> Result<Board> {
    let text = arguments.join(" ".as_ref());
    text.to_string_lossy()
        .parse()
        .context("cannot read the board")
}

pub(crate) fn seed_or_random(seed: Option<u32>) -> Result<u32> {
    Ok(seed.map_or_else(getrandom::u32, Ok)?)
}
