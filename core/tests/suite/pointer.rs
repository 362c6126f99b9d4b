//! The screen through its public items alone: a pointer, and a painter of the test's own.

use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::{
    boggle::{Rules, Solver},
    dictionary::Vocabulary,
    play::{Game, Wordhoard},
    screen::{Action, Area, Kind, Point, Screen, Surface},
};

use crate::common::{Graded, seeded, with_game};

const PANEL: Surface = Surface::new(40, 20, (8, 12));
const PHONE: Surface = Surface::new(40, 35, (9, 18));

/// What the painter keeps of a widget.
#[derive(Debug)]
pub(crate) struct Painted {
    area: Area,
    text: String,
    is_button: bool,
    cell: Option<usize>,
}

pub(crate) struct Finger<'g, 'a> {
    game: &'g mut Wordhoard<'a>,
    screen: Screen,
    surface: Surface,
    now: u32,
}

impl<'g, 'a> Finger<'g, 'a> {
    pub(crate) fn new(game: &'g mut Wordhoard<'a>, surface: Surface, line: &str) -> Self {
        let mut screen = Screen::new();
        screen.resize(game, surface);
        screen.open(game, line);
        Self {
            game,
            screen,
            surface,
            now: 0,
        }
    }

    /// The page, whose widgets must lie within the surface and apart.
    pub(crate) fn look(&mut self) -> Vec<Painted> {
        let mut page: Vec<Painted> = Vec::new();
        self.screen.draw(self.game, &mut |widget| {
            let Area { x, y, .. } = widget.area;
            let (right, bottom) = (widget.area.right(), widget.area.bottom());
            assert!(
                right <= self.surface.columns && bottom <= self.surface.rows,
                "{widget:?}"
            );
            let is_under = |other: &&Painted| {
                other.area.x < right
                    && x < other.area.right()
                    && other.area.y < bottom
                    && y < other.area.bottom()
            };
            let under = page.iter().find(is_under);
            assert!(
                under.is_none(),
                "{widget:?} is over {under:?} on {:?}",
                self.surface
            );
            page.push(Painted {
                area: widget.area,
                text: widget.text.trim().to_lowercase(),
                is_button: widget.kind.action().is_some(),
                cell: match widget.kind {
                    Kind::Tile { cell, .. } => cell,
                    _ => None,
                },
            });
        });
        page
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.screen.act(self.game, action, self.now);
    }

    pub(crate) fn wait(&mut self, millis: u32) {
        self.screen.tick(self.game, self.now);
        self.now += millis;
        self.screen.tick(self.game, self.now);
    }

    /// A little off the middle of the first button whose label starts so.
    #[track_caller]
    pub(crate) fn find(&mut self, label: &str) -> Point {
        let page = self.look();
        let mut buttons = page.iter().filter(|widget| widget.is_button);
        let exact = buttons.clone().find(|button| button.text == label);
        let button = exact.or(buttons.find(|button| button.text.starts_with(label)));
        let area = button
            .unwrap_or_else(|| panic!("no {label} in {page:#?}"))
            .area;
        assert!(
            self.surface.has_keyboard || area.height >= 2,
            "{label} is too low"
        );
        let Point { x, y } = area.middle();
        Point { x: x + 3, y: y - 3 }
    }

    #[track_caller]
    pub(crate) fn tap(&mut self, label: &str) {
        let point = self.find(label);
        self.act(Action::Press(point));
        self.act(Action::Release);
        self.wait(1000);
    }

    /// Drags the board's first few everyday words in straight lines, and returns their points.
    fn drag_words(&mut self, count: usize) -> u32 {
        let (board, mut paths) = (self.game.boggle().unwrap().round().board(), Vec::new());
        let solved =
            Graded::built_in().solve_graded(board, Rules::default(), &mut |word, path, grade| {
                if grade <= Vocabulary::Everyday {
                    paths.push((
                        Vec::from_iter(path.cells()),
                        Rules::default().points(word.len()),
                    ));
                }
            });
        assert!(solved.is_ok() && paths.len() >= count);
        let page = self.look();
        let middle = |cell| {
            page.iter()
                .find(|widget| widget.cell == Some(cell))
                .unwrap()
                .area
                .middle()
        };
        for (path, _) in &paths[..count] {
            self.act(Action::Press(middle(path[0])));
            for (pair, eighth) in path
                .windows(2)
                .flat_map(|pair| (1..=8).map(move |n| (pair, n)))
            {
                let (from, to) = (middle(pair[0]), middle(pair[1]));
                let along = |from: usize, to: usize| (from * (8 - eighth) + to * eighth) / 8;
                let (x, y) = (along(from.x, to.x) + 4, along(from.y, to.y) - 2);
                self.act(Action::Drag(Point { x, y }));
            }
            self.act(Action::Release);
        }
        paths[..count].iter().map(|(_, points)| points).sum()
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) {
        let page = self.look();
        assert!(
            page.iter().any(|widget| widget.text.contains(text)),
            "no {text} in {page:#?}"
        );
    }
}

