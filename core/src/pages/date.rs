//! Asks for the date, where there is no calendar.

use super::node::{Ink, Item, ListKind, Node, Nodes, offer};
use crate::{
    action::{Action, Button},
    commands::Command,
    date::Date,
    messages::Message,
    text::{Phrase, phrase},
};

const FORM: &str = "YYYY-MM-DD";

pub(super) struct DatePage {
    /// The start of the form, with its dashes.
    typed: Phrase,
    is_refused: bool,
}

impl DatePage {
    /// It offers the date that was given last.
    pub(super) fn new(last: Option<Date>) -> Self {
        Self {
            typed: last.map(phrase).unwrap_or_default(),
            is_refused: false,
        }
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Command<'static>> {
        let is_whole = self.typed.len() == FORM.len();
        match (action, self.typed.parse::<Date>().ok().filter(|_| is_whole)) {
            (Action::Type(digit @ '0'..='9') | Action::Paste(digit @ '0'..='9'), _) => {
                if is_whole {
                    self.typed.clear();
                } else if FORM[self.typed.len()..].starts_with('-') {
                    let _ = self.typed.push('-');
                }
                let _ = self.typed.push(digit);
            }
            (Action::Backspace | Action::Button(Button::Erase), _) => {
                self.typed.pop();
                self.typed.truncate(self.typed.trim_end_matches('-').len());
            }
            (Action::EraseAll, _) => self.typed.clear(),
            (Action::Button(Button::NextDay), Some(date)) => {
                self.typed = phrase(Date::from_ordinal(date.ordinal() + 1)?)
            }
            (Action::Button(Button::DayBefore), Some(date)) => {
                self.typed = phrase(Date::from_ordinal(date.ordinal() - 1)?)
            }
            (Action::Button(Button::Done), Some(date)) => return Some(Command::Today(date)),
            (Action::Button(Button::Done), None) => {}
            _ => return None,
        }
        self.is_refused = action == Action::Button(Button::Done);
        None
    }

    pub(super) fn describe(&self, nodes: &mut Nodes<'_>) {
        let shown = phrase(format_args!("{}{}", self.typed, &FORM[self.typed.len()..]));
        nodes(Node::Title(Message::DailyBoard, Message::Nothing));
        nodes(Node::Field(Message::AskDate, &shown));
        nodes(Node::list(ListKind::Keypad, 10, &|items| {
            for (place, digit) in "1234567890".chars().enumerate() {
                let item = Item::new(Ink::Plain, Message::Text(&digit));
                items(place, item.doing(Action::Type(digit)));
            }
        }));
        if self.is_refused {
            nodes(Node::Notice(Ink::Bad, Message::NoSuchDay));
        }
        use Button::*;
        offer(&[Done, DayBefore, NextDay, Erase, Leave], nodes);
    }
}
