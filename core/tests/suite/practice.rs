//! Lessons, and the spelling of their words.

use std::{cell::Cell, collections::BTreeSet, fmt::Write};

use proptest::prelude::*;
use wordhoard_core::{
    alphabet::Language,
    boggle::Refusal,
    console::{Connection, Console},
    dictionary::Glossary,
    history::{Bookmark, Fact, Journal},
    pages::{Action, Button, Node, Pages},
    play::{Date, Kit, Lesson, LessonError, LessonKit, MemoryJournal, StartError, Wordhoard},
    screen::Surface,
    word::Word,
};

use crate::common::{
    Graded, page::text_of, player::Player, refusal, run, seeded, shelf::SharedShelf, with_pool,
    words_to_find,
};
use crate::pointer::Finger;

const GOLDEN: &str = include_str!("../golden/v1.lesson");

fn lesson_of(words: &[&str]) -> String {
    let entries = Vec::from_iter(words.iter().map(|&word| (word, "")));
    Lesson::write("", Some(Language::English), &entries).to_string()
}

struct Meanings;

impl Glossary for Meanings {
    fn define(&self, word: Word<'_>, out: &mut dyn Write) -> bool {
        write!(out, "a word of {}", word.len()).is_ok()
    }
}

/// What outlives a game.
struct Pupil {
    journal: MemoryJournal,
    shelf: SharedShelf,
    day: Cell<u32>,
}

impl Pupil {
    fn new() -> Self {
        Self {
            journal: MemoryJournal::new(),
            shelf: SharedShelf::default(),
            day: Cell::new(1),
        }
    }

