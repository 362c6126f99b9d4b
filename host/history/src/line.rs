//! One line of the history.

use std::{borrow::Cow, fmt};

use serde::Deserialize;
use wordhoard_core::{
    alphabet::{Alphabet, Language},
    dictionary::Vocabulary,
    history_line::{LATER_VERSION, VERSION, write_game, write_settings},
    options::Named,
    play::{BoggleOptions, Game, Name, Preferences, Profile, Record, Winner},
    word::{MAX_LETTERS, Word, WordBuf},
};

/// One line.
pub struct Line<'a> {
    /// Whose it is.
    pub player: Option<Name>,
    /// What it says.
    pub entry: Entry<'a>,
}

/// What a line says.
pub enum Entry<'a> {
    /// A game or a step on a daily board, with its board and the alphabet of its word.
    Game(Record, Option<Cow<'a, str>>, Box<Alphabet>),
    /// The player's settings.
    Settings(Preferences),
}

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
}

impl<'a> Line<'a> {
    /// `None` for a line that this release does not understand.
    pub(crate) fn parse(line: &'a [u8]) -> Option<Self> {
        let fields: Fields<'a> = serde_json::from_slice(line).ok()?;
        let player = match (fields.version, &fields.player) {
            (VERSION, _) => None,
            (LATER_VERSION, None) if fields.language.is_some() || fields.alphabet.is_some() => None,
            (LATER_VERSION, Some(name)) => Some(name.parse().ok()?),
            _ => return None,
        };
        let entry = Entry::of(fields)?;
        Some(Self { player, entry })
    }
}

impl<'a> Entry<'a> {
    fn of(fields: Fields<'a>) -> Option<Self> {
        if let Some(settings) = fields.settings {
            let mut preferences = Profile::default().preferences;
            preferences.size = settings.size.parse().ok()?;
            preferences.seconds = settings
                .time
                .map(|seconds| seconds.clamp(1, BoggleOptions::MAX_SECONDS));
            preferences.vocabulary = Vocabulary::named(settings.vocabulary.as_bytes())?;
            preferences.rival = settings.rival.clamp(1, BoggleOptions::MAX_RIVAL);
            let letters = settings.letters.unwrap_or(preferences.letters);
            preferences.letters = letters.clamp(1, MAX_LETTERS);
            let language = settings
                .language
                .map(str::as_bytes)
                .and_then(Language::from_code);
            preferences.language = language.unwrap_or_default();
            return Some(Self::Settings(preferences));
        }
        let mut record = Record::new(Game::named(fields.game?.as_bytes())?);
        record.date = match fields.date {
            // A board has no calendar.
            None if record.game != Game::Daily => None,
            date => Some(date?.parse().ok()?),
        };
        record.winner = match fields.result {
            None if record.game == Game::Daily => None,
            result => Some(Winner::named(result?.as_bytes())?),
        };
        let alphabet = Alphabet::named(fields.language, fields.alphabet.as_deref())?;
        record.language = alphabet.language();
        if let Some(text) = &fields.word {
            record.word = Some(spell(&alphabet, text)?);
        }
        (record.points, record.level) = (fields.points.unwrap_or(0), fields.level);
        record.keeps_streak = fields.streak;
        Some(Self::Game(record, fields.board, alphabet.into()))
    }

    /// Writes the line, with its end.
    pub(crate) fn write(&self, out: &mut dyn fmt::Write, player: Option<&Name>) -> fmt::Result {
        match self {
            Self::Game(record, board, alphabet) => {
                write_game(out, player, alphabet, record, board.as_deref())
            }
            Self::Settings(preferences) => write_settings(out, player, *preferences),
        }
    }
}

/// The word that `alphabet` shows as `text`.
pub(crate) fn spell(alphabet: &Alphabet, text: &str) -> Option<WordBuf> {
    if alphabet.is_english() {
        return Word::new(text).ok().map(WordBuf::from);
    }
    let letters = Vec::from_iter(alphabet.spell(text.as_bytes()));
    let word = Word::new(&letters).ok()?.into();
    (alphabet.text(word).to_string() == text).then_some(word)
}
