//! The first page.

use core::fmt;

use super::{
    action::{Action, Go},
    frame::{Frame, Legend},
    shape::{Ink, Kind},
    surface::{Area, Surface},
};
use crate::{
    options::{Arguments, Command},
    play::{BoggleOptions, Daily, DailyOptions, GoblinOptions, Preferences, Request, Wordhoard},
    text::{Time, phrase},
};

/// Each item's key and name: the games, and then the rest.
const ITEMS: [(&str, &str); 10] = [
    ("T", "Today's board"),
    ("B", "Boggle"),
    ("G", "Goblin"),
    ("R", "Practice"),
    ("M", "Together"),
    ("P", "Players"),
    ("S", "Statistics"),
    ("O", "Settings"),
    ("H", "How to play"),
    ("Q", "Quit"),
];
type Note = heapless::String<NOTE_WIDTH>;

const WIDTH: usize = 40;
const NOTE_WIDTH: usize = 21;
/// The name, and the gap below it.
const NAME_ROWS: usize = 8;
const KEYS: [Legend; 2] = [
    ("↑↓", "choose", "", Action::Down),
    ("Enter", "go", "", Action::Enter),
];

pub(super) struct Home {
    chosen: usize,
    can_practise: bool,
}

impl Home {
    pub(super) fn new(game: &Wordhoard<'_>) -> Self {
        Self {
            chosen: 0,
            can_practise: game.has_short_list(),
        }
    }

    pub(super) fn act(&mut self, action: Action, game: &Wordhoard<'_>, surface: Surface) -> Go {
        let mut items = self.items(game, surface);
        let count = items.clone().count();
        let (key, _) = match action {
            Action::Up | Action::Left => return self.move_by(count - 1, count),
            Action::Down | Action::Right | Action::Tab => return self.move_by(1, count),
            Action::Enter | Action::Type(' ') => items.nth(self.chosen)?,
            Action::Pick(item) => items.nth(item)?,
            Action::Type('d') => ITEMS[0],
            Action::Type(key) => items.find(|item| item.0.starts_with(key.to_ascii_uppercase()))?,
            _ => return None,
        };
        Some(match key {
            "T" if !game.has_calendar() => Command::AskDate,
            "T" => Command::Start(Request::Daily(DailyOptions::default())),
            "B" => Command::Start(Request::Boggle(BoggleOptions::default())),
            "G" => Command::Start(Request::Goblin(GoblinOptions::default())),
            "R" => Command::Practice,
            "M" => Command::Together(&[]),
            "P" => Command::Player(&[]),
            "S" => Command::Statistics,
            "O" => Command::Settings(Arguments(&[])),
            "H" => Command::Rules,
            _ => Command::Quit,
        })
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, game: &mut Wordhoard<'_>) {
        let (items, notes) = (
            self.items(game, frame.surface),
            notes(game, self.can_practise),
        );
        let games = 3 + usize::from(self.can_practise);
        // The rest share rows.
        let across = if frame.has_keyboard { 2 } else { 3 };
        let others = items.clone().count() - games;
        let rows = games + others.div_ceil(across);
        let room = frame.rows - NAME_ROWS - if frame.has_keyboard { 2 } else { 0 };
        let pitch = (room / rows).min(frame.button_height().max(2));
        let top = (room - rows * pitch) / 2;
        draw_name(frame, top);
        if let Some(name) = game.player() {
            frame.centred(
                Kind::Text,
                top + NAME_ROWS - 2,
                Ink::Accent,
                format_args!("Hello, {name}"),
            );
        }
        for (index, (key, name)) in items.enumerate() {
            let (x, row, width) = match index.checked_sub(games) {
                None => (0, index, WIDTH),
                Some(place) => {
                    let (row, column) = (place / across, place % across);
                    // Buttons for a thumb fill a short last row.
                    let in_row = match frame.has_keyboard {
                        true => across,
                        false => across.min(others - row * across),
                    };
                    let [left, right] = [column, column + 1].map(|edge| edge * WIDTH / in_row);
                    (left, games + row, right - left)
                }
            };
            let area = Area::new(
                (frame.centre(WIDTH) + x, top + NAME_ROWS + row * pitch),
                width,
                pitch,
            );
            let is_chosen = frame.takes_keys() && index == self.chosen;
            let note = notes[..games]
                .get(index)
                .map(|note| phrase(format_args!("{note:NOTE_WIDTH$}")));
            let item = Kind::Item {
                action: Action::Pick(index),
                key: if frame.has_keyboard { key } else { "" },
                note: &note.unwrap_or_default(),
            };
            frame.add(
                item,
                area,
                if is_chosen { Ink::Lit } else { Ink::Strong },
                name,
            );
        }
        frame.footer_buttons(&KEYS);
    }

    fn items(
        &self,
        game: &Wordhoard<'_>,
        surface: Surface,
    ) -> impl Iterator<Item = (&'static str, &'static str)> + Clone + use<> {
        let (can_practise, has_players) = (self.can_practise, game.has_players());
        ITEMS.into_iter().filter(move |&(key, _)| match key {
            "R" => can_practise,
            "M" | "P" => has_players,
            "Q" => surface.can_quit,
            _ => true,
        })
    }

    fn move_by(&mut self, steps: usize, items: usize) -> Go {
        self.chosen = (self.chosen + steps) % items;
        None
    }
}

/// The game's name, as two paths of tiles.
fn draw_name(frame: &mut Frame<'_>, top: usize) {
    let (pitch, width) = match frame.has_whole_cells {
        true => (8, 7),
        false => (frame.square(3).min(8), frame.square(3).min(8)),
    };
    for (y, word, ink) in [(top, "WORD", Ink::Lit), (top + 3, "HOARD", Ink::LitGood)] {
        let (left, mut from) = (frame.centre(pitch * (word.len() - 1) + width), None);
        for (x, letter) in (left..).step_by(pitch).zip(word.chars()) {
            let (tile, cell, step) = (Area::new((x, y), width, 3), None, None);
            frame.add(Kind::Tile { cell, step, from }, tile, ink, letter);
            from = Some(tile);
        }
    }
}

/// What each game has in store.
fn notes(game: &mut Wordhoard<'_>, has_short_list: bool) -> [Note; 4] {
    let note = |text: fmt::Arguments<'_>| phrase(text).chars().take(NOTE_WIDTH).collect();
    let profile = game.profile();
    let Preferences {
        size,
        rival,
        letters,
        ..
    } = profile.preferences;
    let daily = match (game.todays_progress(), profile.streak(game.today())) {
        (Some(today), 0) => note(format_args!("{}/{} words", today.found, today.total)),
        (Some(today), days) => note(format_args!(
            "{}/{}, streak {days}",
            today.found, today.total
        )),
        (None, 0) => note(format_args!("{} words for a streak", Daily::STREAK_WORDS)),
        (None, days) => note(format_args!("keep a streak of {days}")),
    };
    let boggle = match profile.preferences.seconds {
        Some(seconds) => note(format_args!("{size}, {}, rival {rival}", Time(seconds))),
        None => note(format_args!("{size}, rival {rival}")),
    };
    let goblin = match has_short_list {
        true => note(format_args!("a word of the list")),
        false => note(format_args!("wrong guesses: {}", profile.guesses(letters))),
    };
    [
        daily,
        boggle,
        goblin,
        note(format_args!("every word in turn")),
    ]
}
