use std::{ffi::OsString, fmt::Display, process::ExitCode, str::FromStr};

use anyhow::Result;
use clap::Args;
use wordhoard_core::{
    alphabet::Alphabet,
    goblin::GoblinError,
    play::{GoblinOptions, Request},
};

use crate::{
    games::{Opening, Sitting},
    options::{GameArgs, SourceArgs},
    report::usage_error,
};

/// Play hangman against a goblin who cheats
#[derive(Args)]
#[command(
    override_usage = "wordhoard goblin [DICT] [LETTERS [GUESSES]] [debug] [OPTIONS]",
    after_help = "Examples:\n  wordhoard goblin\n  wordhoard goblin 8 7 --perfect\n  wordhoard goblin words.txt 6 2 debug"
)]
pub(crate) struct Goblin {
    /// A word list, the two numbers and `debug`: short for the options below
    #[arg(value_name = "ARGUMENT")]
    arguments: Vec<OsString>,
    #[command(flatten)]
    flags: GameArgs<GoblinOptions>,
    #[command(flatten)]
    pub(super) source: SourceArgs,
}

impl Goblin {
    pub(crate) fn run(mut self) -> Result<ExitCode> {
        let options = self.options(GoblinOptions::default())?;
        let mut sitting = Sitting::new(Opening::Match(Request::Goblin(options)), &self.source);
        sitting.engine = None;
        sitting.run()
    }

    /// Adds the arguments and flags to `options`.
    pub(super) fn options(&mut self, mut options: GoblinOptions) -> Result<GoblinOptions> {
        let mut arguments = std::mem::take(&mut self.arguments);
        options.debug = arguments.pop_if(|last| last == "debug").is_some();
        let is_number =
            |argument: &OsString| argument.as_encoded_bytes().iter().all(u8::is_ascii_digit);
        if arguments.len() > 2 || arguments.first().is_some_and(|first| !is_number(first)) {
            self.source.use_file(arguments.remove(0).into())?;
        }
        let mut arguments = arguments.iter();
        options.letters = arguments
            .next()
            .map(|letters| number(letters, "LETTERS"))
            .transpose()?;
        options.guesses = arguments
            .next()
            .map(|guesses| number(guesses, "GUESSES"))
            .transpose()?;
        match arguments.next() {
            Some(extra) => Err(usage_error(format_args!("unexpected argument {extra:?}"))),
            None if options.guesses == Some(0) => Err(usage_error(GoblinError::NoGuesses)),
            None => self.flags.apply(&Alphabet::ENGLISH, options),
        }
    }
}

fn number<T: FromStr<Err: Display>>(argument: &OsString, name: &str) -> Result<T> {
    let number = argument.to_string_lossy().parse();
    number.map_err(|cause| {
        usage_error(format_args!(
            "invalid value {argument:?} for {name}: {cause}"
        ))
    })
}
