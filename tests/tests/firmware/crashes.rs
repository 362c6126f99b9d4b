//! Each crash is provoked by patching the real image.

use wordhoard_tests::{Board, Emulator, Image};

use crate::{BOARDS, built_in};

fn logs_and_resets(image: &Image, line: &str) {
    let mut board = Emulator::boot(image, &["-action", "reboot=shutdown,shutdown=pause"]);
    board.wait_for_reset();
    board.log(line);
}

#[test]
#[ignore = "needs QEMU"]
fn a_damaged_list_panics() {
    for image in BOARDS.map(built_in) {
        let damaged = image.patched(image.symbol("PACK").0 + 1000, b"damage");
        logs_and_resets(&damaged, "list: Checksum");
        logs_and_resets(&damaged, "panic, called from");
    }
}

#[test]
#[ignore = "needs QEMU"]
fn an_undefined_instruction_faults() {
    for (board, handler) in [(Board::Microbit, "TIMER0"), (Board::Netduino, "SysTick")] {
        let image = built_in(board);
        let address = image.symbol(handler).0 & !1;
        logs_and_resets(
            &image.patched(address, &[0x00, 0xde]),
            &format!("fault at {address:#x}"),
        );
    }
}

#[test]
#[ignore = "needs QEMU"]
fn stack_overflow_faults() {
    for image in BOARDS.map(built_in) {
        let little_room = image.symbol("_stack_end").0 as u32 + 256;
        let vectors = image.symbol("__vector_table").0;
        logs_and_resets(
            &image.patched(vectors, &little_room.to_le_bytes()),
            "stack overflow",
        );
    }
}
