//! No keys, pauses or windows make the console panic, or keep Ctrl-C from reaching the menu.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wordhoard_core::{
    console::{Arcade, Console, Input, Setup},
    dictionary::Packed,
    play::MemoryJournal,
    pool::{Pool, ledger_len},
};

/// Bytes from 0xe0 up stand for these, so that a short input gets a long way.
#[rustfmt::skip]
const PHRASES: [&str; 24] = [
    "play ", "boggle ", "goblin ", "daily ", "solve ", "again", "settings ", "stats", "hun/ret ",
    "size ", "time ", "rival ", "dice super ", "vocabulary basic ", "perfect ", "2027-03-01",
    "hunter", "/hint\r", "/left\r", "/giveup\r", "\x1b[B", "\x1b[<0;", "\x1b[<32;", "\x1b[20;",
];

fuzz_target!(|keys: &[u8]| {
    let words = Packed::open(include_bytes!("../../../core/tests/golden/v1.pack")).unwrap();
    let (mut slots, mut ledger) = ([0; 1024], [0; ledger_len(1024)]);
    let pool = Pool::new(&mut slots, &mut ledger);
    let mut arcade = Arcade::new(MemoryJournal::new());
    if keys.len() % 2 == 1 {
        arcade.keep_to_lines();
    }
    let mut setup = Setup::new(&words, &words, &pool, 1);
    // Long deals would take all of the fuzzer's time.
    setup.should_stop = &|| true;
    let mut console = Console::menu(setup);
    console.attach(&mut arcade);

    let (mut now, mut out) = (0_u32, Vec::new());
    for &key in keys.iter().chain(b"\x03") {
        out.clear();
        let inputs = match key {
            0xe0..0xf8 => PHRASES[usize::from(key - 0xe0)]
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
