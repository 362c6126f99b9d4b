//! No keys, pauses or windows make the console panic, or keep Ctrl-C from reaching the menu.

#![no_main]

use std::{collections::BTreeMap, fmt::Display, sync::LazyLock};

use libfuzzer_sys::fuzz_target;
use wordhoard_core::{
    console::{Connection, Console, FullScreen, Input},
    dictionary::Packed,
    play::{Kit, MemoryJournal, Name, Shelf, Wordhoard},
    pool::{Pool, ledger_len},
};

/// Bytes from 0xd0 up stand for these, so that a short input gets a long way.
#[rustfmt::skip]
const PHRASES: [&str; 42] = [
    "play ", "boggle ", "goblin ", "daily ", "solve ", "again", "settings ", "stats", "hun/ret ",
    "size ", "time ", "rival ", "dice super ", "vocabulary basic ", "perfect ", "2027-03-01",
    "\x1b[M", "\x1b[200~", "\x1b[201~",
    "hunter", "/hint\r", "/left\r", "/giveup\r", "\x1b[B", "\x1b[<0;", "\x1b[<32;", "\x1b[20;",
    "together Ann Bo ", "handicap ", "challenge ", "practice\r", "continue\r", "player ", "rules",
    "history", "untimed ", "fair ", "repeats ", "board ", "scoring ", "/quit\r", "/found\r",
];

/// A list that is short enough to practise.
const WORDS: &[u8] = include_bytes!("../../../core/tests/golden/v1.pack");

/// A challenge on that list, whose checksum the fuzzer would never find.
static CHALLENGE: LazyLock<String> = LazyLock::new(|| {
    let words = Packed::open(WORDS).unwrap();
    let (mut slots, mut ledger) = ([0; 1024], [0; ledger_len(1024)]);
    let pool = Pool::new(&mut slots, &mut ledger);
    let mut game = Wordhoard::new(Kit::new(&words, &words, &pool), 1);
    let command = game.read(b"boggle hun/ret time 2", true).unwrap();
    game.run(&command).unwrap();
    game.end();
    format!("challenge {}\r", game.challenge().unwrap())
});

#[derive(Default)]
struct Texts(BTreeMap<Option<String>, String>);

impl Shelf for Texts {
    fn put(&mut self, player: Option<&Name>, text: &dyn Display) {
        self.0.insert(player.map(Name::to_string), text.to_string());
    }

    fn get(&mut self, player: Option<&Name>) -> &str {
        self.0.entry(player.map(Name::to_string)).or_default()
    }
}

fuzz_target!(|keys: &[u8]| {
    let (words, mut shelf) = (Packed::open(WORDS).unwrap(), Texts::default());
    let (mut slots, mut ledger) = ([0; 1024], [0; ledger_len(1024)]);
    let pool = Pool::new(&mut slots, &mut ledger);
    let (mut journal, mut screen): (_, FullScreen) = (MemoryJournal::new(), FullScreen::new());
    let mut kit = Kit::new(&words, &words, &pool);
    // Long deals would take all of the fuzzer's time.
    kit.should_stop = &|| true;
    let mut game = Wordhoard::new(kit, 1);
    game.keep_match_on(&mut shelf);
    let mut console = Console::new(game, Connection::SERIAL);
    console.add_play(&mut journal);
    if keys.len().is_multiple_of(2) {
        console.add_full_screen(&mut screen);
    }

    let (mut now, mut out) = (0_u32, Vec::new());
    for &key in keys.iter().chain(b"\x03") {
        out.clear();
        let inputs = match key {
            0xd0..0xfa => PHRASES[usize::from(key - 0xd0)]
                .bytes()
                .map(Input::Byte)
                .collect(),
            0xfc => CHALLENGE.bytes().map(Input::Byte).collect(),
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
        // What the game has saved, it can always restore.
        assert!(!str::from_utf8(&out).unwrap().contains("the saved game was"));
    }
    assert!(out.ends_with(b"wordhoard> "));
    // The history borrows from the pool too.
    drop(console);
    assert_eq!(pool.available(), pool.capacity());
});
