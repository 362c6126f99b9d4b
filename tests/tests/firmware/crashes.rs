//! Each crash is provoked by patching the real image.

use wordhoard_images::{Board, MICROBIT, NETDUINO, PICO};

use super::common::on_every_board;
use crate::harness::{Emulator, Firmware};

on_every_board!(
    a_damaged_list_is_reported_at_each_key,
    a_panic_tells_where_it_came_from
);

fn last_words(firmware: &Firmware, start: &str) -> String {
    let mut board = Emulator::boot(firmware);
    board.wait_for_reset();
    board.log(start)
}

/// Of the function that handles the timer.
fn tick_address(firmware: &Firmware) -> u32 {
    let is_nrf = firmware.board.name.starts_with("microbit");
    firmware.address(if is_nrf { "TIMER0" } else { "SysTick" })
}

fn a_damaged_list_is_reported_at_each_key(board: Board) {
    let firmware = Firmware::of(board);
    let within_the_list = firmware.address("_pack_start") + 1000;
    let mut board = Emulator::boot(&firmware.patched(within_the_list, b"damage"));
    board.console.until("word list is damaged");
    board.console.ask("\r", "word list is damaged");
    board.log("list: Checksum");
}

/// Renode never takes a fault from within an interrupt.
#[test]
#[ignore = "needs QEMU and Node.js"]
fn an_undefined_instruction_faults() {
    for firmware in [MICROBIT, NETDUINO, PICO].map(Firmware::of) {
        let address = tick_address(&firmware);
        let line = last_words(&firmware.patched(address, &[0x00, 0xde]), "fault");
        assert_eq!(line, format!("fault at {address:#x}"));
    }
}

fn a_panic_tells_where_it_came_from(board: Board) {
    let firmware = Firmware::of(board);
    let (address, panic) = (
        tick_address(&firmware),
        firmware.address("panic_bounds_check"),
    );
    // `bl panic`, in either direction.
    let halfwords = panic.wrapping_sub(address + 4) >> 1;
    let call = [0xf000 | halfwords >> 11 & 0x7ff, 0xf800 | halfwords & 0x7ff];
    let call = call.map(|half| (half as u16).to_le_bytes());
    let line = last_words(&firmware.patched(address, call.as_flattened()), "panic");
    assert!(
        line.contains(&format!("{:#x},", address + 2)),
        "{address:#x}: {line}"
    );
}

/// The other emulators let a write outside memory pass.
#[test]
#[ignore = "needs QEMU"]
fn stack_overflow_faults() {
    for firmware in [MICROBIT, NETDUINO].map(Firmware::of) {
        let little_room = firmware.address("_stack_end") + 256;
        let vectors = firmware.address("__vector_table");
        let line = last_words(
            &firmware.patched(vectors, &little_room.to_le_bytes()),
            "fault",
        );
        assert_eq!(line, "fault: stack overflow");
    }
}
