//! The real images, in QEMU. `tests/run` installs what these need, and includes them.

mod build;
mod crashes;
mod play;

use wordhoard_tests::{Board, Emulator, Image, MENU};

const BOARDS: [Board; 2] = [Board::Microbit, Board::Netduino];

fn built_in(board: Board) -> Image {
    Image::build(board, None).unwrap_or_else(|log| panic!("{log}"))
}

fn at_the_menu(image: &Image) -> Emulator {
    let mut board = Emulator::boot(image, &[]);
    board.console.until(MENU);
    board
}
