//! Solves by trying every path, as a baseline for the dictionaries that know prefixes.

use super::{Board, Path, Rules, Score, SolveError, Solver, Tile};
use crate::{
    array::Array,
    dictionary::{Dictionary, Hashed, Vocabulary, binary_search},
    pool::Pool,
    word::Word,
};

/// 4×4 has 12 million paths; 5×5 has 115 billion.
const MAX_CELLS: usize = 16;

/// A [`Solver`] that looks every path up in a [`Hashed`] set, on boards of up to 16 cells.
#[derive(Clone, Copy, Debug)]
pub struct BruteForce<'a> {
    words: Hashed<'a>,
    pool: &'a Pool<'a, u32>,
}

impl<'a> BruteForce<'a> {
    /// While it solves, it takes an array from `pool` with a slot for each word found.
    pub fn new(words: Hashed<'a>, pool: &'a Pool<'a, u32>) -> Self {
        Self { words, pool }
    }
}

impl Solver for BruteForce<'_> {
    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        let size = board.size();
        if size.cells() > MAX_CELLS {
            return Err(SolveError::TooLargeForBruteForce);
        }
        let mut paths = Paths {
            words: self.words,
            tiles: core::array::from_fn(|cell| board.tile(cell)),
            neighbours: core::array::from_fn(|cell| {
                let near = (0..size.cells()).filter(|&other| size.are_neighbours(cell, other));
                near.map(|other| 1 << other).sum()
            }),
            spelled: [0; Tile::MAX_LETTERS * MAX_CELLS],
            found: Array::new(self.pool)?,
        };
        paths.try_all((1 << size.cells()) - 1, 0, 0)?;
        let mut score = Score::default();
        for word in paths.found.iter().filter_map(|id| self.words.word(id)) {
            if word.len() >= rules.min_length
                && let Some(path) = board.trace(word)?
            {
                score.add(rules.points(word.len()));
                visit(word, &path, Vocabulary::Basic);
            }
        }
        Ok(score)
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.words.grade(word)
    }

    fn list_words(&self, visit: &mut dyn FnMut(Word<'_>, Vocabulary)) {
        for word in self.words.iter() {
            visit(word, Vocabulary::Basic);
        }
    }
}

struct Paths<'a> {
    words: Hashed<'a>,
    tiles: [Tile; MAX_CELLS],
    neighbours: [u32; MAX_CELLS],
    spelled: [u8; Tile::MAX_LETTERS * MAX_CELLS],
    /// In alphabetical order.
    found: Array<'a, u32>,
}

impl Paths<'_> {
    /// Tries every way to go on from the `len` letters spelled, starting at one of `next`.
    fn try_all(&mut self, mut next: u32, used: u32, len: usize) -> Result<(), SolveError> {
        while next != 0 {
            let cell = next.trailing_zeros() as usize;
            next &= next - 1;
            let tile = self.tiles[cell];
            if tile.is_hole() {
                continue;
            }
            self.spelled[len..][..Tile::MAX_LETTERS].copy_from_slice(&tile.padded);
            let len = len + tile.letters().len();
            if let Some(id) = self.words.id_of(Word::trusted(&self.spelled[..len])) {
                self.record(id)?;
            }
            self.try_all(self.neighbours[cell] & !used, used | 1 << cell, len)?;
        }
        Ok(())
    }

    fn record(&mut self, id: u32) -> Result<(), SolveError> {
        let word = self.words.word(id);
        let place = binary_search(self.found.cells(), |other| {
            self.words.word(other.get()) < word
        });
        if self.found.get(place) == Ok(id) {
            return Ok(());
        }
        let inserted = self.found.insert(place, id);
        inserted.map_err(|_| SolveError::PoolExhausted)
    }
}
