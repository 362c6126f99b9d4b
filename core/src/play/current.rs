//! The match in progress, of either game, and what it is a part of.

use super::{
    boggle::BoggleMatch, daily::DailyProgress, event::Event, goblin::GoblinMatch,
    practice::Practice, together::Together,
};
use crate::history::Winner;

/// What the match is a part of.
#[allow(clippy::large_enum_variant, reason = "there is one, and no heap")]
pub(crate) enum Series<'a> {
    Alone,
    Daily(DailyProgress),
    Together(Together<'a>),
    Practice(Practice<'a>),
}

pub(crate) enum Match<'a> {
    Goblin(GoblinMatch<'a>),
    Boggle(BoggleMatch<'a>),
}

impl Match<'_> {
    pub(super) fn winner(&self) -> Option<Winner> {
        match self {
            Self::Goblin(goblin) => goblin.winner(),
            Self::Boggle(boggle) => boggle.winner(),
        }
    }

    /// Finishes setting it up.
    pub(super) fn open(&mut self) -> Event {
        match self {
            Self::Goblin(goblin) => Event::GoblinStarted(goblin.prepare()),
            Self::Boggle(boggle) => Event::BoggleStarted(boggle.round().total()),
        }
    }

    /// How it ended, if it has.
    pub(super) fn result(&self) -> Option<Event> {
        Some(match (self, self.winner()?) {
            (Self::Goblin(_), Winner::Player) => Event::GoblinLost,
            (Self::Goblin(_), _) => Event::GoblinWon,
            (Self::Boggle(boggle), _) => {
                Event::BoggleEnded(boggle.round().score(), boggle.round().total())
            }
        })
    }
}
