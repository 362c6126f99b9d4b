//! Perfect play, for both sides.
//!
//! Everything rests on one question: can the player finish this set of words with at most
//! `k` wrong guesses? Asking it for a falling `k` leaves a sound answer in hand whenever
//! the work runs out, and needs only one proof of failure, which is the costly kind.
//!
//! Most of the pruning comes from one fact: more words are never easier. So if any subset
//! needs more than `k`, the whole set does, whatever the player guesses.

use core::{cell::Cell, iter};

use super::{
    Clues, Partition,
    cache::{Cache, Key},
    letter_counts::{LetterCounts, LetterOrder},
    partition::places_of,
};
use crate::{
    pool::{Block, Pool, PoolExhausted},
    word::Letters,
    word_array::{Stored, WordArray, slots_for},
};

/// What a pass over a set costs beyond a look at each of its words.
const WORK_PER_PASS: usize = 8;
/// What it costs to rank the alphabet.
const WORK_PER_RANKING: usize = 64;

/// Some candidates, by index. The search reorders them in place, so each subset is a slice.
type Set = [Cell<u32>];

/// Why a set was not won.
#[derive(Clone, Copy)]
enum Failure {
    /// It takes at least this many wrong guesses.
    Needs(u32),
    OutOfWork,
}

/// The best guess found, and the most wrong guesses that it can lead to.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// `None` if the search found nothing better than guessing any letter of any word.
    pub(super) letter: Option<u8>,
    pub(super) wrong_guesses: u32,
    pub(super) exact: bool,
}

