//! One line of the history.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use wordhoard_core::{
    dictionary::Vocabulary,
    options::Named,
    play::{BoggleOptions, Game, Name, Preferences, Profile, Record, Winner},
    word::{MAX_LETTERS, Word},
};

/// A named player's lines have the later version, so that no older release takes them for its own.
const VERSION: u32 = 1;
const VERSION_WITH_PLAYER: u32 = 2;
const GAMES: [(Game, &str); 4] = [
    (Game::Boggle, "boggle"),
    (Game::Goblin, "goblin"),
    (Game::Daily, "daily"),
    (Game::Practice, "practice"),
];
const RESULTS: [(Winner, &str); 3] = [
    (Winner::Player, "won"),
    (Winner::Opponent, "lost"),
    (Winner::Nobody, "drawn"),
];

/// One line.
pub struct Line<'a> {
    /// Whose it is.
    pub player: Option<Name>,
    /// What it says.
    pub entry: Entry<'a>,
}

/// What a line says.
pub enum Entry<'a> {
    /// A game or a step on a daily board, with its board.
    Game(Record, Option<Cow<'a, str>>),
    /// The player's settings.
    Settings(Preferences),
}

/// Every field that a line may have.
#[derive(Default, Deserialize, Serialize)]
struct Fields<'a> {
    version: u32,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    player: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'a str>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    board: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    streak: bool,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    settings: Option<Settings<'a>>,
}

#[derive(Deserialize, Serialize)]
struct Settings<'a> {
    size: &'a str,
    time: Option<u32>,
    vocabulary: &'a str,
    rival: u32,
    letters: Option<usize>,
}

impl<'a> Line<'a> {
    /// `None` for a line that this release does not understand.
    pub(crate) fn parse(line: &'a [u8]) -> Option<Self> {
        let fields: Fields<'a> = serde_json::from_slice(line).ok()?;
        let player = match (fields.version, &fields.player) {
            (VERSION, _) => None,
            (VERSION_WITH_PLAYER, Some(name)) => Some(name.parse().ok()?),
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
            return Some(Self::Settings(preferences));
        }
        let mut record = Record::new(value_of(GAMES, fields.game?)?);
        record.date = Some(fields.date?.parse().ok()?);
        record.winner = match fields.result {
            None if record.game == Game::Daily => None,
            result => Some(value_of(RESULTS, result?)?),
        };
        record.word = fields.word.map(Word::new).transpose().ok()?.map(Word::into);
        (record.points, record.level) = (fields.points.unwrap_or(0), fields.level);
        record.keeps_streak = fields.streak;
        Some(Self::Game(record, fields.board))
    }

    /// The line, with its end.
    pub(crate) fn to_line(&self, player: Option<&Name>) -> serde_json::Result<Vec<u8>> {
        let fields = Fields {
            version: player.map_or(VERSION, |_| VERSION_WITH_PLAYER),
            player: player.map(|name| name.as_str().into()),
            ..Fields::default()
        };
        let json = match self {
            Self::Game(record, board) => serde_json::to_vec(&Fields {
                game: name_of_game(record.game),
                date: record.date.map(|date| date.to_string()).as_deref(),
                result: record.winner.and_then(|winner| name_of(RESULTS, winner)),
                board: board.as_deref().map(Cow::Borrowed),
                points: board.as_ref().map(|_| record.points),
                word: record.word.as_ref().map(|word| word.as_word().as_str()),
                level: record.level,
                streak: record.keeps_streak,
                ..fields
            }),
            Self::Settings(preferences) => serde_json::to_vec(&Fields {
                settings: Some(Settings {
                    size: &preferences.size.to_string(),
                    time: preferences.seconds,
                    vocabulary: preferences.vocabulary.name(),
                    rival: preferences.rival,
                    letters: Some(preferences.letters),
                }),
                ..fields
            }),
        };
        Ok([&json?[..], b"\n"].concat())
    }
}

/// What a line calls a kind of game.
pub fn name_of_game(game: Game) -> Option<&'static str> {
    name_of(GAMES, game)
}

fn value_of<T, const N: usize>(names: [(T, &str); N], name: &str) -> Option<T> {
    names
        .into_iter()
        .find(|named| named.1 == name)
        .map(|named| named.0)
}

fn name_of<T: PartialEq, const N: usize>(names: [(T, &str); N], value: T) -> Option<&str> {
    names
        .into_iter()
        .find(|named| named.0 == value)
        .map(|named| named.1)
}
