//! Reads one line of the history.

use std::borrow::Cow;

use serde::Deserialize;
use wordhoard_core::{
    alphabet::Language,
    commands::{BoggleOptions, Named, Preferences},
    dictionary::Vocabulary,
    history::{Entry, Fact, Game, LATER_VERSION, Profile, Record, VERSION, Winner},
    word::MAX_LETTERS,
};

/// Every field that a line may have.
#[derive(Deserialize)]
struct Fields<'a> {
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
    #[serde(borrow)]
    settings: Option<Settings<'a>>,
}

#[derive(Deserialize)]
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
    let fields: Fields<'_> = serde_json::from_str(str::from_utf8(line).ok()?).ok()?;
    let name = match (fields.version, &fields.player) {
        (VERSION, _) => None,
        (LATER_VERSION, None) if fields.language.is_some() || fields.alphabet.is_some() => None,
        (LATER_VERSION, Some(name)) => Some(name.parse().ok()?),
        _ => return None,
    };
    let fact = match &fields.settings {
        Some(settings) => Fact::Settings(settings.preferences()?),
        None => Fact::Game(fields.record()?),
    };
    let player = name.as_ref();
    Some(visit(&Entry { player, fact }))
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

impl Fields<'_> {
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
        record.keeps_streak = self.streak;
        record.is_sound().then_some(record)
    }
}

fn language(code: Option<&str>) -> Option<Language> {
    code.map_or(Some(Language::English), |code| {
        Language::from_code(code.as_bytes())
    })
}
