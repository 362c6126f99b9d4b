//! One sitting: the match in progress, and what carries over to the next.
//!
//! Here and in the views, `inline(never)` keeps one branch's locals off the others' stack.

use core::fmt;

use super::{
    boggle::BoggleMatch,
    event::Event,
    goblin::GoblinMatch,
    kit::Kit,
    options::{BoggleOptions, GoblinOptions, Request},
    record::Winner,
    tally::Tally,
};
use crate::{
    boggle::{Board, SolveError},
    dictionary::Vocabulary,
    goblin::GoblinError,
    random::Random,
};

/// Seeds are shown, to be typed again.
const SEEDS: u32 = 1_000_000;

pub(crate) enum Match<'a> {
    Goblin(GoblinMatch<'a>),
    Boggle(BoggleMatch<'a>),
}

impl Match<'_> {
    pub(crate) fn winner(&self) -> Option<Winner> {
        match self {
            Self::Goblin(game) => game.winner(),
            Self::Boggle(game) => game.winner(),
        }
    }

    pub(crate) fn opening(&self) -> Event {
        match self {
            Self::Goblin(game) => Event::GoblinStarted(game.goblin().candidate_count()),
            Self::Boggle(game) => Event::BoggleStarted(game.round().total()),
        }
    }

    /// How it ended, if it has.
    pub(crate) fn result(&self) -> Option<Event> {
        Some(match (self, self.winner()?) {
            (Self::Goblin(_), Winner::Player) => Event::GoblinLost,
            (Self::Goblin(_), _) => Event::GoblinWon,
            (Self::Boggle(game), _) => {
                Event::BoggleEnded(game.round().score(), game.round().total())
            }
        })
    }
}

pub(crate) struct Session<'a> {
    pub(crate) kit: Kit<'a>,
    /// The vocabulary of matches that name none.
    pub(crate) vocabulary: Option<Vocabulary>,
    pub(crate) game: Option<Match<'a>>,
    pub(crate) tally: Tally,
    /// Another match like the last, with a new board or word.
    pub(crate) again: Option<Request>,
    /// Whether the last match was a career's, and so goes into a history.
    pub(crate) is_kept: bool,
    random: Random,
}

impl<'a> Session<'a> {
    pub(crate) fn new(kit: Kit<'a>, vocabulary: Option<Vocabulary>, seed: u32) -> Self {
        Self {
            kit,
            vocabulary,
            game: None,
            tally: Tally::default(),
            again: None,
            is_kept: false,
            random: Random::new(seed),
        }
    }

    #[inline(never)]
    pub(crate) fn start_goblin(&mut self, mut options: GoblinOptions) -> Result<(), GoblinError> {
        self.close();
        options.vocabulary = options.vocabulary.or(self.vocabulary);
        let seed = options
            .seed
            .take()
            .unwrap_or_else(|| self.random.below(SEEDS));
        self.game = Some(Match::Goblin(GoblinMatch::new(&self.kit, options, seed)?));
        (self.again, self.is_kept) = (Some(Request::Goblin(options)), false);
        Ok(())
    }

    /// It takes `options`, which are too large for a small stack to copy.
    #[inline(never)]
    pub(crate) fn start_boggle(&mut self, options: &mut BoggleOptions) -> Result<(), SolveError> {
        self.close();
        options.vocabulary = options.vocabulary.or(self.vocabulary);
        let seed = options
            .seed
            .take()
            .unwrap_or_else(|| self.random.below(SEEDS));
        self.game = Some(Match::Boggle(BoggleMatch::new(&self.kit, options, seed)?));
        self.remember_boggle(options);
        Ok(())
    }

    #[inline(never)]
    fn remember_boggle(&mut self, options: &mut BoggleOptions) {
        options.size = options.board.as_ref().map(Board::size).or(options.size);
        options.board = None;
        (self.again, self.is_kept) = (Some(Request::Boggle(core::mem::take(options))), false);
    }

    /// Gives the match's memory back, and tallies it if it was played to its end.
    pub(crate) fn close(&mut self) {
        if let Some(game) = &self.game
            && let Some(winner) = game.winner()
        {
            match game {
                Match::Goblin(_) => self.tally.add_goblin(winner),
                Match::Boggle(game) => self.tally.add_round(game),
            }
        }
        self.game = None;
    }

    pub(crate) fn boggle(&mut self) -> Option<&mut BoggleMatch<'a>> {
        match &mut self.game {
            Some(Match::Boggle(game)) => Some(game),
            _ => None,
        }
    }

    pub(crate) fn stir(&mut self, noise: u32) {
        self.random = Random::new(self.random.below(u32::MAX) ^ noise);
    }
}

/// Why a [`Request`] did not start a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum StartError {
    /// The goblin could not be set up.
    Goblin(GoblinError),
    /// The board could not be solved.
    Boggle(SolveError),
    /// Today's board was asked for, and nothing says what day it is.
    NoDate,
}

impl From<GoblinError> for StartError {
    fn from(error: GoblinError) -> Self {
        Self::Goblin(error)
    }
}

impl From<SolveError> for StartError {
    fn from(error: SolveError) -> Self {
        Self::Boggle(error)
    }
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Goblin(error) => error.fmt(f),
            Self::Boggle(error) => error.fmt(f),
            Self::NoDate => f.write_str("today's date is not known"),
        }
    }
}

impl core::error::Error for StartError {}
