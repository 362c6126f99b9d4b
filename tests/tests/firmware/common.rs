use std::fs;

use wordhoard_images::Board;

use crate::harness::{Emulator, Firmware, MENU, Scratch, run};

/// Makes each of these functions a test of every board, named `BOARD::FUNCTION`.
macro_rules! on_every_board {
    ($($test:ident),+) => {
        on_every_board!(microbit = MICROBIT, "needs QEMU": $($test),+);
        on_every_board!(microbit_v2 = MICROBIT_V2, "needs Renode": $($test),+);
        on_every_board!(netduino = NETDUINO, "needs QEMU": $($test),+);
        on_every_board!(pico = PICO, "needs Node.js": $($test),+);
        on_every_board!(pico_2 = PICO_2, "needs Node.js": $($test),+);
    };
    ($module:ident = $board:ident, $needs:literal: $($test:ident),+) => {
        mod $module {
            $(
                #[test]
                #[ignore = $needs]
                fn $test() {
                    super::$test(wordhoard_images::$board);
                }
            )+
        }
    };
}
pub(crate) use on_every_board;

pub(crate) fn at_the_menu(firmware: &Firmware) -> Emulator {
    let mut board = Emulator::boot(firmware);
    board.console.until(MENU);
    board
}

/// The board's firmware, after `wordhoard pack LIST --into` it.
pub(crate) fn with_words(board: Board, list: &str) -> Firmware {
    let (firmware, scratch) = (Firmware::of(board), Scratch::default());
    let image = scratch.file("image", firmware.image().to_bytes());
    run(&["pack", list, "--into", &image, "-o", &image], "").ok();
    firmware.read_back(&fs::read(image).unwrap())
}
