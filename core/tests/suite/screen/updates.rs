//! Only changes are sent: they are small, and they add up.

use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::console::{Console, Input};

use super::{DOWN, Terminal, at_the_menu};
use crate::common::seeded;

#[test]
fn a_typed_letter_takes_under_300_bytes() {
    at_the_menu((80, 24), true, |terminal| {
        let words = terminal.keys("solve perslatgsineters\r");
        terminal.keys("play boggle perslatgsineters\r");
        for word in words.split_whitespace().skip(2).take(1000).step_by(3) {
            for letter in word.bytes() {
                let sent = terminal.keys([letter]).len();
                assert!(sent < 300, "{sent} bytes in {word}");
            }
            terminal.keys(" ");
        }
    });
}

const KEYS: [&str; 27] = [
    "b",
    "g",
    "s",
    "o",
    "h",
    "t",
    "e",
    "a",
    "tie",
    "20270301",
    "y",
    "é",
    "?",
    "/",
    " ",
    "\t",
    "\r",
    "\r",
    "\x7f",
    "\x05",
    "\x1b",
    DOWN,
    "\x1b[C",
    "\x1b[6~",
    "\x1b[<0;7;5M",
    "\x1b[<32;15;5M",
    "\x1b[<0;15;5m",
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn what_is_sent_adds_up_to_the_whole_frame(
        start in select(&["play\r", "play boggle size 6x6 dice super\r", "play goblin 14 30 repeats\r", "play boggle size 2x9 time 3\r", "play goblin 2 1\r"][..]),
        steps in vec((select(&KEYS[..]), 0..900_u32, prop::option::weighted(0.05, (2..100_u16, 2..30_u16))), 0..60),
    ) {
        at_the_menu((80, 24), true, |terminal| {
            terminal.keys(start);
            for (keys, pause, size) in steps {
                terminal.keys(keys);
                terminal.wait(pause);
                size.into_iter().for_each(|(columns, rows)| terminal.resize(columns, rows));
            }
            let cells = |terminal: &Terminal<'_>| {
                let (screen, (rows, columns)) = (terminal.glass.screen(), terminal.glass.screen().size());
                let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| screen.cell(y, x).unwrap()));
                Vec::from_iter(cells.map(|cell| {
                    let glyph = cell.contents().trim().to_owned();
                    (cell.inverse(), (!glyph.is_empty()).then(|| (glyph, cell.fgcolor(), cell.bold())))
                }))
            };
            let patched = cells(terminal);
            let redrawn = terminal.player.input([Input::Redraw]);
            terminal.show(redrawn);
            assert!(patched == cells(terminal), "{}", terminal.picture());
            assert!(terminal.keys("\x03").contains(Console::LEAVE_FULL_SCREEN));
        });
    }
}
