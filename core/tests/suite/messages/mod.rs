//! Which language the game speaks, and that it speaks no other.

mod fit;

use std::fs;

use wordhoard_core::{
    alphabet::Language::{self, *},
    boggle::Solver,
    goblin::WordSource,
    messages::Message,
    pages::Pages,
    play::{Kit, MemoryJournal, Wordhoard},
};

use crate::common::{
    Graded,
    page::text_of,
    player::{Player, console},
    run, with_pool,
};

fn on_system(locale: Language, journal: &mut MemoryJournal, test: impl FnOnce(&mut Wordhoard<'_>)) {
    with_words(Graded::built_in(), locale, journal, test);
}

fn with_words(
    words: &(impl WordSource + Solver),
    locale: Language,
    journal: &mut MemoryJournal,
    test: impl FnOnce(&mut Wordhoard<'_>),
) {
    with_pool(1 << 14, |pool| {
        let mut kit = Kit::new(words, words, pool);
        kit.effort = 1_000;
        (kit.locale, kit.calendar) = (locale, &|| "2027-03-01".parse().ok());
        let mut game = Wordhoard::new(kit, 1);
        game.keep_history_in(journal);
        test(&mut game);
    });
}

#[test]
fn a_locale_names_its_language() {
    for (locale, language) in [
        ("es_MX.UTF-8", Some(Spanish)),
        ("fr-CA", Some(French)),
        ("DE", Some(German)),
        ("de@euro", Some(German)),
        ("fry_NL", None),
        ("C.UTF-8", None),
        ("", None),
    ] {
        assert_eq!(Language::of_locale(locale), language, "{locale}");
    }
}

#[test]
fn only_french_takes_the_singular_for_none() {
    let none = |language| Message::Letters(0).in_language(language).to_string();
    assert_eq!(
        [English, Spanish, French].map(none),
        ["0 letters", "0 letras", "0 lettre"]
    );
}

#[test]
fn a_date_is_written_as_the_language_writes_it() {
    let date = Message::Date("2027-03-01".parse().unwrap());
    assert_eq!(
        [English, Spanish, French, German].map(|language| date.in_language(language).to_string()),
        [
            "2027-03-01",
            "1 de marzo de 2027",
            "1er mars 2027",
            "1. März 2027"
        ]
    );
}

/// Both the panel's font and the page's have these.
#[test]
fn the_messages_keep_to_the_fonts() {
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/messages")).unwrap() {
        for glyph in fs::read_to_string(file.unwrap().path()).unwrap().chars() {
            assert!(glyph <= 'ÿ' || "Œœ–—‘’‚“”„…".contains(glyph), "{glyph}");
        }
    }
}

#[test]
fn each_player_may_overrule_the_system() {
    let journal = &mut MemoryJournal::new();
    on_system(French, journal, |game| {
        for (line, language) in [
            ("", French),
            ("settings messages en", English),
            ("player Ann", French),
            ("settings messages de", German),
            ("player -", English),
            ("settings messages auto", French),
        ] {
            run(game, line).unwrap();
            assert_eq!(game.messages(), language, "{line}");
        }
    });
    on_system(Spanish, journal, |game| {
        assert_eq!(game.messages(), Spanish);
        run(game, "player Ann").unwrap();
        assert_eq!(game.messages(), German);
    });
}

#[test]
fn a_newcomers_words_are_the_systems_and_then_stay() {
    for (first, later) in [(Spanish, German), (English, Spanish)] {
        let journal = &mut MemoryJournal::new();
        on_system(first, journal, |game| {
            assert_eq!(game.profile().preferences.language, first);
            run(game, "boggle pers/late/sind").unwrap();
            game.end();
        });
        on_system(later, journal, |game| {
            assert_eq!(game.profile().preferences.language, first);
            run(game, "player Ann").unwrap();
            assert_eq!(game.profile().preferences.language, later);
        });
    }
}

#[test]
fn a_page_says_its_errors_in_the_language() {
    on_system(German, &mut MemoryJournal::new(), |game| {
        for (line, cause) in [
            ("boggle ab/c", "Reihe 2 hat 1 Feld statt 2"),
            ("goblin 30", "kein Wort mit 30"),
            ("daily 2027-02-30", "JJJJ-MM-TT"),
            ("settings messages it", "auto, en, es, fr oder de"),
        ] {
            let mut pages = Pages::new();
            pages.open(game, line);
            let page = text_of(&mut pages, game);
            assert!(page.contains(cause), "{page}");
        }
    });
}

#[test]
fn the_menu_changes_its_language_at_once_and_keeps_to_a_line() {
    for &language in &Language::ALL[1..] {
        let mut journal = MemoryJournal::new();
        with_pool(1 << 14, |pool| {
            let kit = Kit::new(Graded::built_in(), Graded::built_in(), pool);
            let mut console = console(kit, true, false);
            console.add_play(&mut journal);
            let keys = "play\rhelp\rrules\rgoblin 6 1\r/help\rzz\r/hint\rz\rstats\rplayer\rwhat\r\
                boggle pers/late/sind\r/help\r/left\r/hint\r/show\r/what\rpert pert zzz\r\r";
            let said =
                Player::new(console).keys(format!("settings messages {}\r{keys}", language.code()));
            assert!(!said.contains("Settings:"), "{said}");
            for line in said.lines().filter(|line| !line.contains("--board")) {
                assert_in_no_english(line);
                // A line that is to be typed again is never broken.
                let is_whole = !line.contains("time 180") && !line.starts_with("Challenge: ");
                assert!(!is_whole || line.trim_end().chars().count() <= 80, "{line}");
            }
        });
    }
}

#[track_caller]
fn assert_in_no_english(text: &str) {
    const ENGLISH: [&str; 10] = [
        "the", "you", "your", "and", "not", "is", "of", "to", "word", "that",
    ];
    let is_english = |word: &str| ENGLISH.contains(&&*word.to_lowercase());
    assert!(
        !text.split([' ', ',', '.', ':', '!', '?']).any(is_english),
        "{text}"
    );
}
