//! Random boards, and the slow and obvious way to find a word on one.

use proptest::{collection::vec, prelude::*};
use wordhoard_core::boggle::Board;

/// Letters, holes, and tiles that overlap each other in every way.
pub(crate) const ANY_TILE: &str = r"[abqu]|[ab.]|\[[abqu]{1,3}\]";

pub(crate) fn board(
    cell: &'static str,
    (rows, columns): (usize, usize),
) -> impl Strategy<Value = Board> {
    let grid =
        (1..=rows, 1..=columns).prop_flat_map(move |(rows, columns)| vec(vec(cell, columns), rows));
    grid.prop_filter_map("only holes", |rows| {
        rows.iter()
            .map(|row| row.concat() + "/")
            .collect::<String>()
            .parse()
            .ok()
    })
}

pub(crate) fn tile(board: &Board, cell: usize) -> String {
    String::from_utf8_lossy(board.tile(cell).letters()).into()
}

pub(crate) fn can_follow(board: &Board, path: &[usize], cell: usize) -> bool {
    let (row, column) = board.size().locate(cell);
    let touches = |(r, c): (usize, usize)| r.abs_diff(row) <= 1 && c.abs_diff(column) <= 1;
    !path.contains(&cell)
        && !board.tile(cell).is_hole()
        && path
            .last()
            .is_none_or(|&last| touches(board.size().locate(last)))
}

pub(crate) fn is_on(board: &Board, rest: &str, path: &[usize]) -> bool {
    let goes_on = |cell| {
        rest.strip_prefix(&tile(board, cell))
            .is_some_and(|rest| is_on(board, rest, &[path, &[cell]].concat()))
    };
    rest.is_empty()
        || (0..board.size().cells()).any(|cell| can_follow(board, path, cell) && goes_on(cell))
}
