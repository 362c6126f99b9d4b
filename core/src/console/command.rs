//! Reads the menu's commands.

use core::fmt;

use super::{
    BoggleOptions, GoblinOptions,
    editor::{Line, Spoiled},
    screen::Typed,
};
use crate::{
    boggle::{Board, BoardError, Rules, Scoring, Size},
    text::{number, words},
    word::MAX_LETTERS,
};

pub(super) enum Command {
    Nothing,
    Help,
    Quit,
    Goblin(GoblinOptions),
    Boggle(BoggleOptions),
    Solve(Board, Rules),
}

impl Command {
    #[inline(never)]
    pub(super) fn parse(line: Line<'_>) -> Result<Self, Mistake<'_>> {
        let mut arguments = Arguments(line.map_err(Mistake::Spoiled)?);
        let Some(name) = arguments.next() else {
            return Ok(Self::Nothing);
        };
        match name.strip_prefix(b"/").unwrap_or(name) {
            b"help" | b"?" => Ok(Self::Help),
            b"quit" | b"exit" => Ok(Self::Quit),
            b"goblin" => goblin(arguments).map(Self::Goblin),
            b"boggle" => boggle(arguments).map(Self::Boggle),
            b"solve" => solve(arguments),
            _ => Err(Mistake::Unknown(name)),
        }
    }
}

fn goblin(mut arguments: Arguments<'_>) -> Result<GoblinOptions, Mistake<'_>> {
    let mut options = GoblinOptions::default();
    while let Some(word) = arguments.next() {
        match (word, number(word)) {
            (b"debug", _) => options.debug = true,
            (b"repeats", _) => options.repeats = true,
            (b"perfect", _) => options.perfect = true,
            (b"fair", _) => options.fair = true,
            (b"seed", _) => options.seed = Some(arguments.number(word, 0, u32::MAX)?),
            (b"letters", _) => options.letters = Some(arguments.length(word)?),
            (b"guesses", _) => options.guesses = Some(arguments.number(word, 1, u32::MAX)?),
            (_, Some(letters)) if options.letters.is_none() => {
                options.letters = Some(letters as usize);
            }
            (_, Some(guesses)) if options.guesses.is_none() => options.guesses = Some(guesses),
            _ => return Err(Mistake::Unknown(word)),
        }
    }
    match options {
        GoblinOptions {
            fair: true,
            perfect: true,
            ..
        } => Err(Mistake::Other("the goblin is perfect or fair, not both")),
        GoblinOptions {
            fair: false,
            seed: Some(_),
            ..
        } => Err(Mistake::Other("only a fair goblin takes a seed")),
        _ => Ok(options),
    }
}

fn boggle(mut arguments: Arguments<'_>) -> Result<BoggleOptions, Mistake<'_>> {
    let mut options = BoggleOptions::default();
    loop {
        let mut rest = arguments.clone();
        let Some(word) = rest.next() else { break };
        if !arguments.at_option() {
            match word[0] {
                b'0'..=b'9' if word.contains(&b'x') => options.size = Some(arguments.size()?),
                b'0'..=b'9' => options.seed = Some(arguments.number(b"seed", 0, u32::MAX)?),
                _ if options.board.is_none() => options.board = Some(arguments.board()?),
                _ => return Err(Mistake::Unknown(word)),
            }
            continue;
        }
        arguments = rest;
        match word {
            b"board" => options.board = Some(arguments.board()?),
            b"size" => options.size = Some(arguments.size()?),
            b"seed" => options.seed = Some(arguments.number(word, 0, u32::MAX)?),
            b"time" => {
                options.seconds = Some(arguments.number(word, 1, BoggleOptions::MAX_SECONDS)?)
            }
            b"min-words" => options.min_words = Some(arguments.number(word, 0, u32::MAX)?),
            b"min-length" => options.rules.min_length = arguments.length(word)?,
            b"scoring" => options.rules.scoring = arguments.scoring()?,
            _ => return Err(Mistake::Unknown(word)),
        }
    }
    match options.board.is_some() && is_rolled(&options) {
        true => Err(Mistake::Other(
            "a given board takes no seed, size or min-words",
        )),
        false => Ok(options),
    }
}

fn is_rolled(options: &BoggleOptions) -> bool {
    options.seed.is_some() || options.size.is_some() || options.min_words.is_some()
}

fn solve(arguments: Arguments<'_>) -> Result<Command, Mistake<'_>> {
    let options = boggle(arguments)?;
    match (options.board, options.seconds) {
        (Some(board), None) => Ok(Command::Solve(board, options.rules)),
        _ => Err(Mistake::Other(
            "solve takes a board, as in: solve pers/late/sind",
        )),
    }
}

/// The rest of a line.
#[derive(Clone)]
struct Arguments<'a>(&'a [u8]);

impl<'a> Arguments<'a> {
    /// The next word, less the dashes that the command line would want.
    fn next(&mut self) -> Option<&'a [u8]> {
        self.0 = self.0.trim_ascii_start();
        let word = self.0.split_off(..words(self.0).next()?.len())?;
        Some(
            word.strip_prefix(b"--")
                .filter(|name| !name.is_empty())
                .unwrap_or(word),
        )
    }

    /// Whether an option's name is next. `time` followed by more letters is a board's row.
    fn at_option(&self) -> bool {
        let mut rest = self.clone();
        match rest.next() {
            Some(b"board" | b"scoring" | b"engine") => true,
            Some(b"size" | b"seed" | b"time") => rest.next().is_none_or(|next| next[0] < b'a'),
            Some(word) => word.starts_with(b"min-"),
            None => false,
        }
    }

    fn board(&mut self) -> Result<Board, Mistake<'a>> {
        let text = self.0;
        self.next();
        while !self.at_option() && self.next().is_some() {}
        Board::parse(&text[..text.len() - self.0.len()]).map_err(Mistake::Board)
    }

    fn size(&mut self) -> Result<Size, Mistake<'a>> {
        Size::parse(self.next().unwrap_or_default()).map_err(Mistake::Board)
    }

    fn scoring(&mut self) -> Result<Scoring, Mistake<'a>> {
        match self.next() {
            Some(b"standard") => Ok(Scoring::Standard),
            Some(b"linear") => Ok(Scoring::Linear),
            _ => Err(Mistake::Other("scoring is standard or linear")),
        }
    }

    fn length(&mut self, option: &'a [u8]) -> Result<usize, Mistake<'a>> {
        Ok(self.number(option, 1, MAX_LETTERS as u32)? as usize)
    }

    fn number(&mut self, option: &'a [u8], least: u32, most: u32) -> Result<u32, Mistake<'a>> {
        let value = self.next().and_then(number);
        let value = value.filter(|value| (least..=most).contains(value));
        value.ok_or(Mistake::Number(option, least, most))
    }
}

pub(super) enum Mistake<'a> {
    Spoiled(Spoiled),
    Unknown(&'a [u8]),
    Number(&'a [u8], u32, u32),
    Board(BoardError),
    Other(&'static str),
}

impl fmt::Display for Mistake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spoiled(cause) => cause.fmt(f),
            Self::Unknown(word) => write!(f, "'{}' is unknown here; try help", Typed(word)),
            Self::Number(option, least, most) => {
                write!(f, "{} takes a number from {least} to {most}", Typed(option))
            }
            Self::Board(error) => error.fmt(f),
            Self::Other(message) => f.write_str(message),
        }
    }
}
