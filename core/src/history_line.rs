//! Writes the history's JSON Lines, for the desktop's file and a board's `history` alike.
//! `docs/history.md` specifies them.

use core::fmt::{Display, Result, Write};

use crate::{
    options::Named,
    play::{Name, Preferences, Record},
};

/// Of a line that is no named player's.
pub const VERSION: u32 = 1;
/// A named player's lines have a later one, so that no older release takes them for its own.
pub const VERSION_WITH_PLAYER: u32 = 2;

/// A game, or a step on a daily board.
pub fn write_game(
    out: &mut dyn Write,
    player: Option<&Name>,
    record: &Record,
    board: Option<&str>,
) -> Result {
    begin(out, player)?;
    text(out, "game", Some(record.game.name()))?;
    text(out, "date", record.date)?;
    text(out, "result", record.winner.map(Named::name))?;
    text(out, "board", board)?;
    value(out, "points", board.map(|_| record.points))?;
    text(out, "word", record.word)?;
    value(out, "level", record.level)?;
    value(out, "streak", record.keeps_streak.then_some(true))?;
    out.write_str("}\n")
}

/// A player's settings.
pub fn write_settings(out: &mut dyn Write, player: Option<&Name>, settings: Preferences) -> Result {
    begin(out, player)?;
    write!(out, r#","settings":{{"size":"{}""#, settings.size)?;
    match settings.seconds {
        None => value(out, "time", Some("null"))?,
        seconds => value(out, "time", seconds)?,
    }
    text(out, "vocabulary", Some(settings.vocabulary.name()))?;
    value(out, "rival", Some(settings.rival))?;
    value(out, "letters", Some(settings.letters))?;
    out.write_str("}}\n")
}

fn begin(out: &mut dyn Write, player: Option<&Name>) -> Result {
    let Some(name) = player else {
        return write!(out, r#"{{"version":{VERSION}"#);
    };
    write!(out, r#"{{"version":{VERSION_WITH_PLAYER},"player":""#)?;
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
