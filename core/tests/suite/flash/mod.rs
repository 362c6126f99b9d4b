//! The history in flash.

mod chip;
mod life;

use wordhoard_core::{
    alphabet::{Alphabet, Language},
    dictionary::pack_format::checksum,
    history_line::write_game,
    play::{Game, Journal, MemoryJournal, Name, Record, Winner},
    random::Random,
    word::Word,
};

use self::{
    chip::{Flash, SECTOR},
    life::{Deed, Turn, daily_board, day, describe, games, life, players, printed, record, totals},
};

const GOLDEN: &[u8] = include_bytes!("../../golden/v1.flash");

fn after(turns: &[Turn], flash: Flash) -> Flash {
    let mut journal = flash.power_on();
    turns.iter().for_each(|turn| turn.take(&mut journal));
    assert!(journal.fault().is_none());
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
            turn[0].take(&mut journal);
            assert!(journal.fault().is_some());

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
        turn.take(&mut steady);
        let expected = totals(&mut steady);
        loop {
            let mut journal = flash.power_on();
            if totals(&mut journal) == expected {
                break;
            }
            let steps = flash.0.borrow().steps;
            let bound = [16, 200][random.below(2) as usize];
            flash.0.borrow_mut().cut = steps + random.below(bound) as usize;
            turn.take(&mut journal);
            if journal.fault().is_none() {
                break assert_eq!(totals(&mut flash.power_on()), expected);
            }
        }
    }
}

#[test]
fn the_oldest_games_go_while_the_totals_stay_and_the_wear_is_even() {
    let (flash, mut all) = (Flash::erased(4), String::new());
    let mut models = players().map(|player| (player, MemoryJournal::new()));
    for turns in life(3, 1400).chunks(35) {
        let mut journal = after(turns, flash.clone()).power_on();
        for Turn(player, deed) in turns {
            deed.tell(&mut models.iter_mut().find(|it| it.0 == *player).unwrap().1);
            if let Deed::Game(record, board) = deed {
                let board = board.as_ref().map(ToString::to_string);
                write_game(
                    &mut all,
                    player.as_ref(),
                    &Alphabet::ENGLISH,
                    record,
                    board.as_deref(),
                )
                .unwrap();
            }
        }
        for (player, model) in &mut models {
            journal.choose_player(player.as_ref());
            assert_eq!(describe(&journal.profile()), describe(&model.profile()));
        }
        let kept = games(&mut journal);
        assert!(all.ends_with(&(kept.join("\n") + "\n")));
        assert!(kept.len() >= all.lines().count().min(150), "{}", kept.len());
    }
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
fn a_daily_board_is_each_players_own() {
    let flash = Flash::erased(2);
    let steps = [
        (0, 0, "pest"),
        (1, 0, "rest"),
        (0, 1, "late"),
        (0, 0, "slate"),
    ];
    let turns = steps.map(|(player, date, word)| {
        let mut step = record(Game::Daily, word, None);
        (step.date, step.points) = (Some(day(date)), word.len() as u32);
        Turn(
            players()[player].clone(),
            Deed::Game(step, Some(daily_board())),
        )
    });
    let (mut journal, mut words) = (after(&turns, flash).power_on(), Vec::new());
    let all = journal.daily(day(0), &daily_board(), &mut |word| {
        words.push(word.to_string())
    });
    assert_eq!(
        (all.unwrap().points, words.join(" ")),
        (5, "pest slate".into())
    );
    assert_eq!(
        journal.daily(day(0), &"qi/te".parse().unwrap(), &mut |_| {}),
        None
    );
}

#[test]
fn a_missed_word_is_hard_until_it_is_known_twice_running() {
    let mut journal = Flash::erased(2).power_on();
    for answer in "-tea -hoard +tea +stone -quite +quite -quite +quite +tea".split(' ') {
        let winner = if answer.starts_with('+') {
            Winner::Player
        } else {
            Winner::Opponent
        };
        journal.write(&record(Game::Practice, &answer[1..], Some(winner)), None);
    }
    let mut hard = Vec::new();
    journal.for_each_hard_word(&mut |word| hard.push(word.to_string()));
    assert_eq!(hard, ["hoard", "quite"]);
}

#[test]
fn six_players_with_the_longest_of_everything_fit_and_a_seventh_is_refused() {
    let name = |last: char| format!("{}{last}", "𝔸".repeat(23)).parse::<Name>().ok();
    let names = [None].into_iter().chain(('a'..='f').map(name));
    let board = format!("{}/", "[thr]".repeat(8))
        .repeat(16)
        .parse()
        .unwrap();
    let (flash, mut longest) = (
        Flash::erased(2),
        record(Game::Boggle, &"a".repeat(64), None),
    );
    let mut journal = flash.power_on();
    for name in names {
        assert!(journal.choose_player(name.as_ref()));
        for number in 0..50 {
            longest.game = [Game::Daily, Game::Boggle][number as usize % 2];
            (longest.date, longest.points, longest.keeps_streak) =
                (Some(day(number)), 999_999, true);
            journal.write(&longest, Some(&board));
        }
    }
    assert!(journal.fault().is_none());
    let mut journal = flash.power_on();
    assert!(printed(&mut journal).contains(&board.to_string()));
    assert!(!journal.choose_player(name('g').as_ref()));
    assert!(journal.choose_player(name('F').as_ref()));
    assert_eq!(
        (
            journal.profile().best_round(),
            journal.player().unwrap().to_string()
        ),
        (999_999, name('f').unwrap().to_string())
    );
}

#[test]
fn a_later_version_is_left_as_it_is() {
    let mut bytes = GOLDEN.to_vec();
    bytes[4] = 2;
    let sum = checksum(&bytes[..12]);
    bytes[12..16].copy_from_slice(&sum.to_le_bytes());
    let flash = Flash::holding(bytes.clone());
    let mut journal = flash.power_on();
    journal.write(&record(Game::Goblin, "tea", Some(Winner::Player)), None);
    assert!(
        journal
            .fault()
            .unwrap()
            .to_string()
            .contains("later release")
    );
    assert_eq!(journal.profile().won_and_played(Game::Goblin), (1, 1));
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
    let (flash, spanish) = (Flash::erased(2), Alphabet::of(Language::Spanish));
    let letters = Vec::from_iter(spanish.spell("zoño".as_bytes()));
    let mut game = Record::new(Game::Boggle);
    (game.word, game.language) = (Word::new(&letters).ok().map(Word::into), spanish.language());
    let mut journal = flash.power_on();
    journal.use_alphabet(&spanish);
    journal.write(&game, None);

    let mut journal = flash.power_on();
    assert!(printed(&mut journal).contains(r#""word":"zoño","language":"es""#));
    assert_eq!(journal.profile().longest_word(), game.word);
    assert_eq!(journal.profile().longest_word_language(), Language::Spanish);
}
