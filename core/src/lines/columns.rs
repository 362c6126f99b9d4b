//! Words in columns.

use super::output::{Output, Style};
use crate::{alphabet::Alphabet, messages::Message, text::bare, word::Word};

pub(super) const LINE_WIDTH: usize = 79;

/// Lays words out across the screen as they come.
pub(crate) struct Columns {
    width: usize,
    /// The characters on the present line.
    filled: usize,
}

/// Six to a line, for words of unknown length. A long one takes two columns.
impl Default for Columns {
    fn default() -> Self {
        Self::new(13)
    }
}

impl Columns {
    pub(super) fn new(width: usize) -> Self {
        Self { width, filled: 0 }
    }

    /// A word whose `marks` start with a star is lit.
    pub(crate) fn add(
        &mut self,
        alphabet: &Alphabet,
        word: Word<'_>,
        marks: &str,
        out: &mut Output<'_>,
    ) {
        let mut start = self.filled.next_multiple_of(self.width);
        if start == self.filled && start > 0 {
            start += self.width;
        }
        if start + self.width.max(word.len()) > LINE_WIDTH + 1 {
            out.put("\n");
            (start, self.filled) = (0, 0);
        }
        out.repeat(" ", start - self.filled);
        let text = format_args!("{}{}", alphabet.show(word.as_bytes()), bare(marks));
        match marks.as_bytes() {
            [b'*', ..] => out.styled(Style::Good, Message::Text(&text)),
            _ => out.write_fmt(text),
        }
        self.filled = start + word.len() + marks.len();
    }

    pub(crate) fn finish(self, out: &mut Output<'_>) {
        if self.filled > 0 {
            out.put("\n");
        }
    }
}
