//! Follows a word across a board.
//!
//! Going forwards, letter by letter, it keeps only the set of cells where the word could
//! end so far, which rules out most words cheaply. A word that survives is then traced
//! backwards through those sets, to make sure that no cell is needed twice.

use super::{Board, Path, SolveError};
use crate::word::{MAX_LETTERS, Word, rank};

/// One bit for each cell.
type Cells = u128;

/// The steps in which a plain search settles any real word.
const HASTY_STEPS: u32 = 200;
/// The steps after which even a careful search gives up.
const CAREFUL_STEPS: u32 = 500_000;

pub(super) struct Trail {
    columns: u32,
    not_first_column: Cells,
    not_last_column: Cells,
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
        let (mut trail, letters) = (Trail::new(self), word.as_bytes());
        let mut prefixes = (1..=letters.len()).map(|len| Word::trusted(&letters[..len]));
        match prefixes.all(|prefix| trail.extend(prefix)) && !letters.ends_with(b"q") {
            true => trail.trace(),
            false => Ok(None),
        }
    }
}

impl Trail {
    #[inline(always)]
    pub(super) fn new(board: &Board) -> Self {
        let mut trail = Self {
            columns: board.size().columns() as u32,
            not_first_column: 0,
            not_last_column: 0,
            cells_of: [0; 26],
            copies_of: [0; 26],
            tiles: [0; MAX_LETTERS],
            ends: [0; MAX_LETTERS],
            len: 0,
        };
        trail.lay_out(board);
        trail
    }

    fn lay_out(&mut self, board: &Board) {
        for (cell, &letter) in board.letters().iter().enumerate() {
            self.cells_of[rank(letter)] |= 1 << cell;
            self.copies_of[rank(letter)] += 1;
            if board.size().locate(cell).1 != 0 {
                self.not_first_column |= 1 << cell;
            }
        }
        self.not_last_column = self.not_first_column >> 1;
    }

    /// Moves on to `prefix`, whose own prefixes were the last of their lengths to be given.
    /// If this is false, no word that starts so is on the board.
    pub(super) fn extend(&mut self, prefix: Word<'_>) -> bool {
        let [before @ .., letter] = prefix.as_bytes() else {
            return false;
        };
        let step = before.iter().filter(|&&earlier| earlier != b'q').count();
        self.len = step + 1;
        if before.ends_with(b"q") {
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
            self.ends[step] &= self.around(self.ends[step - 1]);
        }
        self.ends[step] != 0
    }

    /// A real path for the prefix last given.
    pub(super) fn trace(&self) -> Result<Option<Path>, SolveError> {
        let hasty = self.search(false, HASTY_STEPS);
        hasty.or_else(|_| self.search(true, CAREFUL_STEPS))
    }

    /// Depth-first search from the last letter back. It needs no stack but the path itself,
    /// because each step tries its cells in an order that it can work out again.
    fn search(&self, careful: bool, steps: u32) -> Result<Option<Path>, SolveError> {
        let (mut path, mut used, mut tried) = (Path::default(), 0, None);
        for _ in 0..steps {
            let Some(step) = (self.len - path.backwards.len()).checked_sub(1) else {
                return Ok(Some(path));
            };
            let mut options = self.ends[step] & !used;
            // Every cell in `ends` has a neighbour in the set before, so a lone one is it.
            if let Some(&last) = path.backwards.last()
                && self.ends[step] & (self.ends[step] - 1) != 0
            {
                options &= self.around(1 << last);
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
                return Ok(None);
            };
            used ^= 1 << cell;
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
        let order = |cell: u8| (members(self.around(1 << cell) & onward).count(), cell);
        let after = tried.map(order);
        let untried = members(options).map(order).filter(|&key| Some(key) > after);
        let best = untried
            .filter(|&(_, cell)| self.has_room(1 << cell, step, used))
            .min();
        best.map(|(_, cell)| cell)
    }

    /// Whether each letter before `step` can still reach as many free cells as it needs.
    fn has_room(&self, from: Cells, step: usize, used: Cells) -> bool {
        let (mut layer, mut reached, mut needed) = (from, 0, [0_u8; 26]);
        (0..step).rev().all(|earlier| {
            let tile = usize::from(self.tiles[earlier]);
            layer = self.around(layer) & self.ends[earlier] & !(used | from);
            reached |= layer;
            needed[tile] += 1;
            layer != 0 && (reached & self.cells_of[tile]).count_ones() >= needed[tile].into()
        })
    }

    /// The cells next to any of these, and perhaps some that are off the board.
    fn around(&self, cells: Cells) -> Cells {
        let beside = cells << 1 & self.not_first_column | cells >> 1 & self.not_last_column;
        let row = beside | cells;
        beside | row.unbounded_shl(self.columns) | row.unbounded_shr(self.columns)
    }
}

fn members(mut cells: Cells) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as u8)?;
        cells &= cells - 1;
        Some(cell)
    })
}
