//! The first page.

use super::{
    action::Action,
    canvas::{Canvas, Phrase, phrase},
    frame::{Frame, Legend},
    ink::Ink,
    page::{Context, Go},
    scoreboard::Time,
};
use crate::{
    play::{BoggleOptions, Daily, DailyOptions, GoblinOptions, Preferences, Request},
    text::Counted,
};

/// Each item's key and name.
const ITEMS: [(u8, &str); 6] = [
    (b't', "Today's board"),
    (b'b', "Boggle"),
    (b'g', "Goblin"),
    (b's', "Statistics"),
    (b'o', "Settings"),
    (b'q', "Quit"),
];
const WIDTH: usize = 40;
const NAME_WIDTH: usize = 18;
const KEYS: [Legend; 2] = [
    ("↑↓", "choose", Action::Down),
    ("Enter", "go", Action::Enter),
];

pub(super) struct Home {
    chosen: usize,
}

impl Home {
    pub(super) const FIRST: Self = Self { chosen: 0 };

    pub(super) fn act(&mut self, action: Action, cx: &Context<'_, '_>) -> Option<Go> {
        let item = match action {
            Action::Up => return self.move_by(ITEMS.len() - 1),
            Action::Down | Action::Tab => return self.move_by(1),
            Action::Enter | Action::Text(b' ') => self.chosen,
            Action::Pick(item) => item,
            Action::Text(b'd') => 0,
            Action::Text(key) => ITEMS.iter().position(|item| item.0 == key)?,
            _ => return None,
        };
        Some(match ITEMS[item].0 {
            // A board that was told the date yesterday cannot know that the day has changed.
            b't' if !cx.career.has_calendar() => Go::AskDate,
            b't' => Go::Start(Request::Daily(DailyOptions::default())),
            b'b' => Go::Start(Request::Boggle(BoggleOptions::default())),
            b'g' => Go::Start(Request::Goblin(GoblinOptions::default())),
            b's' => Go::Statistics,
            b'o' => Go::Settings,
            _ => Go::Quit,
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, cx: &mut Context<'_, '_>) {
        let frame = Frame::of(canvas);
        let spacing = if frame.height >= 24 { 2 } else { 1 };
        let top = (frame.height - 9 - 6 * spacing) / 2;
        draw_name(canvas, top);
        let (left, notes) = (canvas.centre(WIDTH), notes(cx));
        for (index, (key, name)) in ITEMS.into_iter().enumerate() {
            let y = top + 8 + index * spacing;
            let ink = if index == self.chosen {
                Ink::Lit
            } else {
                Ink::Strong
            };
            canvas.put((left + 1, y), Ink::Accent, key.to_ascii_uppercase().into());
            canvas.text((left + 3, y), ink, format_args!(" {name} "));
            canvas.text(
                (left + NAME_WIDTH + 1, y),
                Ink::Faint,
                notes.get(index).map_or("", Phrase::as_str),
            );
            canvas.button((left, y), left + WIDTH, Action::Pick(index));
        }
        frame.keys(canvas, &KEYS);
    }

    fn move_by(&mut self, items: usize) -> Option<Go> {
        self.chosen = (self.chosen + items) % ITEMS.len();
        None
    }
}

/// The game's name, in tiles.
fn draw_name(canvas: &mut Canvas, top: usize) {
    for (row, (word, ink)) in [("WORD", Ink::Lit), ("HOARD", Ink::LitGood)]
        .into_iter()
        .enumerate()
    {
        let (left, y) = (canvas.centre(8 * word.len() - 1), top + 3 * row);
        for (index, letter) in word.chars().enumerate() {
            let x = left + 8 * index;
            canvas.outline((x, y), (7, 3), Ink::Faint);
            canvas.text((x + 1, y + 1), ink, format_args!("  {letter}  "));
            if index > 0 {
                canvas.put((x - 1, y + 1), ink.unlit(), '━');
            }
        }
    }
}

/// What each game has in store.
fn notes(cx: &mut Context<'_, '_>) -> [Phrase; 3] {
    let (profile, today) = (cx.career.profile(), cx.career.today());
    let Preferences {
        size,
        seconds,
        rival,
        ..
    } = profile.preferences;
    let daily = match profile.streak(today) {
        0 => phrase(format_args!("{} words for a streak", Daily::STREAK_WORDS)),
        days if today.is_some_and(|today| profile.has_kept_streak_on(today)) => {
            phrase(format_args!("streak: {}", Counted(days, "day")))
        }
        days => phrase(format_args!("keep a streak of {days}")),
    };
    let boggle = match seconds {
        Some(seconds) => phrase(format_args!("{size}, {}, rival {rival}", Time(seconds))),
        None => phrase(format_args!("{size}, rival {rival}")),
    };
    let guesses = profile.guesses(GoblinOptions::default().letters_and_guesses().0);
    [
        daily,
        boggle,
        phrase(format_args!("wrong guesses: {guesses}")),
    ]
}
