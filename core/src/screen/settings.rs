//! The page of the player's settings.

use super::{
    action::{Action, Go},
    frame::{ESCAPE, Frame, Legend},
    shape::{Ink, Kind},
    surface::Area,
};
use crate::{
    options::{Command, settings_for},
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
        let settings = settings_for(game.kit());
        match action {
            Action::Up => self.chosen = (self.chosen + settings.len() - 1) % settings.len(),
            Action::Down | Action::Tab => self.chosen = (self.chosen + 1) % settings.len(),
            Action::Left => self.change(false, game),
            Action::Right | Action::Enter | Action::Type(' ') => self.change(true, game),
            // Each row has two arrows.
            Action::Pick(arrow) if arrow / 2 < settings.len() => {
                self.chosen = arrow / 2;
                self.change(arrow % 2 == 1, game);
            }
            Action::Escape | Action::Type('h' | 'q') => return Some(Command::Home),
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, game: &mut Wordhoard<'_>) {
        let settings = settings_for(game.kit());
        let (preferences, height) = (game.profile().preferences, frame.button_height());
        let (pitch, arrow) = (
            height + usize::from(frame.footer() >= (height + 1) * settings.len() + 4),
            if frame.has_keyboard { 3 } else { 6 },
        );
        let left = frame.centre(NAME_WIDTH + VALUE_WIDTH + 2 * arrow);
        let top = (frame.footer() - pitch * settings.len() - 2) / 2;
        frame.title("Settings", "");
        for (row, setting) in settings.iter().enumerate() {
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
        let note = match &settings[self.chosen] {
            setting if setting.title == "Vocabulary" && !game.kit().follows_settings() => {
                "Not used with the words that you gave."
            }
            setting if setting.title == "Language" && game.kit().language.is_some() => {
                "Not used until you change it."
            }
            setting => (setting.about)(&preferences),
        };
        frame.centred(
            Kind::Message,
            top + pitch * settings.len() + 1,
            Ink::Faint,
            note,
        );
        frame.footer_buttons(&KEYS);
    }

    fn change(&self, is_forwards: bool, game: &mut Wordhoard<'_>) {
        let old = game.profile().preferences;
        game.set_preferences(settings_for(game.kit())[self.chosen].step(old, is_forwards));
    }
}
