//! The word being made, by keys or by the pointer, and the tiles that it lights.

use super::{action::Action, layout::Layout};
use crate::{
    boggle::Board,
    play::Wordhoard,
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
pub(super) struct Entry {
    pub(super) letters: heapless::Vec<u8, MAX_LETTERS>,
    /// A path for as many of the letters as have one.
    pub(super) cells: Cells,
    /// The number of those letters.
    pub(super) traced: usize,
    gesture: Gesture,
}

impl Entry {
    /// Whether the pointer went down on a tile, and is still down.
    pub(super) fn has_pointer(&self) -> bool {
        self.gesture != Gesture::None
    }

    /// Applies an action, and says whether that finishes the word.
    pub(super) fn edit(&mut self, action: Action, game: &Wordhoard<'_>, layout: &Layout) -> bool {
        let Some(board) = game.boggle().map(|boggle| boggle.round().board()) else {
            return false;
        };
        match action {
            Action::Enter | Action::Type(' ' | ',') | Action::Paste(..=' ' | ',') => return true,
            // It ends a drag, or a second press on the last tile.
            Action::Release => return core::mem::take(&mut self.gesture) == Gesture::Finishing,
            Action::Type(glyph) | Action::Paste(glyph) => {
                let (alphabet, mut typed) = (game.kit().alphabet, heapless::String::<8>::new());
                // An accent that comes by itself may make another letter of the last one.
                if let (Some(&last), '\u{300}'..='\u{36f}') = (self.letters.last(), glyph) {
                    let _ = typed.push(alphabet.small(last));
                    self.erase_letter(board);
                }
                let _ = typed.push(glyph);
                (game
                    .spell(typed.as_bytes())
                    .filter(|&letter| alphabet.letters().contains(letter)))
                .for_each(|letter| self.type_letter(letter, board));
            }
            Action::Backspace => self.erase_letter(board),
            Action::EraseAll => *self = Self::default(),
            Action::Press(point) => match layout.cell_at(point) {
                Some(cell) => self.press(cell, board),
                None => *self = Self::default(),
            },
            Action::Drag(point) => {
                (layout.cell_near(point).into_iter()).for_each(|cell| self.drag(cell, board))
            }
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