pub(super) struct Search<'a> {
    words: &'a WordArray<'a>,
    stride: usize,
    count: usize,
    unguessed: Letters,
    /// Guessing every letter finds any word.
    most_wrong_guesses: u32,
    /// For each word, its set of letters.
    letters: Block<'a, u32>,
    order: Block<'a, u32>,
    cache: Cache<'a>,
    work_left: Cell<u64>,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        (words, count): (&'a WordArray<'a>, usize),
        (clues, alphabet): (&Clues, Letters),
        pool: &'a Pool<'a, u32>,
        (effort, should_stop): (u64, &'a dyn Fn() -> bool),
    ) -> Result<Self, PoolExhausted> {
        let (letters, order) = (pool.lend(count)?, pool.lend(count)?);
        for (index, word) in words.iter().enumerate() {
            letters[index].set(Letters::from(word.spell().as_word()).0);
            order[index].set(index as u32);
        }
        Ok(Self {
            words,
            stride: slots_for(clues.letters()),
            count,
            unguessed: clues.unguessed(),
            most_wrong_guesses: alphabet.0.count_ones().saturating_sub(1),
            letters,
            order,
            cache: Cache::new(pool, count)?,
            work_left: Cell::new(effort),
            should_stop,
        })
    }

    /// The player's best move. `progress` hears each bound on its cost.
    pub(super) fn best_guess(&self, progress: &mut dyn FnMut(u32)) -> Plan {
        let mut plan = Plan {
            letter: None,
            wrong_guesses: self.most_wrong_guesses.min(self.count as u32 - 1),
            exact: true,
        };
        while let Some(fewer) = plan.wrong_guesses.checked_sub(1) {
            progress(plan.wrong_guesses);
            match self.winning_guess(&self.order[..self.count], fewer, self.unguessed) {
                Ok(letter) => (plan.letter, plan.wrong_guesses) = (Some(letter), fewer),
                Err(failure) => {
                    plan.exact = matches!(failure, Failure::Needs(_));
                    break;
                }
            }
        }
        plan
    }

    /// The goblin's best reply: the first partition to fail as `k` falls, trying `largest`
    /// first. If the work runs out, the partition that was hardest to win.
    pub(super) fn best_reply(&self, letter: u8, largest: Partition) -> Partition {
        let open = self.unguessed - Letters::only(letter);
        let places = |index: &Cell<u32>| places_of(letter, self.word(index).spell().as_word());
        let (first, others) = split(&self.order[..self.count], |index| {
            places(index) == largest.places
        });
        let (mut hardest, mut most_work) = (largest, 0);
        for k in (0..=self.most_wrong_guesses).rev() {
            for part in iter::once(Ok(first)).chain(self.partitions(others, letter)) {
                let Ok(part) = part else { return hardest };
                let (places, words) = (places(&part[0]), part.len());
                let Some(k) = k.checked_sub((places == 0).into()) else {
                    return Partition { places, words };
                };
                let before = self.work_left.get();
                let outcome = self.win(part, k, open);
                let work = before - self.work_left.get();
                if work > most_work {
                    (hardest, most_work) = (Partition { places, words }, work);
                }
                match outcome {
                    Ok(()) => {}
                    Err(Failure::Needs(_)) => return Partition { places, words },
                    Err(Failure::OutOfWork) => return hardest,
                }
            }
        }
        largest
    }

    /// Finishes `set` within `k` wrong guesses, using the `open` letters.
    fn win(&self, set: &Set, k: u32, open: Letters) -> Result<(), Failure> {
        // Each wrong guess rules out a word, and the last word costs nothing.
        if set.len() <= k as usize + 1 {
            return Ok(());
        }
        self.spend(set.len())?;
        let mut key = Key::default();
        set.iter().for_each(|index| key.add(index.get()));
        let mut bounds = self.cache.get(key);
        if (bounds.least..bounds.most).contains(&k) {
            match self.winning_guess(set, k, open) {
                Ok(_) => bounds.most = k,
                Err(Failure::Needs(least)) => bounds.least = least,
                Err(failure) => return Err(failure),
            }
            self.cache.set(key, bounds);
        }
        (k >= bounds.most)
            .then_some(())
            .ok_or(Failure::Needs(bounds.least))
    }

    fn winning_guess(&self, set: &Set, k: u32, open: Letters) -> Result<u8, Failure> {
        let mut hopeful = open;
        for &letter in &self.guesses_to_try(set, k, open)? {
            if !hopeful.contains(letter) {
                continue;
            }
            self.spend(set.len())?;
            let open = open - Letters::only(letter);
            let (hits, misses) = split(set, |index| self.letters_of(index).contains(letter));
            // The hits are small, and any that fails sinks the whole set.
            for part in self.partitions(hits, letter) {
                self.win(part?, k, open)?;
            }
            match self.win(misses, k.saturating_sub(1), open) {
                Ok(()) => return Ok(letter),
                Err(Failure::Needs(least)) if least <= k => {}
                Err(failure) => return Err(failure),
            }
            // A letter that none of these misses holds would miss them too.
            let held = misses
                .iter()
                .fold(Letters::NONE, |held, index| held | self.letters_of(index));
            hopeful = hopeful - (Letters::ANY - held);
        }
        Err(Failure::Needs(k + 1))
    }

    /// The commonest letters first. A letter that every word holds is free, so it always
    /// settles the matter; with `k` at 0, this fails unless there is one.
    #[inline(never)] // Keeps the counts out of the recursion's frames.
    fn guesses_to_try(&self, set: &Set, k: u32, open: Letters) -> Result<LetterOrder, Failure> {
        if (self.should_stop)() {
            self.work_left.set(0);
        }
        self.spend(3 * set.len() + WORK_PER_RANKING)?;
        let mut counts = LetterCounts::default();
        let guessed = Letters::ANY - open;
        set.iter()
            .for_each(|index| counts.add(self.letters_of(index) - guessed));
        let order = counts.commonest_first();
        // While the commonest letters together cannot touch every word, the goblin can refuse
        // any that many guesses.
        let mut touched = 0;
        let refused = order.iter().take_while(|&&letter| {
            touched += counts.of(letter) as usize;
            touched < set.len()
        });
        match refused.count() as u32 {
            least if least > k => Err(Failure::Needs(least)),
            _ => Ok(order),
        }
    }

    /// Groups `set` by where `letter` stands. Each group takes a pass, so each is paid for.
    fn partitions<'s>(
        &'s self,
        mut set: &'s Set,
        letter: u8,
    ) -> impl Iterator<Item = Result<&'s Set, Failure>> {
        iter::from_fn(move || {
            let part = (!set.is_empty()).then(|| self.first_partition(set, letter))?;
            Some(part.inspect(|part| set = &set[part.len()..]))
        })
    }

    fn first_partition<'s>(&self, set: &'s Set, letter: u8) -> Result<&'s Set, Failure> {
        self.spend(2 * set.len() * self.stride)?;
        let first = self.word(&set[0]);
        Ok(split(set, |index| self.word(index).agrees_on(letter, first)).0)
    }

    fn spend(&self, work: usize) -> Result<(), Failure> {
        let left = self
            .work_left
            .get()
            .saturating_sub((work + WORK_PER_PASS) as u64);
        self.work_left.set(left);
        (left > 0).then_some(()).ok_or(Failure::OutOfWork)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{goblin::Settings, pool::ledger_len, word::Word};

    #[test]
    fn grouping_many_small_partitions_is_paid_for() {
        let (mut slots, mut ledger) = ([0; 2048], [0; ledger_len(2048)]);
        let pool = Pool::new(&mut slots, &mut ledger);
        let mut words = WordArray::new(&pool).unwrap();
        for bits in 0..64 {
            let letters: [u8; 6] = core::array::from_fn(|place| b'a' + (bits >> place & 1));
            words.push(Word::trusted(&letters)).unwrap();
        }
        let clues = (&Clues::new(&Settings::new(6, 1)), Letters::ALL);
        let groups_within = |effort: u64| {
            let search = Search::new((&words, 64), clues, &pool, (effort, &|| false)).unwrap();
            search
                .partitions(&search.order[..64], b'a')
                .map_while(Result::ok)
                .count()
        };
        assert_eq!((groups_within(10_000), groups_within(500)), (64, 3));
    }
}
