//! Lines of JSON and the ring that flash and memory share give one history.

use std::{
    cell::RefCell,
    io::{self, Cursor, ErrorKind, Read, Seek},
    rc::Rc,
};

use wordhoard_core::{
    alphabet::Language,
    history::{Bookmark, Career, Entry, Fact, Fault, Game, Journal, Record, Winner},
    play::{Date, MemoryJournal, Name},
    pool::{Pool, ledger_len},
    random::Random,
};
use wordhoard_history::{JsonJournal, Store, merge};

/// With no lines, it is full.
#[derive(Clone)]
struct Shared(Rc<RefCell<Option<Vec<u8>>>>);

impl Shared {
    fn new() -> Self {
        Self(Rc::new(RefCell::new(Some(Vec::new()))))
    }

    fn lines(&self) -> Vec<u8> {
        self.0.borrow().clone().unwrap_or_default()
    }
}

impl Store for Shared {
    fn open(&mut self) -> io::Result<Option<impl Read + Seek>> {
        Ok(self.0.borrow().clone().map(Cursor::new))
    }

    fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        let mut stored = self.0.borrow_mut();
        stored.as_mut().ok_or(ErrorKind::StorageFull)?.extend(lines);
        Ok(())
    }
}

fn players() -> [Option<Name>; 3] {
    ["", "Zoë", "A \"B\" \\"].map(|name| name.parse().ok())
}

/// Returns how many games the steps are.
fn live(seed: u32, steps: u32, journal: &mut dyn Journal) -> u32 {
    let (mut random, mut begun, mut games) = (Random::new(seed), Vec::new(), 0);
    let mut below = |bound: u32| random.below(bound) as usize;
    for step in 0..steps {
        let player = &players()[below(3)];
        let kind = [Game::Boggle, Game::Goblin, Game::Daily, Game::Practice][below(4)];
        let mut record = Record::new(kind);
        (record.word, record.language) = [
            (Some("tea"), Language::English),
            (Some("quite"), Language::French),
            (Some("ñandu"), Language::Spanish),
        ][below(3)];
        record.date = Date::new(2027, 1, 1 + step / 40).ok();
        (record.board, record.points) = (Some("qi/te"), below(99) as u32);
        if kind == Game::Daily {
            record.keeps_streak = below(2) == 0;
            record.is_later_step = begun.contains(&(player.clone(), record.date));
            begun.push((player.clone(), record.date));
        } else {
            record.winner = Some([Winner::Player, Winner::Opponent][below(2)]);
            record.level = Some(1 + below(10) as u32);
        }
        games += u32::from(!record.is_later_step);
        let (player, fact) = (player.as_ref(), Fact::Game(record));
        journal.append(&Entry { player, fact }).unwrap();
    }
    games
}

fn profiles(journal: &mut dyn Journal) -> [String; 3] {
    let (mut slots, mut ledger) = (vec![0; 4096], vec![0; ledger_len(4096)]);
    let pool = Pool::new(&mut slots, &mut ledger);
    players().map(|player| {
        let mut career = Career::new(&pool, player, None);
        let _ = journal.replay(&mut Bookmark::default(), &mut |entry| _ = career.add(entry));
        let profile = career.profile();
        let games = [Game::Boggle, Game::Goblin, Game::Daily, Game::Practice];
        format!(
            "{:?}",
            (
                (profile.preferences, profile.guesses(5)),
                games.map(|game| profile.won_and_played(game)),
                (profile.streak(None), profile.best_streak()),
                profile.longest_word().map(|word| word.to_string()),
                (
                    profile.best_round(),
                    Vec::from_iter(profile.recent_rounds())
                ),
            )
        )
    })
}

#[test]
fn the_stores_agree_though_the_ring_has_gone_round() {
    for seed in 0..5 {
        let (mut lines, mut ring) = (JsonJournal::new(Shared::new()), MemoryJournal::new());
        live(seed, 200 * seed, &mut lines);
        live(seed, 200 * seed, &mut ring);
        assert_eq!(profiles(&mut lines), profiles(&mut ring));
    }
}

#[test]
fn what_cannot_be_stored_is_still_replayed() {
    let mut full = JsonJournal::new(Shared(Rc::default()));
    let mut sound = JsonJournal::new(Shared::new());
    let before_any_game = full.replay(&mut Bookmark::default(), &mut |_| {});
    assert_eq!(before_any_game, Err(Fault::Full));
    live(1, 50, &mut full);
    live(1, 50, &mut sound);
    assert_eq!(profiles(&mut full), profiles(&mut sound));
}

#[test]
fn a_bookmark_gives_only_what_is_new_until_the_store_is_emptied() {
    let (store, mut bookmark) = (Shared::new(), Bookmark::default());
    let [mut window, mut other] = [(); 2].map(|()| JsonJournal::new(store.clone()));
    let mut new = || {
        let mut are_afresh = Vec::new();
        let mut note = |entry: &Entry<'_>| are_afresh.push(matches!(entry.fact, Fact::Afresh));
        window.replay(&mut bookmark, &mut note).unwrap();
        are_afresh
    };
    for steps in [5, 0, 2] {
        live(1, steps, &mut other);
        assert_eq!(new(), vec![false; steps as usize]);
    }
    store.0.replace(Some(Vec::new()));
    live(1, 1, &mut other);
    assert_eq!(new(), [true, false]);
}

#[test]
fn an_import_counts_its_new_games() {
    let (own, imported) = (Shared::new(), Shared::new());
    let had = live(1, 100, &mut JsonJournal::new(own.clone()));
    let all = live(1, 300, &mut JsonJournal::new(imported.clone()));
    let merged = merge(&own.lines(), &imported.lines()).unwrap();
    assert_eq!(merged.games, all - had);
    assert_eq!([own.lines(), merged.lines].concat(), imported.lines());
}

#[test]
fn the_stores_agree_on_who_is_renamed_deleted_and_chosen() {
    let (mut lines, mut ring) = (JsonJournal::new(Shared::new()), MemoryJournal::new());
    let [nameless, zoe, other] = players();
    let outcomes = [&mut lines as &mut dyn Journal, &mut ring].map(|journal| {
        live(1, 30, journal);
        let before = profiles(journal);
        for (player, fact) in [
            (None, Fact::Chosen),
            (zoe.as_ref(), Fact::Handover(None)),
            (nameless.as_ref(), Fact::Handover(zoe.as_ref())),
        ] {
            journal.append(&Entry { player, fact }).unwrap();
        }
        let after = profiles(journal);
        assert_eq!([&after[1], &after[2]], [&before[0], &before[2]]);
        assert_eq!(journal.last_player(), zoe);
        let (player, fact) = (other.as_ref(), Fact::Chosen);
        journal.append(&Entry { player, fact }).unwrap();
        (after, journal.last_player())
    });
    assert_eq!(outcomes[0], outcomes[1]);
}
