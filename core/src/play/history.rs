//! Turns matches into a journal's records.

use core::fmt;

use super::{
    boggle::BoggleMatch,
    current::Match,
    daily::DailyProgress,
    journal::Journal,
    kit::Kit,
    practice::Practice,
    profile::Profile,
    record::{Game, Record, Winner, longer},
    together::Together,
};
use crate::{date::Date, name::Name};

/// Matches that follow one another.
pub(super) enum Series<'a> {
    Together(Together<'a>),
    Practice(Practice<'a>),
}

/// With no journal, it reads as a new player's and keeps nothing.
#[derive(Default)]
pub(super) struct History<'a> {
    pub(super) journal: Option<&'a mut (dyn Journal + 'static)>,
    /// What the player says the date is, where the journal does not know.
    pub(super) told_date: Option<Date>,
    /// The match in progress, if it is a daily board.
    pub(super) daily: Option<DailyProgress>,
    /// Today's board, which is slow to deal again.
    pub(super) todays: Option<DailyProgress>,
    /// What the match in progress is a part of.
    pub(super) series: Option<Series<'a>>,
    has_told_fault: bool,
}

impl History<'_> {
    pub(super) fn profile(&mut self) -> Profile {
        let journal = self.journal.as_mut();
        journal.map(|journal| journal.profile()).unwrap_or_default()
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

    /// Lends `visit` another player's journal, if there is room for one.
    pub(super) fn as_player(&mut self, name: &Name, visit: &mut dyn FnMut(&mut dyn Journal)) {
        if let Some(journal) = &mut self.journal {
            let own = journal.player();
            if journal.choose_player(Some(name)) {
                visit(*journal);
            }
            journal.choose_player(own.as_ref());
        }
    }

    /// Writes what is new in a match that was not over before its last move.
    pub(super) fn record(&mut self, current: &mut Match<'_>, kit: &Kit<'_>) {
        let mut record = Record::new(Game::Goblin);
        record.language = kit.alphabet.language();
        (record.date, record.winner) = (self.today(), current.winner());
        let board = match (current, self.daily, &mut self.series) {
            (Match::Boggle(boggle), Some(before), _) => {
                self.daily = Some(self.share_daily(boggle, before));
                self.todays.take_if(|_| before.daily.is_todays);
                return;
            }
            _ if record.winner.is_none() => return,
            (Match::Goblin(goblin), _, Some(Series::Practice(practice))) => {
                let is_known = practice.mark(goblin);
                record.winner = Some(if is_known {
                    Winner::Player
                } else {
                    Winner::Opponent
                });
                (record.game, record.word) = (Game::Practice, goblin.word());
                None
            }
            (Match::Goblin(goblin), ..) => {
                (record.word, record.level) = (goblin.word(), goblin.options().guesses);
                None
            }
            (Match::Boggle(boggle), _, Some(Series::Together(together))) => {
                // If the pool is too full to judge them, no word is shared.
                let _ = together.hand_in(boggle, kit);
                return self.record_together(boggle);
            }
            (Match::Boggle(boggle), ..) => {
                let round = boggle.round();
                (record.game, record.level) = (Game::Boggle, boggle.rival_level());
                record.points = round.score().points;
                record.word = round.found().map(Some).fold(None, longer);
                Some(round.board())
            }
        };
        if let Some(journal) = &mut self.journal {
            journal.write(&record, board);
        }
    }

    /// After the last turn, each player's own history gets the round.
    fn record_together(&mut self, boggle: &BoggleMatch<'_>) {
        let series = self.series.take();
        if let Some(Series::Together(together)) = &series
            && together.turn().is_none()
        {
            for (player, name) in together.names().enumerate() {
                let mut record = Record::new(Game::Boggle);
                record.language = boggle.alphabet().language();
                let words = together.words_of(player).map(|(word, _)| Some(word));
                (record.date, record.word) = (self.today(), words.fold(None, longer));
                record.winner = Some(together.result_of(player, boggle));
                record.points = together.score_of(player, boggle).points;
                let board = Some(boggle.round().board());
                self.as_player(&name, &mut |journal| journal.write(&record, board));
            }
        }
        self.series = series;
    }

    /// Gives the journal the round's new word, and the round all that the journal has:
    /// another window may be on the same board.
    pub(super) fn share_daily(
        &mut self,
        boggle: &mut BoggleMatch<'_>,
        before: DailyProgress,
    ) -> DailyProgress {
        let (date, board) = (before.daily.date, &boggle.round().board().clone());
        let (mut step, mut kept) = (Record::new(Game::Daily), None);
        (step.date, step.language) = (Some(date), boggle.alphabet().language());
        if let Some(journal) = &mut self.journal {
            let (round, progress) = (boggle.round(), before.on(boggle));
            for word in round.found().skip(before.words() as usize) {
                (step.word, step.points) = (Some(word), round.score().points);
                step.keeps_streak = progress.keeps_streak();
                journal.write(&step, Some(board));
            }
            let steps = journal.daily(date, board, &mut |word| _ = boggle.play(word.as_bytes()));
            kept = steps.and_then(|steps| steps.winner);
        }
        // A board that was cleared in a smaller vocabulary has more to find.
        if kept == Some(Winner::Opponent) || boggle.words_left() == 0 {
            boggle.end();
        }
        (step.word, step.points, step.winner) =
            (None, boggle.round().score().points, boggle.winner());
        if let (Some(journal), Some(_), None) = (&mut self.journal, step.winner, kept) {
            journal.write(&step, Some(board));
        }
        let mut progress = before.on(boggle);
        progress.streak = self.profile().streak(self.today());
        progress
    }
}
