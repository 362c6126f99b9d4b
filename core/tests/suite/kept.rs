//! Nothing is lost: to a reload, a second window, a new name or midnight.

use std::cell::Cell;

use wordhoard_core::{
    commands::{Command, Mistake, Topic},
    dictionary::Packed,
    history::{Bookmark, Entry, Fault, Journal},
    pages::{Action, Button, Pages},
    play::{Date, Game, Kit, StartError, Winner, Wordhoard},
};

use crate::{
    common::{
        Graded,
        page::text_of,
        player::{Player, console},
        refusal, run,
        shelf::SharedShelf,
        with_pool, words_to_find,
    },
    history::Shared,
    household::with_week,
};

const BOARD: &str = "snrt/oiel/eqtt/rsat";

/// What outlives a window.
#[derive(Default)]
struct House {
    journal: Shared,
    shelf: SharedShelf,
    days_past: Cell<u32>,
}

struct Window<'w, 'a> {
    game: &'w mut Wordhoard<'a>,
    pages: Pages,
}

impl House {
    fn with_kit<T>(&self, work: impl FnOnce(Kit<'_>) -> T) -> T {
        let calendar = || Date::new(2027, 3, 1 + self.days_past.get()).ok();
        with_pool(1 << 14, |pool| {
            let mut kit = Kit::new(Graded::built_in(), Graded::built_in(), pool);
            kit.calendar = &calendar;
            work(kit)
        })
    }

    /// The window is closed unwarned.
    fn open<T>(&self, line: &str, work: impl FnOnce(&mut Window<'_, '_>) -> T) -> T {
        self.with_kit(|kit| {
            let (mut journal, mut shelf) = (self.journal.clone(), self.shelf.clone());
            let (mut game, mut pages) = (Wordhoard::new(kit, 1), Pages::new());
            game.keep_history_in(&mut journal);
            game.keep_match_on(&mut shelf);
            pages.open(&mut game, line);
            work(&mut Window {
                game: &mut game,
                pages,
            })
        })
    }

    fn played(&self, game: Game) -> (u32, u32) {
        self.open("", |window| window.game.profile().won_and_played(game))
    }
}

impl Window<'_, '_> {
    fn text(&mut self) -> String {
        text_of(&mut self.pages, self.game)
    }

    #[track_caller]
    fn sees(&mut self, wanted: &str) {
        let text = self.text();
        assert!(text.contains(wanted), "{text}");
    }

    fn act(&mut self, action: Action) {
        // Long enough apart that none is dropped as late.
        [0, 5000]
            .into_iter()
            .for_each(|now| self.pages.tick(self.game, now));
        self.pages.act(self.game, action, 5000);
    }

    fn press(&mut self, button: Button) {
        self.act(Action::Button(button));
    }

    fn find(&mut self, places: std::ops::Range<usize>) {
        for word in &words_to_find(self.game)[places] {
            self.game.play(word.as_bytes()).unwrap();
        }
    }

    fn found(&self) -> u32 {
        self.game.boggle().unwrap().round().score().words
    }

