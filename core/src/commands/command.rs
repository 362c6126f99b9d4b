//! A line at the menu, in a link or in a shell.

use super::{
    arguments::{Arguments, read_options},
    mistake::Mistake,
    names::is_named,
    options::Options,
    preferences::Changes,
    request::{BoggleOptions, GoblinOptions, HAS_PLAY, Request},
};
use crate::{alphabet::Alphabet, date::Date, name::Name};

/// Enough for `solve` and 128 cells with a separator after each.
pub(crate) const LONGEST_LINE: usize = 300;

/// What a player asks for, by a line or by a button.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command<'l> {
    /// A match of `play`: the settings fill in its options, and the history keeps it.
    Start(Request),
    /// A match that owes nothing to the history, and stays out of it.
    Casual(Request),
    /// A match like the last.
    Again,
    /// The match that the player did not finish.
    Continue,
    /// The round that has this code.
    Challenge(&'l [u8]),
    /// A board's words.
    Solve(BoggleOptions),
    /// New settings.
    Change(Changes),
    /// A turn to this player, who may be new, or to the one with no name.
    Player(Option<Name>),
    /// A new player, who is not yet playing.
    AddPlayer(Name),
    /// A new name for the player.
    Rename(Name),
    /// The end of the player, and of all that they have done. [Ask](Topic::Deletion) first.
    Delete,
    /// Today's board, where there is no calendar to say that this is today.
    Today(Date),
    /// Nothing but a look.
    Show(Topic),
}

/// What a view is to show after a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "most are pages of those names")]
pub enum Topic {
    /// How to start, for a line that was empty.
    Advice,
    Home,
    Match,
    Solution,
    Players,
    /// Whether the player is really to be deleted.
    Deletion,
    /// Who is to play together.
    Company,
    /// What day it is.
    Date,
    /// The judging of a real set.
    Table,
    Settings,
    Statistics,
    Rules,
    History,
    Help,
    Quit,
}

/// The first word of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Verb {
    Daily,
    Together,
    Challenge,
    Table,
    Practice,
    Continue,
    Player,
    Rename,
    Delete,
    Stats,
    Rules,
    History,
    Settings,
    Play,
    Goblin,
    Boggle,
    Solve,
    Again,
    Help,
    Quit,
}

impl Verb {
    /// In the order of the help: each with its spellings, and what may follow it without a name.
    pub(crate) const TABLE: [(Self, &[&str], &str); 20] = [
        (Self::Daily, &["daily"], "[DATE]"),
        (Self::Together, &["together"], "NAME NAME..."),
        (Self::Challenge, &["challenge"], "CODE"),
        (Self::Table, &["table"], ""),
        (Self::Practice, &["practice", "practise"], ""),
        (Self::Continue, &["continue"], ""),
        (Self::Player, &["player", "players"], "[NAME]"),
        (Self::Rename, &["rename"], "NAME"),
        (Self::Delete, &["delete"], ""),
        (Self::Stats, &["stats"], ""),
        (Self::Rules, &["rules"], ""),
        (Self::History, &["history"], ""),
        (Self::Settings, &["settings"], ""),
        (Self::Play, &["play"], "[COMMAND]"),
        (Self::Goblin, &["goblin"], "[LETTERS [GUESSES]]"),
        (Self::Boggle, &["boggle"], "[SEED or BOARD]"),
        (Self::Solve, &["solve"], "BOARD"),
        (Self::Again, &["again"], ""),
        (Self::Help, &["help", "?"], ""),
        (Self::Quit, &["quit", "exit"], ""),
    ];

