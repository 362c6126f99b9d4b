//! The kinds of edge, each of which has its own symbols.

use wordhoard_core::dictionary::{
    Vocabulary,
    pack_format::{CODES, ENDS_WORD, INLINE, LAST, LETTER_VALUES},
};

use super::graph::Edge;

const GRADES: usize = Vocabulary::Full as usize + 1;

/// All that a symbol says of an edge, apart from its value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Kind {
    /// Which code it is written in.
    pub(super) code: u8,
    pub(super) letter_and_flags: u8,
    pub(super) grade: Vocabulary,
}

impl Kind {
    pub(super) const COUNT: usize = CODES * GRADES * 256;

    /// The kinds of a node's edges, while no child is inline.
    pub(super) fn of(edges: &[Edge]) -> impl Iterator<Item = Self> {
        edges.iter().enumerate().map(|(index, edge)| Self {
            code: (edges[..index].last()).map_or(0, |sibling| code_after(sibling.letter)),
            letter_and_flags: edge.letter
                + ENDS_WORD * u8::from(edge.ends.is_some())
                + LAST * u8::from(index + 1 == edges.len()),
            grade: edge.ends.unwrap_or(Vocabulary::Basic),
        })
    }

    /// Its own number below [`Self::COUNT`].
    pub(super) fn index(self) -> usize {
        (usize::from(self.code) * GRADES + self.grade as usize) * 256
            + usize::from(self.letter_and_flags)
    }

    pub(super) fn letter(self) -> usize {
        usize::from(self.letter_and_flags) % LETTER_VALUES
    }

    pub(super) fn has(self, flag: u8) -> bool {
        self.letter_and_flags & flag != 0
    }

    pub(super) fn with_inline(mut self, is_inline: bool) -> Self {
        self.letter_and_flags = (self.letter_and_flags & !INLINE) + INLINE * u8::from(is_inline);
        self
    }

    /// Its value with a child of `size` bits inline. After a last edge there is nothing to skip to.
    pub(super) fn inline_value(self, size: u32) -> u32 {
        if self.has(LAST) { 0 } else { size }
    }
}

/// The code for the sibling after an edge with this letter, from 0. Siblings are in letter
/// order, so each code is spared the letters that have gone by.
pub(super) fn code_after(letter: u8) -> u8 {
    match b'a' + letter {
        ..=b'e' => 1,
        b'f'..=b'n' => 2,
        _ => 3,
    }
}
