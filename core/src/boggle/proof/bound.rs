//! The most that some keys can be worth together.

use core::{array, hint::select_unpredictable};

use super::key::{Key, MOST_PLACES, code_at, first_place, letters};

/// Points, scaled so that enough of them fit. Sums stop at the top, which is always enough. It is
/// signed since SSE2 finds the greatest only of those.
pub(super) type Worth = i16;

/// From each start, all bits for the places before some place and none for the rest.
const MASKS: [Worth; 2 * MOST_PLACES + 1] = {
    let mut masks = [0; _];
    let mut place = 0;
    while place <= MOST_PLACES {
        (masks[place], place) = (!0, place + 1);
    }
    masks
};

/// What keys are worth in one class.
#[derive(Clone, Copy)]
pub(super) struct Worths {
    /// A word of Qu tiles has the most letters.
    pub(super) by_letters: [Worth; 2 * MOST_PLACES + 1],
    /// As [`letters`] takes it.
    pub(super) qu: Key,
}

impl Worths {
    /// The bound of the tree that some sorted `keys` make, in one pass and with no branch.
    ///
    /// Each key parts from the one before at some place. If that one wants another tile there, the
    /// two are rivals. If it wants none, a board may have both its branch and the new one.
    pub(super) fn bound(&self, keys: &[Key]) -> Worth {
        let worth = |key| self.by_letters[letters(key, self.qu)];
        let before = |place: usize| &MASKS[MOST_PLACES + 1 - place..][..MOST_PLACES];
        let Some((&first, rest)) = keys.split_first() else {
            return 0;
        };
        let (mut last, mut total) = (first, worth(first));
        // For each place on the last key's way: what its branches there add to, and their best total.
        let (mut floors, mut best) = ([0; MOST_PLACES], [total; MOST_PLACES]);
        for &key in rest {
            let place = first_place(last ^ key);
            let at = place % MOST_PLACES;
            let floor = select_unpredictable(code_at(last, at) == 0, best[at], floors[at]);
            let floor = select_unpredictable(key == last, total, floor);
            (last, total) = (key, floor.saturating_add(worth(key)));
            let (settled, shared) = (before(place), before(place + 1));
            floors = array::from_fn(|at| floors[at] & settled[at] | floor & !settled[at]);
            best = array::from_fn(|at| (best[at] & shared[at]).max(total));
        }
        best[0]
    }
}
