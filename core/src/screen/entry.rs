//! The word being made, by keys or by the mouse, and the tiles that it lights.

use crate::{
    boggle::Board,
    word::{MAX_LETTERS, Word},
};

pub(super) type Cells = heapless::Vec<u8, MAX_LETTERS>;

/// What the mouse's button is doing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Gesture {
    #[default]
    None,
    Pressed,
    /// Letting go now submits the word.
    Finishing,
}

#[derive(Default)]
pub(super) struct Entry {
    pub(super) letters: heapless::Vec<u8, MAX_LETTERS>,
    /// A path for as many of the letters as have one.
    pub(super) cells: Cells,
    /// The number of those letters.
    pub(super) traced: usize,
    gesture: Gesture,
}

impl Entry {
    pub(super) fn type_letter(&mut self, letter: u8, board: &Board) {
        if self.letters.push(letter).is_ok() && self.traced + 1 == self.letters.len() {
            self.trace(board);
        }
    }

    pub(super) fn erase_letter(&mut self, board: &Board) {
        self.letters.pop();
        if self.traced > self.letters.len() {
            self.cells.clear();
            self.traced = 0;
            self.trace(board);
        }
    }

    /// A press adds a neighbouring tile, goes back to one already in the word, or starts anew.
    pub(super) fn press(&mut self, cell: usize, board: &Board) {
        let is_last = self.cells.last() == Some(&(cell as u8));
        if !self.reach(cell, board) && !is_last {
            self.cells.clear();
            self.reach(cell, board);
        }
        self.gesture = if is_last {
            Gesture::Finishing
        } else {
            Gesture::Pressed
        };
    }

    pub(super) fn drag(&mut self, cell: usize, board: &Board) {
        // Only one step back, or crossing its own path would undo the word.
        let earlier = self
            .cells
            .iter()
            .rev()
            .position(|&other| usize::from(other) == cell);
        if self.gesture != Gesture::None
            && matches!(earlier, None | Some(1))
            && self.reach(cell, board)
        {
            self.gesture = Gesture::Finishing;
        }
    }

    /// Whether this ends a drag, or a second click on the last tile.
    pub(super) fn release(&mut self) -> bool {
        core::mem::take(&mut self.gesture) == Gesture::Finishing
    }

    /// Makes `cell` the end of the path, if it is in it or next to its end.
    fn reach(&mut self, cell: usize, board: &Board) -> bool {
        let is_next = |&last: &u8| board.size().are_neighbours(last.into(), cell);
        if let Some(step) = self
            .cells
            .iter()
            .position(|&other| usize::from(other) == cell)
        {
            self.cells.truncate(step + 1);
        } else if board.tile(cell).is_hole()
            || !self.cells.last().is_none_or(is_next)
            || self.cells.push(cell as u8).is_err()
        {
            return false;
        }
        self.letters.clear();
        for &cell in &self.cells {
            // No word is that long, so the rest can go.
            let _ = self
                .letters
                .extend_from_slice(board.tile(cell.into()).letters());
        }
        self.traced = self.letters.len();
        true
    }

    fn trace(&mut self, board: &Board) {
        if let Ok(word) = Word::new(&self.letters)
            && let Ok(Some(path)) = board.trace_prefix(word)
        {
            self.cells = path.cells().map(|cell| cell as u8).collect();
            self.traced = self.letters.len();
        }
    }
}
