//! The steps on the way through a daily board.

/// The percentage of the words that earns each rank. The middle one is a good day.
const RANKS: [u32; 7] = [0, 5, 15, 30, 50, 75, 100];

/// How well a daily board is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub(crate) usize);

impl Rank {
    pub(super) fn of(found: u32, total: u32) -> Self {
        let earned = (0..RANKS.len()).rfind(|&rank| Self(rank).words(total) <= found);
        Self(earned.unwrap_or(0))
    }

    /// The one above, unless it is the last.
    pub(crate) fn next(self) -> Option<Self> {
        RANKS.get(self.0 + 1).map(|_| Self(self.0 + 1))
    }

    /// How many of `total` words earn it.
    pub(crate) fn words(self, total: u32) -> u32 {
        (total * RANKS[self.0]).div_ceil(100)
    }
}
