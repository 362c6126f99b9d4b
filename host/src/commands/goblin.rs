use std::{ffi::OsString, fmt::Display, process::ExitCode, str::FromStr};

use anyhow::Result;
use clap::Args;
use wordhoard_core::console::{Console, GoblinOptions};

use crate::{
    options::{ListArgs, usage_error, word_length},
    terminal,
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
    /// The length of the word [default: 6]
    #[arg(long, value_name = "N", value_parser = word_length())]
    letters: Option<usize>,
    /// The number of wrong guesses that loses the game [default: suits the length]
    #[arg(long, value_name = "N")]
    guesses: Option<u32>,
    /// Show the goblin's words after each guess
    #[arg(long)]
    debug: bool,
    /// Allow words with a repeated letter
    #[arg(long)]
    repeats: bool,
    /// Make the goblin force as many wrong guesses as he can
    #[arg(long, conflicts_with = "fair")]
    perfect: bool,
    /// Make the goblin pick a word at the start, and never cheat
    #[arg(long)]
    fair: bool,
    /// Repeat a fair goblin's word
    #[arg(long, value_name = "N", requires = "fair")]
    seed: Option<u32>,
    #[command(flatten)]
    list: ListArgs,
}

impl Goblin {
    pub(crate) fn run(mut self) -> Result<ExitCode> {
        self.read_arguments()?;
        if self.guesses == Some(0) {
            return Err(usage_error(wordhoard_core::goblin::GoblinError::NoGuesses));
        }
        let mut options = GoblinOptions::default();
        options.letters = self.letters;
        options.guesses = self.guesses;
        options.debug = self.debug;
        options.repeats = self.repeats;
        options.perfect = self.perfect;
        options.fair = self.fair;
        options.seed = self.seed;
        let list = self.list.load()?;
        terminal::play(&list, None, |setup| Ok(Console::goblin(setup, options)?))
    }

    fn read_arguments(&mut self) -> Result<()> {
        let mut arguments = std::mem::take(&mut self.arguments);
        self.debug |= arguments.pop_if(|last| last == "debug").is_some();
        let is_number =
            |argument: &OsString| argument.as_encoded_bytes().iter().all(u8::is_ascii_digit);
        if arguments.len() > 2 || arguments.first().is_some_and(|first| !is_number(first)) {
            set_once(&mut self.list.dict, arguments.remove(0).into(), "DICT")?;
        }
        let mut arguments = arguments.into_iter();
        if let Some(letters) = arguments.next() {
            set_once(&mut self.letters, number(&letters, "LETTERS")?, "LETTERS")?;
        }
        if let Some(guesses) = arguments.next() {
            set_once(&mut self.guesses, number(&guesses, "GUESSES")?, "GUESSES")?;
        }
        match arguments.next() {
            Some(extra) => Err(usage_error(format_args!("unexpected argument {extra:?}"))),
            None => Ok(()),
        }
    }
}

fn set_once<T>(option: &mut Option<T>, value: T, name: &str) -> Result<()> {
    match option.replace(value) {
        Some(_) => Err(usage_error(format_args!("{name} is given twice"))),
        None => Ok(()),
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
