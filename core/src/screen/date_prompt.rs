//! Asks for the date, on a board that has no calendar.

use super::{
    action::Action,
    canvas::{Canvas, phrase},
    frame::{Frame, Legend},
    ink::Ink,
    page::{Context, Go},
};
use crate::play::{DailyOptions, Date, Request};

const FORM: &str = "YYYY-MM-DD";
const KEYS: [Legend; 2] = [
    ("Enter", "play", Action::Enter),
    ("Esc", "home", Action::Escape),
];

pub(super) struct DatePrompt {
    /// The start of the form, with its dashes.
    typed: heapless::String<{ FORM.len() }>,
    is_refused: bool,
}

impl DatePrompt {
    /// It offers the date that was given last.
    pub(super) fn new(last: Option<Date>) -> Self {
        let typed = last.and_then(|date| phrase(date).as_str().try_into().ok());
        Self {
            typed: typed.unwrap_or_default(),
            is_refused: false,
        }
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context<'_, '_>) -> Option<Go> {
        self.is_refused = false;
        match action {
            Action::Text(digit @ b'0'..=b'9') => {
                if self.typed.len() == FORM.len() {
                    self.typed.clear();
                }
                let dash = FORM[self.typed.len()..].starts_with('-').then_some('-');
                for glyph in dash.into_iter().chain([digit.into()]) {
                    self.typed.push(glyph).ok()?;
                }
            }
            Action::Backspace => {
                self.typed.pop();
                self.typed.truncate(self.typed.trim_end_matches('-').len());
            }
            Action::EraseAll => self.typed.clear(),
            Action::Enter => match self.typed.parse() {
                Ok(date) if self.typed.len() == FORM.len() => {
                    cx.career.told_date = Some(date);
                    return Some(Go::Start(Request::Daily(DailyOptions::default())));
                }
                _ => self.is_refused = true,
            },
            Action::Escape => return Some(Go::Home),
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let frame = Frame::of(canvas);
        let (x, y) = (canvas.centre(FORM.len()), frame.height / 2 - 1);
        frame.title(canvas, "Daily board", "");
        canvas.centred(y - 3, Ink::Strong, "What is today's date?");
        canvas.outline((x - 2, y - 1), (FORM.len() + 4, 3), Ink::Faint);
        canvas.text((x, y), Ink::Faint, FORM);
        canvas.text((x, y), Ink::Accent, &self.typed);
        if self.is_refused {
            canvas.centred(y + 3, Ink::Bad, "That is not a day of the calendar.");
        }
        frame.keys(canvas, &KEYS);
    }
}
