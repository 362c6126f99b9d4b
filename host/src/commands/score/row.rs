//! The line that answers one board.

use wordhoard_core::boggle::Score;

use crate::report::printable;

/// The board as it was given, its words and its points, between tabs.
pub(super) fn columns(given: &[u8], score: Score, rows: &mut Vec<u8>) {
    if given.iter().all(|byte| matches!(byte, b' '..=b'~')) {
        rows.extend(given);
    } else {
        // A tab between cells would add a column, and some other spaces would end the line.
        let spaced = String::from_utf8_lossy(given).replace(char::is_whitespace, " ");
        rows.extend(printable(&spaced).as_bytes());
    }
    for number in [score.words, score.points] {
        rows.push(b'\t');
        rows.extend(itoa::Buffer::new().format(number).as_bytes());
    }
    rows.push(b'\n');
}
