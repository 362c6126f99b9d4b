mod boards;
mod page;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, builder::RangedU64ValueParser};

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
    /// How many different sheets
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..=200))]
    copies: usize,
    /// What stands at the top of each
    #[arg(long, value_name = "TEXT", default_value = "Word hunt")]
    title: String,
    /// Repeat the boards
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    #[command(flatten)]
    source: SourceArgs,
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
        let boards = boards::for_list(&list, self.copies, seed)?;
        let html = page::render(&self.title, &list, &boards)?;
        destination
            .write(html.as_bytes())
            .with_context(cannot_write)?;

        let sheets = counted(self.copies as u64, "sheet");
        let words = counted(list.iter().count() as u64, "word");
        let summary = format!("{sheets} of {words}, and the answers (--seed {seed})");
        match destination {
            Destination::StandardOutput => report::line(summary),
            _ => print(|out| Ok(writeln!(out, "{summary}")?))?,
        }
        Ok(())
    }
}
