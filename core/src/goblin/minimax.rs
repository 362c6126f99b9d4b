//! Perfect play, for both sides.
//!
//! Everything rests on one question: can the player finish this set of words with at most
//! `k` wrong guesses? Asking it for a falling `k` leaves a sound answer in hand whenever
//! the work runs out, and needs only one proof of failure, which is the costly kind.

use core::cell::Cell;

use super::{Clues, Partition, partition::places_of};
use crate::{
    pool::{Block, Pool, PoolExhausted},
    random::scatter,
    shelf::{Shelf, Stored, slots_for},
    word::{Letters, rank},
};

/// Guessing every letter finds any word.
const MOST_WRONG_GUESSES: u32 = 25;
/// What a position costs beyond a look at each of its words.
const WORK_PER_POSITION: usize = 24;

/// Some candidates, by index. The search reorders them in place, so each subset is a slice.
type Set = [Cell<u32>];

struct OutOfWork;

/// For each letter, the number of words that hold it.
#[derive(Default)]
pub(super) struct LetterCounts([u32; 26]);

impl LetterCounts {
    pub(super) fn add(&mut self, letters: Letters) {
        letters.iter().for_each(|letter| self.0[rank(letter)] += 1);
    }

    /// The first in the alphabet of the commonest letters `among` these that any word holds.
    pub(super) fn commonest(&self, among: Letters) -> Option<u8> {
        let (mut best, mut most) = (None, 0);
        for letter in among.iter() {
            if self.0[rank(letter)] > most {
                (best, most) = (Some(letter), self.0[rank(letter)]);
            }
        }
        best
    }
}

/// The best guess found, and the most wrong guesses that it can lead to.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) letter: Option<u8>,
    pub(super) wrong_guesses: u32,
    pub(super) exact: bool,
}

