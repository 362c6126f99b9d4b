//! The word being made, by keys or by the pointer, and the tiles that it lights.

use crate::{
    action::Action,
    alphabet::Alphabet,
    boggle::Board,
    word::{MAX_LETTERS, Word},
};

pub(super) type Cells = heapless::Vec<u8, MAX_LETTERS>;

/// What the pointer is doing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Gesture {
    #[default]
    None,
    Pressed,
    /// Letting go now submits the word.
    Finishing,
}

#[derive(Default)]
pub(super) struct Draft {
    pub(super) letters: heapless::Vec<u8, MAX_LETTERS>,
    /// A path for as many of the letters as have one.
    pub(super) cells: Cells,
    /// The number of those letters.
    pub(super) traced: usize,
    gesture: Gesture,
}

impl Draft {
    /// Applies an action, and says whether that finishes the word.
    pub(super) fn edit(&mut self, action: Action, alphabet: &Alphabet, board: &Board) -> bool {
        match action {
            Action::Enter | Action::Type(' ' | ',') | Action::Paste(..=' ' | ',') => return true,
            // It ends a drag, or a second press on the last tile.
            Action::Release => return core::mem::take(&mut self.gesture) == Gesture::Finishing,
            Action::Type(glyph) | Action::Paste(glyph) => {
                let mut typed = heapless::String::<8>::new();
                // An accent that comes by itself may make another letter of the last one.
                if let (Some(&last), '\u{300}'..='\u{36f}') = (self.letters.last(), glyph) {
                    let _ = typed.push(alphabet.small(last));
                    self.erase_letter(board);
                }
                let _ = typed.push(glyph);
                let letters = alphabet.spell(typed.as_bytes());
                for letter in letters.filter(|&letter| alphabet.letters().contains(letter)) {
                    self.type_letter(letter, board);
                }
            }
            Action::Backspace => self.erase_letter(board),
            Action::EraseAll | Action::Touch(None) => *self = Self::default(),
            Action::Touch(Some(cell)) => self.press(cell, board),
            Action::Slide(cell) => self.drag(cell, board),
            _ => {}
        }
        false
    }

    fn type_letter(&mut self, letter: u8, board: &Board) {
        if self.letters.push(letter).is_ok() && self.traced + 1 == self.letters.len() {
            self.trace(board);
        }
    }

    fn erase_letter(&mut self, board: &Board) {
        self.letters.pop();
        if self.traced > self.letters.len() {
            self.cells.clear();
            self.traced = 0;
            self.trace(board);
        }
    }

    /// A press adds a neighbouring tile, goes back to one already in the word, or starts anew.
    fn press(&mut self, cell: usize, board: &Board) {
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

    fn drag(&mut self, cell: usize, board: &Board) {
        // Only one step back, or crossing its own path would undo the word.
        let earlier = self.step_at(cell).map(|step| self.cells.len() - 1 - step);
        if self.gesture != Gesture::None
            && matches!(earlier, None | Some(1))
            && self.reach(cell, board)
        {
            self.gesture = Gesture::Finishing;
        }
    }

    /// Makes `cell` the end of the path, if it is in it or next to its end.
    fn reach(&mut self, cell: usize, board: &Board) -> bool {
        let is_next = |&last: &u8| board.size().are_neighbours(last.into(), cell);
        if let Some(step) = self.step_at(cell) {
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
            let tile = board.tile(cell.into());
            let _ = self.letters.extend_from_slice(tile.letters());
        }
        self.traced = self.letters.len();
        true
    }

    fn step_at(&self, cell: usize) -> Option<usize> {
        self.cells.iter().position(|&own| usize::from(own) == cell)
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
