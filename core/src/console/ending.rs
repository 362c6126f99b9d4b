//! The computer's review of a round, and words in columns.

use super::screen::{Screen, Style};
use crate::{
    boggle::{Round, SolveError},
    text::Ascii,
    word::{Word, WordBuf},
};

const LINE_WIDTH: usize = 79;
/// After each word comes its mark, or a space, and a gap.
const MARK_AND_GAP: usize = 2;
const BEST_MISSED: usize = 5;

/// Lists every word, then says how much the player found and what they missed.
pub(super) fn review(round: &Round<'_>, screen: &mut Screen<'_>) -> Result<(), SolveError> {
    let mut longest = 0;
    // Longest first, since a longer word is never worth less.
    let mut missed = [WordBuf::EMPTY; BEST_MISSED];
    round.for_each_word(&mut |word, is_found| {
        longest = word.len().max(longest);
        let shorter = |other: &WordBuf| other.as_word().len() < word.len();
        if !is_found && let Some(place) = missed.iter().position(shorter) {
            let displaced = missed[place..].iter_mut();
            displaced.fold(word.into(), |carried, slot| {
                core::mem::replace(slot, carried)
            });
        }
    })?;
    if longest == 0 {
        screen.put("This board has no words.\n");
        return Ok(());
    }

    screen.put("Every word on the board, with * after yours:\n");
    let mut columns = Columns::new(longest + MARK_AND_GAP);
    round.for_each_word(&mut |word, is_found| columns.add(word, is_found, screen))?;
    columns.finish(screen);

    let (score, total) = (round.score(), round.total());
    let (words, points) = (
        percent(score.words, total.words),
        percent(score.points, total.points),
    );
    write!(
        screen,
        "\nYou found {words}% of the words and {points}% of the points."
    );
    let mut separator = "\nBest missed:";
    let mut room = LINE_WIDTH - separator.len();
    for word in missed.iter().take_while(|&word| *word != WordBuf::EMPTY) {
        let letters = word.as_word().len();
        let (word, points) = (
            Ascii(word.as_word().as_bytes()),
            round.rules().points(letters),
        );
        screen.put(separator);
        write!(screen, " {word} ({points})");
        room = room.saturating_sub(letters + ", (11) ".len());
        if room < letters + ", (11) ".len() {
            break;
        }
        separator = ",";
    }
    screen.put("\n");
    Ok(())
}

/// Rounded so that 100% means all, and 0% none.
pub(super) fn percent(part: u32, whole: u32) -> u32 {
    (part.saturating_mul(100) / whole.max(1)).max(part.min(1))
}

/// Lays words out across the screen as they come.
pub(super) struct Columns {
    width: usize,
    /// The characters on the present line.
    filled: usize,
}

impl Columns {
    pub(super) fn new(width: usize) -> Self {
        Self { width, filled: 0 }
    }

    pub(super) fn add(&mut self, word: Word<'_>, is_marked: bool, screen: &mut Screen<'_>) {
        let mut start = self.filled.next_multiple_of(self.width);
        if start == self.filled && start > 0 {
            start += self.width;
        }
        if start + self.width.max(word.len()) > LINE_WIDTH + 1 {
            screen.put("\n");
            (start, self.filled) = (0, 0);
        }
        screen.repeat(" ", start - self.filled);
        match is_marked {
            true => screen.styled(Style::Good, format_args!("{}*", Ascii(word.as_bytes()))),
            false => screen.put_bytes(word.as_bytes()),
        }
        self.filled = start + word.len() + usize::from(is_marked);
    }

    pub(super) fn finish(self, screen: &mut Screen<'_>) {
        if self.filled > 0 {
            screen.put("\n");
        }
    }
}
