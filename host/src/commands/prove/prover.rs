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
const SAMPLE_BREADTH: u32 = 200;
const SAMPLING: Duration = Duration::from_secs(10);
const MOST_SAMPLES: u32 = 100;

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
    /// Shuffled, so that the parts are even, and those done so far tell the time that is left.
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
    ) -> Result<Self> {
        let (mut classes, mut random) = (Vec::new(), Random::new(0));
        proof.classes(&mut vec![0; proof.scratch_len()], &mut |class| {
            classes.push(class);
            let last = classes.len() - 1;
            classes.swap(last, random.below(last as u32 + 1) as usize);
        })?;
        Ok(Self {
            proof,
            classes,
            list,
            rules,
            least,
            threads,
        })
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

    /// About how long one thread would take over every class.
    pub(super) fn seconds_alone(&self) -> Result<f64> {
        let seconds = on_scoring_threads(self.list.clone(), self.rules, false, 1, |scorer| {
            let (mut scratch, start) = (vec![0; self.proof.scratch_len()], Instant::now());
            let (mut done, mut whole, mut samples) = (0.0, 0.0, 0);
            while samples == 0 || samples < MOST_SAMPLES && start.elapsed() < SAMPLING {
                let mut score = |board: &Board| {
                    let _ = scorer.score(board);
                    ControlFlow::Continue(())
                };
                let random = Random::new(samples);
                let sample =
                    (self.proof).sample(SAMPLE_BREADTH, random, &mut scratch, &mut score)?;
                (done, whole, samples) = (done + sample.done, whole + sample.whole, samples + 1);
            }
            Ok(start.elapsed().as_secs_f64() / done * whole / f64::from(samples))
        })?;
        Ok(seconds.into_iter().sum())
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
        let progress = report::progress("Classes: {pos} of {len}. Time left: {eta}")?;
        progress.set_length(left.len() as u64);
        let boards = AtomicUsize::new(finished.values().map(Vec::len).sum());
        let (next, kept) = (AtomicUsize::new(0), Mutex::new((finished, ledger)));

        on_scoring_threads(
            self.list.clone(),
            self.rules,
            false,
            self.threads,
            |scorer| {
                let mut scratch = vec![0; self.proof.scratch_len()];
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
        })?;
        outcome?;
        ensure!(
            flow.is_continue(),
            "over {MOST_BOARDS} boards have that many points: ask for more, with --at-least"
        );
        Ok(found)
    }
}