    fn location(&self) -> String {
        self.pages.location(self.game).to_string()
    }
}

#[test]
fn a_location_comes_back_to_its_match_and_then_to_its_results() {
    let link = format!("boggle {BOARD} time 60");
    for (line, again) in [
        ("boggle", "boggle"),
        (&link, &link),
        (&link, "boggle"),
        ("together Ann Bo", "together"),
    ] {
        let house = House::default();
        let title = house.open(line, |window| {
            assert_eq!(window.location(), line);
            window.find(0..2);
            window.text().lines().next().unwrap().to_owned()
        });
        house.open("goblin", |window| window.game.guess(b"e").unwrap());
        let results = house.open(again, |window| {
            assert_eq!((window.found(), window.game.next_tick_in(0)), (2, None));
            window.sees(&title);
            (0..2).for_each(|_| window.game.end());
            window.text()
        });
        assert_eq!(house.open(again, |window| window.text()), results);
        house.open(
            if line.contains("Ann") {
                "player Ann"
            } else {
                ""
            },
            |_| {},
        );
        assert_eq!(house.played(Game::Boggle).1, 1);
    }
}

#[test]
fn a_beaten_player_comes_back_to_the_goblins_word() {
    let house = House::default();
    let word = house.open("goblin 6 1", |window| {
        window.game.guess(b"z").unwrap();
        window.game.goblin().unwrap().word()
    });
    house.open("goblin", |window| {
        assert_eq!(window.game.goblin().unwrap().word(), word)
    });
    assert!(word.is_some() && house.played(Game::Goblin) == (0, 1));
}

#[test]
fn a_finished_practice_comes_back_to_its_summary() {
    let house = House::default();
    let sit = |answers| {
        with_week(|kit| {
            let (mut journal, mut shelf) = (house.journal.clone(), house.shelf.clone());
            let (mut game, mut pages) = (Wordhoard::new(kit, 1), Pages::new());
            game.keep_history_in(&mut journal);
            game.keep_match_on(&mut shelf);
            pages.open(&mut game, "practice");
            for _ in 0..answers {
                let word = game.practice().unwrap().word().unwrap();
                game.answer(word.as_str());
            }
            assert_eq!(
                text_of(&mut pages, &mut game).contains("Well done"),
                answers < 4
            );
        })
    };
    [4, 2, 0].into_iter().for_each(sit);
    assert_eq!(house.played(Game::Practice), (6, 6));
}

#[test]
fn home_and_again_deal_anew_and_the_unfinished_round_waits() {
    let house = House::default();
    house.open("boggle", |window| window.find(0..3));
    house.open("", |window| {
        window.act(Action::Type('b'));
        for _ in 0..2 {
            assert_eq!((window.found(), window.game.winner()), (0, None));
            window.find(0..1);
            window.game.end();
            window.press(Button::Again);
        }
        window.game.end();
    });
    house.open("continue", |window| assert_eq!(window.found(), 3));
}

#[test]
fn two_windows_share_a_match_and_count_it_once() {
    let house = House::default();
    house.open("boggle", |first| {
        first.find(0..1);
        house.open("boggle", |second| {
            second.find(1..2);
            first.find(2..3);
            second.game.end();
            assert_eq!(second.found(), 3);
        });
        first.game.end();
    });
    assert_eq!(house.played(Game::Boggle).1, 1);
}

#[test]
fn a_challenge_is_played_once() {
    let house = House::default();
    let line = house.open(&format!("boggle {BOARD}"), |window| {
        window.find(0..1);
        window.game.end();
        let line = format!("challenge {}", window.game.challenge().unwrap());
        assert_eq!(refusal(window.game, &line), StartError::AlreadyPlayed);
        run(window.game, "player Bo").unwrap();
        line
    });
    house.open(&line, |window| window.game.end());
    house.open(&line.to_uppercase(), |window| {
        assert_eq!(window.game.winner(), Some(Winner::Opponent));
        assert!(window.game.play(b"question").is_err());
        for _ in 0..9 {
            run(window.game, "boggle 2x2").unwrap();
            window.game.end();
        }
        assert_eq!(refusal(window.game, &line), StartError::AlreadyPlayed);
    });
    assert_eq!(house.played(Game::Boggle).1, 10);
}

#[test]
fn the_golden_shelf_has_results_and_a_game_to_continue() {
    let words = Packed::open(include_bytes!("../golden/v1.pack")).unwrap();
    let mut shelf = SharedShelf::holding(include_str!("../golden/v1.shelf"));
    with_pool(1 << 14, |pool| {
        let (mut game, mut pages) = (
            Wordhoard::new(Kit::new(&words, &words, pool), 1),
            Pages::new(),
        );
        game.keep_match_on(&mut shelf);
        pages.open(&mut game, "boggle");
        assert!(text_of(&mut pages, &mut game).contains("seed 77") && game.winner().is_some());
        run(&mut game, "continue").unwrap();
        assert_eq!(game.goblin().unwrap().goblin().guessed().count(), 2);
    });
}

#[test]
fn the_player_is_remembered_and_named_unless_chosen_for_one_run() {
    let house = House::default();
    house.open("player Annika", |window| {
        window.game.play_as("Bo".parse().ok().as_ref()).unwrap()
    });
    for line in ["", "daily", "boggle", "goblin"] {
        house.open(line, |window| {
            window.sees("Annika");
            window.game.end();
            window.sees("Annika");
        });
    }
    house.open("player -", |_| {});
    assert_eq!(house.open("", |window| window.game.player()), None);
}

#[test]
fn a_new_name_takes_everything_along_and_deleting_asks_first() {
    let house = House::default();
    house.open("daily", |window| window.find(0..10));
    house.open("boggle", |window| window.find(0..2));
    house.open("", |other| {
        house.open("players", |window| {
            window.press(Button::Rename);
            "zoe".chars().for_each(|key| window.act(Action::Type(key)));
            window.press(Button::Done);
        });
        other.sees("Hello, Zoe");
    });
    house.open("continue", |window| assert_eq!(window.found(), 2));
    house.open("daily", |window| {
        assert_eq!(
            (window.found(), window.game.daily().unwrap().streak),
            (10, 1)
        );
        run(window.game, "player Bo").unwrap();
        assert!(matches!(
            run(window.game, "rename ZOE"),
            Err(Mistake::NameTaken)
        ));
        run(window.game, "player -").unwrap();
        assert_eq!(refusal(window.game, "continue"), StartError::NothingSaved);
        assert_eq!(window.game.profile().best_streak(), 0);
        run(window.game, "player zoe").unwrap();
    });
    house.open("delete yes", |window| {
        window.sees("Delete Zoe,");
        window.press(Button::Cancel);
        assert_eq!(window.game.profile().best_streak(), 1);
        (0..2).for_each(|_| window.press(Button::Delete));
        assert!(!window.text().contains("Zoe") && window.text().contains("Bo"));
    });
    house.open("player Zoe", |window| {
        assert_eq!(window.game.profile().best_streak(), 0);
        assert_eq!(refusal(window.game, "continue"), StartError::NothingSaved);
    });
}

#[test]
fn home_shows_what_another_window_has_found() {
    let house = House::default();
    house.open("", |home| {
        home.sees(" 0/");
        house.open("daily", |window| window.find(0..3));
        home.sees(" 3/");
    });
}

#[test]
fn after_midnight_a_board_keeps_no_streak_and_offers_the_next() {
    let house = House::default();
    house.open("daily", |window| {
        window.find(0..9);
        house.days_past.set(1);
        assert!(window.pages.next_tick_in(window.game, 0).is_some());
        window.find(9..12);
        assert_eq!(
            (window.game.profile().best_streak(), &*window.location()),
            (0, "daily")
        );
        window.sees("A new day");
        assert!(!window.text().contains("safe"));
        window.press(Button::NewBoard);
        window.sees("2027-03-02");
    });
}

#[test]
fn lines_offer_the_new_board_too() {
    let house = House::default();
    house.with_kit(|kit| {
        let (mut journal, mut console) = (house.journal.clone(), console(kit, false, false));
        console.add_play(&mut journal);
        console.start(&Command::Show(Topic::Home), "").unwrap();
        let mut player = Player::new(console);
        player.greet();
        assert!(!player.keys("daily\nzzz\n").contains("/new"));
        house.days_past.set(1);
        assert!(player.keys("zzz\n").contains("Type /new"));
        assert!(player.keys("/new\n").contains("2027-03-02"));
    });
}

#[test]
fn giving_up_is_final_though_a_smaller_vocabulary_was_cleared() {
    let house = House::default();
    house.open("daily vocabulary basic", |window| {
        window.find(0..words_to_find(window.game).len())
    });
    house.open("daily", |window| {
        assert_eq!(window.game.winner(), None);
        window.game.end();
    });
    for line in ["daily", "daily vocabulary full"] {
        house.open(line, |window| {
            assert_eq!(window.game.winner(), Some(Winner::Opponent))
        });
    }
}

#[test]
fn a_handicap_compares_exact_shares() {
    House::default().open(
        "together Ann Bo handicap board perslatgsineters",
        |window| {
            for words in [&["tea", "ten"][..], &["pet"]] {
                words
                    .iter()
                    .for_each(|word| _ = window.game.play(word.as_bytes()).unwrap());
                window.game.end();
            }
            window.sees("Ann wins");
        },
    );
}

struct Full;

impl Journal for Full {
    fn append(&mut self, _: &Entry<'_>) -> Result<(), Fault> {
        Err(Fault::Full)
    }

    fn replay(&mut self, _: &mut Bookmark, _: &mut dyn FnMut(&Entry<'_>)) -> Result<(), Fault> {
        Ok(())
    }
}

#[test]
fn words_that_were_not_stored_are_not_said_to_be_kept() {
    House::default().with_kit(|kit| {
        let (mut journal, mut pages) = (Full, Pages::new());
        let mut game = Wordhoard::new(kit, 1);
        game.keep_history_in(&mut journal);
        pages.open(&mut game, "daily");
        let mut window = Window {
            game: &mut game,
            pages,
        };
        window.press(Button::Pause);
        window.sees("are kept");
        window.find(0..1);
        assert!(!window.text().contains("are kept"));
    });
}
