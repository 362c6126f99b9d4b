//! Sets of boards, in which each place has one of some tiles.

use super::{
    groups::Groups,
    key::{Code, Key, code_at, gather, put},
    layout::Layout,
};

/// The boards that have the same kind of letter, such as a vowel, in each cell. No two classes
/// have a board in common, however it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    /// The group at each place.
    pub(super) groups: Key,
    /// Some bits of the places' codes, and what they must be. Only a half of a class has any.
    pub(super) fixed: Key,
    pub(super) wanted: Key,
}

impl Class {
    /// Each that is the first among its rotations and mirror images.
    pub(super) fn all(layout: &Layout, groups: usize) -> impl Iterator<Item = Self> {
        let places = layout.places();
        let keys = (0..groups.pow(places as u32)).map(move |number| {
            let digits = core::iter::successors(Some(number), |rest| Some(rest / groups));
            (0..places)
                .zip(digits)
                .map(|(place, rest)| put(1 + rest % groups, place))
                .sum()
        });
        let firsts = keys.filter(|&key| layout.mirrors.iter().all(|it| gather(key, it) >= key));
        firsts.map(|groups| Self {
            groups,
            fixed: 0,
            wanted: 0,
        })
    }

    /// How many neighbours are of different groups. The more, the more words, and the more work.
    pub(super) fn variety(self, layout: &Layout) -> usize {
        let group = |place| code_at(self.groups, place);
        let unlike = |place| {
            layout
                .around(place)
                .filter(move |&it| group(it) != group(place))
        };
        (0..layout.places()).flat_map(unlike).count()
    }

    /// Those that `place` may have, each with how common it is.
    pub(super) fn codes(self, place: usize, groups: &Groups) -> impl Iterator<Item = (Code, u64)> {
        let (fixed, wanted) = (code_at(self.fixed, place), code_at(self.wanted, place));
        (groups.codes(code_at(self.groups, place))).filter(move |(code, _)| code & fixed == wanted)
    }

    /// Two that make it up, each with how common its letters are. `None` if it is one board.
    ///
    /// A word that does not use the place is in both, so a well connected one is best.
    pub(super) fn halves(self, layout: &Layout, groups: &Groups) -> Option<[(Self, u64); 2]> {
        let bits = (0..layout.places()).flat_map(|place| [1, 2, 4, 8].map(|bit| (place, bit)));
        let open = bits.filter(|&(place, bit)| self.fixed & put(bit, place) == 0);
        let splits = open.map(|(place, bit)| {
            let halves = [0, bit].map(|value| {
                let mut half = self;
                half.fixed |= put(bit, place);
                half.wanted |= put(value, place);
                let uses = half.codes(place, groups).map(|(_, uses)| uses);
                (half, uses.sum::<u64>())
            });
            let reach = layout.around(place).count() as u64 + 1;
            (halves[0].1.min(halves[1].1) * reach, halves)
        });
        let (merit, halves) = splits.max_by_key(|&(merit, _)| merit)?;
        (merit > 0).then_some(halves)
    }
}
