//! The first page.

use super::{
    action::{Action, Go},
    frame::{Frame, Legend},
    phrase::{Phrase, phrase},
    shape::{Ink, Kind},
    surface::{Area, Surface},
};
use crate::{
    options::{Arguments, Command},
    play::{BoggleOptions, Daily, DailyOptions, GoblinOptions, Preferences, Request, Wordhoard},
    text::{Counted, Time},
};

/// Each item's key and name. The last is only for a surface that can quit.
const ITEMS: [(&str, &str); 6] = [
    ("T", "Today's board"),
    ("B", "Boggle"),
    ("G", "Goblin"),
    ("S", "Statistics"),
    ("O", "Settings"),
    ("Q", "Quit"),
];
const WIDTH: usize = 40;
const NOTE_WIDTH: usize = 21;
/// The name, and the gap below it.
const NAME_ROWS: usize = 8;
const KEYS: [Legend; 2] = [
    ("↑↓", "choose", "", Action::Down),
    ("Enter", "go", "", Action::Enter),
];

#[derive(Default)]
pub(super) struct Home {
    chosen: usize,
}

impl Home {
    pub(super) fn act(&mut self, action: Action, game: &Wordhoard<'_>, surface: Surface) -> Go {
        let items = items_on(surface);
        let item = match action {
            Action::Up => return self.move_by(items.len() - 1, items.len()),
            Action::Down | Action::Tab => return self.move_by(1, items.len()),
            Action::Enter | Action::Type(' ') => self.chosen,
            Action::Pick(item) => item,
            Action::Type('d') => 0,
            Action::Type(key) => {
                (items.iter()).position(|item| item.0.starts_with(key.to_ascii_uppercase()))?
            }
            _ => return None,
        };
        Some(match items.get(item)?.0 {
            "T" if !game.has_calendar() => Command::AskDate,
            "T" => Command::Start(Request::Daily(DailyOptions::default())),
            "B" => Command::Start(Request::Boggle(BoggleOptions::default())),
            "G" => Command::Start(Request::Goblin(GoblinOptions::default())),
            "S" => Command::Statistics,
            "O" => Command::Settings(Arguments(&[])),
            _ => Command::Quit,
        })
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, game: &mut Wordhoard<'_>) {
        let (items, notes) = (items_on(frame.surface), notes(game));
        let pitch = frame.button_height().max(1 + usize::from(frame.rows >= 24));
        let height = NAME_ROWS + items.len() * pitch + usize::from(frame.has_keyboard);
        let top = (frame.rows - height) / 2;
        draw_name(frame, top);
        for (index, &(key, name)) in items.iter().enumerate() {
            let row = Area::new(
                (frame.centre(WIDTH), top + NAME_ROWS + index * pitch),
                WIDTH,
                pitch,
            );
            let is_chosen = frame.has_keyboard && index == self.chosen;
            let note = notes.get(index).map_or("", Phrase::as_str);
            let item = Kind::Item {
                action: Action::Pick(index),
                key: if frame.has_keyboard { key } else { "" },
                note: &phrase(format_args!("{note:NOTE_WIDTH$}")),
            };
            frame.add(
                item,
                row,
                if is_chosen { Ink::Lit } else { Ink::Strong },
                name,
            );
        }
        frame.footer_buttons(&KEYS);
    }

    fn move_by(&mut self, steps: usize, items: usize) -> Go {
        self.chosen = (self.chosen + steps) % items;
        None
    }
}

fn items_on(surface: Surface) -> &'static [(&'static str, &'static str)] {
    &ITEMS[..ITEMS.len() - usize::from(!surface.can_quit)]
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
fn notes(game: &mut Wordhoard<'_>) -> [Phrase; 3] {
    let (profile, today) = (game.profile(), game.today());
    let Preferences { size, rival, .. } = profile.preferences;
    let daily = match profile.streak(today) {
        0 => phrase(format_args!("{} words for a streak", Daily::STREAK_WORDS)),
        days if today.is_some_and(|today| profile.has_kept_streak_on(today)) => {
            phrase(format_args!("streak: {}", Counted(days, "day")))
        }
        days => phrase(format_args!("keep a streak of {days}")),
    };
    let boggle = match profile.preferences.seconds {
        Some(seconds) => phrase(format_args!("{size}, {}, rival {rival}", Time(seconds))),
        None => phrase(format_args!("{size}, rival {rival}")),
    };
    let guesses = profile.guesses(profile.preferences.letters);
    [
        daily,
        boggle,
        phrase(format_args!("wrong guesses: {guesses}")),
    ]
}
