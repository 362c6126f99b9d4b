//! Writes the history's JSON Lines, for the desktop's file and a board's `history` alike.
//! `docs/history.md` specifies them.

use core::fmt::{Display, Result, Write};

use crate::{
    alphabet::{Alphabet, Language},
    options::Named,
    play::{Name, Preferences, Record},
};

/// Of a line that is English, and no named player's.
pub const VERSION: u32 = 1;
/// Any other has a later one, so that no older release takes them for its own.
pub const LATER_VERSION: u32 = 2;

/// A game, or a step on a daily board.
pub fn write_game(
    out: &mut dyn Write,
    player: Option<&Name>,
    alphabet: &Alphabet,
    record: &Record,
    board: Option<&str>,
) -> Result {
    begin(out, player, alphabet.is_english())?;
    text(out, "game", Some(record.game.name()))?;
    text(out, "date", record.date)?;
    text(out, "result", record.winner.map(Named::name))?;
    text(out, "board", board)?;
    value(out, "points", board.map(|_| record.points))?;
    text(out, "word", record.word.map(|word| alphabet.text(word)))?;
    text(out, "language", alphabet.language().and_then(code_of))?;
    text(
        out,
        "alphabet",
        alphabet.language().is_none().then_some(alphabet),
    )?;
    value(out, "level", record.level)?;
    value(out, "streak", record.keeps_streak.then_some(true))?;
    out.write_str("}\n")
}

/// A player's settings.
pub fn write_settings(out: &mut dyn Write, player: Option<&Name>, settings: Preferences) -> Result {
    begin(out, player, true)?;
    write!(out, r#","settings":{{"size":"{}""#, settings.size)?;
    match settings.seconds {
        None => value(out, "time", Some("null"))?,
        seconds => value(out, "time", seconds)?,
    }
    text(out, "vocabulary", Some(settings.vocabulary.name()))?;
    value(out, "rival", Some(settings.rival))?;
    value(out, "letters", Some(settings.letters))?;
    text(out, "language", code_of(settings.language))?;
    out.write_str("}}\n")
}

/// What a history calls a language. English goes without saying.
pub fn code_of(language: Language) -> Option<&'static str> {
    (language != Language::English).then(|| language.code())
}

fn begin(out: &mut dyn Write, player: Option<&Name>, is_english: bool) -> Result {
    let Some(name) = player else {
        let version = if is_english { VERSION } else { LATER_VERSION };
        return write!(out, r#"{{"version":{version}"#);
    };
    write!(out, r#"{{"version":{LATER_VERSION},"player":""#)?;
    // A name has no control codes.
    for character in name.as_str().chars() {
        if matches!(character, '"' | '\\') {
            out.write_char('\\')?;
        }
        out.write_char(character)?;
    }
    out.write_char('"')
}

/// For text that never needs escaping.
fn text(out: &mut dyn Write, key: &str, text: Option<impl Display>) -> Result {
    text.map_or(Ok(()), |text| write!(out, r#","{key}":"{text}""#))
}

fn value(out: &mut dyn Write, key: &str, value: Option<impl Display>) -> Result {
    value.map_or(Ok(()), |value| write!(out, r#","{key}":{value}"#))
}
