//! Matches, rivals, daily boards and profiles.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*};
use wordhoard_core::{
    boggle::{Refusal, Rules, Solver},
    dictionary::{Sorted, Vocabulary},
    goblin::Reply,
    pages::{Action, Pages},
    play::{
        BoggleMatch, BoggleOptions, Daily, Date, Game, GoblinMatch, GoblinOptions, Kit, Profile,
        Record, Winner, Wordhoard,
    },
    word::Word,
};

use crate::common::{
    Graded, MINI, list,
    page::text_of,
    player::{Player, console},
    run, seeded, with_game, with_pool, words,
};

/// On the built-in list.
fn with_kit<T>(test: impl FnOnce(&Kit<'_>) -> T) -> T {
    let words = Graded::built_in();
    with_pool(1 << 14, |pool| test(&Kit::new(words, words, pool)))
}

fn round<'a>(kit: &Kit<'a>, seed: u32, choose: impl FnOnce(&mut BoggleOptions)) -> BoggleMatch<'a> {
    let mut options = BoggleOptions::default();
    choose(&mut options);
    BoggleMatch::new(kit, &options, seed).unwrap()
}

fn rivals_words(game: &BoggleMatch<'_>) -> Vec<String> {
    let mut found = Vec::new();
    game.review(&mut |listing| found.extend(listing.is_rivals.then(|| listing.word.to_string())))
        .unwrap();
    found
}

#[test]
fn the_rival_climbs_in_even_steps() {
    let mean = |level| {
        with_kit(|kit| {
            let points = |seed| {
                round(kit, seed, |options| options.rival = Some(level))
                    .rival_score()
                    .unwrap()
                    .points
            };
            f64::from((0..30).map(points).sum::<u32>()) / 30.0
        })
    };
    let means = Vec::from_iter((1..=10).map(mean));
    assert!(
        means
            .windows(2)
            .all(|pair| (1.2..1.7).contains(&(pair[1] / pair[0]))),
        "{means:?}"
    );
    for (level, wanted) in [(1, 5.0), (5, 20.0), (10, 100.0)] {
        assert!((means[level - 1] / wanted - 1.0).abs() < 0.15, "{means:?}");
    }
}

#[test]
fn the_rival_finds_familiar_words_first_and_never_a_coarse_one() {
    with_kit(|kit| {
        for (level, hardest) in [
            (1, Vocabulary::Everyday),
            (7, Vocabulary::Everyday),
            (10, Vocabulary::Clean),
        ] {
            for seed in [5, 8, 19, 98, 164] {
                let game = round(kit, seed, |options| {
                    (options.rival, options.vocabulary) = (Some(level), Some(Vocabulary::Full))
                });
                let found = rivals_words(&game);
                assert!(
                    words(&found)
                        .into_iter()
                        .all(|word| kit.solver.grade_of(word).unwrap() <= hardest)
                );
                assert!(
                    level > 1 || found.iter().all(|word| word.len() <= 5),
                    "{found:?}"
                );
                let points = found
                    .iter()
                    .map(|word| Rules::default().points(word.len()))
                    .sum();
                let score = game.rival_score().unwrap();
                assert_eq!((score.words as usize, score.points), (found.len(), points));
                assert_eq!(
                    rivals_words(&round(kit, 0, |options| {
                        options.board = Some(game.round().board().clone());
                        (options.rival, options.vocabulary) = (Some(level), Some(Vocabulary::Full))
                    })),
                    found
                );
            }
        }
    });
}

#[test]
fn the_rival_plays_only_the_inflections_that_a_child_knows() {
    with_kit(|kit| {
        let grade = |word: &str| kit.solver.grade_of(Word::new(word).unwrap()).unwrap();
        for strained in ["joying", "rares", "pilled", "veriest"] {
            assert_eq!(grade(strained), Vocabulary::Everyday, "{strained}");
        }
        let game = |seed| round(kit, seed, |options| options.rival = Some(10));
        let found = Vec::from_iter((0..30).flat_map(|seed| rivals_words(&game(seed))));
        let endings = ["s", "ed", "ing", "est"];
        let is_form = |word: &&String| endings.iter().any(|ending| word.ends_with(ending));
        let forms = found
            .iter()
            .filter(is_form)
            .filter(|word| !word.ends_with("ss"));
        let grades = BTreeSet::from_iter(forms.map(|word| grade(word)));
        assert_eq!(grades, BTreeSet::from([Vocabulary::Basic]));
        assert!(found.iter().any(|word| grade(word) == Vocabulary::Clean));
    });
}

