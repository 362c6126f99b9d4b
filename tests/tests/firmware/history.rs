//! The history in a board's flash. The core's own tests cut the power at every step.

use std::fs;

use wordhoard_images::{Board, MICROBIT_V2, PICO, PICO_2};

use super::common::{at_the_menu, with_words};
use crate::harness::{Emulator, Firmware, Link, MENU, SAMPLE_LIST, Scratch, wordhoard};

const GOLDEN: &[u8] = include_bytes!("../../../core/tests/golden/v1.flash");
const GOLDEN_TEXT: &str = include_str!("../../../core/tests/golden/v1.flash.txt");

fn history(console: &mut Link) -> String {
    let printed = console.ask("history\r", MENU);
    let lines = printed.lines().filter(|line| line.starts_with('{'));
    only_ascii(&String::from_iter(lines.flat_map(|line| [line, "\n"])))
}

/// A link spoils any other character that comes in two pieces.
fn only_ascii(text: &str) -> String {
    text.replace(|character: char| !character.is_ascii(), "")
}

#[test]
#[ignore = "needs Node.js"]
fn the_picos_history_outlives_the_power_and_a_new_list_and_opens_on_a_desktop() {
    let scratch = Scratch::default();
    let flash = scratch.file("flash", vec![0; 2 << 20]);
    let power_on = |firmware: &Firmware| {
        let mut board = Emulator::boot_on_flash(firmware, &flash);
        board.console.until(MENU);
        board
    };
    for (firmware, game) in [
        (
            Firmware::of(PICO),
            "play boggle qi/te untimed\rquite\r\x05\x03",
        ),
        (
            with_words(PICO, SAMPLE_LIST),
            "play boggle on/ex untimed\rone\r\x05\x03",
        ),
    ] {
        power_on(&firmware).console.ask(game, MENU);
    }
    let firmware = Firmware::of(PICO);
    power_on(&firmware)
        .console
        .ask("daily\r20270301\r\x03", MENU);
    let console = &mut power_on(&firmware).console;
    let lines = history(console);
    console.ask("daily\r", "2027-03-01");

    let folder = match cfg!(target_os = "macos") {
        true => scratch.path("Library/Application Support/wordhoard"),
        false => scratch.path("wordhoard"),
    };
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder + "/history.jsonl", lines).unwrap();
    let homes = ["XDG_DATA_HOME", "HOME"].map(|name| (name, scratch.path("")));
    let stats = wordhoard(&["stats", "--json"])
        .envs(homes)
        .output()
        .unwrap();
    let stats: serde_json::Value = serde_json::from_slice(&stats.stdout).unwrap();
    let games = stats["games"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| &game["points"])),
        [2, 1]
    );
}

/// It writes until a sector must be erased, and no more is lost.
fn the_golden_file_opens_and_grows(board: Board) {
    let mut firmware = Firmware::of(board);
    let start = firmware.address("_history_start");
    let (room, flash) = (firmware.room(), &mut firmware.program.flash);
    let offset = (start - flash.start) as usize;
    assert!(room.span.end <= offset, "a list could reach the history");
    flash.bytes.resize(offset, 0xff);
    // The older of its two sectors first, as a larger ring would have them, and then one to erase.
    flash
        .bytes
        .extend([&GOLDEN[4096..], &GOLDEN[..4096], &[0; 4096]].concat());

    let console = &mut at_the_menu(&firmware).console;
    let golden = only_ascii(GOLDEN_TEXT.split_once("\n\n").unwrap().1);
    assert_eq!(history(console), golden);
    for seconds in 101..=210 {
        console.ask(format!("settings time {seconds}\r"), MENU);
    }
    let grown = history(console);
    assert_eq!(grown.strip_prefix(&golden).unwrap().lines().count(), 110);
}

#[test]
#[ignore = "needs Node.js"]
fn the_golden_file_opens_and_grows_on_both_picos() {
    the_golden_file_opens_and_grows(PICO);
    the_golden_file_opens_and_grows(PICO_2);
}

mod microbit_v2 {
    use super::*;

    #[test]
    #[ignore = "needs Renode"]
    fn the_golden_file_opens_and_grows() {
        super::the_golden_file_opens_and_grows(MICROBIT_V2);
    }

    #[test]
    #[ignore = "needs Renode"]
    fn a_new_revision_has_its_debug_port_opened_in_uicr() {
        let mut board = at_the_menu(&Firmware::of(MICROBIT_V2));
        assert_eq!(board.word_at(0x1000_1208), 0x5a);
    }
}
