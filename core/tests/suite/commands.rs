//! One grammar and one dispatcher, whichever view a line comes from.

use std::fmt::Write;

use proptest::{
    prelude::*,
    sample::{select, subsequence},
};
use wordhoard_core::{
    alphabet::{Alphabet, Language},
    boggle::Refusal,
    commands::{Command, Mistake, Request},
    dictionary::{Glossary, Sorted},
    play::{Event, Kit, Languages, MemoryJournal},
    word::Word,
};

use crate::{
    common::{
        Graded,
        player::{MENU, Player, console},
        run, seeded, with_game, with_pool, words,
    },
    home::at_home,
    household::with_week,
};

/// What follows `label` on its line.
#[track_caller]
fn after<'t>(label: &str, text: &'t str) -> &'t str {
    text.lines()
        .find_map(|line| line.strip_prefix(label))
        .expect(text)
}

fn parse(line: &str) -> Request {
    match Command::parse(&Alphabet::ENGLISH, line.as_bytes(), true) {
        Ok(Command::Start(request)) => request,
        other => panic!("{line}: {other:?}"),
    }
}

#[test]
fn again_follows_a_round_together() {
    at_home(|player| {
        assert!(player.keys("together Ann Bo\n\n\n\n\n").ends_with(MENU));
        assert!(player.keys("again\n").contains("It is Ann's turn."));
    });
}

#[test]
fn again_follows_a_practice() {
    with_week(|kit| {
        let mut player = Player::new(console(kit, false, false));
        assert!(player.keys("practice\n/quit\n").ends_with(MENU));
        assert!(player.keys("again\n").contains("Known: 0 of 6."));
    });
}

#[test]
fn an_option_in_any_case_is_no_player() {
    for line in [
        "together Ann Bo Handicap",
        "TOGETHER HANDICAP Ann Bo",
        "together Ann, Bo --handicap",
    ] {
        let Request::Together(options) = parse(line) else {
            panic!("{line}")
        };
        let names = Vec::from_iter(options.players.iter().map(|name| name.as_str()));
        assert_eq!(
            (names, options.handicap),
            (vec!["Ann", "Bo"], true),
            "{line}"
        );
    }
}

struct Vague;

impl Glossary for Vague {
    fn define(&self, _: Word<'_>, out: &mut dyn Write) -> bool {
        out.write_str("a thing").is_ok()
    }
}

#[test]
fn a_second_hint_gives_the_meaning_in_any_case() {
    let replies = ["/hint", "/HINT"].map(|hint| {
        with_pool(1 << 14, |pool| {
            let mut kit = Kit::new(Graded::built_in(), Graded::built_in(), pool);
            kit.glossary = Some(&Vague);
            Player::new(console(kit, false, false))
                .keys(format!("play boggle qi/te\n{hint}\n{hint}\n"))
        })
    });
    assert_eq!(after("It means: ", &replies[0]), "a thing");
    assert_eq!(replies[0], replies[1]);
}

struct Only<'k>(Kit<'k>);

impl Languages for Only<'_> {
    fn kit(&self, _: Language) -> Option<Kit<'_>> {
        Some(self.0)
    }
}

#[test]
fn english_dice_are_refused_at_a_spanish_menu() {
    let (spanish, mut list) = (Alphabet::of(Language::Spanish), words(&["sol"]));
    let (list, mut journal) = (Sorted::build(&mut list), MemoryJournal::new());
    let refusal = format!("Sorry: {}.", Mistake::OwnDice);
    with_pool(2048, |pool| {
        let (mut kit, mut english) = (Kit::new(&list, &list, pool), Kit::new(&list, &list, pool));
        kit.alphabet = &spanish;
        let mut player = Player::new(console(kit, false, false));
        for line in ["boggle", "play boggle", "together Ann Bo"] {
            assert!(
                player
                    .keys(format!("{line} dice super\n"))
                    .contains(&refusal),
                "{line}"
            );
        }

        let languages = Only(kit);
        english.languages = Some(&languages);
        let mut player = Player::new(console(english, false, false));
        player.console.add_play(&mut journal);
        assert!(
            player
                .keys("settings language es\nplay boggle dice super\n")
                .contains(&refusal)
        );
    });
}

#[test]
fn the_replay_of_a_childs_round_refuses_a_coarse_word_too() {
    let coarse = String::from_iter("tihs".chars().rev());
    with_pool(1 << 14, |pool| {
        let kit = Kit::new(Graded::built_in(), Graded::built_in(), pool);
        let mut player = Player::new(console(kit, false, false));
        let round = player.keys(format!("play boggle sh/ti vocabulary basic\n{coarse}\n\n"));
        player.keys(format!(
            "{}\n{coarse}\n\n",
            after("Replay this board: ", &round)
        ));
        let is_refusal = |event: &&Event| **event == Event::WordRefused(Refusal::Coarse);
        assert_eq!(player.events.iter().filter(is_refusal).count(), 2);
    });
}

/// Each option or not, in any order.
fn some_of(options: impl Strategy<Value = Vec<String>>) -> impl Strategy<Value = String> {
    let some = options.prop_flat_map(|all| subsequence(all.clone(), 0..=all.len()).prop_shuffle());
    some.prop_map(|options| options.join(" "))
}

fn of(pattern: &'static str) -> BoxedStrategy<String> {
    pattern.boxed()
}

const CLOCK: &str = "untimed|time [1-7][0-9]{0,4}";
const VOCABULARY: &str = "vocabulary (basic|everyday|clean|full)";
const RIVAL: &str = "rival ([1-9]|10)";

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_replay_line_is_read_as_the_options_that_it_was_written_from(
        board in prop_oneof![
            select(&["ti/me", "se/ed", "rival/", "untimed/", "board/"][..]).prop_map(String::from),
            "(([a-z.]|\\[[a-z]{1,3}\\]){2}e/){1,4}",
        ],
        options in some_of(vec![of(CLOCK), of(VOCABULARY), of(RIVAL), of("min-length [1-9]"), of("scoring (standard|linear|super|[0-9]{1,4}(,[0-9]{1,4}){0,5})")]),
    ) {
        at_home(|player| {
            // The line leaves nothing to the settings.
            let settings = [("time", "time 180"), ("vocabulary", "vocabulary everyday"), ("rival", "rival 3")];
            let unsaid = settings.iter().filter(|setting| !options.contains(setting.0));
            let whole = unsaid.fold(options.clone(), |all, setting| format!("{all} {}", setting.1));
            let round = player.keys(format!("boggle board {board} {options}\n\n"));
            assert_eq!(parse(after("Replay this board: ", &round)), parse(&format!("boggle board {board} {whole}")));
        });
    }

    #[test]
    fn the_settings_line_is_read_as_the_settings_that_it_was_written_from(
        options in some_of(vec![of("size [2-9]x[2-9]"), of(CLOCK), of(VOCABULARY), of(RIVAL), of("letters [1-5][0-9]?")]),
    ) {
        at_home(|player| {
            let said = player.keys(format!("settings {options}\n"));
            let [asked, written] = [&*options, after("Settings: ", &said)].map(|options| {
                let mut preferences = None;
                with_game(|game| {
                    run(game, &format!("settings {options}")).unwrap();
                    preferences = Some(game.profile().preferences);
                });
                preferences
            });
            assert_eq!(asked, written);
        });
    }
}