#[test]
fn the_rivals_finds_are_spread_over_the_time() {
    with_kit(|kit| {
        let mut game = round(kit, 1, |options| {
            (options.rival, options.seconds) = (Some(8), Some(180))
        });
        let whole = game.rival_score().unwrap().points;
        let course = Vec::from_iter((0..=180).map(|second| {
            game.tick(second * 1000);
            game.rival_points().unwrap()
        }));
        assert!(course.is_sorted() && course[0] == 0 && course[180] == whole);
        assert!(
            (whole / 3..2 * whole / 3).contains(&course[90]),
            "{course:?}"
        );
        assert!(BTreeSet::from_iter(&course).len() > 12);
    });
}

#[test]
fn a_pause_costs_no_time_and_a_late_word_does_not_score() {
    with_game(|game| {
        run(game, "boggle qi/te time 2").unwrap();
        game.tick(u32::MAX - 100);
        game.tick(1399);
        game.set_hidden(true);
        game.set_hidden(false);
        game.tick(60_000);
        assert_eq!(
            (
                game.boggle().unwrap().seconds_left(),
                game.next_tick_in(60_000),
                game.winner()
            ),
            (Some(1), Some(500), None)
        );
        game.tick(60_500);
        assert_eq!(
            (game.play(b"quit"), game.winner()),
            (Err(Refusal::RoundOver), Some(Winner::Opponent))
        );
    });
}

#[test]
fn words_outside_the_vocabulary_score_but_are_never_offered() {
    with_kit(|kit| {
        let mut game = round(kit, 0, |options| {
            (options.board, options.vocabulary) =
                ("gcdheosmremoihft".parse().ok(), Some(Vocabulary::Everyday));
        });
        let total = game.words_left();
        assert!(game.play(b"comose").unwrap().is_bonus && !game.play(b"more").unwrap().is_bonus);
        assert_eq!(
            (
                game.round().score().points,
                game.round().progress().points,
                game.words_left()
            ),
            (4, 1, total - 1)
        );
        let ending = Player::new(console(*kit, false, false))
            .keys("boggle gcdheosmremoihft vocabulary everyday\n\n");
        let best = ending
            .lines()
            .find_map(|line| line.strip_prefix("Best missed: "));
        for entry in best.unwrap().split(", ") {
            let word = Word::new(entry.split_once(' ').unwrap().0).unwrap();
            assert!(kit.solver.grade_of(word).unwrap() <= Vocabulary::Everyday);
        }
        let mut listed = 0;
        game.review(&mut |listing| {
            assert_eq!(listing.is_bonus, listing.word.as_str() == "comose");
            listed += 1;
        })
        .unwrap();
        assert_eq!(listed, total + 1);
    });
}

#[test]
fn ten_long_words_still_make_a_round() {
    let spelling =
        "because necessary separate library believe island rhythm tomorrow answer thought";
    let spelling = Vec::from_iter(spelling.split(' '));
    let mut spelling = words(&spelling);
    let spelling = Sorted::build(&mut spelling);
    with_pool(256, |pool| {
        assert!(round(&Kit::new(&spelling, &spelling, pool), 1, |_| {}).words_left() >= 2)
    });
}

#[test]
fn a_slow_deal_or_search_stops_when_asked() {
    with_kit(|kit| {
        let mut kit = *kit;
        kit.effort = u32::MAX;
        let hint = |kit: &Kit<'_>| {
            let mut options = GoblinOptions::default();
            options.letters = Some(11);
            GoblinMatch::new(kit, options, 0)
                .unwrap()
                .hint()
                .unwrap()
                .exact
        };
        let deal =
            |kit: &Kit<'_>| round(kit, 1, |options| options.min_words = Some(250)).words_left();
        assert!(hint(&kit) && deal(&kit) >= 240);
        kit.should_stop = &|| true;
        assert!(!hint(&kit) && deal(&kit) < 240);
    });
}

#[test]
fn each_day_has_its_own_fair_board() {
    let words = Graded::built_in();
    let board = |day| with_kit(|kit| Daily::board(kit, Date::new(2027, 3, day).unwrap()).unwrap());
    let boards = BTreeSet::from_iter((1..=31).map(board));
    assert_eq!(boards.len(), 31);
    for board in &boards {
        let (mut count, mut used) = (0, BTreeSet::new());
        let note =
            &mut |_: wordhoard_core::word::Word<'_>, path: &wordhoard_core::boggle::Path, grade| {
                if grade <= Vocabulary::Everyday {
                    count += 1;
                    used.extend(path.cells());
                }
            };
        words.solve_graded(board, Rules::default(), note).unwrap();
        assert!((30..=90).contains(&count) && used.len() == 16, "{board}");
    }
    assert_eq!(board(1).to_string(), "usetbzrtamoaasvd");
}

