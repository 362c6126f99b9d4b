//! The steps on the way through a daily board.

/// Each rank, and the percentage of the words that earns it. The middle one is a good day.
const RANKS: [(&str, u32); 7] = [
    ("Starter", 0),
    ("Seeker", 5),
    ("Gatherer", 15),
    ("Collector", 30),
    ("Keeper", 50),
    ("Hoarder", 75),
    ("Dragon", 100),
];

/// How well a daily board is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(usize);

impl Rank {
    pub(super) fn of(found: u32, total: u32) -> Self {
        let earned = (0..RANKS.len()).rfind(|&rank| Self(rank).words(total) <= found);
        Self(earned.unwrap_or(0))
    }

    /// From `Starter` to `Dragon`.
    pub fn name(self) -> &'static str {
        RANKS[self.0].0
    }

    /// The one above, unless it is the last.
    pub fn next(self) -> Option<Self> {
        RANKS.get(self.0 + 1).map(|_| Self(self.0 + 1))
    }

    /// How many of `total` words earn it.
    pub fn words(self, total: u32) -> u32 {
        (total * RANKS[self.0].1).div_ceil(100)
    }
}
