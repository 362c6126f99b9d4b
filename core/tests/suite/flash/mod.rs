//! The history in flash.

mod chip;
mod life;
mod players;

use wordhoard_core::{
    alphabet::Language,
    dictionary::pack_format::checksum,
    history::{Bookmark, Career, Entry, Fact, Fault, Game, Journal, Record},
    play::Name,
    random::Random,
};

use self::{
    chip::{Flash, SECTOR},
    life::{
        Deed, Turn, day, describe, games, life, players, printed, record, say, totals, with_game,
    },
};
use crate::common::with_pool;

const GOLDEN: &[u8] = include_bytes!("../../golden/v1.flash");

fn after(turns: &[Turn], flash: Flash) -> Flash {
    let mut journal = flash.power_on();
    turns
        .iter()
        .for_each(|turn| turn.take(&mut journal).unwrap());
    flash
}

#[test]
fn a_cut_at_any_step_loses_at_most_the_record_in_hand() {
    let mut bytes = Flash::erased(2).bytes();
    let mut erasures = 0;
    for turn in life(1, 330).chunks(1) {
        let whole = after(turn, Flash::holding(bytes.clone()));
        let mut before = Flash::holding(bytes.clone()).power_on();
        let outcomes = [totals(&mut before), totals(&mut whole.power_on())];
        // Those that there is still room for.
        let mut kept = games(&mut whole.power_on());
        kept.truncate(kept.len() - usize::from(matches!(turn[0].1, Deed::Game(..))));

        for cut in 0..whole.0.borrow().steps {
            let flash = Flash::holding(bytes.clone());
            let mut journal = flash.power_on();
            flash.0.borrow_mut().cut = cut;
            assert_eq!(turn[0].take(&mut journal), Err(Fault::Failed));

            let mut journal = flash.power_on();
            let found = totals(&mut journal);
            assert!(outcomes.contains(&found), "cut at {cut}: {found}");
            if found != outcomes[1] {
                assert!(games(&mut journal).ends_with(&kept), "cut at {cut}");
                let again = &mut after(turn, flash).power_on();
                assert_eq!(totals(again), outcomes[1], "cut at {cut}");
            }
        }
        erasures += whole.0.borrow().erasures.iter().sum::<u32>();
        bytes = whole.bytes();
    }
    assert!(erasures > 3, "the ring has not gone round");
}

#[test]
fn cut_after_cut_leaves_the_totals_right() {
    let (turns, flash, mut random) = (life(2, 600), Flash::erased(3), Random::new(2));
    let mut steady = Flash::erased(3).power_on();
    for turn in &turns {
        turn.take(&mut steady).unwrap();
        let expected = totals(&mut steady);
        loop {
            let mut journal = flash.power_on();
            if totals(&mut journal) == expected {
                break;
            }
            let steps = flash.0.borrow().steps;
            let bound = [16, 200][random.below(2) as usize];
            flash.0.borrow_mut().cut = steps + random.below(bound) as usize;
            if turn.take(&mut journal).is_ok() {
                break assert_eq!(totals(&mut flash.power_on()), expected);
            }
        }
    }
}

#[test]
fn the_oldest_games_go_while_the_totals_stay_and_the_wear_is_even() {
    let (flash, mut all) = (Flash::erased(4), String::new());
    with_pool(1 << 15, |pool| {
        let mut models = players().map(|player| Career::new(pool, player, None));
        for turns in life(3, 1400).chunks(35) {
            let mut journal = after(turns, flash.clone()).power_on();
            for entry in turns.iter().flat_map(Turn::entry) {
                models.iter_mut().for_each(|model| _ = model.add(&entry));
                if let Fact::Game(_) = entry.fact {
                    entry.write_json(&mut all).unwrap();
                }
            }
            let expected = models.each_mut().map(|model| describe(model.profile()));
            assert!(totals(&mut journal).ends_with(&expected.concat()));
            let kept = games(&mut journal);
            assert!(all.ends_with(&(kept.join("\n") + "\n")));
            assert!(kept.len() >= all.lines().count().min(150), "{}", kept.len());
        }
    });
    let erasures = &flash.0.borrow().erasures;
    assert!(
        erasures[3] >= 4
            && erasures
                .iter()
                .all(|count| count.abs_diff(erasures[3]) <= 1)
    );
}

#[test]
fn what_another_program_left_is_taken_over() {
    let (turns, mut random) = (life(4, 300), Random::new(4));
    let clean = &mut after(&turns, Flash::erased(3)).power_on();
    let noise = Vec::from_iter((0..3 * SECTOR).map(|_| random.below(256) as u8));
    for left in [vec![0; 3 * SECTOR], noise] {
        let flash = Flash::holding(left);
        assert_eq!(printed(&mut flash.power_on()), "");
        let journal = &mut after(&turns, flash).power_on();
        assert_eq!(
            (totals(journal), printed(journal)),
            (totals(clean), printed(clean))
        );
    }
}