#[test]
fn only_real_days_are_dates() {
    for text in [
        "2027-02-29",
        "1900-02-29",
        "2027-13-01",
        "2027-04-31",
        "0000-01-01",
        "1-2-3",
        "27-03-01",
        "01-1-01",
        "2027-03",
        "2027-03-01-1",
        "2027/03/01",
        "",
    ] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
    assert_eq!(
        "2000-2-29".parse::<Date>().unwrap().to_string(),
        "2000-02-29"
    );
}

#[test]
fn a_varied_goblin_answers_the_same_keys_in_many_ways() {
    with_kit(|kit| {
        let play = |seed| {
            let mut options = GoblinOptions::default();
            (options.varied, options.guesses) = (true, Some(5));
            let mut game = GoblinMatch::new(kit, options, seed).unwrap();
            let replies = Vec::from_iter(
                b"eaiousrntlcdmphgbfkwyvzxjq"
                    .iter()
                    .map_while(|&letter| game.guess(letter).ok()),
            );
            (
                format!("{replies:?} {}", game.goblin().clues()),
                game.word().unwrap().to_string(),
            )
        };
        let (courses, words): (BTreeSet<_>, BTreeSet<_>) = (0..20).map(play).unzip();
        assert!(
            courses.len() >= 8 && words.len() >= 15,
            "{courses:?} {words:?}"
        );
        assert_eq!(play(1), play(1));
    });
}

#[test]
fn par_is_for_the_words_that_he_began_with() {
    let mini = words(&MINI);
    let (mini, none) = (mini.as_slice(), Sorted::build(&mut []));
    with_pool(1024, |pool| {
        let kit = Kit::new(&mini, &none, pool);
        let (mut game, mut pages) = (Wordhoard::new(kit, 1), Pages::new());
        pages.open(&mut game, "goblin 6 3");
        for letter in "lpnzqj".chars() {
            pages.act(&mut game, Action::Type(letter), 0);
        }
        pages.tick(&mut game, 1000);
        let page = text_of(&mut pages, &mut game);
        assert!(page.contains("Par is 1:"), "{page}");
    });
}

/// The days around a leap day and a new year, in order.
fn calendar() -> Vec<Date> {
    let months = [(2027, 12), (2028, 1), (2028, 2), (2028, 3)];
    let days = months
        .into_iter()
        .flat_map(|(year, month)| (1..=31).map(move |day| Date::new(year, month, day)));
    days.flatten().collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_varied_goblin_never_lies(list in list("[a-f]{3}", 60), seed: u32, guesses in Just(b"abcdef".to_vec()).prop_shuffle(), allowed in 1..4_u32) {
        let (list, none) = (words(&list), Sorted::build(&mut []));
        let (source, mut options) = (list.as_slice(), GoblinOptions::default());
        (options.varied, options.repeats, options.letters, options.guesses) = (true, true, Some(3), Some(allowed));
        with_pool(1024, |pool| {
            let mut game = GoblinMatch::new(&Kit::new(&source, &none, pool), options, seed).unwrap();
            let replies = Vec::from_iter(guesses.iter().map_while(|&letter| Some((letter, game.guess(letter).ok()?))));
            let word = game.word().unwrap();
            assert!(list.contains(&word.as_word()) && game.goblin().clues().fits(word.as_word()));
            for (letter, reply) in replies {
                assert_eq!(word.as_word().as_bytes().contains(&letter), reply == Reply::Right);
            }
        });
    }

    #[test]
    fn a_streak_is_the_run_of_days_up_to_today_or_yesterday(kept in vec(prop::bool::weighted(0.93), 1..=122)) {
        let (calendar, mut profile) = (calendar(), Profile::default());
        for (&date, &keeps_streak) in calendar.iter().zip(&kept) {
            let mut record = Record::new(Game::Daily);
            (record.date, record.keeps_streak) = (Some(date), keeps_streak);
            profile.add(&record);
        }
        let today = usize::from(!kept[kept.len() - 1]);
        let run = kept.iter().rev().skip(today).take_while(|&&kept| kept).count();
        assert_eq!(profile.streak(Some(calendar[kept.len() - 1])) as usize, run);
    }

    #[test]
    fn the_rival_follows_the_results(results in vec(prop::sample::select(&[Winner::Player, Winner::Opponent, Winner::Nobody][..]), 0..40)) {
        let (mut profile, mut level) = (Profile::default(), 3);
        for winner in results {
            let mut record = Record::new(Game::Boggle);
            (record.winner, record.level) = (Some(winner), Some(level));
            profile.add(&record);
            level = match winner {
                Winner::Player => 10.min(level + 1),
                Winner::Opponent => 1.max(level - 1),
                Winner::Nobody => level,
            };
            assert_eq!(profile.preferences.rival, level);
        }
    }
}
