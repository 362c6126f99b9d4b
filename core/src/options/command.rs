//! A line at the menu, or in a link.

use super::{arguments::Arguments, mistake::Mistake};
use crate::play::{BoggleOptions, DailyOptions, GoblinOptions, Request, Wordhoard};

/// Enough for `solve` and 128 cells with a separator after each.
pub(crate) const LONGEST_LINE: usize = 300;

/// A line as the game [spells](Wordhoard::spell) it.
pub(crate) struct SpelledLine(heapless::Vec<u8, LONGEST_LINE>);

impl SpelledLine {
    pub(crate) fn new(game: &Wordhoard<'_>, typed: &[u8]) -> Self {
        Self(game.spell(typed).take(LONGEST_LINE).collect())
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.0.trim_ascii()
    }
}

/// What the player asks for, by a line or by a button.
pub(crate) enum Command<'l> {
    Home,
    Start(Request),
    Again,
    /// Today's board, once the player has said what day it is.
    AskDate,
    Statistics,
    /// With any changes to them.
    Settings(Arguments<'l>),
    Solve(BoggleOptions),
    Help,
    Quit,
}

impl<'l> Command<'l> {
    /// Reads a [`SpelledLine`]. `is_play` says whether `play` is
    /// understood before it, and is set if the line is one of `play`'s.
    #[inline(never)] // Its copies of the options are off a small stack before a match starts.
    pub(crate) fn parse(line: &'l [u8], is_play: &mut bool) -> Result<Self, Mistake<'l>> {
        let mut arguments = Arguments(line.strip_prefix(b"/").unwrap_or(line));
        let mut name = arguments.take();
        if name == Some(b"play") {
            (name, *is_play) = (arguments.take(), true);
        }
        *is_play |= matches!(name, Some(b"daily" | b"stats" | b"settings"));
        let goblin = GoblinOptions {
            varied: *is_play,
            ..GoblinOptions::default()
        };
        let (boggle, daily) = (BoggleOptions::default(), DailyOptions::default());
        Ok(match name.unwrap_or_default() {
            b"" => Self::Home,
            b"boggle" => Self::Start(Request::Boggle(arguments.read(boggle)?)),
            b"goblin" => Self::Start(Request::Goblin(arguments.read(goblin)?)),
            b"daily" => Self::Start(Request::Daily(arguments.read(daily)?)),
            b"again" => match arguments.take() {
                Some(extra) => return Err(Mistake::Unknown(extra)),
                None => Self::Again,
            },
            b"stats" => Self::Statistics,
            b"settings" => Self::Settings(arguments),
            b"solve" => Self::Solve(arguments.read(boggle)?),
            b"help" | b"?" => Self::Help,
            b"quit" | b"exit" => Self::Quit,
            unknown => return Err(Mistake::Unknown(unknown)),
        })
    }
}