    /// What the player types.
    pub fn name(self) -> &'static str {
        Self::TABLE[self as usize].1[0]
    }

    /// Whether only `play` has it.
    pub(crate) fn is_plays(self) -> bool {
        self as usize <= Self::Play as usize
    }

    /// The verb that `line` starts with, and the rest.
    pub(crate) fn split(line: &[u8]) -> Result<(Option<Self>, &[u8]), Mistake<'_>> {
        let mut arguments = Arguments(line.strip_prefix(b"/").unwrap_or(line));
        let Some(word) = arguments.take() else {
            return Ok((None, &[]));
        };
        let is_it = |names: &[&str]| names.iter().any(|name| is_named(word, name));
        let row = Self::TABLE.iter().find(|row| is_it(row.1));
        Ok((Some(row.ok_or(Mistake::Unknown(word))?.0), arguments.0))
    }
}

impl<'l> Command<'l> {
    /// Reads a line of UTF-8, with any board in `alphabet`. `is_play` says whether `play` is
    /// understood before it.
    #[inline(never)] // Its copies of the options are off a small stack before a match starts.
    pub fn parse(alphabet: &Alphabet, line: &'l [u8], is_play: bool) -> Result<Self, Mistake<'l>> {
        let (line, is_play) = match Verb::split(line)? {
            (Some(Verb::Play), rest) if HAS_PLAY => (rest, true),
            _ => (line, is_play),
        };
        let (verb, rest) = match Verb::split(line)? {
            (None, _) if is_play => return Ok(Self::Show(Topic::Home)),
            (None, _) => return Ok(Self::Show(Topic::Advice)),
            (Some(verb), rest) => (verb, rest),
        };
        let start = if is_play { Self::Start } else { Self::Casual };
        let alone = |command| match Arguments(rest).take() {
            Some(extra) => Err(Mistake::Unknown(extra)),
            None => Ok(command),
        };
        let goblin = GoblinOptions {
            varied: is_play,
            ..GoblinOptions::default()
        };
        Ok(match (verb, rest.trim_ascii()) {
            (Verb::Goblin, _) => start(Request::Goblin(read(alphabet, rest, goblin)?)),
            (Verb::Boggle, _) => start(Request::Boggle(read(alphabet, rest, <_>::default())?)),
            (Verb::Solve, _) => Self::Solve(read(alphabet, rest, <_>::default())?),
            (Verb::Again, _) => alone(Self::Again)?,
            (Verb::Help, _) => Self::Show(Topic::Help),
            (Verb::Quit, _) => Self::Show(Topic::Quit),
            _ if !HAS_PLAY => return Err(Mistake::NoPlay),
            (Verb::Play, _) => return Err(Mistake::Unknown(b"play")),
            (Verb::Daily, _) => Self::Start(Request::Daily(read(alphabet, rest, <_>::default())?)),
            (Verb::Together, []) => Self::Show(Topic::Company),
            (Verb::Together, _) => {
                Self::Start(Request::Together(read(alphabet, rest, <_>::default())?))
            }
            (Verb::Challenge, code) => Self::Challenge(code),
            (Verb::Table, _) => alone(Self::Show(Topic::Table))?,
            (Verb::Practice, _) => alone(Self::Start(Request::Practice))?,
            (Verb::Continue, _) => alone(Self::Continue)?,
            (Verb::Player, []) => Self::Show(Topic::Players),
            (Verb::Player, b"-") => Self::Player(None),
            (Verb::Player, name) => Self::Player(Some(Name::from_utf8(name)?)),
            (Verb::Rename, name) => Self::Rename(Name::from_utf8(name)?),
            (Verb::Delete, answer) if is_named(answer, "yes") => Self::Delete,
            (Verb::Delete, _) => alone(Self::Show(Topic::Deletion))?,
            (Verb::Stats, _) => alone(Self::Show(Topic::Statistics))?,
            (Verb::Rules, _) => alone(Self::Show(Topic::Rules))?,
            (Verb::History, _) => alone(Self::Show(Topic::History))?,
            (Verb::Settings, _) => Self::Change(read(alphabet, rest, <_>::default())?),
        })
    }
}

fn read<'l, O: Options>(
    alphabet: &Alphabet,
    text: &'l [u8],
    mut options: O,
) -> Result<O, Mistake<'l>> {
    read_options(alphabet, text, &mut options)?;
    options.check(alphabet).map(|()| options)
}
