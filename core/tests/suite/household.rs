//! Challenges, several players, practice and short lists.

use std::{collections::BTreeSet, fmt::Write};

use proptest::prelude::*;
use wordhoard_core::{
    alphabet::Language,
    boggle::{Refusal, Rules, Scoring},
    commands::Command,
    dictionary::{Glossary, Sorted, Vocabulary},
    messages::Message,
    play::{
        BoggleOptions, DailyOptions, Date, GoblinOptions, Kit, Name, Request, StartError, Winner,
        Wordhoard,
    },
    word::Word,
};

use crate::common::{
    player::{Player, console},
    refusal, run, seeded, with_game, with_pool, words, words_to_find,
};

const WEEK: [&str; 6] = ["because", "hill", "island", "letter", "shell", "tomorrow"];

fn on_board(board: &str) -> BoggleOptions {
    let mut options = BoggleOptions::default();
    options.board = Some(board.parse().unwrap());
    options
}

fn play_all(game: &mut Wordhoard<'_>, words: &str) {
    words
        .split(' ')
        .for_each(|word| _ = game.play(word.as_bytes()));
    game.end();
}

struct Clues;

impl Glossary for Clues {
    fn define(&self, word: Word<'_>, out: &mut dyn Write) -> bool {
        write!(out, "form of {:.4}: about {:.4}", word, word).is_ok()
    }

    fn clue(&self, word: Word<'_>, out: &mut dyn Write) -> bool {
        word.as_str() == "island" && out.write_str("An Island has sea all round.").is_ok()
    }
}

pub(crate) fn with_week(test: impl FnOnce(Kit<'_>)) {
    let (mut week, mut coarse) = (
        words(&WEEK),
        words(&["hell", "sea", "eat", "ale", "let", "ate"]),
    );
    let (week, coarse) = (Sorted::build(&mut week), Sorted::build(&mut coarse));
    with_pool(2048, |pool| {
        let mut kit = Kit::new(&week, &week, pool);
        kit.is_own_list = true;
        kit.coarse = Some(&coarse);
        kit.glossary = Some(&Clues);
        test(kit);
    });
}

#[test]
fn a_code_of_version_1_is_played_as_it_was_sent() {
    with_game(|game| {
        game.start(Request::Boggle(on_board("snrt/oiel/eqtt/rsat")))
            .unwrap();
        play_all(game, "quest tie");
        let code = game.challenge().unwrap().to_string();
        assert_eq!(code, include_str!("../golden/v1.challenge").trim());
        for (words, winner) in [
            ("question", Winner::Player),
            ("quest tie", Winner::Nobody),
            ("tie", Winner::Opponent),
        ] {
            run(game, &format!("player {words}")).unwrap();
            run(game, &format!("challenge {}", code.to_uppercase())).unwrap();
            play_all(game, words);
            assert_eq!(game.winner(), Some(winner));
        }
        with_week(|kit| {
            assert_eq!(
                refusal(&mut Wordhoard::new(kit, 1), &format!("challenge {code}")),
                StartError::OtherList
            )
        });
    });
}

#[test]
fn shared_words_score_for_nobody_and_no_turn_starts_its_clock_unseen() {
    let names = ["Ann", "Bo", "Cy"].map(|name| name.parse::<Name>().unwrap());
    with_game(|game| {
        for line in ["together Ann board qi/te", "together Ann ANN board qi/te"] {
            assert_eq!(refusal(game, line), StartError::BadPlayers);
        }
        run(game, "together Ann Bo Cy board qi/te").unwrap();
        for (name, sheet) in names.iter().zip(["quit tie", "quite tie", "tie quit"]) {
            assert_eq!(
                (game.together().unwrap().turn(), game.next_tick_in(0)),
                (Some(name), None)
            );
            game.set_hidden(false);
            play_all(game, sheet);
        }
        let (together, boggle) = (game.together().unwrap(), game.boggle().unwrap());
        let results = [0, 1, 2].map(|player| {
            (
                together.score_of(player, boggle).points,
                together.result_of(player, boggle),
            )
        });
        assert_eq!(
            results,
            [
                (0, Winner::Opponent),
                (2, Winner::Player),
                (0, Winner::Opponent)
            ]
        );
    });
}

#[test]
fn a_childs_round_refuses_a_coarse_word() {
    with_game(|game| {
        for (vocabulary, verdict) in [
            (Vocabulary::Basic, Err(Refusal::Coarse)),
            (Vocabulary::Everyday, Ok(1)),
        ] {
            let mut options = on_board("sh/ti");
            options.vocabulary = Some(vocabulary);
            game.start(Request::Boggle(options)).unwrap();
            assert_eq!(
                game.play(&Vec::from_iter("tihs".bytes().rev()))
                    .map(|find| find.points),
                verdict
            );
        }
    });
}

#[test]
fn the_daily_target_and_ranks_follow_the_vocabulary() {
    with_game(|game| {
        game.run(&Command::Today(Date::new(2027, 3, 1).unwrap()))
            .unwrap();
        let everyday = game.daily().unwrap().total;
        let rank = |game: &Wordhoard<'_>| {
            Message::Rank(game.daily().unwrap().rank())
                .in_language(Language::English)
                .to_string()
        };
        run(game, "settings vocabulary basic").unwrap();
        game.start(Request::Daily(DailyOptions::default())).unwrap();
        let (all, mut ranks) = (words_to_find(game), Vec::new());
        for word in &all {
            ranks.push(rank(game));
            game.play(word.as_bytes()).unwrap();
        }
        ranks.dedup();
        assert_eq!(
            (ranks.len(), &*ranks[3], &*rank(game)),
            (6, "Collector", "Dragon")
        );
        assert_eq!(
            (game.winner(), game.profile().best_streak()),
            (Some(Winner::Player), 1)
        );

        run(game, "settings vocabulary everyday").unwrap();
        game.start(Request::Daily(DailyOptions::default())).unwrap();
        let today = game.daily().unwrap();
        assert_eq!(
            (game.winner(), today.found, today.total),
            (None, all.len() as u32, everyday)
        );
    });
}

