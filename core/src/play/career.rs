//! Matches that follow the player's preferences, and go into their history.

use core::fmt;

use super::{
    boggle::BoggleMatch,
    daily::Daily,
    date::Date,
    journal::Journal,
    options::{BoggleOptions, DailyOptions, Request},
    profile::{Preferences, Profile},
    record::{Game, Record, longer},
    session::{Match, Session, StartError},
};
use crate::boggle::Score;

/// How far the player has come on a daily board, with nothing to spoil it for others.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub(crate) daily: Daily,
    pub(crate) found: u32,
    pub(crate) total: u32,
    pub(crate) bonus: u32,
    pub(crate) streak: u32,
}

pub(crate) struct Career<J: ?Sized = dyn Journal> {
    /// What the player says the date is, where the journal does not know.
    pub(crate) told_date: Option<Date>,
    /// The match in progress, if it is a daily board.
    pub(crate) daily: Option<Daily>,
    /// On the last daily board that was opened.
    pub(crate) standing: Option<Standing>,
    /// What the journal already has of the match.
    written: Score,
    has_written_end: bool,
    has_told_fault: bool,
    journal: J,
}

impl<J> Career<J> {
    pub(crate) const fn new(journal: J) -> Self {
        Self {
            journal,
            told_date: None,
            daily: None,
            standing: None,
            written: Score {
                words: 0,
                points: 0,
            },
            has_written_end: false,
            has_told_fault: false,
        }
    }
}

impl Career {
    pub(crate) fn profile(&mut self) -> Profile {
        self.journal.profile()
    }

    pub(crate) fn prefer(&mut self, preferences: Preferences) {
        self.journal.write_preferences(preferences);
    }

    pub(crate) fn has_calendar(&self) -> bool {
        self.journal.today().is_some()
    }

    pub(crate) fn today(&self) -> Option<Date> {
        self.journal.today().or(self.told_date)
    }

    /// Why the journal cannot be written: only the first time that there is a reason.
    pub(crate) fn untold_fault(&mut self) -> Option<&dyn fmt::Display> {
        let fault = self.journal.fault().filter(|_| !self.has_told_fault)?;
        self.has_told_fault = true;
        Some(fault)
    }

    /// Starts a match, taking from the preferences whatever the request leaves open.
    pub(crate) fn start(
        &mut self,
        session: &mut Session<'_>,
        request: Request,
    ) -> Result<(), StartError> {
        let profile = self.profile();
        let Preferences {
            size,
            seconds,
            vocabulary,
            rival,
        } = profile.preferences;
        let vocabulary = session
            .vocabulary
            .or((!session.kit.is_own_list).then_some(vocabulary));
        (self.daily, self.written, self.has_written_end) = (None, Score::default(), false);
        match request {
            Request::Daily(options) => self.start_daily(session, options)?,
            Request::Boggle(mut options) => {
                options.size = options.size.or(options.dice.is_none().then_some(size));
                options.seconds = options.seconds.or(seconds);
                options.vocabulary = options.vocabulary.or(vocabulary);
                options.rival = options.rival.or(Some(rival));
                session.start_boggle(&mut options)?;
            }
            Request::Goblin(mut options) => {
                let (letters, _) = options.letters_and_guesses();
                options.guesses = options.guesses.or(Some(profile.guesses(letters)));
                options.vocabulary = options.vocabulary.or(vocabulary);
                options.varied = true;
                session.start_goblin(options)?;
            }
        }
        session.is_kept = true;
        Ok(())
    }

    /// Another match like the last, against the opponent that its result has earned.
    pub(crate) fn rematch(session: &Session<'_>) -> Option<Request> {
        let mut request = session.again.clone()?;
        match &mut request {
            Request::Boggle(options) => options.rival = None,
            Request::Goblin(options) => options.guesses = None,
            Request::Daily(_) => {}
        }
        Some(request)
    }

    /// Writes whatever is new in the match. Call it after every move and tick.
    pub(crate) fn keep_up(&mut self, session: &Session<'_>) {
        match (&session.game, self.daily) {
            (Some(Match::Boggle(game)), Some(daily)) => self.keep_up_daily(game, daily),
            (Some(game), _) if game.winner().is_some() && !self.has_written_end => {
                self.has_written_end = true;
                self.write_result(game);
            }
            _ => {}
        }
    }

    fn start_daily(
        &mut self,
        session: &mut Session<'_>,
        options: DailyOptions,
    ) -> Result<(), StartError> {
        let date = options.date.or(self.today()).ok_or(StartError::NoDate)?;
        let daily = Daily {
            date,
            is_todays: Some(date) == self.today(),
        };
        let board = Daily::board(session.kit.dealer, date)?;
        session.start_boggle(&mut BoggleOptions {
            board: Some(board.clone()),
            vocabulary: Some(Daily::VOCABULARY),
            ..BoggleOptions::default()
        })?;
        session.again = Some(Request::Daily(options));
        if let Some(game) = session.boggle() {
            game.is_daily = true;
            let so_far = self
                .journal
                .daily(date, &board, &mut |word| drop(game.play(word.as_bytes())));
            if so_far.is_some_and(|record| record.winner.is_some()) {
                game.end();
                self.has_written_end = true;
            }
            (self.daily, self.written) = (Some(daily), game.round().score());
            self.keep_up_daily(game, daily);
        }
        Ok(())
    }

    fn keep_up_daily(&mut self, game: &BoggleMatch<'_>, daily: Daily) {
        let (round, winner) = (game.round(), game.winner());
        let mut step = Record {
            date: Some(daily.date),
            ..Record::new(Game::Daily)
        };
        for word in round.found().skip(self.written.words as usize) {
            self.written.add(round.rules().points(word.as_word().len()));
            (step.word, step.points) = (Some(word), self.written.points);
            // A small list may have fewer words than that to find.
            let enough = Daily::STREAK_WORDS.min(round.total().words);
            step.keeps_streak = daily.is_todays && self.written.words >= enough;
            self.journal.write(&step, Some(round.board()));
        }
        if winner.is_some() && !self.has_written_end {
            self.has_written_end = true;
            (step.word, step.points, step.winner) = (None, self.written.points, winner);
            self.journal.write(&step, Some(round.board()));
        }
        self.standing = Some(Standing {
            daily,
            found: round.progress().words,
            total: round.total().words,
            bonus: round.score().words - round.progress().words,
            streak: self.profile().streak(self.today()),
        });
    }

    fn write_result(&mut self, game: &Match<'_>) {
        let (mut record, board) = match game {
            Match::Goblin(game) => {
                let (word, level) = (game.word(), game.options().guesses);
                (
                    Record {
                        word,
                        level,
                        ..Record::new(Game::Goblin)
                    },
                    None,
                )
            }
            Match::Boggle(game) => {
                let record = Record {
                    points: game.round().score().points,
                    word: game.round().found().map(Some).fold(None, longer),
                    level: game.rival_level(),
                    ..Record::new(Game::Boggle)
                };
                (record, Some(game.round().board()))
            }
        };
        (record.date, record.winner) = (self.today(), game.winner());
        self.journal.write(&record, board);
    }
}
