//! Turns matches into a journal's records.

use core::fmt;

use super::{
    boggle::BoggleMatch,
    current::Match,
    daily::DailyProgress,
    date::Date,
    journal::Journal,
    profile::{Preferences, Profile},
    record::{Game, Record, longer},
};

/// With no journal, it reads as a new player's and keeps nothing.
#[derive(Default)]
pub(super) struct History<'a> {
    pub(super) journal: Option<&'a mut (dyn Journal + 'static)>,
    /// What the player says the date is, where the journal does not know.
    pub(super) told_date: Option<Date>,
    /// The match in progress, if it is a daily board.
    pub(super) daily: Option<DailyProgress>,
    has_told_fault: bool,
}

impl History<'_> {
    pub(super) fn profile(&mut self) -> Profile {
        let journal = self.journal.as_mut();
        journal.map(|journal| journal.profile()).unwrap_or_default()
    }

    pub(super) fn write_preferences(&mut self, preferences: Preferences) {
        if let Some(journal) = &mut self.journal {
            journal.write_preferences(preferences);
        }
    }

    pub(super) fn calendar(&self) -> Option<Date> {
        self.journal.as_ref()?.today()
    }

    pub(super) fn today(&self) -> Option<Date> {
        self.calendar().or(self.told_date)
    }

    pub(super) fn take_fault(&mut self) -> Option<&dyn fmt::Display> {
        let fault = self.journal.as_ref()?.fault()?;
        (!core::mem::replace(&mut self.has_told_fault, true)).then_some(fault)
    }

    /// Writes what is new in a match that was not over before its last move.
    pub(super) fn record(&mut self, current: &mut Match<'_>) {
        let (mut record, winner) = (Record::new(Game::Goblin), current.winner());
        let board = match (current, self.daily) {
            (Match::Boggle(boggle), Some(progress)) => return self.share_daily(boggle, progress),
            _ if winner.is_none() => return,
            (Match::Goblin(goblin), _) => {
                (record.word, record.level) = (goblin.word(), goblin.options().guesses);
                None
            }
            (Match::Boggle(boggle), _) => {
                let round = boggle.round();
                (record.game, record.level) = (Game::Boggle, boggle.rival_level());
                record.points = round.score().points;
                record.word = round.found().map(Some).fold(None, longer);
                Some(round.board())
            }
        };
        (record.date, record.winner) = (self.today(), winner);
        if let Some(journal) = &mut self.journal {
            journal.write(&record, board);
        }
    }

    /// Gives the journal the round's new word, and the round all that the journal has:
    /// another window may be on the same board.
    fn share_daily(&mut self, boggle: &mut BoggleMatch<'_>, before: DailyProgress) {
        let (daily, board) = (before.daily, &boggle.round().board().clone());
        let (mut step, mut kept) = (Record::new(Game::Daily), None);
        step.date = Some(daily.date);
        if let Some(journal) = &mut self.journal {
            let (round, progress) = (boggle.round(), before.on(boggle));
            for word in round.found().skip(before.words() as usize) {
                (step.word, step.points) = (Some(word), round.score().points);
                step.keeps_streak = progress.keeps_streak();
                journal.write(&step, Some(board));
            }
            kept = journal.daily(daily.date, board, &mut |word| {
                _ = boggle.play(word.as_bytes());
            });
        }
        let has_ended = kept.is_some_and(|record| record.winner.is_some());
        if has_ended || boggle.words_left() == 0 {
            boggle.end();
        }
        let round = boggle.round();
        (step.word, step.points, step.winner) = (None, round.score().points, boggle.winner());
        if let (Some(journal), Some(_), false) = (&mut self.journal, step.winner, has_ended) {
            journal.write(&step, Some(board));
        }
        self.daily = Some(DailyProgress {
            streak: self.profile().streak(self.today()),
            ..before.on(boggle)
        });
    }
}
