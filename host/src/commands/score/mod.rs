mod batch;
mod printer;

use std::{
    fs::File,
    io::{self, Read},
    path::PathBuf,
    process::ExitCode,
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, bail};
use clap::Args;
use wordhoard_core::boggle::{self, Board, MAX_CELLS, Scorer};

use self::{
    batch::{Batch, Batches, LONGEST_LINE},
    printer::{Page, Printer},
};
use crate::{
    engines::on_scoring_threads,
    options::{ListArgs, RuleArgs, ThreadArgs},
};

/// Score a board a line, printing BOARD, WORDS and POINTS between tabs
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard score boards.txt\n  wordhoard roll --count 1000000 | wordhoard score | sort -nk3 | tail"
)]
pub(crate) struct Score {
    /// The boards [default: standard input]
    file: Option<PathBuf>,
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
        let (input, printer) = (Mutex::new(Batches::new(source)), Printer::new(threads)?);
        let all_good = on_scoring_threads(&list, rules, threads, |scorer| {
            work(&input, &printer, scorer)
        })?;
        Ok(if all_good.contains(&false) {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }
}

/// Takes a batch at a time and scores it. Says whether all of those lines were boards.
fn work(input: &Mutex<Batches>, printer: &Printer, scorer: &mut Scorer<'_>) -> Result<bool> {
    let (mut batch, mut all_good) = (Batch::default(), true);
    while lock(input)
        .next(&mut batch)
        .context("cannot read the boards")?
    {
        let mut page = Page::default();
        for (number, line) in batch
            .lines()
            .filter(|(_, line)| !line.trim_ascii().is_empty())
        {
            match score_line(scorer, line) {
                Ok(score) => write_row(line, score, &mut page.rows),
                Err(cause) => page.complaints.push(format!("line {number}: {cause}")),
            }
            page.boards += 1;
        }
        all_good &= page.complaints.is_empty();
        if printer.hand_in(batch.number, page)?.is_break() {
            break;
        }
    }
    Ok(all_good)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn score_line(scorer: &mut Scorer<'_>, line: &[u8]) -> Result<boggle::Score> {
    if line.len() > LONGEST_LINE {
        bail!("it is too long for a board of up to {MAX_CELLS} cells");
    }
    let board: Board = String::from_utf8_lossy(line).parse()?;
    Ok(scorer.score(&board)?)
}

fn write_row(line: &[u8], score: boggle::Score, rows: &mut Vec<u8>) {
    // A tab between cells would add a column.
    rows.extend(line.iter().map(|&byte| byte.max(b' ')));
    for number in [score.words, score.points] {
        rows.push(b'\t');
        rows.extend(itoa::Buffer::new().format(number).as_bytes());
    }
    rows.push(b'\n');
}
