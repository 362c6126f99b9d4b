//! A word as tiles.

use heapless::Vec;

use super::{
    groups::Groups,
    key::{Key, MOST_PLACES, put},
};
use crate::{alphabet::Qu, boggle::Tile, word::Word};

/// A bit for each pair of a word's tiles that are up to four apart.
pub(super) type Pairs = u64;

/// Storage for one word of a [`Proof`](super::Proof).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling {
    /// The group and the code of each tile, as if the word lay on the places in their order.
    pub(super) groups: Key,
    pub(super) codes: Key,
    /// The pairs that are the same tile.
    pub(super) twins: Pairs,
}

impl Spelling {
    /// `None` unless so many plain tiles can spell it.
    pub(super) fn of(word: Word<'_>, qu: Qu, groups: &Groups, most_tiles: usize) -> Option<Self> {
        let mut tiles = Vec::<_, MOST_PLACES>::new();
        for tile in Tile::spell(word, qu) {
            tiles.push(groups.find(tile.as_plain(qu)?)?).ok()?;
        }
        let is_twin =
            |&bit: &u8| matches!(pair(bit).map(|step| tiles.get(step)), [a, b @ Some(_)] if a == b);
        let steps = || tiles.iter().enumerate();
        (tiles.len() <= most_tiles).then(|| Self {
            groups: steps().map(|(step, tile)| put(tile.0, step)).sum(),
            codes: steps().map(|(step, tile)| put(tile.1, step)).sum(),
            twins: (0..Pairs::BITS as u8)
                .filter(is_twin)
                .map(|bit| 1 << bit)
                .sum(),
        })
    }
}

/// The steps of the pair that has this bit.
pub(super) fn pair(bit: u8) -> [usize; 2] {
    [bit / 4, bit / 4 + bit % 4 + 1].map(usize::from)
}
