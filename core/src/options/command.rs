//! A line at the menu, or in a link.

use super::{arguments::Arguments, mistake::Mistake};
use crate::{
    alphabet::Alphabet,
    play::{BoggleOptions, DailyOptions, GoblinOptions, Name, Request, Wordhoard},
};

/// Enough for `solve` and 128 cells with a separator after each.
pub(crate) const LONGEST_LINE: usize = 300;

/// A line as the game [spells](Wordhoard::spell) it.
pub(crate) struct SpelledLine(heapless::Vec<u8, LONGEST_LINE>);

impl SpelledLine {
    pub(crate) fn new(alphabet: &Alphabet, typed: &[u8]) -> Self {
        Self(alphabet.spell(typed).take(LONGEST_LINE).collect())
    }

    /// Commands are English, so in another alphabet only their case is folded, and a board is kept whole.
    pub(crate) fn command(alphabet: &Alphabet, typed: &[u8]) -> Self {
        match alphabet.is_english() {
            true => Self::new(alphabet, typed),
            false => Self(
                typed
                    .iter()
                    .map(u8::to_ascii_lowercase)
                    .take(LONGEST_LINE)
                    .collect(),
            ),
        }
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
    History,
    /// With any changes to them.
    Settings(Arguments<'l>),
    /// With their names as they were typed, or else to choose them.
    Together(&'l [u8]),
    /// Likewise. A dash is the player with no name.
    Player(&'l [u8]),
    Challenge(&'l [u8]),
    Practice,
    Rules,
    Solve(BoggleOptions),
    Help,
    Quit,
}

impl<'l> Command<'l> {
    /// Reads a [`SpelledLine`], which was `typed` so. `is_play` says whether `play` is understood
    /// before it, and is set if the line is one of `play`'s. Without `HAS_PLAY` all of those are
    /// [`Home`](Self::Home), and the code that reads them is left out.
    #[inline(never)] // Its copies of the options are off a small stack before a match starts.
    pub(crate) fn parse<const HAS_PLAY: bool>(
        alphabet: &Alphabet,
        line: &'l [u8],
        typed: &'l [u8],
        is_play: &mut bool,
    ) -> Result<Self, Mistake<'l>> {
        let mut arguments = Arguments(line.strip_prefix(b"/").unwrap_or(line));
        let mut name = arguments.take();
        let mut typed = Arguments(typed);
        if name == Some(b"play") {
            (name, *is_play, _) = (arguments.take().filter(|_| HAS_PLAY), true, typed.take());
        }
        let name = name.unwrap_or_default();
        if HAS_PLAY && let Some(command) = Self::of_play(name, arguments, typed) {
            *is_play = true;
            return command;
        }
        let goblin = GoblinOptions {
            varied: *is_play,
            ..GoblinOptions::default()
        };
        let boggle = BoggleOptions::default();
        Ok(match name {
            b"" => Self::Home,
            b"boggle" => Self::Start(Request::Boggle(arguments.read_in(alphabet, boggle)?)),
            b"goblin" => Self::Start(Request::Goblin(arguments.read(goblin)?)),
            b"again" => match arguments.take() {
                Some(extra) => return Err(Mistake::Unknown(extra)),
                None => Self::Again,
            },
            b"solve" => Self::Solve(arguments.read_in(alphabet, boggle)?),
            b"help" | b"?" => Self::Help,
            b"quit" | b"exit" => Self::Quit,
            unknown => return Err(Mistake::Unknown(unknown)),
        })
    }

    /// The commands that only `play` has.
    fn of_play(
        name: &[u8],
        arguments: Arguments<'l>,
        mut typed: Arguments<'l>,
    ) -> Option<Result<Self, Mistake<'l>>> {
        typed.take();
        Some(Ok(match name {
            b"daily" => {
                return Some(
                    arguments
                        .read(DailyOptions::default())
                        .map(Request::Daily)
                        .map(Self::Start),
                );
            }
            b"stats" => Self::Statistics,
            b"history" => Self::History,
            b"settings" => Self::Settings(arguments),
            b"together" => Self::Together(typed.0.trim_ascii()),
            b"player" | b"players" => Self::Player(typed.0.trim_ascii()),
            b"challenge" => Self::Challenge(arguments.0),
            b"practice" | b"practise" => Self::Practice,
            b"rules" => Self::Rules,
            _ => return None,
        }))
    }

    /// Does what it asks of the game itself. Any other command is given back, for a view.
    pub(crate) fn apply(self, game: &mut Wordhoard<'_>) -> Result<Option<Self>, Mistake<'l>> {
        match self {
            Self::Start(request) => game.start(request)?,
            Self::Again => game.go_on()?,
            Self::Challenge(code) => game.start_challenge(code)?,
            Self::Practice => game.start_practice()?,
            Self::Together(names @ [_, ..]) => {
                let without = names.strip_suffix(b" handicap");
                let names = str::from_utf8(without.unwrap_or(names)).unwrap_or_default();
                let names = names.split(if names.contains(',') { ',' } else { ' ' });
                // One more than may play, so that too many are refused.
                let names = names
                    .filter(|name| !name.trim().is_empty())
                    .take(7)
                    .map(str::parse);
                let names: heapless::Vec<Name, 7> = names.collect::<Result<_, _>>()?;
                game.start_together(&names, BoggleOptions::default(), without.is_some())?;
            }
            Self::Player(name @ [_, ..]) => {
                let name =
                    Some(str::from_utf8(name).unwrap_or_default()).filter(|&name| name != "-");
                if !game.choose_player(name.map(str::parse).transpose()?.as_ref()) {
                    return Err(Mistake::NO_ROOM_FOR_PLAYER);
                }
                return Ok(Some(Self::Home));
            }
            _ => return Ok(Some(self)),
        }
        Ok(None)
    }
}
