//! How the pages treat a finger, a slip and a long text.

use std::{cell::RefCell, collections::HashMap, fmt};

use wordhoard_core::{
    dictionary::Glossary,
    pages::{Action, Button, Node, Pages},
    play::{Form, Kit, MemoryJournal, Wordhoard},
    screen::Surface,
    word::Word,
};

use crate::{
    common::{Graded, page::text_of, with_pool},
    pointer::Finger,
};

const PANEL: Surface = Surface::new(40, 20, (8, 12));
const ROUND: &str = "boggle snrt/oiel/eqtt/rsat";

#[derive(Default)]
struct Texts(RefCell<HashMap<String, String>>);

impl Form for Texts {
    fn read(&self, name: &str, visit: &mut dyn FnMut(&str)) {
        self.0.borrow().get(name).inspect(|text| visit(text));
    }

    fn write(&self, name: &str, text: &dyn fmt::Display) {
        self.0.borrow_mut().insert(name.into(), text.to_string());
    }
}

/// Says the word, at length.
struct Wordy;

impl Glossary for Wordy {
    fn define(&self, word: Word<'_>, out: &mut dyn fmt::Write) -> bool {
        write!(out, "{}like {word}s, finis", "on and ".repeat(60)).is_ok()
    }
}

fn with_game(test: impl FnOnce(&mut Wordhoard<'_>)) {
    let (words, mut journal, texts) = (Graded::built_in(), MemoryJournal::new(), Texts::default());
    with_pool(1 << 14, |pool| {
        let mut kit = Kit::new(words, words, pool);
        kit.form = Some(&texts);
        kit.glossary = Some(&Wordy);
        let mut game = Wordhoard::new(kit, 1);
        game.keep_history_in(&mut journal);
        test(&mut game);
    });
}

struct Visitor<'g, 'a> {
    game: &'g mut Wordhoard<'a>,
    pages: Pages,
    now: u32,
}

impl Visitor<'_, '_> {
    fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.pages.act(self.game, action, self.now);
        }
    }

    fn press(&mut self, button: Button) {
        self.act([Action::Button(button)]);
    }

    fn keys(&mut self, keys: &str) {
        self.act(keys.chars().map(Action::Type));
    }

    fn wait(&mut self, millis: u32) {
        self.pages.tick(self.game, self.now);
        self.now += millis;
        self.pages.tick(self.game, self.now);
    }

    fn text(&mut self) -> String {
        text_of(&mut self.pages, self.game)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) {
        assert!(self.text().contains(text), "no {text} in:\n{}", self.text());
    }

    fn shared(&self) -> String {
        self.pages.text_to_copy(self.game).unwrap().to_string()
    }
}

fn at(line: &str, test: impl FnOnce(&mut Visitor<'_, '_>)) {
    with_game(|game| {
        let mut pages = Pages::new();
        pages.abilities.has_files = true;
        pages.open(game, line);
        test(&mut Visitor {
            game,
            pages,
            now: 0,
        });
    });
}

#[test]
fn end_asks_with_the_clock_stopped_and_takes_only_an_answer() {
    at(&format!("{ROUND} time 5"), |ann| {
        ann.press(Button::End);
        ann.wait(60_000);
        ann.act([
            Action::Finish,
            Action::Button(Button::Home),
            Action::Type('q'),
        ]);
        ann.sees("End this round now? End Play on");
        ann.act([Action::Enter]);
        ann.sees("0:05");
        ann.press(Button::End);
        ann.press(Button::End);
        ann.press(Button::Again);
        ann.sees("0:05");
    });
}

#[test]
fn a_double_tap_opens_one_page_and_a_third_tap_the_next() {
    for label in ["pause", "end"] {
        with_game(|game| {
            let mut finger = Finger::new(game, PANEL, ROUND);
            "tie ".chars().for_each(|key| finger.act(Action::Type(key)));
            finger.wait(1000);
            let point = finger.find(label);
            let pages = [(); 3].map(|()| {
                finger.act(Action::Press(point));
                finger.act(Action::Release);
                finger.wait(200);
                format!("{:?}", finger.look())
            });
            assert!(pages[0] == pages[1] && pages[1] != pages[2], "{pages:#?}");
        });
    }
}

#[test]
fn steady_tapping_gets_past_the_buzzer() {
    at(&format!("{ROUND} time 1"), |ann| {
        ann.wait(1000);
        for is_over in [true, true, false] {
            ann.wait(300);
            ann.press(Button::Again);
            assert_eq!(ann.game.winner().is_some(), is_over);
        }
    });
}

#[test]
fn only_a_first_rounds_clock_waits() {
    at(ROUND, |ann| {
        ann.act([Action::Release]);
        ann.wait(500_000);
        ann.sees("How to play");
        assert_eq!(ann.pages.next_tick_in(ann.game, ann.now), None);
        ann.act([Action::Touch(Some(0))]);
        ann.wait(2000);
        ann.sees("2:58");
        ann.act([Action::Finish]);
        ann.wait(1000);
        ann.press(Button::Again);
        ann.wait(2000);
        ann.sees("2:58");
    });
}

