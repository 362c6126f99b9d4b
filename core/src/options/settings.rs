//! The player's settings, for the menu and the screen alike. A new one is a row here.

use core::fmt::{self, Display, Formatter};

use super::{arguments::Arguments, field::Field, mistake::Mistake};
use crate::{
    alphabet::Language,
    commands::Named,
    dictionary::Vocabulary,
    play::{BoggleOptions, Kit, Preferences},
    text::Time,
};

const UNTIMED: &str = "untimed";

pub(crate) struct Setting {
    /// At the menu.
    name: &'static str,
    /// On the screen.
    pub(crate) title: &'static str,
    /// The values that the screen steps through, as they are typed.
    choices: &'static [&'static str],
    read: fn(&mut Preferences, &[u8]) -> Result<(), Mistake<'static>>,
    /// Writes the value as it is typed or, with `{:#}`, as the screen shows it.
    write: fn(&Preferences, &mut Formatter<'_>) -> fmt::Result,
    /// What the value means.
    pub(crate) about: fn(&Preferences) -> &'static str,
}

const SETTINGS: [Setting; 6] = [
    Setting {
        name: "size",
        title: "Size",
        choices: &["3x3", "4x4", "5x5", "6x6"],
        read: |p, text| set(&mut p.size, |size| Field::Size(size).read("size", text)),
        write: |p, f| p.size.fmt(f),
        about: |_| "The size of a Boggle board.",
    },
    Setting {
        name: "time",
        title: "Clock",
        choices: &["60", "120", "180", "300", "600", UNTIMED],
        read: |p, text| {
            p.seconds = None;
            match text == UNTIMED.as_bytes() {
                true => Ok(()),
                false => {
                    Field::Number(&mut p.seconds, 1, BoggleOptions::MAX_SECONDS).read("time", text)
                }
            }
        },
        write: |p, f| match (p.seconds, f.alternate()) {
            (Some(seconds), true) => Time(seconds).fmt(f),
            (Some(seconds), false) => seconds.fmt(f),
            (None, _) => f.write_str(UNTIMED),
        },
        about: |_| "The time for a round of Boggle.",
    },
    Setting {
        name: "vocabulary",
        title: "Vocabulary",
        choices: &["basic", "everyday", "clean", "full"],
        read: |p, text| {
            set(&mut p.vocabulary, |vocabulary| {
                Field::Vocabulary(vocabulary).read("vocabulary", text)
            })
        },
        write: |p, f| f.write_str(p.vocabulary.name()),
        about: |p| match p.vocabulary {
            Vocabulary::Basic => "What a child or a learner knows.",
            Vocabulary::Everyday => "What most adults know.",
            Vocabulary::Clean => "Rare words too.",
            Vocabulary::Full => "Rare words, and coarse ones too.",
        },
    },
    Setting {
        name: "rival",
        title: "Rival",
        choices: &["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"],
        read: |p, text| {
            set(&mut p.rival, |rival| {
                Field::Number(rival, 1, BoggleOptions::MAX_RIVAL).read("rival", text)
            })
        },
        write: |p, f| {
            write!(
                f,
                "{}{}",
                if f.alternate() { "level " } else { "" },
                p.rival
            )
        },
        about: |_| "Up after a win, and down after a loss.",
    },
    Setting {
        name: "letters",
        title: "Goblin's word",
        choices: &["4", "5", "6", "7", "8", "9", "10"],
        read: |p, text| {
            set(&mut p.letters, |letters| {
                Field::Length(letters).read("letters", text)
            })
        },
        write: |p, f| {
            write!(
                f,
                "{}{}",
                p.letters,
                if f.alternate() { " letters" } else { "" }
            )
        },
        about: |_| "A longer word is easier to find.",
    },
    Setting {
        name: "language",
        title: "Language",
        choices: &["en", "es", "fr", "de"],
        read: |p, text| {
            p.language =
                Language::named(text).ok_or(Mistake::Choice("language", Language::LABELS))?;
            Ok(())
        },
        write: |p, f| {
            f.write_str(if f.alternate() {
                p.language.english_name()
            } else {
                p.language.code()
            })
        },
        about: |_| "The language of the words.",
    },
];

/// Those that the screen offers. The last is of no use with only one language.
pub(crate) fn settings_for(kit: &Kit<'_>) -> &'static [Setting] {
    &SETTINGS[..SETTINGS.len() - usize::from(kit.languages.is_none())]
}

impl Setting {
    /// Moves to the next choice, going round at the end. From any other value, to the first.
    pub(crate) fn step(&self, old: Preferences, is_forwards: bool) -> Preferences {
        let choices = self.choices.iter().map(|choice| {
            let mut new = old;
            (self.read)(&mut new, choice.as_bytes()).map_or(old, |()| new)
        });
        let by = if is_forwards { 1 } else { choices.len() - 1 };
        let place = choices.clone().position(|choice| choice == old);
        let next = choices.cycle().nth(place.map_or(0, |place| place + by));
        next.unwrap_or(old)
    }

    pub(crate) fn value(&self, preferences: Preferences) -> impl Display {
        fmt::from_fn(move |f| (self.write)(&preferences, f))
    }
}

/// Makes the changes in a line such as `size 5x5 untimed`.
pub(crate) fn edit_settings(
    mut preferences: Preferences,
    mut changes: Arguments<'_>,
) -> Result<Preferences, Mistake<'static>> {
    while let Some(word) = changes.take() {
        let (name, value) = match word {
            b"untimed" => (&b"time"[..], word),
            [b'0'..=b'9', ..] => (&b"size"[..], word),
            _ => (word, changes.take().unwrap_or_default()),
        };
        let setting = SETTINGS.iter().find(|row| row.name.as_bytes() == name);
        let unknown = Mistake::Other(
            "the settings are size, time, untimed, vocabulary, rival, letters and language",
        );
        (setting.ok_or(unknown)?.read)(&mut preferences, value)?;
    }
    Ok(preferences)
}

/// All of them, as they are typed.
pub(crate) fn list_settings(preferences: Preferences) -> impl Display {
    fmt::from_fn(move |f| {
        (0..).zip(&SETTINGS).try_for_each(|(place, setting)| {
            f.write_str(if place == 0 { "" } else { ", " })?;
            match (setting.name, preferences.seconds) {
                ("time", None) => f.write_str(UNTIMED),
                (name, _) => write!(f, "{name} {}", setting.value(preferences)),
            }
        })
    })
}

fn set<T: Copy>(
    value: &mut T,
    read: impl FnOnce(&mut Option<T>) -> Result<(), Mistake<'static>>,
) -> Result<(), Mistake<'static>> {
    let mut given = None;
    read(&mut given).map(|()| *value = given.unwrap_or(*value))
}
