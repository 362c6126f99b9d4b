//! Finds room in the trie's array for each family of children.
//!
//! A family keeps its letters' spacing in the alphabet, and later ones fill its gaps. Each depth
//! has pages of its own, so that the busy top of the trie shares cache lines.

const PAGE: usize = 1024;
/// Paths seldom go deeper, so the rest can share pages.
const DEPTHS: usize = 12;
const WINDOW: usize = u64::BITS as usize;
/// The children of base 0, which stay empty. It also keeps every other base from going negative.
pub(super) const RESERVED: usize = 32;

pub(super) struct Slots {
    windows: [Window; DEPTHS],
    len: usize,
}

/// The part of a page that is being filled. Gaps that it slides past stay empty.
#[derive(Clone, Copy, Default)]
struct Window {
    start: usize,
    /// A bit for each slot from `start` on.
    taken: u64,
    page_end: usize,
}

impl Slots {
    pub(super) fn new() -> Self {
        Self {
            windows: Default::default(),
            len: RESERVED,
        }
    }

    /// The length of an array that holds all that has been claimed.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Takes the slot at `base + rank` for each of one or more `letters`, and returns the base.
    pub(super) fn claim(&mut self, depth: usize, letters: u32) -> usize {
        let window = &mut self.windows[depth.min(DEPTHS - 1)];
        let first = letters.trailing_zeros();
        let shape = u64::from(letters >> first);
        let mut offset = window.first_fit(shape);
        let mut slide = offset.saturating_sub(shape.leading_zeros());
        if window.start + slide as usize + WINDOW > window.page_end {
            (window.start, window.taken) = (self.len, 0);
            self.len += PAGE;
            window.page_end = self.len;
            (offset, slide) = (0, 0);
        }
        let base = window.start + offset as usize - first as usize;
        window.taken = window.taken >> slide | shape << (offset - slide);
        window.start += slide as usize;
        base
    }
}

impl Window {
    /// The least shift at which `shape` meets no slot that is taken.
    fn first_fit(self, mut shape: u64) -> u32 {
        let mut clashes = 0;
        while shape != 0 {
            clashes |= self.taken >> shape.trailing_zeros();
            shape &= shape - 1;
        }
        clashes.trailing_ones()
    }
}
