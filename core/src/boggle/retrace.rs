//! Finds a word's path, by going backwards through the sets of cells that its [`Trail`] left.

use super::{Board, MAX_CELLS, Path, SolveError, Tile, cell_set::CellSet, trail::Trail};
use crate::word::{LETTER_KINDS, MAX_LETTERS, Word, WordBuf, rank};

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
        let mut trail = Trail::new(self);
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
            free: CellSet::ALL,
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
    /// The cells that are not on the path.
    free: CellSet,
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
        // A path has room for a cell for each letter.
        let _ = self.path.backwards.push(cell);
        self.free.set(cell, false);
        self.left -= self.letters_in(cell);
    }

    fn step_back(&mut self) -> Option<u8> {
        let cell = self.path.backwards.pop()?;
        self.free.set(cell, true);
        self.left += self.letters_in(cell);
        Some(cell)
    }

    fn letters_in(&self, cell: u8) -> usize {
        match self.trail.long.contains(cell) {
            true => self.trail.board.tile(cell.into()).letters().len(),
            false => 1,
        }
    }

    /// The cell to try next from here, if `tried` was the last.
    fn option_after(&self, tried: Option<u8>) -> Option<u8> {
        let mut options = self.ways_on(self.path.backwards.last().copied(), self.left);
        if !self.is_careful {
            return options.find(|&cell| Some(cell) > tried);
        }
        let (tried, mut best) = (tried.map(|cell| self.turn_of(cell)), None);
        for cell in options {
            let turn = self.turn_of(cell);
            let is_sooner = Some(turn) > tried && best.is_none_or(|(best, _)| turn < best);
            if is_sooner && self.has_room_after(cell) {
                best = Some((turn, cell));
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// The free cells where the word's first so many `letters` could end, next to `from`.
    fn ways_on(&self, from: Option<u8>, letters: usize) -> CellSet {
        let mut ways = match from {
            Some(cell) => CellSet::around(cell, &self.trail.geometry),
            None => CellSet::ALL,
        };
        ways.keep(&self.trail.ends[letters.saturating_sub(1)]);
        ways.keep(&self.free);
        ways
    }

    /// A careful search tries the cell with the fewest ways on first: Warnsdorff's rule.
    fn turn_of(&self, cell: u8) -> usize {
        let ways_on = self.ways_on(Some(cell), self.left - self.letters_in(cell));
        ways_on.len() * MAX_CELLS + usize::from(cell)
    }

    /// Whether, from `cell`, each letter left can still reach as many free cells as it needs.
    fn has_room_after(&self, cell: u8) -> bool {
        let trail = self.trail;
        let mut layer = CellSet::around(cell, &trail.geometry);
        let (mut reached, mut needed) = (CellSet::NONE, [0_u8; LETTER_KINDS]);
        for index in (0..self.left - self.letters_in(cell)).rev() {
            let letter = rank(self.word[index]);
            let mut holders = trail.cells_of[letter].clone();
            // A letter of a long tile need not end it, and may be on it several times.
            if !holders.clone().keep(&trail.long) {
                layer.keep(&trail.ends[index]);
                needed[letter] += 1;
            }
            layer.set(cell, false);
            if !(layer.keep(&holders) && layer.keep(&self.free)) {
                return false;
            }
            reached.add_all(&layer);
            holders.keep(&reached);
            if holders.len() < usize::from(needed[letter]) {
                return false;
            }
            layer.grow(&trail.geometry);
        }
        true
    }
}