fn on(surface: Surface, line: &str, test: impl FnOnce(&mut Finger<'_, '_>)) {
    with_game(|game| test(&mut Finger::new(game, surface, line)));
}

fn with_keyboard(mut surface: Surface) -> Surface {
    surface.has_keyboard = true;
    surface
}

#[test]
fn every_page_is_played_by_pointer() {
    for surface in [PANEL, PHONE, with_keyboard(Surface::new(110, 36, (1, 2)))] {
        on(surface, "", |finger| {
            finger.tap("boggle");
            let points = finger.drag_words(5);
            finger.tap("hint");
            finger.tap("pause");
            finger.wait(500_000);
            finger.tap("play on");
            finger.tap("end");
            finger.sees("end this round now?");
            finger.tap("end");
            assert_eq!(finger.game.profile().best_round(), points);
            finger.tap("home");

            finger.tap("goblin");
            let mut letters = "eaiousrntlcdmphgbfkwyvzxjq".matches(|_| true);
            while finger.game.winner().is_none() {
                finger.tap(letters.next().unwrap());
            }
            finger.sees("he held");
            finger.tap("home");

            for keys in [
                &["2", "0", "2", "7", "0", "2", "2", "9", "erase", "8"][..],
                &["next day"],
            ] {
                finger.tap("today");
                keys.iter().for_each(|key| finger.tap(key));
                finger.tap("done");
                finger.drag_words(10);
                finger.sees("safe");
                finger.tap("give up");
                finger.tap("give up");
                finger.sees("you gave up");
                finger.tap("home");
            }

            finger.tap("settings");
            finger.tap(">");
            finger.sees("5x5");
            finger.tap("home");
            finger.tap("statistics");
            finger.sees("2 games, 0 cleared");
            finger.sees("2 days; best streak 2");
            let played = [Game::Boggle, Game::Goblin]
                .map(|game| finger.game.profile().won_and_played(game).1);
            assert_eq!(played, [1, 1]);
        });
    }
}

#[test]
fn tiles_are_square_and_as_large_as_the_surface_allows() {
    for (surface, side) in [(PANEL, 48), (PHONE, 90)] {
        on(surface, "boggle", |finger| {
            let tile = finger
                .look()
                .iter()
                .find(|widget| widget.cell.is_some())
                .unwrap()
                .area;
            assert_eq!(
                (tile.width * surface.cell.0, tile.height * surface.cell.1),
                (side, side)
            );
        });
    }
}

#[test]
fn a_bad_line_opens_home_with_a_message() {
    for (line, cause) in [
        ("dance\x1b", "'dance?'"),
        ("goblin 64", "64-letter"),
        (&"x".repeat(999), "too long"),
    ] {
        on(PHONE, line, |finger| {
            finger.sees(cause);
            finger.tap("boggle");
            assert!(finger.game.boggle().is_some());
        });
    }
}

#[test]
fn every_letter_key_on_the_panel_is_in_view_and_as_large_as_a_phones() {
    for (line, button, columns) in [("goblin", "hint", 4), ("player", "new", 5)] {
        on(PANEL, line, |finger| {
            finger.tap(button);
            let page = finger.look();
            let is_key = |it: &&Painted| it.is_button && it.text.len() == 1;
            let sizes = (page.iter().filter(is_key)).map(|key| (key.area.width, key.area.height));
            assert_eq!(Vec::from_iter(sizes), [(columns, 3); 26], "{line}");
        });
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn widgets_stay_apart_and_within_any_surface(
        (columns, rows) in prop_oneof![(40..50_usize, 20..40_usize), (40..160_usize, 20..70_usize)],
        cell in select(&[(1, 2), (2, 3), (1, 1)][..]),
        (has_keyboard, has_whole_cells, can_quit) in any::<(bool, bool, bool)>(),
        line in select(&["", "stats", "settings", "rules", "together Ann Bo", "daily", "daily 2027-03-01", "boggle", "boggle 5x5 time 20", "boggle 2x6", "goblin", "goblin 14 25 repeats debug", "goblin 3 2"][..]),
        taps in vec(any::<prop::sample::Index>(), 0..40),
    ) {
        let mut surface = Surface::new(columns, rows, cell);
        (surface.has_keyboard, surface.has_whole_cells, surface.can_quit) = (has_keyboard, has_whole_cells, can_quit);
        on(surface, line, |finger| {
            for tap in taps {
                let page = finger.look();
                let buttons = Vec::from_iter(page.iter().filter(|widget| widget.is_button));
                assert_eq!(buttons.is_empty(), !finger.screen.is_open(), "{page:#?}");
                if !buttons.is_empty() {
                    finger.act(Action::Press(tap.get(&buttons).area.middle()));
                    finger.wait(1000);
                }
            }
        });
    }
}
