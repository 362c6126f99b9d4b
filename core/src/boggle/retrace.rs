//! Finds a word's path, by going backwards through the sets of cells that its [`Trail`] left.

use super::{
    Board, Path, SolveError, Tile,
    cells::{Cells, members, only},
    trail::Trail,
};
use crate::word::{MAX_LETTERS, Word, WordBuf, rank};

/// The steps in which a plain search settles any real word.
const HASTY_STEPS: u32 = 200;
/// The steps after which even a careful search gives up.
const CAREFUL_STEPS: u32 = 100_000;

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
        let mut trail = Trail::blank(self);
        trail.lay_out();
        let mut prefixes = (1..=word.len()).map(|len| Word::trusted(&word.as_bytes()[..len]));
        let may_be_there = prefixes.all(|prefix| trail.extend(prefix));
        let mut path = Path::default();
        Ok((may_be_there && retrace(&trail, word, &mut path)?).then_some(path))
    }

    /// As [`trace`](Self::trace), for a word that is still being typed: it may stop part of
    /// the way through its last tile, as `q` does on Qu.
    pub fn trace_prefix(&self, typed: Word<'_>) -> Result<Option<Path>, SolveError> {
        if let Some(path) = self.trace(typed)? {
            return Ok(Some(path));
        }
        // The shortest endings come first, so that no path runs on past what was typed.
        for missing in 1..Tile::MAX_LETTERS.min(MAX_LETTERS + 1 - typed.len()) {
            for tile in self.tiles().filter(|tile| tile.letters().len() > missing) {
                let (start, ending) = tile.letters().split_at(tile.letters().len() - missing);
                if typed.as_bytes().ends_with(start) {
                    let mut finished = WordBuf::from(typed);
                    ending.iter().for_each(|&letter| finished.push(letter));
                    if let Some(path) = self.trace(finished.as_word())? {
                        return Ok(Some(path));
                    }
                }
            }
        }
        Ok(None)
    }
}

/// Whether `word`, the prefix last given to `trail`, has a path, which is then left in `path`.
pub(super) fn retrace(
    trail: &Trail<'_>,
    word: Word<'_>,
    path: &mut Path,
) -> Result<bool, SolveError> {
    let mut search = |is_careful| {
        path.backwards.clear();
        let search = Search {
            trail,
            word: word.as_bytes(),
            is_careful,
            path,
            used: 0,
            left: word.len(),
        };
        search.run()
    };
    search(false).or_else(|_| search(true))
}

/// A depth-first search from a word's last tile to its first. It needs no stack but the path,
/// because each step tries its cells in an order that it can work out again.
struct Search<'a> {
    trail: &'a Trail<'a>,
    word: &'a [u8],
    is_careful: bool,
    path: &'a mut Path,
    /// The cells of the path.
    used: Cells,
    /// The letters that the path has yet to spell.
    left: usize,
}

impl Search<'_> {
    fn run(mut self) -> Result<bool, SolveError> {
        let steps = match self.is_careful {
            true => CAREFUL_STEPS,
            false => HASTY_STEPS,
        };
        let mut dead_end = None;
        for _ in 0..steps {
            if self.left == 0 {
                return Ok(true);
            } else if let Some(cell) = self.option_after(dead_end) {
                self.step_to(cell);
                dead_end = None;
            } else if let Some(cell) = self.step_back() {
                dead_end = Some(cell);
            } else {
                return Ok(false);
            }
        }
        Err(SolveError::Tangled)
    }

    fn step_to(&mut self, cell: u8) {
        self.path.backwards.extend([cell]);
        self.used |= only(cell);
        self.left -= self.letters_in(cell);
    }

    fn step_back(&mut self) -> Option<u8> {
        let cell = self.path.backwards.pop()?;
        self.used &= !only(cell);
        self.left += self.letters_in(cell);
        Some(cell)
    }

    fn letters_in(&self, cell: u8) -> usize {
        self.trail.board.tile(cell.into()).letters().len()
    }

    /// The cell to try next from here, if `tried` was the last.
    fn option_after(&self, tried: Option<u8>) -> Option<u8> {
        let mut options = self.trail.ends[self.left - 1] & !self.used;
        if let Some(&last) = self.path.backwards.last() {
            options &= self.trail.geometry.around(only(last));
        }
        match self.is_careful {
            true => self.careful_option_after(tried, options),
            false => members(options).find(|&cell| Some(cell) > tried),
        }
    }

    /// Tries the cell with the fewest ways on first (Warnsdorff's rule), and none that
    /// leaves too little room.
    fn careful_option_after(&self, tried: Option<u8>, options: Cells) -> Option<u8> {
        let order = |cell: u8| {
            let before = self.left.saturating_sub(self.letters_in(cell) + 1);
            let ways_on = self.trail.geometry.around(only(cell)) & self.trail.ends[before];
            ((ways_on & !self.used).count_ones(), cell)
        };
        let tried = tried.map(order);
        let untried = members(options).map(order).filter(|&key| Some(key) > tried);
        let best = untried.filter(|&(_, cell)| self.has_room_after(cell)).min();
        best.map(|(_, cell)| cell)
    }

    /// Whether, from `cell`, each letter left can still reach as many free cells as it needs.
    fn has_room_after(&self, cell: u8) -> bool {
        let (trail, free) = (self.trail, !(self.used | only(cell)));
        let (mut layer, mut reached, mut needed) = (only(cell), 0, [0_u8; 26]);
        (0..self.left - self.letters_in(cell)).rev().all(|index| {
            let letter = rank(self.word[index]);
            let long_holders = trail.cells_of[letter] & trail.long;
            layer = trail.geometry.around(layer) & (trail.ends[index] | long_holders) & free;
            reached |= layer;
            needed[letter] += 1;
            // One long tile may hold a letter several times, so those letters go uncounted.
            let enough = (reached & trail.cells_of[letter]).count_ones() >= needed[letter].into();
            layer != 0 && (enough || reached & long_holders != 0)
        })
    }
}
