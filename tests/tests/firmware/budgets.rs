use wordhoard_images::{MICROBIT, MICROBIT_V2, NETDUINO, PICO};

use crate::harness::{Firmware, measure};

#[test]
#[ignore = "needs the Cortex-M targets"]
fn the_code_leaves_flash_for_enable2k_on_the_v1_and_yawl_on_the_v2() {
    for (board, least) in [(MICROBIT, 203_600), (MICROBIT_V2, 400_000)] {
        let room = Firmware::of(board).room().span.len();
        assert!(room >= least, "{} has room for {room} bytes", board.name);
    }
}

#[test]
#[ignore = "needs QEMU"]
fn the_v1_keeps_to_its_instructions_and_its_stack() {
    let (instructions, stack) = measure(&Firmware::of(MICROBIT));
    for figure in instructions.into_iter().chain([stack]) {
        let (what, measured) = (figure.what, figure.measured);
        let allowed = 1..=figure.budget.unwrap_or(u64::MAX);
        assert!(
            allowed.contains(&measured),
            "{what}: {measured} is not in {allowed:?}"
        );
    }
}

/// One byte of it that does not start as zero would put a copy of it all in flash.
#[test]
#[ignore = "needs the Cortex-M targets"]
fn the_full_screens_static_is_not_in_data() {
    for firmware in [MICROBIT_V2, NETDUINO, PICO].map(Firmware::of) {
        let zeroed = firmware.address("__sbss")..firmware.address("__ebss");
        let (name, address) = (firmware.board.name, firmware.address("SCREEN"));
        assert!(zeroed.contains(&address), "{name} has it at {address:#x}");
    }
}
