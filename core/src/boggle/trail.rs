//! Follows a word across a board.
//!
//! Going forwards, letter by letter, it keeps only the set of cells where the word could
//! end so far, which rules out most words cheaply. A word that survives is then traced
//! backwards through those sets, to make sure that no cell is needed twice.

use super::{
    Board, Path, SolveError,
    cells::{Cells, Geometry, members, only},
};
use crate::word::{MAX_LETTERS, Word, rank};

/// The steps in which a plain search settles any real word.
const HASTY_STEPS: u32 = 200;
/// The steps after which even a careful search gives up.
const CAREFUL_STEPS: u32 = 100_000;

pub(super) struct Trail {
    geometry: Geometry,
    cells_of: [Cells; 26],
    copies_of: [u8; 26],
    /// For each cell of the word, the rank of its letter and where it could be.
    tiles: [u8; MAX_LETTERS],
    ends: [Cells; MAX_LETTERS],
    len: usize,
}

impl Board {
    /// A path that spells `word`, whether or not any dictionary holds it.
    ///
    /// ```
    /// use wordhoard_core::{boggle::Board, word::Word};
    ///
    /// let board: Board = "qi/te".parse()?;
    /// let path = board.trace(Word::new("quite")?)?.expect("it is there");
    /// assert!(path.cells().eq([0, 1, 2, 3]));
    /// assert_eq!(board.trace(Word::new("tit")?)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trace(&self, word: Word<'_>) -> Result<Option<Path>, SolveError> {
        let (mut trail, letters) = (Trail::BLANK, word.as_bytes());
        trail.lay_out(self);
        let mut prefixes = (1..=letters.len()).map(|len| Word::trusted(&letters[..len]));
        let mut path = Path::default();
        let may_be_there =
            prefixes.all(|prefix| trail.extend(prefix)) && letters.last() != Some(&b'q');
        Ok((may_be_there && trail.trace(&mut path)?).then_some(path))
    }
}

impl Trail {
    /// Laid out in place by the caller: a constructor would copy it, and double the stack.
    pub(super) const BLANK: Self = Self {
        geometry: Geometry::NONE,
        cells_of: [0; 26],
        copies_of: [0; 26],
        tiles: [0; MAX_LETTERS],
        ends: [0; MAX_LETTERS],
        len: 0,
    };

    pub(super) fn lay_out(&mut self, board: &Board) {
        self.geometry = Geometry::of(board.size());
        for (cell, &letter) in board.letters().iter().enumerate() {
            self.cells_of[rank(letter)] |= only(cell as u8);
            self.copies_of[rank(letter)] += 1;
        }
    }

    /// Moves on to `prefix`, whose own prefixes were the last of their lengths to be given.
    /// If this is false, no word that starts so is on the board.
    pub(super) fn extend(&mut self, prefix: Word<'_>) -> bool {
        let [before @ .., letter] = prefix.as_bytes() else {
            return false;
        };
        let step = before.iter().filter(|&&earlier| earlier != b'q').count();
        self.len = step + 1;
        if before.last() == Some(&b'q') {
            return *letter == b'u';
        }
        let tile = rank(*letter);
        let used = self.tiles[..step]
            .iter()
            .filter(|&&earlier| usize::from(earlier) == tile);
        if used.count() >= self.copies_of[tile].into() {
            return false;
        }
        self.tiles[step] = tile as u8;
        self.ends[step] = self.cells_of[tile];
        if step > 0 {
            self.ends[step] &= self.geometry.around(self.ends[step - 1]);
        }
        self.ends[step] != 0
    }

    /// Whether the prefix last given has a real path, which is then left in `path`.
    pub(super) fn trace(&self, path: &mut Path) -> Result<bool, SolveError> {
        let hasty = self.search(path, false, HASTY_STEPS);
        hasty.or_else(|_| self.search(path, true, CAREFUL_STEPS))
    }

    /// Depth-first search from the last letter back. It needs no stack but the path itself,
    /// because each step tries its cells in an order that it can work out again.
    fn search(&self, path: &mut Path, careful: bool, steps: u32) -> Result<bool, SolveError> {
        let (mut used, mut tried) = (0, None);
        path.backwards.clear();
        for _ in 0..steps {
            let Some(step) = (self.len - path.backwards.len()).checked_sub(1) else {
                return Ok(true);
            };
            let mut options = self.ends[step] & !used;
            if let Some(&last) = path.backwards.last() {
                options &= self.geometry.around(only(last));
            }
            let next = match careful {
                true => self.next_careful(options, step, used, tried),
                false => members(options).find(|&cell| Some(cell) > tried),
            };
            tried = match next {
                Some(cell) => path.backwards.push(cell).err(),
                None => path.backwards.pop(),
            };
            let Some(cell) = next.or(tried) else {
                return Ok(false);
            };
            used ^= only(cell);
        }
        Err(SolveError::Tangled)
    }

    /// Tries the cell with the fewest ways on first (Warnsdorff's rule), and none that
    /// leaves too little room.
    fn next_careful(
        &self,
        options: Cells,
        step: usize,
        used: Cells,
        tried: Option<u8>,
    ) -> Option<u8> {
        let onward = self.ends[step.saturating_sub(1)] & !used;
        let order = |cell: u8| {
            (
                members(self.geometry.around(only(cell)) & onward).count(),
                cell,
            )
        };
        let after = tried.map(order);
        let untried = members(options).map(order).filter(|&key| Some(key) > after);
        let best = untried
            .filter(|&(_, cell)| self.has_room(only(cell), step, used))
            .min();
        best.map(|(_, cell)| cell)
    }

    /// Whether each letter before `step` can still reach as many free cells as it needs.
    fn has_room(&self, from: Cells, step: usize, used: Cells) -> bool {
        let (mut layer, mut reached, mut needed) = (from, 0, [0_u8; 26]);
        (0..step).rev().all(|earlier| {
            let tile = usize::from(self.tiles[earlier]);
            layer = self.geometry.around(layer) & self.ends[earlier] & !(used | from);
            reached |= layer;
            needed[tile] += 1;
            layer != 0 && (reached & self.cells_of[tile]).count_ones() >= needed[tile].into()
        })
    }
}
