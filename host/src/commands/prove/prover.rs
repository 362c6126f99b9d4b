//! Runs a proof on threads.

use std::{
    ops::ControlFlow,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use indicatif::{HumanCount, HumanDuration};
use wordhoard_core::{
    boggle::{Annealer, Board, Class, Proof, Rules, Scorer, Shape},
    random::Random,
    word::MAX_LETTERS,
};
use wordhoard_formats::word_list::WordList;

use super::{
    ledger::{Finished, Found, Ledger},
    part::Part,
};
use crate::{engines::on_scoring_threads, report};

const MOST_BOARDS: usize = 100_000;
const SEARCH_RUNS: u32 = 16;
const SAMPLING: Duration = Duration::from_secs(30);
/// Of the whole proof's time, the most to spend on telling it.
const SAMPLED_SHARE: f64 = 0.25;
const FEWEST_SAMPLES: u32 = 16;
/// With more, so many classes take too long to wait for before the time left is shown.
const QUICK_TILES: usize = 12;

/// The most points that a quick search finds. It is the same on any machine, so that parts agree.
pub(super) fn search(list: &WordList, rules: Rules, shape: Shape, threads: usize) -> Result<u32> {
    let (first, next) = (
        Annealer::keeping(list.alphabet(), shape, &[], 0)?,
        AtomicU32::new(0),
    );
    let most = on_scoring_threads(list.clone(), rules, false, threads, |scorer| {
        let mut most = 1;
        while let run @ ..SEARCH_RUNS = next.fetch_add(1, Relaxed) {
            let mut annealer = first.sibling(0, run);
            while !annealer.is_done() {
                annealer.step(|board| scorer.score(board))?;
            }
            most = (annealer.leaders()).fold(most, |most, (_, score)| most.max(score.points));
        }
        Ok(most)
    })?;
    Ok(most.into_iter().fold(1, u32::max))
}

pub(super) struct Prover<'a> {
    proof: Proof<'a>,
    /// In order of difficulty, so that dealing them out makes even parts.
    classes: Vec<Class>,
    list: &'a WordList,
    rules: Rules,
    least: u32,
    threads: usize,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        proof: Proof<'a>,
        list: &'a WordList,
        rules: Rules,
        least: u32,
        threads: usize,
    ) -> Self {
        let mut classes = Vec::from_iter(proof.classes());
        classes.sort_by_cached_key(|&class| proof.difficulty(class));
        Self {
            proof,
            classes,
            list,
            rules,
            least,
            threads,
        }
    }

    pub(super) fn class_count(&self) -> usize {
        self.classes.len()
    }

    /// Stands for all that decides which boards a class has.
    pub(super) fn fingerprint(&self) -> u32 {
        let (alphabet, mut hasher) = (self.list.alphabet(), crc32fast::Hasher::new());
        let letters = Vec::from_iter(alphabet.letters().iter());
        let points = Vec::from_iter((1..=MAX_LETTERS).map(|letters| self.rules.points(letters)));
        let (letters, shape, least) = (alphabet.show(&letters), self.proof.shape(), self.least);
        let count = self.classes.len();
        hasher.update(format!("{letters} {shape} {points:?} {least} {count}").as_bytes());
        let mut words = Vec::from_iter(self.list.spelled());
        words.sort_unstable();
        hasher.update(&words.join(&b' '));
        hasher.finalize()
    }

    /// About how long so many classes would take.
    pub(super) fn estimate(&self, classes: usize) -> Result<String> {
        let seconds = on_scoring_threads(self.list.clone(), self.rules, false, 1, |scorer| {
            let (mut scratch, mut random) = (vec![0; Proof::SCRATCH_LEN], Random::new(0));
            let start = Instant::now();
            let clock = || start.elapsed().as_secs_f64();
            let score = &mut |board: &Board| _ = scorer.score(board);
            let (mut sum, mut whole) = (0.0, 0.0);
            for (samples, class) in (1..).zip(scattered(&self.classes)) {
                sum += (self.proof).sample(class, &mut scratch, &mut random, &clock, score);
                whole = sum / f64::from(samples) * self.classes.len() as f64;
                let is_enough = samples >= FEWEST_SAMPLES && clock() > whole * SAMPLED_SHARE;
                if is_enough || start.elapsed() > SAMPLING {
                    break;
                }
            }
            Ok(whole)
        })?;
        let share = classes as f64 / self.classes.len() as f64;
        Ok(spoken(
            seconds.iter().sum::<f64>() * share / self.threads as f64,
        ))
    }

    /// Does the classes of `part` that are not `finished`.
    pub(super) fn run(
        &self,
        part: Part,
        finished: Finished,
        ledger: Option<Ledger>,
    ) -> Result<Finished> {
        let classes = part.classes(self.classes.len());
        let left = Vec::from_iter(classes.filter(|class| !finished.contains_key(class)));
        // So that those done so far are a fair sample, and tell the time that is left.
        let left = Vec::from_iter(scattered(&left));
        let progress = report::progress("Classes: {pos} of {len}. Time left: {msg}")?;
        progress.set_length(left.len() as u64);
        progress.set_message("not yet known");
        if !progress.is_hidden() && self.proof.shape().tiles() > QUICK_TILES {
            progress.set_message(self.estimate(left.len())?);
        }
        let start = Instant::now();
        let boards = AtomicUsize::new(finished.values().map(Vec::len).sum());
        let (next, kept) = (AtomicUsize::new(0), Mutex::new((finished, ledger)));

        on_scoring_threads(
            self.list.clone(),
            self.rules,
            false,
            self.threads.min(left.len()),
            |scorer| {
                let mut scratch = vec![0; Proof::SCRATCH_LEN];
                while let Some(&number) = left.get(next.fetch_add(1, Relaxed)) {
                    let found =
                        self.boards_of(self.classes[number], scorer, &mut scratch, &boards)?;
                    let (finished, ledger) =
                        &mut *kept.lock().unwrap_or_else(PoisonError::into_inner);
                    if let Some(ledger) = ledger {
                        ledger.append(number, &found)?;
                    }
                    finished.insert(number, found);
                    progress.inc(1);
                    let done = progress.position() as f64;
                    if done >= f64::from(FEWEST_SAMPLES) {
                        let each = start.elapsed().as_secs_f64() / done;
                        progress.set_message(spoken(each * (left.len() as f64 - done)));
                    }
                }
                Ok(())
            },
        )?;
        Ok(kept.into_inner().unwrap_or_else(PoisonError::into_inner).0)
    }

    /// `count` is of every thread's boards.
    fn boards_of(
        &self,
        class: Class,
        scorer: &mut Scorer<'_>,
        scratch: &mut [u64],
        count: &AtomicUsize,
    ) -> Result<Vec<Found>> {
        let (mut found, mut outcome) = (Vec::new(), Ok(()));
        let flow = self.proof.search(class, scratch, &mut |board| {
            match scorer.score(board) {
                Ok(score) if score.points < self.least => {}
                Ok(score) => {
                    let board = self.proof.shape().canonical(board);
                    found.push(Found {
                        board: board.shown_in(self.list.alphabet()).to_string(),
                        words: score.words,
                        points: score.points,
                    });
                    count.fetch_add(1, Relaxed);
                }
                Err(error) => outcome = Err(error),
            }
            match outcome.is_ok() && count.load(Relaxed) <= MOST_BOARDS {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        outcome?;
        ensure!(
            flow.is_continue(),
            "over {MOST_BOARDS} boards have that many points: ask for more, with --at-least"
        );
        Ok(found)
    }
}

/// A long time is in hours, which is how a cluster's time is booked.
fn spoken(seconds: f64) -> String {
    match seconds / 3600.0 {
        hours @ 2.0.. => format!("{} hours", HumanCount(hours.round() as u64)),
        _ => HumanDuration(Duration::from_secs_f64(seconds.max(1.0))).to_string(),
    }
}

/// Each of `items`, in an order of which any start is spread evenly among them all.
fn scattered<T: Copy>(items: &[T]) -> impl Iterator<Item = T> {
    let (count, span) = (items.len(), items.len().next_power_of_two());
    let reversed = move |at: usize| at.reverse_bits().unbounded_shr(span.leading_zeros() + 1);
    let places = (0..span).map(reversed).filter(move |&place| place < count);
    // The ends are the least typical, so it starts a third of the way along.
    places.map(move |place| items[(place + count / 3) % count])
}
