//! Asks for the date, where there is no calendar.

use super::{
    action::{Action, Go},
    frame::{ESCAPE, Frame, LOOSE_TILE, Legend},
    shape::{Ink, Kind},
    surface::Area,
};
use crate::{
    options::Command,
    play::{DailyOptions, Date, Request, Wordhoard},
    text::{Phrase, phrase},
};

const FORM: &str = "YYYY-MM-DD";
const DIGIT_WIDTH: usize = 7;
const KEYS: [Legend; 4] = [
    ("Enter", "play", "Play", Action::Enter),
    ("↑", "next day", "Next day", Action::Up),
    ("←", "erase", "Erase", Action::Left),
    ESCAPE,
];

pub(super) struct DatePrompt {
    /// The start of the form, with its dashes.
    typed: Phrase,
    is_refused: bool,
}

impl DatePrompt {
    /// It offers the date that was given last.
    pub(super) fn new(last: Option<Date>) -> Self {
        Self {
            typed: last.map(phrase).unwrap_or_default(),
            is_refused: false,
        }
    }

    pub(super) fn act(&mut self, action: Action, game: &mut Wordhoard<'_>) -> Go {
        let date = (self.typed.parse::<Date>().ok()).filter(|_| self.typed.len() == FORM.len());
        match (action, date) {
            (Action::Type(digit @ '0'..='9') | Action::Paste(digit @ '0'..='9'), _) => {
                if self.typed.len() == FORM.len() {
                    self.typed.clear();
                }
                let dash = if FORM[self.typed.len()..].starts_with('-') {
                    "-"
                } else {
                    ""
                };
                self.typed = phrase(format_args!("{}{dash}{digit}", self.typed));
            }
            (Action::Backspace | Action::Left, _) => {
                self.typed.pop();
                self.typed.truncate(self.typed.trim_end_matches('-').len());
            }
            (Action::EraseAll, _) => self.typed.clear(),
            (Action::Up, Some(date)) => {
                self.typed = phrase(Date::from_ordinal(date.ordinal() + 1)?)
            }
            (Action::Enter, Some(date)) => {
                game.set_today(date);
                return Some(Command::Start(Request::Daily(DailyOptions::default())));
            }
            (Action::Enter, None) => {}
            (Action::Escape, _) => return Some(Command::Home),
            _ => return None,
        }
        self.is_refused = action == Action::Enter;
        None
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>) {
        let height = frame.button_height();
        let top = (frame.footer() - 8 - 2 * height) / 2;
        frame.title("Daily board", "");
        frame.centred(Kind::Text, top, Ink::Strong, "What is today's date?");
        let field = Area::new((frame.centre(FORM.len() + 4), top + 2), FORM.len() + 4, 3);
        let date = format_args!("{}{}", self.typed, &FORM[self.typed.len()..]);
        frame.add(LOOSE_TILE, field, Ink::Accent, date);
        if self.is_refused {
            frame.centred(
                Kind::Message,
                top + 6,
                Ink::Bad,
                "That is not a day of the calendar.",
            );
        }
        for (index, digit) in "1234567890".chars().enumerate() {
            let x = frame.centre(5 * DIGIT_WIDTH) + index % 5 * DIGIT_WIDTH;
            let key = Area::new((x, top + 8 + index / 5 * height), DIGIT_WIDTH, height);
            frame.button(key, Ink::Plain, digit, Action::Type(digit));
        }
        frame.footer_buttons(&KEYS);
    }
}
