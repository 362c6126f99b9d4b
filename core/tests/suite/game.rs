//! The whole game, with no view.

use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::{
    dictionary::Sorted,
    goblin::Reply,
    play::{
        BoggleOptions, DailyOptions, Date, Event, Game, GoblinOptions, Kit, MemoryJournal, Profile,
        Record, Request, StartError, Winner, Wordhoard,
    },
};

use crate::common::{run, seeded, with_game, with_pool, words_to_find};

fn daily(day: u32) -> Request {
    let mut options = DailyOptions::default();
    options.date = Date::new(2027, 3, day).ok();
    Request::Daily(options)
}

#[test]
fn each_daily_board_counts_once_and_keeps_its_words() {
    with_game(|game| {
        for (turn, day) in [1, 2, 1, 3, 2, 1].into_iter().enumerate() {
            game.start(daily(day)).unwrap();
            game.play(words_to_find(game)[turn].as_bytes()).unwrap();
        }
        assert_eq!(game.daily().unwrap().found, 3);
        assert_eq!(game.profile().won_and_played(Game::Daily), (0, 3));
    });
}

#[test]
fn a_daily_board_with_no_words_is_not_played() {
    let (none, mut journal) = (Sorted::build(&mut []), MemoryJournal::new());
    with_pool(512, |pool| {
        let mut game = Wordhoard::new(Kit::new(&none, &none, pool), 1);
        game.keep_history_in(&mut journal);
        assert_eq!(game.start(daily(1)), Err(StartError::NoDailyWords));
        assert_eq!(game.profile().won_and_played(Game::Daily), (0, 0));
    });
}

#[test]
fn a_wrong_date_does_not_break_the_streak() {
    let mut profile = Profile::default();
    for date in [
        "2027-03-01",
        "2072-03-02",
        "2027-03-02",
        "2017-03-03",
        "2027-03-03",
    ] {
        let mut record = Record::new(Game::Daily);
        (record.date, record.keeps_streak) = (date.parse().ok(), true);
        profile.add(&record);
    }
    let streaks = [2, 3, 4, 5].map(|day| profile.streak(Date::new(2027, 3, day).ok()));
    assert_eq!(streaks, [2, 3, 3, 0]);
}

#[test]
fn again_takes_the_settings_that_have_changed_and_keeps_the_other_choices() {
    with_game(|game| {
        let mut options = BoggleOptions::default();
        (options.size, options.seconds) = ("3x3".parse().ok(), Some(45));
        game.start(Request::Boggle(options)).unwrap();
        run(game, "settings size 5x5").unwrap();
        run(game, "again").unwrap();
        let boggle = game.boggle().unwrap();
        assert_eq!(
            (boggle.round().board().size(), boggle.seconds_left()),
            ("5x5".parse().unwrap(), Some(45))
        );
    });
}

#[test]
fn only_one_letter_is_a_guess() {
    with_game(|game| {
        game.start(Request::Goblin(GoblinOptions::default()))
            .unwrap();
        for typed in ["þ", "1", "ß", "я", " ", "", "ab"] {
            assert_eq!(game.guess(typed.as_bytes()), Ok(Reply::Invalid), "{typed}");
        }
        assert_eq!(game.goblin().unwrap().goblin().guesses_left(), 10);
        game.guess("É".as_bytes()).unwrap();
        assert_eq!(game.guess(b"e"), Ok(Reply::Repeated));
    });
}

#[test]
fn a_round_is_recorded_once_however_it_is_prodded() {
    with_game(|game| {
        game.start(Request::Boggle(BoggleOptions::default()))
            .unwrap();
        game.tick(0);
        game.set_hidden(true);
        game.tick(500_000);
        assert_eq!((game.winner(), game.next_tick_in(500_000)), (None, None));
        game.set_hidden(false);
        [500_000, 680_000, 700_000]
            .into_iter()
            .for_each(|now| game.tick(now));
        game.end();
        game.end();
        game.leave();
        assert_eq!(game.profile().won_and_played(Game::Boggle), (0, 1));
        let events = Vec::from_iter(std::iter::from_fn(|| game.next_event()));
        assert!(matches!(
            events[..],
            [Event::BoggleStarted(_), Event::BoggleEnded(..)]
        ));
    });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_loss_never_makes_it_harder_nor_a_win_easier(
        games in vec((select(&[Game::Boggle, Game::Goblin][..]), 1..30_u32, any::<bool>(), "a{2,12}"), 0..30),
    ) {
        let mut profile = Profile::default();
        let hardness = |profile: &Profile| [profile.preferences.rival, 100 - profile.guesses(6)];
        for (game, level, is_won, word) in games {
            let (mut record, before) = (Record::new(game), hardness(&profile));
            (record.level, record.word) = (Some(level), Some(word.as_str()));
            record.winner = Some(if is_won { Winner::Player } else { Winner::Opponent });
            profile.add(&record);
            for (before, after) in before.into_iter().zip(hardness(&profile)) {
                assert!(if is_won { after >= before } else { after <= before });
            }
        }
    }
}

#[test]
fn the_goblin_gathers_his_words_at_the_first_tick_or_move() {
    let first_steps: [fn(&mut Wordhoard<'_>); 3] = [
        |game| game.tick(0),
        |game| _ = game.guess(b"e"),
        |game| _ = game.letter_hint(),
    ];
    for first_step in first_steps {
        with_game(|game| {
            let mut options = GoblinOptions::default();
            options.fair = true;
            game.start(Request::Goblin(options)).unwrap();
            let words = game.goblin().unwrap().goblin().candidate_count();
            assert!(words > 0 && game.next_event().is_none());
            first_step(game);
            assert_eq!(game.next_event(), Some(Event::GoblinStarted(words)));
            game.tick(1);
            assert!(!matches!(game.next_event(), Some(Event::GoblinStarted(_))));
        });
    }
}
