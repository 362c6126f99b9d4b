mod finds;

use std::{
    cmp::Reverse,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use signal_hook::consts::signal;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Annealer, Scorer, Shape, Size},
    word::{Word, WordBuf},
};

use self::finds::{Finds, LEADERS};
use crate::{
    engines::on_scoring_threads,
    input::{fold, words_in},
    options::{ListArgs, RuleArgs, ShapeArgs, ThreadArgs, seed_or_random},
    output::{counted, print},
    report,
};

/// Search for the highest-scoring boards; Ctrl-C prints the best so far
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard best\n  wordhoard best --size 5x5 --effort 500 --seed 1\n  wordhoard best --size 3x3 --top 20\n  wordhoard best --scoring 1\n  wordhoard best --with goblin --with hoard\n  wordhoard best --shape .xx./xxxx/xxxx/.xx."
)]
pub(crate) struct Best {
    #[command(flatten)]
    shape: ShapeArgs,
    /// Keep this word on the board; it may be repeated, and need not be in the list
    #[arg(long, value_name = "WORD")]
    with: Vec<String>,
    /// How many independent runs to make
    #[arg(long, value_name = "RUNS", default_value_t = 48, value_parser = value_parser!(u32).range(1..))]
    effort: u32,
    /// How many boards to print; rotations and mirror images count as one
    #[arg(long, value_name = "N", default_value_t = LEADERS as u32, value_parser = value_parser!(u32).range(1..=100_000))]
    top: u32,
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

impl Best {
    pub(crate) fn run(self) -> Result<()> {
        let is_interrupted = catch_interruptions()?;
        let (list, seed) = (self.list.load()?, seed_or_random(self.seed)?);
        let (alphabet, shape) = (
            list.alphabet().clone(),
            self.shape.given().unwrap_or(Size::default().into()),
        );
        let kept = self.kept_words(&alphabet)?;
        let kept = Vec::from_iter(kept.iter().map(WordBuf::as_word));
        let first = Annealer::keeping(&alphabet, shape, &kept, seed).with_context(|| {
            format!(
                "cannot keep those words in {}",
                counted(shape.tiles() as u64, "cell")
            )
        })?;
        let progress = report::progress("Runs: {pos} of {len}. Most points: {msg}")?;
        progress.set_length(self.effort.into());
        let search = Search {
            first,
            shape,
            seed,
            runs: self.effort,
            top: self.top as usize,
            next_run: AtomicU64::new(0),
            most_points: AtomicU32::new(0),
            is_interrupted,
            progress,
        };
        let (rules, threads) = (self.rules.rules(), self.threads.count());
        let finds = on_scoring_threads(list, rules, false, threads, |scorer| search.work(scorer))?;
        search.progress.finish_and_clear();

        let mut all = Finds::new(shape, search.top);
        finds.into_iter().for_each(|finds| all.merge(finds));
        print(|out| {
            for (Reverse(points), board, words) in all.best_first().take(search.top) {
                let board = board.shown_in(&alphabet);
                writeln!(out, "{board}\t{words}\t{points}")?;
            }
            Ok(())
        })
    }

    /// In order, so that a seed gives one answer however they were given.
    fn kept_words(&self, alphabet: &Alphabet) -> Result<Vec<WordBuf>> {
        let mut words = Vec::new();
        for given in &self.with {
            let typed = Vec::from_iter(words_in(given));
            ensure!(!typed.is_empty(), "--with needs a word");
            for word in typed {
                let (letters, word) = fold(alphabet, &word);
                words.push(WordBuf::from(Word::new(&letters).ok().with_context(|| {
                    format!("cannot put {word} on a board: a word is up to 64 letters of the list's alphabet")
                })?));
            }
        }
        words.sort_unstable_by(|a, b| a.as_word().cmp(&b.as_word()));
        words.dedup();
        Ok(words)
    }
}

/// A flag that is set by the signals which would otherwise end the program.
fn catch_interruptions() -> Result<Arc<AtomicBool>> {
    let signals = [
        signal::SIGINT,
        signal::SIGTERM,
        #[cfg(unix)]
        signal::SIGHUP,
    ];
    let flag = Arc::default();
    for signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}

/// What the threads share.
struct Search<'a> {
    first: Annealer<'a>,
    shape: Shape,
    seed: u32,
    runs: u32,
    top: usize,
    next_run: AtomicU64,
    most_points: AtomicU32,
    is_interrupted: Arc<AtomicBool>,
    progress: ProgressBar,
}

impl Search<'_> {
    /// Takes runs until there are none left, and ranks the best boards that they saw.
    fn work(&self, scorer: &mut Scorer<'_>) -> Result<Finds> {
        let mut finds = Finds::new(self.shape, self.top);
        let runs = std::iter::repeat_with(|| self.next_run.fetch_add(1, Relaxed));
        for run in runs.take_while(|&run| run < self.runs.into()) {
            let mut annealer = self.first.sibling(self.seed, run as u32);
            // At least one step, so that even an early Ctrl-C has a board to print.
            loop {
                annealer.step(|board| {
                    let score = scorer.score(board)?;
                    finds.others.offer(board, score);
                    self.show(score.points);
                    Ok(score)
                })?;
                if annealer.is_done() || self.is_interrupted.load(Relaxed) {
                    break;
                }
            }
            for (board, score) in annealer.leaders() {
                finds.leaders.offer(board, score);
            }
            if !annealer.is_done() {
                break;
            }
            self.progress.inc(1);
        }
        Ok(finds)
    }

    fn show(&self, points: u32) {
        if points > self.most_points.load(Relaxed) {
            let most = self.most_points.fetch_max(points, Relaxed).max(points);
            self.progress.set_message(most.to_string());
        }
    }
}
