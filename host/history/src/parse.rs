//! Reads one line of the history.

use std::{
    borrow::Cow,
    hash::{DefaultHasher, Hash, Hasher},
};

use serde::Deserialize;
use wordhoard_core::{
    alphabet::Language,
    commands::{BoggleOptions, Named, Preferences},
    dictionary::Vocabulary,
    history::{Entry, Fact, Game, LATER_VERSION, Profile, Record, VERSION, Winner},
    play::Name,
    word::MAX_LETTERS,
};

/// Every field that a line may have.
#[derive(Deserialize, Hash)]
pub(crate) struct Fields<'a> {
    version: u32,
    #[serde(borrow)]
    player: Option<Cow<'a, str>>,
    game: Option<&'a str>,
    date: Option<&'a str>,
    result: Option<&'a str>,
    #[serde(borrow)]
    board: Option<Cow<'a, str>>,
    points: Option<u32>,
    #[serde(borrow)]
    word: Option<Cow<'a, str>>,
    #[serde(borrow)]
    typed: Option<Cow<'a, str>>,
    #[serde(default)]
    any_case: bool,
    language: Option<&'a str>,
    #[serde(borrow)]
    alphabet: Option<Cow<'a, str>>,
    level: Option<u32>,
    #[serde(default)]
    streak: bool,
    #[serde(default)]
    late: bool,
    #[serde(borrow)]
    settings: Option<Settings<'a>>,
    event: Option<&'a str>,
    #[serde(borrow)]
    to: Option<Cow<'a, str>>,
    guesses: Option<i8>,
    #[serde(borrow)]
    recent: Option<Vec<(u32, &'a str)>>,
}

#[derive(Deserialize, Hash)]
struct Settings<'a> {
    size: &'a str,
    time: Option<u32>,
    vocabulary: &'a str,
    rival: u32,
    letters: Option<usize>,
    language: Option<&'a str>,
    messages: Option<&'a str>,
}

/// Visits a line's entry. `None` for a line that this release does not understand.
pub(crate) fn parse<T>(line: &[u8], visit: impl FnOnce(&Entry<'_>) -> T) -> Option<T> {
    Fields::of(line)?.visit(visit)
}

/// A number that nothing else will have.
pub(crate) fn key_of(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Settings<'_> {
    fn preferences(&self) -> Option<Preferences> {
        let mut preferences = Profile::default().preferences;
        preferences.size = self.size.parse().ok()?;
        preferences.seconds = (self.time).map(|time| time.clamp(1, BoggleOptions::MAX_SECONDS));
        preferences.vocabulary = Vocabulary::named(self.vocabulary.as_bytes())?;
        preferences.rival = self.rival.clamp(1, BoggleOptions::MAX_RIVAL);
        let letters = self.letters.unwrap_or(preferences.letters);
        preferences.letters = letters.clamp(1, MAX_LETTERS);
        preferences.language = language(self.language).unwrap_or_default();
        preferences.messages = (self.messages).and_then(|code| language(Some(code)));
        Some(preferences)
    }
}

impl<'a> Fields<'a> {
    pub(crate) fn of(line: &'a [u8]) -> Option<Self> {
        serde_json::from_str(str::from_utf8(line).ok()?).ok()
    }

    /// The same for lines that say the same, whoever's they are and however they are written.
    pub(crate) fn key(&mut self) -> u64 {
        let own = (std::mem::take(&mut self.version), self.player.take());
        let key = key_of(self);
        (self.version, self.player) = own;
        key
    }

    pub(crate) fn visit<T>(&self, visit: impl FnOnce(&Entry<'_>) -> T) -> Option<T> {
        let name = match (self.version, &self.player) {
            (VERSION, _) => None,
            (LATER_VERSION, Some(name)) => Some(name.parse().ok()?),
            (LATER_VERSION, None) => {
                (self.language.or(self.alphabet.as_deref()).or(self.event)).map(|_| None)?
            }
            _ => return None,
        };
        let (heir, merged): (Name, _);
        let fact = match (self.event, &self.settings) {
            (None, None) => Fact::Game(self.record()?),
            (None, Some(settings)) => Fact::Settings(
                settings.preferences()?,
                self.date.and_then(|date| date.parse().ok()),
            ),
            (Some("merged"), Some(settings)) => {
                merged = self.merged(settings)?;
                Fact::Merged(&merged)
            }
            (Some("renamed"), _) => {
                heir = self.to.as_ref()?.parse().ok()?;
                Fact::Handover(Some(&heir))
            }
            (Some("deleted"), _) => Fact::Handover(None),
            (Some("chosen"), _) => Fact::Chosen,
            _ => return None,
        };
        let player = name.as_ref();
        Some(visit(&Entry { player, fact }))
    }

    fn merged(&self, settings: &Settings<'_>) -> Option<Profile> {
        let mut profile = Profile::default();
        (profile.preferences, profile.spare_guesses) =
            (settings.preferences()?, self.guesses?.into());
        for &(points, result) in self.recent.iter().flatten() {
            let mut round = Record::new(Game::Boggle);
            (round.points, round.winner) = (points, Winner::named(result.as_bytes()));
            profile.add(&round);
        }
        Some(profile)
    }

    fn record(&self) -> Option<Record<'_>> {
        let mut record = Record::new(Game::named(self.game?.as_bytes())?);
        record.date = match self.date {
            // A board has no calendar.
            None if record.game != Game::Daily => None,
            date => Some(date?.parse().ok()?),
        };
        record.winner = match self.result {
            None if record.game == Game::Daily => None,
            result => Some(Winner::named(result?.as_bytes())?),
        };
        record.language = language(self.language)?;
        record.alphabet = self.alphabet.as_deref().filter(|_| self.language.is_none());
        (record.word, record.board) = (self.word.as_deref(), self.board.as_deref());
        (record.points, record.level) = (self.points.unwrap_or(0), self.level);
        (record.typed, record.ignores_case) = (self.typed.as_deref(), self.any_case);
        (record.keeps_streak, record.is_late) = (self.streak, self.late);
        record.is_sound().then_some(record)
    }
}

fn language(code: Option<&str>) -> Option<Language> {
    code.map_or(Some(Language::English), |code| {
        Language::from_code(code.as_bytes())
    })
}
