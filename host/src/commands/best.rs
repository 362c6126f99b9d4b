use std::{
    cmp::Reverse,
    collections::BTreeSet,
    sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed},
};

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use wordhoard_core::boggle::{Annealer, Board, Scorer, Size};

use crate::output::print;
use crate::{
    engines::on_scoring_threads,
    options::{ListArgs, RuleArgs, ThreadArgs, seed_or_random},
    report,
};

const BOARDS_SHOWN: usize = 5;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Search for the highest-scoring boards; Ctrl-C prints the best so far
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard best\n  wordhoard best --size 5x5 --effort 500 --seed 1"
)]
pub(crate) struct Best {
    /// Rows by columns
    #[arg(long, value_name = "RxC", default_value_t)]
    size: Size,
    /// How many independent runs to make
    #[arg(long, value_name = "RUNS", default_value_t = 48, value_parser = value_parser!(u32).range(1..))]
    effort: u32,
    /// Repeat a search, on any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    list: ListArgs,
}

/// Boards with their points and words, best first. The order leaves no ties for threads to break.
type Ranking = BTreeSet<(Reverse<u32>, Board, u32)>;

impl Best {
    pub(crate) fn run(self) -> Result<()> {
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed))?;
        let (list, seed) = (self.list.load()?, seed_or_random(self.seed)?);
        let progress = report::progress("{pos} of {len} runs; the best board has {msg} points")?;
        progress.set_length(self.effort.into());
        let search = Search {
            size: self.size,
            seed,
            runs: self.effort,
            next_run: AtomicU64::new(0),
            most_points: AtomicU32::new(0),
            progress,
        };
        let (rules, threads) = (self.rules.rules(), self.threads.count());
        let rankings = on_scoring_threads(&list, rules, threads, |scorer| search.work(scorer))?;
        search.progress.finish_and_clear();

        let ranking: Ranking = rankings.into_iter().flatten().collect();
        print(|out| {
            for (Reverse(points), board, words) in ranking.iter().take(BOARDS_SHOWN) {
                writeln!(out, "{board}\t{words}\t{points}")?;
            }
            Ok(())
        })
    }
}

/// What the threads share.
struct Search {
    size: Size,
    seed: u32,
    runs: u32,
    next_run: AtomicU64,
    most_points: AtomicU32,
    progress: ProgressBar,
}

impl Search {
    /// Takes runs until there are none left, and ranks the best boards that they saw.
    fn work(&self, scorer: &mut Scorer<'_>) -> Result<Ranking> {
        let mut ranking = Ranking::new();
        let runs = std::iter::repeat_with(|| self.next_run.fetch_add(1, Relaxed));
        for run in runs.take_while(|&run| run < self.runs.into()) {
            let mut annealer = Annealer::new(self.size, self.seed, run as u32);
            // At least one step, so that even an early Ctrl-C has a board to print.
            loop {
                annealer
                    .step(|board| scorer.score(board).inspect(|score| self.show(score.points)))?;
                if annealer.is_done() || IS_INTERRUPTED.load(Relaxed) {
                    break;
                }
            }
            for (board, score) in annealer.leaders() {
                ranking.insert((Reverse(score.points), board.clone(), score.words));
            }
            ranking = ranking.into_iter().take(BOARDS_SHOWN).collect();
            if !annealer.is_done() {
                break;
            }
            self.progress.inc(1);
        }
        Ok(ranking)
    }

    fn show(&self, points: u32) {
        if points > self.most_points.load(Relaxed) {
            let most = self.most_points.fetch_max(points, Relaxed).max(points);
            self.progress.set_message(most.to_string());
        }
    }
}
