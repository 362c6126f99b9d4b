use std::{num::NonZero, path::PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum, builder::RangedU64ValueParser};
use wordhoard_core::dictionary::Sorted;
use wordhoard_formats::word_list::WordList;
use wordhoard_school::sheet::{self, Entry, Key, Order, Sheets};

use super::make::coarse_words;
use crate::{
    destination::Destination,
    options::{SourceArgs, seed_or_random},
    output::{counted, print},
    report::{self, usage_error},
};

const EXAMPLES: &str = "\
Examples:
  wordhoard sheet --dict week.txt -o week.html
  wordhoard sheet --dict term.csv --where week=3 --copies 28 --title 'Week 3' -o week.html";

/// Write sheets to print, each with its own board that holds a list's words
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Sheet {
    /// Where to write the HTML, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many sheets
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..=200))]
    copies: usize,
    /// Give every sheet the same board
    #[arg(long)]
    same: bool,
    /// Where the answers go
    #[arg(long, value_name = "WHERE", default_value = "one")]
    key: KeyArg,
    /// What stands at the top of each
    #[arg(long, value_name = "TEXT", default_value = "Word hunt")]
    title: String,
    /// Repeat the boards
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum KeyArg {
    /// Leave them out
    None,
    /// One key at the end, with several boards to a page
    One,
    /// A page after each sheet
    Each,
}

impl Sheet {
    pub(crate) fn run(self) -> Result<()> {
        let Some(path) = self.source.path() else {
            return Err(usage_error("a sheet needs a list: give --dict FILE"));
        };
        let cannot_write = || format!("cannot write {}", self.output.display());
        let destination = Destination::of(&self.output).with_context(cannot_write)?;
        let is_list = path
            .canonicalize()
            .is_ok_and(|path| Destination::File(path) == destination);
        ensure!(!is_list, "{}: it is the list itself", cannot_write());

        let (list, seed) = (self.source.load_with_names()?, seed_or_random(self.seed)?);
        let Sheets { html, forced } = self.make(&list, seed)?;
        for (coarse, word) in forced {
            report::remark(format_args!(
                "any board that holds \"{word}\" spells \"{coarse}\", which is coarse"
            ));
        }
        destination
            .write(html.as_bytes())
            .with_context(cannot_write)?;

        let sheets = counted(self.copies as u64, "sheet");
        let words = counted(list.iter().count() as u64, "word");
        let answers = match self.key {
            KeyArg::None => "",
            _ => ", and the answers",
        };
        let summary = format!("{sheets} of {words}{answers} (--seed {seed})");
        match destination {
            Destination::StandardOutput => report::line(summary),
            _ => print(|out| Ok(writeln!(out, "{summary}")?))?,
        }
        Ok(())
    }

    fn make(&self, list: &WordList, seed: u32) -> Result<Sheets> {
        let entry = |word| Entry {
            word,
            spelling: (list.spelling(word)).map_or_else(|| list.text(word).into(), String::from),
            clue: list.clue(word),
        };
        let built_in = list.built_in_like();
        let mut coarse = coarse_words(built_in.entries());
        let order = Order {
            title: &self.title,
            alphabet: list.alphabet(),
            entries: &Vec::from_iter(list.iter().map(entry)),
            coarse: &Sorted::build(&mut coarse),
            copies: NonZero::new(self.copies).context("no copies")?,
            is_same: self.same,
            key: match self.key {
                KeyArg::None => Key::None,
                KeyArg::One => Key::One,
                KeyArg::Each => Key::Each,
            },
            seed,
        };
        let progress = report::progress("Making board {msg}")?;
        sheet::make(&order, &|board| progress.set_message(board.to_string()))
            .map_err(|error| anyhow!("{error}. Shorten it, or choose rows with --where"))
    }
}
