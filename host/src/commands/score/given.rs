//! Finds the board in a line of input.

use anyhow::{Result, bail, ensure};
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, BoardError, MAX_CELLS, Size},
};
use wordhoard_formats::text::Encoding;

use super::batch::LONGEST_LINE;
use crate::{boards, input::line_text};

/// Lends `answer` the board, which is large to copy: as it is to be printed, and as it is meant.
pub(super) fn read(
    alphabet: &Alphabet,
    size: Option<Size>,
    encoding: Option<Encoding>,
    line: &[u8],
    mut answer: impl FnMut(&[u8], &Board) -> Result<()>,
) -> Result<()> {
    let written = in_json(line).or_else(|| before_score(line)).unwrap_or(line);
    ensure!(
        written.len() <= LONGEST_LINE,
        "it is too long for a board of up to {MAX_CELLS} cells"
    );
    let text = || line_text(written, encoding);
    let shows_rows = || written.iter().any(|byte| b"/\"'".contains(byte));
    let Some(size) = size.filter(|_| !shows_rows()) else {
        // The core alone is much quicker, and reads nearly every line.
        return match Board::parse_in(alphabet, written) {
            Ok(ref board) => answer(written, board),
            Err(_) => {
                text().and_then(|text| answer(text.as_bytes(), &boards::parse(alphabet, &text)?))
            }
        };
    };
    let board = match boards::parse(alphabet, &format!("{size}\n{}", text()?)) {
        Err(error) if error.downcast_ref() == Some(&BoardError::NotAsDeclared(size)) => {
            bail!("it is not a {size} board, and has no slashes to give it another size")
        }
        board => board?,
    };
    // What is printed must read back as this board, with no `--size`.
    let shaped = board.shown_in(alphabet).to_string();
    answer(shaped.as_bytes(), &board)
}

/// The board of a line that `--json` printed. The rest may have been dropped for its length.
fn in_json(line: &[u8]) -> Option<&[u8]> {
    let rest = line.strip_prefix(b"{\"board\":\"")?;
    Some(&rest[..rest.iter().position(|&byte| byte == b'"')?])
}

/// What stands before a count of words and of points. No board has a digit.
fn before_score(line: &[u8]) -> Option<&[u8]> {
    before_number(before_number(line)?).filter(|_| line.len() <= LONGEST_LINE)
}

/// A tab may have become spaces in a terminal, or a comma in a spreadsheet.
fn before_number(text: &[u8]) -> Option<&[u8]> {
    let text = text.trim_ascii_end();
    let digits = text
        .iter()
        .rev()
        .take_while(|byte| byte.is_ascii_digit())
        .count();
    match &text[..text.len() - digits] {
        _ if digits == 0 => None,
        [before @ .., b'\t' | b',' | b';'] => Some(before),
        [before @ .., b' '] => Some(before.trim_ascii_end()),
        _ => None,
    }
}
