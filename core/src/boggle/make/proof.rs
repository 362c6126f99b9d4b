//! Shows that some words cannot share a board, by trying every way to place them.

use core::cmp::Reverse;

use super::plan::{Grid, KINDS, Spelling, spelling, tiles_needed};
use crate::{
    alphabet::Qu,
    boggle::cells::{Cells, members, only},
    word::Word,
};

/// If the longest few cannot fit, nor can all. More could not be tried in the time.
const WORDS_TRIED: usize = 8;

/// Whether the words were shown not to fit, within so many steps. Their letters alone must fit.
pub(super) fn cannot_fit(words: &[Word<'_>], qu: Qu, grid: &Grid, steps: u32) -> bool {
    let mut longest = heapless::Vec::<Spelling, { WORDS_TRIED + 1 }>::new();
    for &word in words {
        longest.extend([spelling(word, qu)]);
        longest.sort_unstable_by_key(|spelling| Reverse(spelling.len()));
        longest.truncate(WORDS_TRIED);
    }
    let needed = tiles_needed(words, qu);
    let mut search = Search {
        grid,
        needed,
        spare: grid.all.count_ones() as usize - needed.iter().sum::<usize>(),
        cells_of: [0; KINDS],
        empty: grid.all,
        steps,
    };
    !search.may_fit(&[], 0, 0, &longest)
}

struct Search<'a> {
    grid: &'a Grid,
    needed: [usize; KINDS],
    /// The empty cells that are not owed to a needed tile.
    spare: usize,
    cells_of: [Cells; KINDS],
    empty: Cells,
    steps: u32,
}

impl Search<'_> {
    /// Whether the `rest` of a word can go on from one of `next`, and the `later` words follow.
    /// Out of steps, it says that they may.
    fn may_fit(&mut self, rest: &[usize], next: Cells, used: Cells, later: &[Spelling]) -> bool {
        let (kind, rest) = match (rest, later) {
            _ if self.steps == 0 => return true,
            ([], []) => return true,
            ([], [word, later @ ..]) => return self.may_fit(word, self.grid.all, 0, later),
            ([kind, rest @ ..], _) => (*kind, rest),
        };
        self.steps -= 1;
        let goes_on = |search: &mut Self, cell| {
            search.may_fit(rest, search.grid.neighbours(cell), used | only(cell), later)
        };
        if members(next & self.cells_of[kind] & !used).any(|cell| goes_on(self, cell)) {
            return true;
        }
        let extra = usize::from(self.cells_of[kind].count_ones() as usize >= self.needed[kind]);
        extra <= self.spare
            && members(next & self.empty).any(|cell| {
                self.toggle(kind, cell);
                self.spare -= extra;
                let fits = goes_on(self, cell);
                self.spare += extra;
                self.toggle(kind, cell);
                fits
            })
    }

    fn toggle(&mut self, kind: usize, cell: u8) {
        self.cells_of[kind] ^= only(cell);
        self.empty ^= only(cell);
    }
}