pub(super) struct Search<'a> {
    words: &'a Shelf<'a>,
    stride: usize,
    count: usize,
    unguessed: Letters,
    letters: Block<'a, u32>,
    order: Block<'a, u32>,
    cache: Block<'a, u32>,
    work_left: Cell<u64>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        words: &'a Shelf<'a>,
        count: usize,
        clues: &Clues,
        pool: &'a Pool<'a, u32>,
        effort: u64,
    ) -> Result<Self, PoolExhausted> {
        let (letters, order) = (pool.lend(count)?, pool.lend(count)?);
        for (index, word) in words.iter().enumerate() {
            letters[index].set(word.letters().0);
            order[index].set(index as u32);
        }
        let cache = pool.lend_up_to(2, 2 << count.min(24))?;
        cache.fill(0);
        Ok(Self {
            words,
            stride: slots_for(clues.letters()),
            count,
            unguessed: clues.unguessed(),
            letters,
            order,
            cache,
            work_left: Cell::new(effort),
        })
    }

    pub(super) fn best_guess(&self, progress: &mut dyn FnMut(u32)) -> Plan {
        let mut plan = Plan {
            letter: None,
            wrong_guesses: MOST_WRONG_GUESSES.min(self.count as u32 - 1),
            exact: true,
        };
        while let Some(fewer) = plan.wrong_guesses.checked_sub(1) {
            progress(plan.wrong_guesses);
            match self.winning_guess(&self.order[..self.count], fewer, self.unguessed) {
                Ok(Some(letter)) => (plan.letter, plan.wrong_guesses) = (Some(letter), fewer),
                outcome => {
                    plan.exact = outcome.is_ok();
                    break;
                }
            }
        }
        plan
    }

    pub(super) fn best_reply(&self, letter: u8, largest: Partition) -> Partition {
        let open = self.unguessed - Letters::only(letter);
        let places = |index: &Cell<u32>| places_of(letter, self.word(index).spell().as_word());
        let (first, others) = split(&self.order[..self.count], |index| {
            places(index) == largest.places
        });
        let (mut hardest, mut most_work) = (largest, 0);
        for k in (0..=MOST_WRONG_GUESSES).rev() {
            for part in core::iter::once(first).chain(self.partitions(others, letter)) {
                let partition = Partition {
                    places: places(&part[0]),
                    words: part.len(),
                };
                let before = self.work_left.get();
                let wins = match k.checked_sub((partition.places == 0).into()) {
                    Some(k) => self.wins(part, k, open),
                    None => Ok(false),
                };
                let work = before - self.work_left.get();
                if work > most_work {
                    (hardest, most_work) = (partition, work);
                }
                match wins {
                    Ok(true) => {}
                    Ok(false) => return partition,
                    Err(OutOfWork) => return hardest,
                }
            }
        }
        largest
    }

    fn wins(&self, set: &Set, k: u32, open: Letters) -> Result<bool, OutOfWork> {
        if set.len() <= k as usize + 1 {
            return Ok(true);
        }
        let key = self.key(set);
        let (low, high) = self.bounds(key);
        if k < low || k >= high {
            return Ok(k >= high);
        }
        let wins = self.winning_guess(set, k, open)?.is_some();
        self.store(key, if wins { (low, k) } else { (k + 1, high) });
        Ok(wins)
    }

    fn winning_guess(&self, set: &Set, k: u32, open: Letters) -> Result<Option<u8>, OutOfWork> {
        let mut counts = LetterCounts::default();
        set.iter()
            .for_each(|index| counts.add(self.letters_of(index)));
        let mut untried = open;
        while let Some(letter) = counts.commonest(untried) {
            self.spend(set.len() + WORK_PER_POSITION)?;
            let open = open - Letters::only(letter);
            let (hits, misses) = split(set, |index| self.letters_of(index).contains(letter));
            if !misses.is_empty() && (k == 0 || !self.wins(misses, k - 1, open)?) {
                if k == 0 {
                    break;
                }
                untried.0 &= open.0
                    & misses
                        .iter()
                        .fold(0, |all, index| all | self.letters_of(index).0);
                continue;
            }
            for part in self.partitions(hits, letter) {
                if !self.wins(part, k, open)? {
                    return Ok(None);
                }
            }
            return Ok(Some(letter));
        }
        Ok(None)
    }

    fn key(&self, set: &Set) -> (u32, u32) {
        set.iter().fold((0u32, 0u32), |(a, b), index| {
            let first = scatter(index.get() + 1);
            (a.wrapping_add(first), b.wrapping_add(scatter(first)))
        })
    }

    fn bounds(&self, key: (u32, u32)) -> (u32, u32) {
        let at = (key.0 as usize * 2) & (self.cache.len() - 1);
        let (a, b) = (self.cache[at].get(), self.cache[at + 1].get());
        if b == key.1 && a >> 10 == key.0 >> 10 && a & 1023 != 0 {
            (a & 31, (a >> 5 & 31) - 1)
        } else {
            (0, 30)
        }
    }

    fn store(&self, key: (u32, u32), (low, high): (u32, u32)) {
        let at = (key.0 as usize * 2) & (self.cache.len() - 1);
        self.cache[at].set(key.0 & !1023 | (high + 1) << 5 | low);
        self.cache[at + 1].set(key.1);
    }

    fn partitions<'s>(&'s self, mut set: &'s Set, letter: u8) -> impl Iterator<Item = &'s Set> {
        core::iter::from_fn(move || {
            let first = self.word(set.first()?);
            let part;
            (part, set) = split(set, |index| self.word(index).agrees_on(letter, first));
            Some(part)
        })
    }

    fn spend(&self, work: usize) -> Result<(), OutOfWork> {
        let left = self.work_left.get().checked_sub(work as u64);
        self.work_left.set(left.ok_or(OutOfWork)?);
        Ok(())
    }

    fn word(&self, index: &Cell<u32>) -> Stored<'_> {
        self.words.nth(index.get() as usize, self.stride)
    }

    fn letters_of(&self, index: &Cell<u32>) -> Letters {
        Letters(self.letters[index.get() as usize].get())
    }
}

/// Moves the words that pass `test` to the front, and returns both halves.
fn split(set: &Set, test: impl Fn(&Cell<u32>) -> bool) -> (&Set, &Set) {
    let mut passed = 0;
    for index in set {
        let passes = test(index);
        index.set(set[passed].replace(index.get()));
        passed += usize::from(passes);
    }
    set.split_at(passed)
}
