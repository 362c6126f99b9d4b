//! The match in progress, of any game, and what it is a part of.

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
}

pub(crate) enum Match<'a> {
    Goblin(GoblinMatch<'a>),
    Boggle(BoggleMatch<'a>),
    Practice(Practice<'a>),
}

impl Match<'_> {
    pub(super) fn winner(&self) -> Option<Winner> {
        match self {
            Self::Goblin(goblin) => goblin.winner(),
            Self::Boggle(boggle) => boggle.winner(),
            Self::Practice(practice) => practice.is_over().then_some(Winner::Player),
        }
    }

    /// Finishes setting it up.
    pub(super) fn open(&mut self) -> Event {
        match self {
            Self::Goblin(goblin) => Event::GoblinStarted(goblin.prepare()),
            Self::Boggle(boggle) => Event::BoggleStarted(boggle.round().total()),
            Self::Practice(practice) => Event::PracticeStarted(practice.total()),
        }
    }

    /// How it ended, if it has.
    pub(super) fn result(&self) -> Option<Event> {
        Some(match (self, self.winner()?) {
            (Self::Goblin(_), Winner::Player) => Event::GoblinLost,
            (Self::Goblin(_), _) => Event::GoblinWon,
            (Self::Practice(_), _) => Event::PracticeEnded,
            (Self::Boggle(boggle), _) => {
                Event::BoggleEnded(boggle.round().score(), boggle.round().total())
            }
        })
    }
}
