//! The word being made, by keys or by the pointer, and the tiles that it lights.

use crate::{
    action::{Action, Button},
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
    Tapping,
    /// It is down on the last tile again.
    Confirming,
    Dragging,
}

#[derive(Default)]
pub(super) struct Draft {
    pub(super) letters: heapless::Vec<u8, MAX_LETTERS>,
    /// A path for as many of the letters as have one.
    pub(super) cells: Cells,
    /// The number of those letters.
    pub(super) traced: usize,
    /// Whether its last tile was tapped, so that it needs buttons.
    pub(super) is_tapped: bool,
    gesture: Gesture,
}

impl Draft {
    /// Applies an action, and says whether that finishes the word.
    pub(super) fn edit(&mut self, action: Action, alphabet: &Alphabet, board: &Board) -> bool {
        match action {
            Action::Enter | Action::Button(Button::Submit) => return true,
            Action::Type(' ' | ',') | Action::Paste(..=' ' | ',') => return true,
            Action::Release => match core::mem::take(&mut self.gesture) {
                Gesture::None => {}
                Gesture::Tapping => self.is_tapped = !self.letters.is_empty(),
                Gesture::Confirming | Gesture::Dragging => return true,
            },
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
            Action::EraseAll | Action::Button(Button::Clear) | Action::Touch(None) => {
                *self = Self::default()
            }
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
        self.is_tapped &= !self.letters.is_empty();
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
            Gesture::Confirming
        } else {
            Gesture::Tapping
        };
    }

    /// A drag is a word of its own, from the tile that was pressed.
    fn drag(&mut self, cell: usize, board: &Board) {
        let is_next = |&last: &u8| board.size().are_neighbours(last.into(), cell);
        let last = self.cells.last().copied().filter(is_next);
        let (Some(last), false) = (
            last,
            self.gesture == Gesture::None || board.tile(cell).is_hole(),
        ) else {
            return;
        };
        if self.gesture != Gesture::Dragging {
            (self.cells, self.gesture, self.is_tapped) = ([last].into(), Gesture::Dragging, false);
        }
        // Only one step back, or crossing its own path would undo the word.
        if self
            .step_at(cell)
            .is_none_or(|step| step + 2 == self.cells.len())
        {
            self.reach(cell, board);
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
