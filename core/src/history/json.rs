//! Writes the history's JSON Lines, for the desktop's file and a board's `history` alike.
//! `docs/history.md` specifies them.

use core::fmt::{Display, Result, Write};

use super::{
    entry::{Entry, Fact},
    record::{Record, code_of},
};
use crate::{
    alphabet::Language,
    commands::{Named, Preferences},
    date::Date,
    name::Name,
    text::is_active,
};

/// Of a line that is English, and no named player's.
pub const VERSION: u32 = 1;
/// Any other has a later one, so that no older release takes them for its own.
pub const LATER_VERSION: u32 = 2;

impl Entry<'_> {
    /// Writes its line, with the end of that. Only games and settings have one.
    pub fn write_json(&self, out: &mut dyn Write) -> Result {
        match &self.fact {
            Fact::Game(record) => write_game(out, self.player, record),
            Fact::Settings(settings, date) => write_settings(out, self.player, settings, *date),
            _ => Ok(()),
        }
    }
}

fn write_game(out: &mut dyn Write, player: Option<&Name>, record: &Record<'_>) -> Result {
    let is_english = record.language == Language::English && record.alphabet.is_none();
    begin(out, player, is_english)?;
    text(out, "game", Some(record.game.name()))?;
    day(out, record.date)?;
    text(out, "result", record.winner.map(Named::name))?;
    text(out, "board", record.board)?;
    value(out, "points", record.board.map(|_| record.points))?;
    text(out, "word", record.word)?;
    text(out, "typed", record.typed)?;
    value(out, "any_case", record.ignores_case.then_some(true))?;
    text(out, "language", record.language_code())?;
    text(out, "alphabet", record.alphabet)?;
    value(out, "level", record.level)?;
    value(out, "streak", record.keeps_streak.then_some(true))?;
    value(out, "late", record.is_late.then_some(true))?;
    out.write_str("}\n")
}

fn write_settings(
    out: &mut dyn Write,
    player: Option<&Name>,
    settings: &Preferences,
    date: Option<Date>,
) -> Result {
    begin(out, player, true)?;
    day(out, date)?;
    write!(out, r#","settings":{{"size":"{}""#, settings.size)?;
    match settings.seconds {
        None => value(out, "time", Some("null"))?,
        seconds => value(out, "time", seconds)?,
    }
    text(out, "vocabulary", Some(settings.vocabulary.name()))?;
    value(out, "rival", Some(settings.rival))?;
    value(out, "letters", Some(settings.letters))?;
    text(out, "language", code_of(settings.language))?;
    text(out, "messages", settings.messages.map(Language::code))?;
    out.write_str("}}\n")
}

fn begin(out: &mut dyn Write, player: Option<&Name>, is_english: bool) -> Result {
    let is_first = is_english && player.is_none();
    let version = if is_first { VERSION } else { LATER_VERSION };
    write!(out, r#"{{"version":{version}"#)?;
    text(out, "player", player.map(Name::as_str))
}

fn day(out: &mut dyn Write, date: Option<Date>) -> Result {
    date.map_or(Ok(()), |date| write!(out, r#","date":"{date}""#))
}

fn text(out: &mut dyn Write, key: &str, text: Option<&str>) -> Result {
    let Some(text) = text else { return Ok(()) };
    write!(out, r#","{key}":""#)?;
    text.chars().try_for_each(|c| match c {
        '"' | '\\' => write!(out, "\\{c}"),
        _ if is_active(c) => {
            (c.encode_utf16(&mut [0; 2]).iter()).try_for_each(|unit| write!(out, "\\u{unit:04x}"))
        }
        _ => out.write_char(c),
    })?;
    out.write_char('"')
}

fn value(out: &mut dyn Write, key: &str, value: Option<impl Display>) -> Result {
    value.map_or(Ok(()), |value| write!(out, r#","{key}":{value}"#))
}