#[test]
fn tapped_letters_have_buttons_and_a_drag_starts_afresh() {
    use Action::{Release, Slide, Touch};
    at(ROUND, |ann| {
        ann.act([
            Touch(Some(0)),
            Release,
            Touch(Some(1)),
            Slide(1),
            Slide(6),
            Slide(10),
        ]);
        assert!(!ann.text().contains("Clear"));
        ann.act([Release]);
        ann.sees("net +1");
        for (button, words) in [(Button::Clear, 1), (Button::Submit, 2)] {
            ann.act(
                [0, 5, 10]
                    .into_iter()
                    .flat_map(|cell| [Touch(Some(cell)), Release]),
            );
            ann.press(button);
            assert_eq!(ann.game.boggle().unwrap().round().score().words, words);
            assert!(!ann.text().contains("Clear"));
        }
    });
}

#[test]
fn results_start_with_the_players_words_and_cheer_a_full_house() {
    at(ROUND, |ann| {
        ann.keys("tie quest ");
        ann.act([Action::Finish]);
        ann.sees("Some(0): quest yours  2 tie both  1 equations");
        assert!(!ann.text().contains("every word"));
    });
    at("boggle ca/xt vocabulary basic", |ann| {
        ann.keys("cat act tax ");
        ann.sees("You found every word!");
    });
}

#[test]
fn a_draw_names_those_who_drew() {
    at("together Ann Bo Cy board snrt/oiel/eqtt/rsat", |all| {
        for word in ["tie ", "", "net "] {
            all.wait(1000);
            all.press(Button::Ready);
            all.keys(word);
            all.act([Action::Finish]);
        }
        all.sees("It's a draw between Ann and Cy.");
    });
}

#[test]
fn an_error_goes_when_the_player_tries_again() {
    at("dance", |ann| {
        ann.sees("does not know 'dance'");
        ann.pages.open(ann.game, ROUND);
        ann.keys("zzz t");
        assert!(!ann.text().contains("zzz"));
    });
}

#[test]
fn the_date_goes_back_a_day() {
    at("daily", |ann| {
        ann.keys("20280301");
        ann.press(Button::DayBefore);
        ann.sees("2028-02-29");
    });
}

#[test]
fn a_challenge_is_shared_as_a_code_or_a_link_and_waits_for_start() {
    at(&format!("{ROUND} time 60"), |ann| {
        ann.keys("quest ");
        ann.act([Button::End, Button::End, Button::Share].map(Action::Button));
        let code = ann.shared();
        ann.sees(&code);
        ann.pages.address = Some("https://example.org/averylongfoldernameindeed/");
        let link = ann.shared();
        assert!(link.ends_with(&format!("/#challenge%20{code}")));
        let said = format!("{}Challenge: {code}.\n", "Beat me! ".repeat(40));
        for (friend, text) in [("Bo", code.to_uppercase()), ("Cy", link), ("Di", said)] {
            ann.pages.open(ann.game, &format!("player {friend}"));
            ann.pages.open(ann.game, "challenge");
            ann.act(text.chars().map(Action::Paste).chain([Action::Enter]));
            ann.wait(500_000);
            assert!(!ann.text().contains("Qu"));
            ann.press(Button::Ready);
            ann.sees("Qu");
            ann.sees("1:00");
        }
    });
}

#[test]
fn the_daily_board_is_shared_without_a_pause() {
    at("daily 2027-03-01", |ann| {
        ann.keys("road !s");
        ann.sees("Wordhoard 2027-03-01");
        ann.press(Button::Back);
        ann.sees("road +1");
    });
}

#[test]
fn the_table_judges_traces_and_defines_a_long_list() {
    at("table", |ann| {
        let form = ann.game.kit().form.unwrap();
        form.write("board", &"pers late sin");
        ann.sees("Sorry");
        form.write("board", &"pers late sind");
        form.write(
            "words",
            &format!("{}\nPlate, zebra plate", "zzz ".repeat(500)),
        );
        ann.act([Action::Edited]);
        for text in [
            "plate +2 on and",
            "zebra: not on the board",
            "plate: already found",
            "1 word, 2 points",
        ] {
            ann.sees(text);
        }
        ann.pages.describe(ann.game, &mut |node| {
            if let Node::Board(tiles) = node {
                assert_eq!(tiles.path[..4], [0, 4, 5, 6]);
            }
        });
        assert!(!ann.text().contains("plain"));
        ann.press(Button::AllWords);
        ann.sees("plain");
    });
}

#[test]
fn a_long_meaning_a_long_clue_and_a_long_refusal_are_whole() {
    at(ROUND, |ann| {
        ann.keys("??");
        ann.sees("___s, finis");
    });
    with_game(|game| {
        let mut finger = Finger::new(game, PANEL, ROUND);
        "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzz "
            .chars()
            .for_each(|key| finger.act(Action::Type(key)));
        finger.sees("board");
        finger.tap("end");
        finger.tap("end");
        finger.tap("meaning");
        finger.sees("finis");
    });
}
