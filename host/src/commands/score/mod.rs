mod batch;

use std::{
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
    process::ExitCode,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::ProgressBar;
use wordhoard_core::boggle::{self, Board, MAX_CELLS, Scorer};

use self::batch::{Batch, Batches, LONGEST_LINE};
use crate::{
    cli::{ListArgs, RuleArgs, ThreadArgs},
    engines::on_scoring_threads,
    report,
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
        let pipeline = Pipeline {
            input: Mutex::new(Batches::new(source)),
            turn: Mutex::new(Some(0)),
            turn_passed: Condvar::new(),
            progress: report::progress_beside_output("{human_pos} boards")?,
        };
        let (rules, threads) = (self.rules.rules(), self.threads.count());
        let all_good = on_scoring_threads(&list, rules, threads, |scorer| pipeline.work(scorer))?;
        Ok(if all_good.contains(&false) {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }
}

/// Each thread takes a batch, scores it, and waits for its turn to print.
struct Pipeline {
    input: Mutex<Batches>,
    /// The number of the batch to print next; `None` once output has failed.
    turn: Mutex<Option<u64>>,
    turn_passed: Condvar,
    progress: ProgressBar,
}

impl Pipeline {
    /// Whether all of this thread's lines were boards.
    fn work(&self, scorer: &mut Scorer<'_>) -> Result<bool> {
        let (mut batch, mut rows, mut all_good) = (Batch::default(), Vec::new(), true);
        while lock(&self.input)
            .next(&mut batch)
            .context("cannot read the boards")?
        {
            let (mut complaints, mut boards) = (Vec::new(), 0);
            rows.clear();
            for (number, line) in batch
                .lines()
                .filter(|(_, line)| !line.trim_ascii().is_empty())
            {
                match score_line(scorer, line) {
                    Ok(score) => write_row(line, score, &mut rows),
                    Err(cause) => complaints.push(format!("line {number}: {cause}")),
                }
                boards += 1;
            }
            all_good &= complaints.is_empty();
            self.progress.inc(boards);
            if !self.print_in_turn(batch.number, &rows, &complaints)? {
                break;
            }
        }
        Ok(all_good)
    }

    /// Whether to go on.
    fn print_in_turn(&self, batch: u64, rows: &[u8], complaints: &[String]) -> io::Result<bool> {
        let is_early = |turn: &mut Option<u64>| turn.is_some_and(|turn| turn != batch);
        let turn = self.turn_passed.wait_while(lock(&self.turn), is_early);
        let mut turn = turn.unwrap_or_else(PoisonError::into_inner);
        if turn.is_none() {
            return Ok(false);
        }
        let printed = io::stdout().write_all(rows);
        if !complaints.is_empty() {
            self.progress
                .suspend(|| complaints.iter().for_each(report::line));
        }
        *turn = printed.is_ok().then_some(batch + 1);
        self.turn_passed.notify_all();
        printed.map(|()| true)
    }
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
