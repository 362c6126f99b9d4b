//! The page of the player's settings.

use super::{
    action::{Action, Go},
    frame::{ESCAPE, Frame, Legend},
    shape::{Ink, Kind},
    surface::Area,
};
use crate::{
    options::{Command, SETTINGS},
    play::Wordhoard,
    text::phrase,
};

const NAME_WIDTH: usize = 14;
const VALUE_WIDTH: usize = 12;
const KEYS: [Legend; 3] = [
    ("↑↓", "choose", "", Action::Down),
    ("←→", "change", "", Action::Right),
    ESCAPE,
];

#[derive(Default)]
pub(super) struct SettingsPage {
    chosen: usize,
}

impl SettingsPage {
    pub(super) fn act(&mut self, action: Action, game: &mut Wordhoard<'_>) -> Go {
        match action {
            Action::Up => self.chosen = (self.chosen + SETTINGS.len() - 1) % SETTINGS.len(),
            Action::Down | Action::Tab => self.chosen = (self.chosen + 1) % SETTINGS.len(),
            Action::Left => self.change(false, game),
            Action::Right | Action::Enter | Action::Type(' ') => self.change(true, game),
            // Each row has two arrows.
            Action::Pick(arrow) if arrow / 2 < SETTINGS.len() => {
                self.chosen = arrow / 2;
                self.change(arrow % 2 == 1, game);
            }
            Action::Escape | Action::Type('h' | 'q') => return Some(Command::Home),
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, game: &mut Wordhoard<'_>) {
        let (preferences, height) = (game.profile().preferences, frame.button_height());
        let (pitch, arrow) = (
            height + usize::from(frame.footer() >= (height + 1) * SETTINGS.len() + 4),
            if frame.has_keyboard { 3 } else { 6 },
        );
        let left = frame.centre(NAME_WIDTH + VALUE_WIDTH + 2 * arrow);
        let top = (frame.footer() - pitch * SETTINGS.len() - 2) / 2;
        frame.title("Settings", "");
        for (row, setting) in SETTINGS.iter().enumerate() {
            let (x, y) = (left + NAME_WIDTH, top + pitch * row);
            let ink = if row == self.chosen {
                Ink::Lit
            } else {
                Ink::Strong
            };
            frame.text((left, y + (height - 1) / 2), Ink::Plain, setting.title);
            frame.sign(
                Area::new((x, y), arrow, height),
                '<',
                format_args!("{}: previous", setting.title),
                Action::Pick(2 * row),
            );
            let value = phrase(format_args!("{:#}", setting.value(preferences)));
            let field = Area::new((x + arrow, y), VALUE_WIDTH, height);
            frame.add(
                Kind::Text,
                field,
                ink,
                format_args!("{:^VALUE_WIDTH$}", value.as_str()),
            );
            let forwards = Area::new((field.right(), y), arrow, height);
            frame.sign(
                forwards,
                '>',
                format_args!("{}: next", setting.title),
                Action::Pick(2 * row + 1),
            );
        }
        let note = match &SETTINGS[self.chosen] {
            setting if setting.title == "Vocabulary" && !game.kit().follows_settings() => {
                "Not used with the words that you gave."
            }
            setting => (setting.about)(&preferences),
        };
        frame.centred(
            Kind::Message,
            top + pitch * SETTINGS.len() + 1,
            Ink::Faint,
            note,
        );
        frame.footer_buttons(&KEYS);
    }

    fn change(&self, is_forwards: bool, game: &mut Wordhoard<'_>) {
        let old = game.profile().preferences;
        game.set_preferences(SETTINGS[self.chosen].step(old, is_forwards));
    }
}
