mod batch;
mod given;
mod printer;
mod row;

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
    process::ExitCode,
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result};
use clap::Args;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Size},
};
use wordhoard_formats::text::Encoding;

use self::{
    batch::{Batch, Batches},
    printer::{Page, Printer},
};
use crate::{
    engines::on_scoring_threads,
    options::{ListArgs, RuleArgs, ThreadArgs},
    solution::push_json,
};

/// Enough to make sharing out cheap, and little enough to keep threads in step.
const BATCH_BYTES: usize = 32 << 10;
/// A board's JSON is hundreds of times as long as its line. This much of it fits in a pipe, so
/// the next batch is solved while the last is read.
const JSON_BATCH_BYTES: usize = 96;
const UNREADABLE: &str = "cannot read the boards";

/// Score a board a line, printing BOARD, WORDS and POINTS between tabs
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard score boards.txt\n  wordhoard roll --count 1000000 | wordhoard score | sort -nk3 | tail\n  wordhoard score --json boards.txt\n  wordhoard best | wordhoard score --vocabulary basic --scoring 100,400,800"
)]
pub(crate) struct Score {
    /// The boards, or what `score` or `best` printed [default: standard input]
    file: Option<PathBuf>,
    /// Rows by columns, for boards written without slashes
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// Print a line of JSON for each board, with its words, as `solve --json` does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    list: ListArgs,
}

impl Score {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let source: Box<dyn Read + Send> = match self.file.filter(|path| path != "-") {
            Some(path) => Box::new(
                File::open(&path).with_context(|| format!("cannot use {}", path.display()))?,
            ),
            None => Box::new(io::stdin()),
        };
        let list = self.list.load()?;
        let (rules, threads) = (self.rules.rules(), self.threads.count());
        let batch_bytes = if self.json {
            JSON_BATCH_BYTES
        } else {
            BATCH_BYTES
        };
        let encoding = self.list.encoding();
        let stream = Stream {
            alphabet: list.alphabet().clone(),
            size: self.size,
            encoding,
            input: Mutex::new(Batches::new(source, batch_bytes, encoding).context(UNREADABLE)?),
            printer: Printer::new(threads)?,
        };
        let all_good = on_scoring_threads(list, rules, self.json, threads, |scorer| {
            stream.answer(|written, board, rows| {
                if self.json {
                    let round = (&stream.alphabet, board, rules);
                    push_json(rows, round, |visit| scorer.solve(board, visit))?;
                } else {
                    row::columns(written, scorer.score(board)?, rows);
                }
                Ok(())
            })
        })?;
        Ok(if all_good.contains(&false) {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }
}

/// What the threads share.
struct Stream {
    alphabet: Alphabet,
    size: Option<Size>,
    encoding: Option<Encoding>,
    input: Mutex<Batches>,
    printer: Printer,
}

impl Stream {
    /// Takes a batch at a time, and has `write_row` answer each line's board. Says whether all
    /// of those lines were boards.
    fn answer(
        &self,
        mut write_row: impl FnMut(&[u8], &Board, &mut Vec<u8>) -> Result<()>,
    ) -> Result<bool> {
        let (mut batch, mut all_good) = (Batch::default(), true);
        while self.next(&mut batch)? {
            let mut page = Page::default();
            for (number, line) in batch
                .lines()
                .filter(|(_, line)| !line.trim_ascii().is_empty())
            {
                let answer =
                    |written: &[u8], board: &Board| write_row(written, board, &mut page.rows);
                if let Err(cause) =
                    given::read(&self.alphabet, self.size, self.encoding, line, answer)
                {
                    page.complaints.push(format!("line {number}: {cause:#}"));
                }
                page.boards += 1;
            }
            all_good &= page.complaints.is_empty();
            if self.printer.hand_in(batch.number, page)?.is_break() {
                break;
            }
        }
        Ok(all_good)
    }

    fn next(&self, batch: &mut Batch) -> Result<bool> {
        let mut input = self.input.lock().unwrap_or_else(PoisonError::into_inner);
        input.next(batch).context(UNREADABLE)
    }
}
