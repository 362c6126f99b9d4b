//! Any bytes are a board that survives being displayed, or a printable error.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wordhoard_core::{
    boggle::{Board, Shape},
    word::Word,
};

fuzz_target!(|text: &[u8]| {
    let board = match Board::parse(text) {
        Ok(board) => board,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    let shown = board.to_string();
    assert!(shown.bytes().all(|byte| byte.is_ascii_graphic()));
    assert_eq!(shown.parse().as_ref(), Ok(&board));
    let canonical = |board: &Board| Shape::from(board.size()).canonical(board);
    assert_eq!(canonical(&canonical(&board)), canonical(&board));

    // No letter is lost or moved, but for the `u` of Qu.
    let letters: Vec<u8> = board
        .tiles()
        .flat_map(|tile| tile.letters().to_vec())
        .collect();
    if text.is_ascii() && !text.trim_ascii()[0].is_ascii_digit() {
        let is_telling = |letter: &u8| letter.is_ascii_lowercase() && *letter != b'u';
        let written = text.to_ascii_lowercase().into_iter().filter(is_telling);
        assert!(written.eq(letters.iter().copied().filter(is_telling)));
    }

    let first_row = board.tiles().take(board.size().columns().min(6));
    let run = first_row.take_while(|tile| !tile.is_hole());
    let spelled: Vec<u8> = run.flat_map(|tile| tile.letters().to_vec()).collect();
    if let Ok(word) = Word::new(&spelled) {
        assert_ne!(board.trace(word), Ok(None));
    }
});
