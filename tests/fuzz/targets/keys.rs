//! No keys, pauses or windows make the console panic, or keep Ctrl-C from reaching the menu.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wordhoard_core::{
    console::{Connection, Console, FullScreen, Input},
    dictionary::Packed,
    play::{Kit, MemoryJournal, Wordhoard},
    pool::{Pool, ledger_len},
};

/// Bytes from 0xe0 up stand for these, so that a short input gets a long way.
#[rustfmt::skip]
const PHRASES: [&str; 27] = [
    "play ", "boggle ", "goblin ", "daily ", "solve ", "again", "settings ", "stats", "hun/ret ",
    "size ", "time ", "rival ", "dice super ", "vocabulary basic ", "perfect ", "2027-03-01",
    "\x1b[M", "\x1b[200~", "\x1b[201~",
    "hunter", "/hint\r", "/left\r", "/giveup\r", "\x1b[B", "\x1b[<0;", "\x1b[<32;", "\x1b[20;",
];

fuzz_target!(|keys: &[u8]| {
    let words = Packed::open(include_bytes!("../../../core/tests/golden/v1.pack")).unwrap();
    let (mut slots, mut ledger) = ([0; 1024], [0; ledger_len(1024)]);
    let pool = Pool::new(&mut slots, &mut ledger);
    let (mut journal, mut screen): (_, FullScreen) = (MemoryJournal::new(), FullScreen::new());
    let mut kit = Kit::new(&words, &words, &pool);
    // Long deals would take all of the fuzzer's time.
    kit.should_stop = &|| true;
    let mut console = Console::new(Wordhoard::new(kit, 1), Connection::SERIAL);
    console.add_play(&mut journal);
    if keys.len().is_multiple_of(2) {
        console.add_full_screen(&mut screen);
    }

    let (mut now, mut out) = (0_u32, Vec::new());
    for &key in keys.iter().chain(b"\x03") {
        out.clear();
        let inputs = match key {
            0xe0..0xfb => PHRASES[usize::from(key - 0xe0)]
                .bytes()
                .map(Input::Byte)
                .collect(),
            0xfd => vec![Input::Lost],
            0xfe => vec![Input::Redraw],
            0xff => {
                now += 800;
                vec![Input::Tick]
            }
            _ => vec![Input::Byte(key)],
        };
        for input in inputs {
            console.handle(input, now, &mut out).unwrap();
        }
        assert!(str::from_utf8(&out).is_ok());
    }
    assert!(out.ends_with(b"wordhoard> "));
    assert_eq!(pool.available(), pool.capacity());
});
