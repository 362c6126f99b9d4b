use std::{num::NonZero, path::PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::{Args, ValueEnum, builder::RangedU64ValueParser};
use wordhoard_core::{dictionary::Sorted, messages::Message};
use wordhoard_formats::word_list::WordList;
use wordhoard_school::sheet::{self, Entry, Key, Order, Sheets};

use crate::{
    destination::{Kind, OutputArgs},
    locale::MessagesArgs,
    options::{SourceArgs, seed_or_random},
    output::counted,
    report::{self, usage_error},
};

const EXAMPLES: &str = "\
Examples:
  wordhoard sheet week.txt -o week.html
  wordhoard sheet term.csv --where week=3 --copies 28 --title 'Week 3' -o week.html";

/// Endings that promise some other format.
const NOT_HTML: [&str; 8] = ["pdf", "doc", "docx", "odt", "rtf", "png", "jpg", "svg"];

/// Write sheets to print, as HTML, each with its own board that holds a list's words
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Sheet {
    /// The word list, as with --dict
    list: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    /// How many sheets
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..=200))]
    copies: usize,
    /// Give every sheet the same board
    #[arg(long)]
    same: bool,
    /// Where the answers go
    #[arg(long, value_name = "WHERE", default_value = "one")]
    key: KeyArg,
    /// What stands at the top of each [default: "Word hunt", in the language of the messages]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    messages: MessagesArgs,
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
    pub(crate) fn run(mut self) -> Result<()> {
        if let Some(path) = self.list.take() {
            self.source.use_file(path)?;
        }
        let Some(path) = self.source.path() else {
            return Err(usage_error(
                "a sheet needs a list: give its file, or --dict FILE",
            ));
        };
        if let Some(name) = self.output.unforced()
            && let Some(ending) = name.extension()
            && NOT_HTML
                .iter()
                .any(|other| ending.eq_ignore_ascii_case(other))
        {
            return Err(usage_error(format!(
                "sheets are HTML: write {}, and print it from a browser, which can save a PDF",
                report::printable(&name.with_extension("html").to_string_lossy())
            )));
        }
        let lists = self.source.reading.added().chain([path]);
        let output = self
            .output
            .open(Kind("a set of sheets", is_sheets), lists)?;

        let (list, seed) = (self.source.load_with_names()?, seed_or_random(self.seed)?);
        let Sheets { html, forced } = self.make(&list, seed)?;
        for (coarse, word) in forced {
            report::remark(format_args!(
                "any board that holds \"{word}\" spells \"{coarse}\", which is coarse or mature"
            ));
        }

        let sheets = counted(self.copies as u64, "sheet");
        let words = counted(list.iter().count() as u64, "word");
        let answers = match self.key {
            KeyArg::None => "",
            _ => ", and the answers",
        };
        let summary = format!("{sheets} of {words}{answers} (--seed {seed})");
        output.write(html.as_bytes(), &summary)
    }

    fn make(&self, list: &WordList, seed: u32) -> Result<Sheets> {
        let entry = |word| Entry {
            word,
            spelling: (list.spelling(word)).map_or_else(|| list.text(word).into(), String::from),
            clue: list.clue(word),
        };
        let unfit = list.coarse();
        let mut coarse = Vec::from_iter(unfit.iter());
        let messages = self.messages.or(None);
        let usual_title = Message::WordHunt.in_language(messages).to_string();
        let order = Order {
            title: self.title.as_ref().unwrap_or(&usual_title),
            messages,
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

fn is_sheets(file: &[u8]) -> bool {
    let html = String::from_utf8_lossy(file);
    html.starts_with("<!DOCTYPE html>") && html.contains("<body>\n<section class=\"copy\">")
}