#[test]
fn a_record_that_does_not_read_back_is_written_again() {
    let (turns, flash) = (life(5, 40), Flash::erased(3));
    flash.0.borrow_mut().worn = Some(600);
    let journal = &mut after(&turns, flash.clone()).power_on();
    assert_eq!(flash.0.borrow().erasures, [1, 1, 0]);
    assert_eq!(
        printed(journal),
        printed(&mut after(&turns, Flash::erased(3)).power_on())
    );
}

#[test]
fn a_bookmark_gives_each_entry_once_as_the_ring_goes_round() {
    let (mut journal, mut bookmark) = (Flash::erased(3).power_on(), Bookmark::default());
    let (mut written, mut read) = (String::new(), String::new());
    for turns in life(6, 700).chunks(7) {
        for turn in turns {
            turn.take(&mut journal).unwrap();
            turn.entry()
                .inspect(|entry| entry.write_json(&mut written).unwrap());
        }
        let mut print = |entry: &Entry<'_>| entry.write_json(&mut read).unwrap();
        journal.replay(&mut bookmark, &mut print).unwrap();
    }
    assert_eq!(read, written);
}

fn write(
    journal: &mut dyn Journal,
    player: Option<&Name>,
    record: Record<'_>,
) -> Result<(), Fault> {
    let fact = Fact::Game(record);
    journal.append(&Entry { player, fact })
}

#[test]
fn six_players_with_the_longest_of_everything_fit_and_a_seventh_is_refused() {
    let name = |last: char| format!("{}{last}", "𝔸".repeat(23)).parse::<Name>().ok();
    let names = [None].into_iter().chain(('a'..='f').map(name));
    let board = format!("{}/", "[thr]".repeat(8)).repeat(16);
    let (flash, word) = (Flash::erased(2), "a".repeat(64));
    let (mut journal, mut longest) = (flash.power_on(), record(Game::Boggle, &word, None));
    for name in names {
        for number in 0..50 {
            longest.game = [Game::Daily, Game::Boggle][number as usize % 2];
            (longest.date, longest.board) = (Some(day(number)), Some(board.as_str()));
            (longest.points, longest.keeps_streak) = (999_999, true);
            write(&mut journal, name.as_ref(), longest).unwrap();
        }
    }
    let mut journal = flash.power_on();
    assert!(printed(&mut journal).contains(&board));
    with_game(&mut journal, |console| {
        let mut choose = |last| say(console, &format!("player {}", name(last).unwrap()));
        assert!(!choose('F').contains("Sorry"));
        assert!(choose('g').contains("no room for another player"));
        assert!(say(console, "play").contains(&format!("Playing as {}.", name('f').unwrap())));
        let statistics = say(console, "stats");
        assert!(
            statistics.contains("Best round    999999 points") && !statistics.contains("Sorry"),
            "{statistics}"
        );
    });
}

#[test]
fn a_later_version_is_left_as_it_is() {
    let mut bytes = GOLDEN.to_vec();
    bytes[4] = 2;
    let sum = checksum(&bytes[..12]);
    bytes[12..16].copy_from_slice(&sum.to_le_bytes());
    let flash = Flash::holding(bytes.clone());
    with_game(&mut flash.power_on(), |console| {
        assert!(say(console, "settings").contains("a later release"));
        let changed = say(console, "settings letters 9") + &say(console, "settings");
        assert!(
            changed.matches("letters 9").count() == 2 && !changed.contains("Sorry"),
            "{changed}"
        );
    });
    assert!(flash.bytes() == bytes);
}

#[test]
fn unknown_entries_and_fields_are_passed_over() {
    let stored = |bytes: &[u8]| [bytes, &checksum(bytes).to_le_bytes()].concat();
    let mut bytes = [
        stored(b"\x89WHh\x01\0\0\0\0\0\0\0"),
        stored(b"\x02\xf0??"),
        stored(b"\x11\x04\x02\xf0??\x06\x08goblin\x03\x1ctea\0"),
    ]
    .concat();
    bytes.resize(2 * SECTOR, 0xff);
    let line = "{\"version\":1,\"game\":\"goblin\",\"word\":\"tea\"}\n";
    assert_eq!(printed(&mut Flash::holding(bytes).power_on()), line);
}

/// Its ring has gone round, and it has a torn record.
#[test]
fn the_golden_file_opens_whole() {
    let mut journal = Flash::holding(GOLDEN.into()).power_on();
    let text = include_str!("../../golden/v1.flash.txt");
    assert_eq!(totals(&mut journal) + "\n" + &printed(&mut journal), text);
}

#[test]
fn a_game_keeps_its_language_under_another_pack() {
    let flash = Flash::erased(2);
    let mut games = ["zoño", "медмед"].map(|word| record(Game::Boggle, word, None));
    (games[0].language, games[1].alphabet) = (Language::Spanish, Some("дем"));
    for game in games {
        write(&mut flash.power_on(), None, game).unwrap();
    }
    assert!(flash.bytes().windows(4).any(|bytes| bytes == b"\xbbpop"));

    let mut journal = flash.power_on();
    assert!(printed(&mut journal).contains(r#""word":"zoño","language":"es""#));
    assert!(printed(&mut journal).contains(r#""word":"медмед","alphabet":"дем""#));
    assert!(totals(&mut journal).contains("best 0 Some(\"zoño\")"));
}
