//! A few tiles, in some order.

use core::ops::Deref;

pub(super) const MOST_TILES: usize = 16;

/// A tile, by how common it is in the list. The commonest is 0.
pub(super) type Kind = u8;

/// Racks compare as their tiles do in a dictionary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rack {
    /// Zeros follow the last.
    kinds: [Kind; MOST_TILES],
    len: u8,
}

impl Rack {
    pub(super) const EMPTY: Self = Self {
        kinds: [0; _],
        len: 0,
    };

    /// With one more tile, if there is room.
    pub(super) fn with(mut self, kind: Kind) -> Option<Self> {
        *self.kinds.get_mut(usize::from(self.len))? = kind;
        self.len += 1;
        Some(self)
    }

    /// The commonest tile first.
    pub(super) fn sorted(mut self) -> Self {
        self.kinds[..self.len.into()].sort_unstable();
        self
    }
}

impl Deref for Rack {
    type Target = [Kind];

    fn deref(&self) -> &[Kind] {
        &self.kinds[..self.len.into()]
    }
}
