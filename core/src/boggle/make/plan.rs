//! The words to be placed, as the searches see them, and the grid that they go on.

use crate::{
    alphabet::Qu,
    boggle::{
        MAX_CELLS, Shape, Size, Tile,
        cells::{Cells, Geometry, members, only},
    },
    word::{LETTER_KINDS, MAX_LETTERS, Word, letter_at, rank},
};

/// The kinds of tile that a made board has: the letters, in order, and then Qu.
pub(super) const KINDS: usize = LETTER_KINDS + 1;
const QU: usize = KINDS - 1;

/// The kind of tile for each cell of a word.
pub(super) type Spelling = heapless::Vec<usize, MAX_LETTERS>;

pub(super) fn spelling(word: Word<'_>, qu: Qu) -> Spelling {
    let kind = |tile: Tile| match tile.padded {
        [letter, 0, _] => rank(letter),
        _ => QU,
    };
    Tile::spell(word, qu).map(kind).collect()
}

pub(super) fn tile_of(kind: usize, qu: Qu) -> Tile {
    match kind {
        QU => Tile::plain(qu.letters()[0], qu),
        _ => Tile::single(letter_at(kind)),
    }
}

/// How many tiles of each kind a board needs: as many as any one word has.
pub(super) fn tiles_needed(words: &[Word<'_>], qu: Qu) -> [usize; KINDS] {
    let mut needed = [0; KINDS];
    for &word in words {
        let mut copies = [0; KINDS];
        for kind in spelling(word, qu) {
            copies[kind] += 1;
            needed[kind] = needed[kind].max(copies[kind]);
        }
    }
    needed
}

/// Which cells touch which.
pub(super) struct Grid {
    pub(super) size: Size,
    pub(super) all: Cells,
    neighbours: [Cells; MAX_CELLS],
}

impl Grid {
    pub(super) fn of(shape: Shape) -> Self {
        let (size, all) = (shape.size(), shape.open);
        let geometry = Geometry::of(size);
        let mut neighbours = [0; MAX_CELLS];
        for cell in members(all) {
            neighbours[usize::from(cell)] = geometry.around(only(cell)) & all & !only(cell);
        }
        Self {
            size,
            all,
            neighbours,
        }
    }

    pub(super) fn neighbours(&self, cell: u8) -> Cells {
        self.neighbours[usize::from(cell)]
    }
}
