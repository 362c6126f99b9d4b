//! What only the Pico can know: whether a terminal has its port open.

use wordhoard_images::PICO;

use super::common::at_the_menu;
use crate::harness::{Firmware, MENU};

const FULL_SCREEN: &str = "\x1b[?1049h";

#[test]
#[ignore = "needs Node.js"]
fn the_pico_outlives_its_terminal_and_greets_the_next() {
    let mut board = at_the_menu(&Firmware::of(PICO));
    for _ in 0..2 {
        board.console.ask("boggle qi/te time 2\r", "Words");
        board.skip_log();
        board.set_port_open(false);
        // The ending is more than the port can hold, so waiting for a reader would hang here.
        board.log("BoggleEnded");
        board.set_port_open(true);
        board.console.until("two word games");
        board.console.until(MENU);
    }
    board.console.ask("play\r", FULL_SCREEN);
    board.set_port_open(false);
    board.set_port_open(true);
    board.console.until(FULL_SCREEN);
    board.console.ask("\x03", MENU);
    assert!(board.console.ask("solve qite\r", MENU).contains("quiet"));
}
