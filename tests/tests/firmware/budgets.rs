use wordhoard_formats::{pack::pack_coarse, word_list::WordList};
use wordhoard_images::{MICROBIT, MICROBIT_V2, NETDUINO, PICO};

use super::common::at_the_menu;
use crate::harness::{Firmware, MENU, measure, stack_in};

#[test]
#[ignore = "needs the Cortex-M targets"]
fn the_code_leaves_flash_for_enable2k_on_the_v1_and_yawl_on_the_v2() {
    let coarse = pack_coarse(&WordList::built_in()).len();
    for (board, least) in [(MICROBIT, 197_374), (MICROBIT_V2, 290_443 + coarse)] {
        let room = Firmware::of(board).room().span.len();
        assert!(room >= least, "{} has room for {room} bytes", board.name);
    }
}

#[test]
#[ignore = "needs QEMU"]
fn the_v1_keeps_to_its_stack() {
    let (_instructions, stack) = measure(&Firmware::of(MICROBIT));
    stack.check();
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

/// The micro:bit v2 has as much stack, and the Pico more.
#[test]
#[ignore = "needs QEMU"]
fn the_full_screen_keeps_to_its_stack() {
    let firmware = Firmware::of(NETDUINO);
    let mut board = at_the_menu(&firmware);
    // Each game from the home page, with a hint, and then Ctrl-E for a round's results.
    for (keys, event) in [
        ("g?", "Hinted"),
        ("t2028-02-29\r?", "Hinted"),
        ("b?\x05", "BoggleEnded"),
        ("mnAnn\rnBo\rvs\r?\x05", "BoggleEnded"),
    ] {
        board.skip_log();
        board.console.send(format!("play\r{keys}"));
        board.log(event);
        board.console.ask("\x03", MENU);
    }
    // The goblin's ending, and a board that is built from the list.
    for (keys, event) in [
        ("play goblin 6 1\rq", "GoblinWon"),
        ("play boggle 1 size 3x3 min-length 10\r\x05", "BoggleEnded"),
    ] {
        board.skip_log();
        board.console.send(keys);
        board.log(event);
        board.console.ask("\x03", MENU);
    }
    // The statistics, the players and the settings.
    for page in ["s", "p", "o"] {
        board.console.ask(format!("play\r{page}\x03"), MENU);
    }
    board.skip_log();
    board.console.ask("solve qite\r", MENU);
    let deepest = stack_in(&board.log("Solved"));
    // The rest is for paths that these keys miss, and for an interrupt.
    let budget = u64::from(firmware.stack_bytes()) - 4096;
    assert!(deepest <= budget, "{deepest} bytes");
}
