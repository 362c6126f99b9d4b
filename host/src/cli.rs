//! The command line, and the options that several commands share.

use std::{
    ffi::OsString,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand, ValueEnum, builder::RangedU64ValueParser};
use wordhoard_core::{
    boggle::{Board, Rules, Scoring},
    word::MAX_LETTERS,
};
use wordhoard_host::word_list::WordList;

use crate::{commands, report};

const EXAMPLES: &str = "\
Examples:
  wordhoard                                   the menu
  wordhoard goblin 7 10 --perfect             seven letters, ten wrong guesses
  wordhoard boggle --size 5x5 --time 180      a timed round
  wordhoard solve pers/late/sind              every word on a board
  wordhoard roll --count 1000 | wordhoard score
  wordhoard pack words.txt -o words.pack      a dictionary for firmware";

/// Two word games: Goblin, a hangman that cheats, and Boggle. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "wordhoard", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) list: ListArgs,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    Goblin(commands::goblin::Goblin),
    Boggle(commands::boggle::Boggle),
    Solve(commands::solve::Solve),
    Score(commands::score::Score),
    Roll(commands::roll::Roll),
    Best(commands::best::Best),
    Par(commands::par::Par),
    Compare(commands::compare::Compare),
    Words(commands::words::Words),
    Pack(commands::pack::Pack),
    Completions(commands::manual::Completions),
    #[command(hide = true)]
    ManPages(commands::manual::ManPages),
}

pub(crate) fn parse() -> Result<Cli> {
    Ok(Cli::try_parse()?)
}

/// A mistake in the arguments that clap could not see, to be reported as clap's own are.
pub(crate) fn usage_error(message: impl std::fmt::Display) -> anyhow::Error {
    let message = format!("{message}\n\nFor more information, try '--help'.\n");
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, message).into()
}

#[derive(Args)]
pub(crate) struct ListArgs {
    /// A word list or pack to use instead of the built-in list
    #[arg(long, value_name = "FILE")]
    pub(crate) dict: Option<PathBuf>,
    /// Keep the capitalised entries of a mostly lower-case list
    #[arg(long)]
    pub(crate) keep_names: bool,
}

impl ListArgs {
    pub(crate) fn load(&self) -> Result<WordList> {
        match &self.dict {
            Some(path) => read_list(path, self.keep_names),
            None => Ok(WordList::built_in()),
        }
    }
}

pub(crate) fn read_list(path: &Path, keep_names: bool) -> Result<WordList> {
    let read = WordList::read(path, keep_names);
    let (list, remark) = read.with_context(|| format!("cannot use {}", path.display()))?;
    if !remark.is_empty() {
        report::remark(format_args!("{}: {remark}", path.display()));
    }
    Ok(list)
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
