//! The best boards that a search has met, whichever threads met them.

use std::{cmp::Reverse, collections::BTreeSet};

use wordhoard_core::boggle::{Board, Score, Shape};

/// How many boards each run names as its best.
pub(super) const LEADERS: usize = 5;

/// Points, a board and its words. The order leaves no ties for threads to break.
type Ranked = (Reverse<u32>, Board, u32);

/// The runs' own leaders come first, since a run breaks ties by which board it met first. So
/// asking for more boards only adds to the end of the answer.
pub(super) struct Finds {
    pub(super) leaders: Ranking,
    /// Of every board that was scored.
    pub(super) others: Ranking,
}

impl Finds {
    pub(super) fn new(shape: Shape, wanted: usize) -> Self {
        Self {
            leaders: Ranking::new(shape, LEADERS),
            others: Ranking::new(shape, if wanted > LEADERS { wanted } else { 0 }),
        }
    }

    pub(super) fn merge(&mut self, more: Self) {
        self.leaders.extend(more.leaders.entries);
        self.others.extend(more.others.entries);
    }

    pub(super) fn best_first(&self) -> impl Iterator<Item = &Ranked> {
        let leaders = &self.leaders.entries;
        leaders
            .iter()
            .chain(self.others.entries.difference(leaders))
    }
}

/// The best few of the boards offered, each in its canonical form.
pub(super) struct Ranking {
    entries: BTreeSet<Ranked>,
    shape: Shape,
    capacity: usize,
}

impl Ranking {
    fn new(shape: Shape, capacity: usize) -> Self {
        let entries = BTreeSet::new();
        Self {
            entries,
            shape,
            capacity,
        }
    }

    pub(super) fn offer(&mut self, board: &Board, score: Score) {
        let rivals = |(Reverse(points), ..): &Ranked| score.points >= *points;
        if self.entries.len() < self.capacity || self.entries.last().is_some_and(rivals) {
            self.extend([(
                Reverse(score.points),
                self.shape.canonical(board),
                score.words,
            )]);
        }
    }

    fn extend(&mut self, entries: impl IntoIterator<Item = Ranked>) {
        for entry in entries {
            self.entries.insert(entry);
            if self.entries.len() > self.capacity {
                self.entries.pop_last();
            }
        }
    }
}
