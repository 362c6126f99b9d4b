//! What one cell holds.

use core::fmt::{self, Write};

use crate::{
    alphabet::{Alphabet, Qu},
    word::Word,
};

/// One to three letters that a word must use together, or a hole that no word can cross.
///
/// It displays as it is written in a board.
///
/// ```
/// use wordhoard_core::boggle::Board;
///
/// let board: Board = "Th Qu / . [q]".parse()?;
/// assert_eq!(board.tile(1).letters(), b"qu");
/// assert!(board.tile(2).is_hole());
/// assert!(board.tiles().map(|tile| tile.to_string()).eq(["[th]", "q", ".", "[q]"]));
/// # Ok::<(), wordhoard_core::boggle::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(4))]
pub struct Tile {
    /// The letters, and then zeros.
    pub(super) padded: [u8; Self::MAX_LETTERS],
}

impl Tile {
    /// The most letters on a tile.
    pub const MAX_LETTERS: usize = 3;

    pub(super) const HOLE: Self = Self::single(0);

    pub(super) const fn single(letter: u8) -> Self {
        Self::pair(letter, 0)
    }

    pub(super) const fn pair(first: u8, second: u8) -> Self {
        let padded = [first, second, 0];
        Self { padded }
    }

    /// The tile that a letter stands for in a board: itself, except that `q` is Qu.
    pub(crate) fn plain(letter: u8, qu: Qu) -> Self {
        match qu.letters() {
            [q, u] if letter == q => Self::pair(q, u),
            _ => Self::single(letter),
        }
    }

    /// The letter that stands for this tile, if [one does](Self::plain).
    pub(super) fn as_plain(self, qu: Qu) -> Option<u8> {
        let first = self.padded[0];
        (!self.is_hole() && self == Self::plain(first, qu)).then_some(first)
    }

    /// The tile with these letters, if they are at most three.
    pub(crate) fn from_letters(letters: impl Iterator<Item = u8>) -> Option<Self> {
        let mut letters = letters.fuse();
        let padded = core::array::from_fn(|_| letters.next().unwrap_or(0));
        letters.next().is_none().then_some(Self { padded })
    }

    /// The usual tiles for a word: one for each letter, or for `qu`.
    pub(super) fn spell(word: Word<'_>, qu: Qu) -> impl Iterator<Item = Self> {
        let mut letters = word.as_bytes();
        core::iter::from_fn(move || {
            let tile;
            (tile, letters) = match letters {
                [q, u, rest @ ..] if [*q, *u] == qu.letters() => (Self::pair(*q, *u), rest),
                [letter, rest @ ..] => (Self::single(*letter), rest),
                [] => return None,
            };
            Some(tile)
        })
    }

    /// The letters: in English, as lower-case ASCII. A hole has none.
    pub fn letters(&self) -> &[u8] {
        let len = self.padded.iter().filter(|&&letter| letter != 0).count();
        &self.padded[..len]
    }

    /// Whether the cell is empty.
    pub const fn is_hole(self) -> bool {
        self.padded[0] == 0
    }

    /// Writes it as it stands in a board.
    pub(super) fn write(self, alphabet: &Alphabet, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_plain(alphabet.qu()) {
            Some(letter) => f.write_char(alphabet.small(letter)),
            None if self.is_hole() => f.write_char('.'),
            None => write!(f, "[{}]", alphabet.show(self.letters())),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(&Alphabet::ENGLISH, f)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile({self})")
    }
}