#[test]
fn the_words_of_a_short_list_are_its_lesson() {
    with_week(|mut kit| {
        let mut player = Player::new(console(kit, false, false));
        let said = player.keys(format!("practice\n{}", "x\n".repeat(4)));
        let clues = Vec::from_iter(said.lines().filter_map(|line| line.strip_prefix("Clue: ")));
        let gives_nothing_away =
            |clue: &&str| ["about ____", "An ______ has sea all round."].contains(clue);
        assert!(
            clues.len() == 5 && clues.iter().all(gives_nothing_away),
            "{said}"
        );

        kit.glossary = None;
        let sorted = |word: &str| {
            let mut letters = Vec::from_iter(word.chars());
            letters.sort();
            letters
        };
        let mut player = Player::new(console(kit, false, false));
        let mut said = player.keys("practice\n");
        while let Some((_, rest)) = said.split_once("Its letters: ") {
            let letters = rest.lines().next().unwrap();
            let word = WEEK
                .into_iter()
                .find(|word| sorted(word) == sorted(letters))
                .unwrap();
            assert_ne!(word, letters);
            said = player.keys(format!("{word}\n"));
        }
        assert!(said.contains("6 words known.\nNone of them"), "{said}");
    });
}

#[test]
fn a_short_list_gives_the_goblin_every_length_and_boards_with_nothing_coarse() {
    with_week(|kit| {
        let (mut game, mut lengths) = (Wordhoard::new(kit, 1), BTreeSet::new());
        for _ in 0..40 {
            game.start(Request::Goblin(GoblinOptions::default()))
                .unwrap();
            lengths.insert(game.goblin().unwrap().goblin().clues().letters());
            game.start(Request::Boggle(BoggleOptions::default()))
                .unwrap();
            let round = game.boggle().unwrap().round();
            let is_excused = |word: Word<'_>| ["hell", "let"].contains(&word.as_str());
            let unwanted = &mut |word: Word<'_>, _: &_| assert!(is_excused(word), "{word}");
            kit.coarse
                .unwrap()
                .solve(round.board(), Rules::default(), unwanted)
                .unwrap();
            assert!(round.total().words > 0);
        }
        assert_eq!(lengths, BTreeSet::from([4, 5, 6, 7, 8]));
    });
}

#[test]
fn a_list_of_points_gives_the_same_rival_and_no_code_if_it_is_too_long() {
    with_game(|game| {
        let mut play = |list: &[u16]| {
            let mut options = on_board("perslatgsineters");
            options.rival = Some(6);
            options.rules = options.rules.with_point_list(list).unwrap_or(options.rules);
            game.start(Request::Boggle(options)).unwrap();
            game.end();
            (
                game.boggle().unwrap().rival_points().unwrap(),
                game.challenge().is_some(),
            )
        };
        let (usual, _) = play(&[]);
        assert_eq!(play(&[100, 100, 200, 300, 500, 1100]), (100 * usual, true));
        assert!(!play(&[u16::MAX; Rules::LONGEST_LIST]).1);
    });
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_code_gives_its_round_back_and_shows_any_slip(
        board in prop_oneof!["[a-z]{16}", "[a-z]{81}", "(([a-z.]|\\[[a-z]{1,3}\\]){3}e/){2,6}"],
        seconds in prop::option::of(1..=86_400_u32),
        (min_length, scoring) in (1..7_usize, prop::sample::select(&[Scoring::Standard, Scoring::Linear, Scoring::Super][..])),
        list in prop::collection::vec(0..4000_u16, 0..3),
        (place, digit) in (any::<prop::sample::Index>(), "[0-9a-z]"),
    ) {
        with_game(|game| {
            let mut options = on_board(&board);
            (options.seconds, options.untimed, options.rules) = (seconds, seconds.is_none(), Rules::new(min_length, scoring));
            options.rules = options.rules.with_point_list(&list).unwrap_or(options.rules);
            game.start(Request::Boggle(options)).unwrap();
            game.end();
            let terms = |game: &Wordhoard<'_>| {
                let (boggle, round) = (game.boggle().unwrap(), game.boggle().unwrap().round());
                (round.board().clone(), round.rules(), round.total(), boggle.seconds_left())
            };
            let (code, sent) = (game.challenge().unwrap().to_string(), terms(game));
            run(game, "player Bo").unwrap();
            run(game, &format!("challenge {code}")).unwrap();
            assert_eq!(terms(game), sent);
            assert_eq!(game.boggle().unwrap().rival_points(), Some(0));
            assert!(code.len() <= 120 && code.bytes().all(|byte| byte.is_ascii_alphanumeric()));

            let (place, mut mistyped) = (place.index(code.len()), code.clone());
            mistyped.replace_range(place..=place, &digit);
            for wrong in [&mistyped, &code[..place]].into_iter().filter(|&wrong| *wrong != code) {
                assert_eq!(refusal(game, &format!("challenge {wrong}")), StartError::BadCode);
            }
        });
    }
}
