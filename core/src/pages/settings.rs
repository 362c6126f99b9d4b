//! The page of the player's settings. A new one is a row here.

use super::node::{Choice, Ink, Node, Nodes};
use crate::{
    action::Button,
    alphabet::Alphabet,
    commands::{Changes, Command, HAS_TRANSLATIONS, Preferences, Verb, read_options},
    messages::Message,
    play::{Kit, Wordhoard},
};

pub(super) struct Setting {
    name: Message<'static>,
    /// What can be chosen, as it is typed after `settings`.
    options: &'static [&'static str],
    value: fn(Preferences) -> Message<'static>,
    about: fn(Preferences, &Kit<'_>) -> Message<'static>,
}

const MOST_OPTIONS: usize = 10;

#[rustfmt::skip]
const SETTINGS: [Setting; 7] = [
    Setting {
        name: Message::SizeSetting,
        options: &["3x3", "4x4", "5x5", "6x6"],
        value: |all| Message::Size(all.size),
        about: |_, _| Message::AboutSize,
    },
    Setting {
        name: Message::ClockSetting,
        options: &["time 60", "time 120", "time 180", "time 300", "time 600", "untimed"],
        value: |all| all.seconds.map_or(Message::Untimed, Message::Time),
        about: |_, _| Message::AboutClock,
    },
    Setting {
        name: Message::VocabularySetting,
        options: &["vocabulary basic", "vocabulary everyday", "vocabulary clean", "vocabulary full"],
        value: |all| Message::Vocabulary(all.vocabulary),
        about: |all, kit| match kit.vocabulary_for(all.vocabulary) == all.vocabulary {
            true => Message::AboutVocabulary(all.vocabulary),
            false => Message::NotForTheseWords,
        },
    },
    Setting {
        name: Message::RivalSetting,
        options: &[
            "rival 1", "rival 2", "rival 3", "rival 4", "rival 5",
            "rival 6", "rival 7", "rival 8", "rival 9", "rival 10",
        ],
        value: |all| Message::Level(all.rival),
        about: |_, _| Message::AboutRival,
    },
    Setting {
        name: Message::LettersSetting,
        options: &[
            "letters 4", "letters 5", "letters 6", "letters 7", "letters 8", "letters 9", "letters 10",
        ],
        value: |all| Message::Letters(all.letters as u32),
        about: |_, _| Message::AboutLetters,
    },
    Setting {
        name: Message::LanguageSetting,
        options: &["language en", "language es", "language fr", "language de"],
        value: |all| Message::Language(all.language),
        about: |_, kit| kit.language.map_or(Message::AboutLanguage, |_| Message::NotUntilChanged),
    },
    Setting {
        name: Message::MessagesSetting,
        options: &["messages auto", "messages en", "messages es", "messages fr", "messages de"],
        value: |all| all.messages.map_or(Message::Automatic, Message::Language),
        about: |_, kit| kit.tongues().0.map_or(Message::AboutMessages, |_| Message::NotUntilChanged),
    },
];

/// Those that there is a choice of.
fn offered(kit: &Kit<'_>) -> impl Iterator<Item = &'static Setting> {
    let all: &'static [Setting] = &SETTINGS;
    all.iter().filter(|setting| match setting.name {
        Message::LanguageSetting => kit.languages.is_some(),
        Message::MessagesSetting => HAS_TRANSLATIONS,
        _ => true,
    })
}

/// Those of them that a party's rounds have.
#[cfg(feature = "desk")]
pub(super) fn of_a_party(party: &crate::play::Party<'_>) -> impl Iterator<Item = &'static Setting> {
    let is_graded = !party.kit().is_own_list && party.game.lesson().is_none();
    offered(party.kit()).filter(move |setting| match setting.name {
        Message::SizeSetting | Message::ClockSetting | Message::LanguageSetting => true,
        Message::VocabularySetting => is_graded,
        _ => false,
    })
}

pub(super) fn change(kit: &Kit<'_>, row: usize, option: usize) -> Option<Command<'static>> {
    changes_at(offered(kit), row, option).map(Command::Change)
}

pub(super) fn changes_at(
    mut settings: impl Iterator<Item = &'static Setting>,
    row: usize,
    option: usize,
) -> Option<Changes> {
    Some(changes_of(settings.nth(row)?.options.get(option)?))
}

pub(super) fn choices(
    settings: impl Iterator<Item = &'static Setting>,
    now: Preferences,
    chosen: Option<usize>,
    nodes: &mut Nodes<'_>,
) {
    for (number, setting) in settings.enumerate() {
        let lines = setting.options.iter();
        let mut outcomes = lines.map(|line| now.with(changes_of(line)));
        let options = outcomes.clone().map(setting.value);
        nodes(Node::Choice(Choice {
            number,
            name: setting.name,
            value: (setting.value)(now),
            options: &heapless::Vec::<_, MOST_OPTIONS>::from_iter(options),
            place: outcomes.position(|outcome| outcome == now),
            is_chosen: Some(number) == chosen,
        }));
    }
}

pub(super) fn describe(game: &mut Wordhoard<'_>, chosen: usize, nodes: &mut Nodes<'_>) {
    let (now, kit) = (game.profile().preferences, game.kit());
    nodes(Node::Title(Message::Name(Verb::Settings), Message::Nothing));
    choices(offered(kit), now, Some(chosen), nodes);
    if let Some(setting) = offered(kit).nth(chosen) {
        nodes(Node::Notice(Ink::Faint, (setting.about)(now, kit)));
    }
    nodes(Node::Button(Button::Leave));
}

fn changes_of(line: &str) -> Changes {
    let mut changes = Changes::default();
    // Each of the table's lines is well formed.
    let _ = read_options(&Alphabet::ENGLISH, line.as_bytes(), &mut changes);
    changes
}
