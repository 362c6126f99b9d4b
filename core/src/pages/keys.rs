//! What a key means on a page. That follows from the page's nodes, and so is the same on all.

use super::node::{ListKind, Node};
use crate::action::{Action, Button};

/// Reads a page's nodes, for one action.
pub(super) struct Keys {
    /// In lower case.
    key: Action,
    /// What the button, the item or the choice that answers to it does.
    pub(super) meaning: Option<Action>,
    /// How many things the arrow keys move among.
    pub(super) stops: usize,
    /// Whether letters are typed into a field here, and so are no way out.
    pub(super) takes_letters: bool,
    /// Whether Enter picks what the arrow keys are on.
    pub(super) has_menu: bool,
    /// Whether the page takes only an answer.
    has_dialog: bool,
}

impl Keys {
    pub(super) fn new(action: Action) -> Self {
        Self {
            key: match action {
                Action::Type(glyph) => Action::Type(glyph.to_ascii_lowercase()),
                _ => action,
            },
            meaning: None,
            stops: 0,
            takes_letters: false,
            has_menu: false,
            has_dialog: false,
        }
    }

    pub(super) fn read(&mut self, node: Node<'_>) {
        let key = self.key;
        match node {
            _ if self.has_dialog => {}
            Node::Dialog(_, [yes, no]) => {
                let answer = match key {
                    Action::Type('y') => Some(yes),
                    Action::Type('n') | Action::Escape | Action::Enter => Some(no),
                    Action::Button(button) if button == yes || button == no => Some(button),
                    _ => None,
                };
                (self.meaning, self.has_dialog) = (answer.map(Action::Button), true);
            }
            // Two keys at once are no slip, so nothing need be asked.
            Node::Button(Button::End) if key == Action::Finish => self.meaning = Some(key),
            Node::Button(button) => {
                let pressed = Action::Button(button);
                if key == pressed || button.key().is_some_and(|(own, _)| own == key) {
                    self.meaning = Some(pressed);
                }
            }
            Node::Choice(choice) => {
                self.stops += 1;
                match key {
                    Action::Choose(row, option)
                        if row == choice.number && option < choice.options.len() =>
                    {
                        self.meaning = Some(key)
                    }
                    _ if !choice.is_chosen => {}
                    Action::Left => self.meaning = Some(choice.step(false)),
                    Action::Right | Action::Enter | Action::Type(' ') => {
                        self.meaning = Some(choice.step(true))
                    }
                    _ => {}
                }
            }
            Node::List(list) if matches!(list.kind, ListKind::Menu | ListKind::Shortcuts) => {
                (self.stops, self.has_menu) = (self.stops + list.len, true);
                (list.items)(&mut |_, item| {
                    let own = item.key.chars().map(|own| own.to_ascii_lowercase());
                    if own.map(Action::Type).eq([key]) {
                        self.meaning = item.action;
                    }
                });
            }
            Node::List(list) if matches!(list.kind, ListKind::Findings(_)) => self.stops = list.len,
            Node::Field(..) | Node::Editor(_) => self.takes_letters = true,
            _ => {}
        }
    }

    /// Where the key takes the arrow keys' place, if it moves that.
    pub(super) fn moved_from(&self, chosen: usize) -> Option<usize> {
        let last = self.stops.checked_sub(1)?;
        Some(match self.key {
            Action::Up | Action::Left if chosen == 0 && self.has_menu => last,
            Action::Down | Action::Right | Action::Tab if chosen >= last && self.has_menu => 0,
            Action::Up | Action::Left | Action::Type('k') => chosen.saturating_sub(1),
            Action::Down | Action::Right | Action::Tab | Action::Type('j') => last.min(chosen + 1),
            Action::First => 0,
            Action::Last => last,
            _ => return None,
        })
    }

    /// Whether the key leads home, on a page that has no other use for it.
    pub(super) fn is_way_out(&self) -> bool {
        let is_way = matches!(
            self.key,
            Action::Enter | Action::Escape | Action::Type('h' | 'q')
        );
        is_way && !self.takes_letters
    }
}