    fn sit<T>(&mut self, lesson: &str, work: impl FnOnce(Wordhoard<'_>) -> T) -> T {
        let calendar = || Date::new(2027, 3, self.day.get()).ok();
        with_pool(1 << 14, |pool| {
            let mut kit = Kit::new(Graded::built_in(), Graded::built_in(), pool);
            kit.calendar = &calendar;
            kit.glossary = Some(&Meanings);
            let lesson = Lesson::read(lesson).ok().map(|it| LessonKit::new(it, kit));
            let mut game = Wordhoard::new(kit, 1);
            game.keep_history_in(&mut self.journal);
            game.keep_match_on(&mut self.shelf);
            game.take_lesson(lesson.as_ref());
            work(game)
        })
    }

    /// Gets each of the `slips` wrong once, and gives the words as they were asked.
    fn practise(&mut self, lesson: &str, slips: &[&str]) -> Vec<String> {
        self.sit(lesson, |mut game| {
            run(&mut game, "practice").unwrap();
            let mut asked = Vec::new();
            while let Some(word) = word_of(&game) {
                let is_slip = slips.contains(&&*word) && !asked.contains(&word);
                game.answer(if is_slip { "x" } else { &word }).unwrap();
                asked.push(word);
            }
            asked
        })
    }
}

fn word_of(game: &Wordhoard<'_>) -> Option<String> {
    Some(game.practice()?.word()?.as_str().into())
}

/// Starts a practice, and answers until it asks for `word`.
fn reach(game: &mut Wordhoard<'_>, word: &str) {
    run(game, "practice").unwrap();
    while let Some(other) = word_of(game).filter(|other| other != word) {
        game.answer(&other);
    }
}

#[test]
fn the_golden_lesson_is_read_and_written() {
    let lesson = Lesson::read(GOLDEN).unwrap();
    let entries = Vec::from_iter(lesson.entries());
    assert_eq!(
        (lesson.title, lesson.language),
        ("Week 2", Some(Language::English))
    );
    assert_eq!(
        entries[3..5],
        [("café", "A place for coffee."), ("May", "")]
    );
    assert_eq!(
        Lesson::write(lesson.title, lesson.language, &entries).to_string(),
        GOLDEN
    );

    for (old, new, error) in [
        ("lesson 1", "lesson 2", LessonError::Newer),
        ("wordhoard", "other", LessonError::Damaged),
        ("island\t\n", "isla", LessonError::Damaged),
        ("May", "M\x1bay", LessonError::Damaged),
        ("May", "", LessonError::Damaged),
        ("May", &"a\n".repeat(256), LessonError::Length),
    ] {
        assert_eq!(Lesson::read(&GOLDEN.replace(old, new)), Err(error), "{new}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_title_or_clue_breaks_a_lesson(title in "(?s).{0,9}", clue in "[\n\t\ra ]{0,9}|(?s).{0,9}") {
        let text = Lesson::write(&title, None, &[("a", &*clue), ("b", "")]).to_string();
        let lesson = Lesson::read(&text).unwrap();
        assert!(lesson.language.is_none() && lesson.entries().map(|entry| entry.0).eq(["a", "b"]));
    }

    #[test]
    fn only_the_same_letters_are_right(word in "[abé'-]{1,4}", typed in "[abeé'-]{1,4}") {
        Pupil::new().sit(&lesson_of(&[&word]), |mut game| {
            run(&mut game, "practice").unwrap();
            assert_eq!(game.answer(&typed).unwrap().is_right(), word == typed);
        });
    }
}

#[test]
fn marks_and_capitals_count_as_the_list_says() {
    for (list, typed, is_right) in [
        (&["don't"][..], " don’t ", true),
        (&["don't"], "dont", false),
        (&["ice cream"], "Ice  cream", true),
        (&["ice cream"], "icecream", false),
        (&["café"], "cafe\u{301}", true),
        (&["café"], "caf1", true),
        (&["café"], "cafe", false),
        (&["Wednesday", "cat"], "wednesday", false),
        (&["Wednesday", "Cat"], "wednesday", true),
        (&["ÉCOLE", "CHAT"], "école", true),
        (&["der Hund"], "der hund", false),
    ] {
        Pupil::new().sit(&lesson_of(list), |mut game| {
            reach(&mut game, list[0]);
            assert_eq!(game.answer("  "), None);
            assert_eq!(game.answer(typed).unwrap().is_right(), is_right, "{typed}");
        });
    }
}

#[test]
fn a_slip_comes_round_a_few_words_later_and_is_kept_as_it_was_typed() {
    let mut pupil = Pupil::new();
    let first = Pupil::new().practise(GOLDEN, &[]).remove(0);
    let asked = pupil.practise(GOLDEN, &[&first, "don't"]);
    assert_eq!((&asked[0], &asked[4], asked.len()), (&first, &first, 10));

    pupil.practise(&lesson_of(&["other"]), &[]);
    let (lesson, mut lines) = (Lesson::read(GOLDEN).unwrap(), String::new());
    let replayed = pupil.journal.replay(&mut Bookmark::default(), &mut |entry| {
        if matches!(entry.fact, Fact::Game(record) if record.is_sound() && lesson.has_result(&record)) {
            entry.write_json(&mut lines).unwrap();
        }
    });
    assert_eq!((replayed, lines.lines().count()), (Ok(()), 10));
    assert!(
        lines.contains(r#""result":"lost","word":"don't","typed":"x"}"#),
        "{lines}"
    );
}

#[test]
fn words_come_back_at_growing_gaps_until_they_are_secure() {
    let (mut pupil, mut returns) = (Pupil::new(), Vec::new());
    pupil.practise(&lesson_of(&["don't", "easy"]), &["don't"]);
    for day in 1..=31 {
        pupil.day.set(day);
        let mut asked = pupil.practise(&lesson_of(&["new"]), &[]);
        asked.retain(|word| word != "new");
        returns.extend(asked.iter().map(|word| format!("{day} {word}")));
    }
    assert_eq!(returns, ["2 don't", "5 don't", "8 easy", "12 don't"]);
}

#[test]
fn a_word_that_comes_back_is_first_and_keeps_its_own_rule_for_capitals() {
    let mut pupil = Pupil::new();
    pupil.practise(&lesson_of(&["BECAUSE"]), &["BECAUSE"]);
    pupil.day.set(2);
    pupil.sit(GOLDEN, |mut game| {
        let mut pages = Pages::new();
        pages.open(&mut game, "practice");
        assert!(text_of(&mut pages, &mut game).contains("asked first: 1 word."));
    });
    pupil.sit(GOLDEN, |mut game| {
        run(&mut game, "continue").unwrap();
        assert!(game.answer("because").unwrap().is_right());
    });
    pupil.sit(&lesson_of(&["other"]), |mut game| {
        assert_eq!(refusal(&mut game, "continue"), StartError::NotRestored);
    });
}

#[test]
fn lines_ask_by_the_clue_and_give_no_word_away() {
    let order = Pupil::new().practise(GOLDEN, &["believe"]);
    let said = Pupil::new().sit(GOLDEN, |game| {
        let mut player = Player::new(Console::new(game, Connection::SERIAL));
        let answers = (order.join("\r") + "\r").replacen("believe", "beleive", 1);
        player
            .keys(format!("practice\r{answers}stats\r"))
            .replace('\r', "")
    });
    for part in [
        "hyphen and capital counts.\n",
        "1 = é",
        "Clue: Short for do not: I ____.\n",
        "Clue: We _________ as a team.\n",
        "Clue: Not un_____.\n",
        "Clue: a word of 6\n",
        "Its letters: yaM\n",
        "Spelling: café\n",
        "You typed     beleive\n                 ^^\nThe word is   believe\n                 ^^\n",
        "These were hard:\nbelieve\n",
        "8 words, 0 secure",
    ] {
        assert!(said.contains(part), "{part:?} in {said}");
    }
}

#[test]
fn the_page_shows_a_word_until_it_is_covered_or_else_says_it() {
    let lesson = Lesson::write("", Some(Language::English), &[("café", "A café sells tea")]);
    Pupil::new().sit(&lesson.to_string(), |mut game| {
        let (game, mut pages) = (&mut game, Pages::new());
        let after = |pages: &mut Pages, game: &mut Wordhoard<'_>, actions: &[Action]| {
            (actions.iter()).for_each(|&action| pages.act(game, action, 0));
            text_of(pages, game)
        };
        pages.open(game, "practice");
        assert!(!after(&mut pages, game, &[]).contains("café"));
        let look = after(&mut pages, game, &[Action::Enter]);
        assert!(
            look.contains("Look café") && look.contains("Letters None: é"),
            "{look}"
        );
        assert!(!after(&mut pages, game, &[Action::Button(Button::Cover)]).contains("café"));
        let slip = after(&mut pages, game, &[Action::Type('h'), Action::Enter]);
        assert!(slip.contains("You typed h\nThe word is café"), "{slip}");
        assert!(after(&mut pages, game, &[Action::Enter]).contains("Look café"));
        assert!(!after(&mut pages, game, &[Action::Type('c')]).contains("café"));

        pages.voices.push(Language::English).unwrap();
        assert!(!after(&mut pages, game, &[Action::Button(Button::SayAgain)]).contains("café"));
        let mut said = None;
        pages.describe(game, &mut |node| {
            if let Node::Speech(text, language, times) = node {
                said = Some((text.in_language(language).to_string(), times));
            }
        });
        assert_eq!(said, Some(("café. A café sells tea. café.".into(), 1)));
        let rest = ['a', 'f', '1'].map(Action::Type);
        after(&mut pages, game, &rest);
        assert!(after(&mut pages, game, &[Action::Enter]).contains("Well done"));
    });
}

#[test]
fn a_finger_spells_on_the_smallest_panel_with_no_scrolling() {
    let clue = "It is short for two words, and a pupil may well forget its apostrophe.";
    let lesson = Lesson::write(
        "",
        Some(Language::English),
        &[("you'll", clue), ("zoo's", clue)],
    )
    .to_string();
    let order = Pupil::new().practise(&lesson, &[]);
    Pupil::new().sit(&lesson, |mut game| {
        let mut finger = Finger::new(&mut game, Surface::new(40, 20, (8, 12)), "practice");
        finger.tap("start");
        for word in order {
            finger.sees(&word);
            word.chars().for_each(|key| finger.tap(&key.to_string()));
            finger.tap("done");
        }
        finger.sees("well done");
    });
}

#[test]
fn a_lessons_games_take_real_words_and_leave_the_real_games_alone() {
    let daily = |game: &mut Wordhoard<'_>| {
        run(game, "daily").unwrap();
        words_to_find(game)
    };
    let real = Pupil::new().sit("", |mut game| daily(&mut game));
    let (mut pupil, lesson) = (Pupil::new(), lesson_of(&["Theo", "heat", "don't", "zebra"]));
    pupil.sit(&lesson, |mut game| {
        run(&mut game, "boggle the/aot/xxx untimed").unwrap();
        assert_eq!(words_to_find(&game), ["theo"]);
        assert!(game.play(b"the").unwrap().is_bonus);
        assert_eq!(game.play(b"hte"), Err(Refusal::NotInTheDictionary));
    });
    pupil.sit(&lesson, |mut game| {
        let before = game.profile();
        run(&mut game, "continue").unwrap();
        assert!(!game.play(b"theo").unwrap().is_bonus);
        let mut all = Vec::new();
        let round = game.boggle().unwrap();
        round
            .review(&mut |it| all.push(it.word.to_string()))
            .unwrap();
        assert_eq!(all, ["the", "theo"]);
        game.end();
        let code = format!("challenge {}", game.challenge().unwrap());
        Pupil::new().sit(&lesson, |mut friend| _ = run(&mut friend, &code).unwrap());

        run(&mut game, "boggle").unwrap();
        let own = BTreeSet::from(["heat", "theo", "zebra"].map(String::from));
        assert!(BTreeSet::from_iter(words_to_find(&game)).is_subset(&own));
        run(&mut game, "goblin").unwrap();
        while let (None, Some(hint)) = (game.winner(), game.letter_hint()) {
            game.guess(&[hint.letter]).unwrap();
        }
        let word = game.goblin().unwrap().word().unwrap();
        assert!(own.contains(word.as_word().as_str()));
        let after = game.profile();
        assert_eq!(
            (after.preferences, after.guesses(5)),
            (before.preferences, before.guesses(5))
        );
        assert_eq!(daily(&mut game), real);
    });
}
