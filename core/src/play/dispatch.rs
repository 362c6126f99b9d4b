//! Takes every command, from whichever view.

use core::fmt::{self, Display};

use super::{boggle::BoggleMatch, challenge::Challenge, event::Event, game::Wordhoard};
use crate::{
    boggle::{Score, Within},
    commands::{
        BoggleOptions, Changes, Command, DailyOptions, HAS_PLAY, LONGEST_LINE, Mistake, Request,
        StartError, Topic, Verb, written,
    },
    dictionary::Vocabulary,
    history::code_of,
    text::bare,
    word::Word,
};

/// The most rows and columns that the settings take. Any such board fits a usual window.
const LONGEST_SIDES: (usize, usize) = (19, 18);

impl Wordhoard<'_> {
    /// [Parses](Command::parse) a line, in the language that its match would be played in.
    pub fn read<'l>(&mut self, line: &'l [u8], is_play: bool) -> Result<Command<'l>, Mistake<'l>> {
        if line.len() > LONGEST_LINE {
            return Err(Mistake::LineTooLong);
        } else if HAS_PLAY {
            self.follow_language(is_play || Verb::split(line)?.0.is_some_and(Verb::is_plays));
        }
        Command::parse(self.kit.alphabet, line, is_play)
    }

    /// Does what `command` asks, and says what there is then to show.
    pub fn run(&mut self, command: &Command<'_>) -> Result<Topic, Mistake<'static>> {
        let started = match command {
            Command::Show(topic) => return Ok(*topic),
            Command::Solve(_) => return Ok(Topic::Solution),
            Command::Casual(request) => self.start_casual(request),
            Command::Again => match self.again.clone() {
                Some(request) if self.is_plays() => self.start(request),
                Some(ref request) => self.start_casual(request),
                None => Err(StartError::NoGameYet),
            },
            _ if !HAS_PLAY => return Err(Mistake::NoPlay),
            Command::Start(request) => self.start(request.clone()),
            Command::Continue => self.restore(),
            Command::Challenge(code) => self.start_challenge(code),
            Command::Today(date) => {
                self.history.set_today(*date);
                self.start(Request::Daily(DailyOptions::default()))
            }
            Command::Change(changes) => return self.change(*changes).map(|()| Topic::Settings),
            Command::AddPlayer(name) if self.history.add_player(name) => return Ok(Topic::Company),
            Command::AddPlayer(_) => return Err(Mistake::NoRoomForPlayer),
            Command::Player(name) => {
                self.play_as(name.as_ref())?;
                self.history.remember_player();
                return Ok(Topic::Home);
            }
            Command::Rename(name) => return self.rename(Some(name)).map(|()| Topic::Players),
            Command::Delete => return self.rename(None).map(|()| Topic::Players),
        };
        match started {
            Ok(()) => Ok(Topic::Match),
            Err(StartError::NoDate) => Ok(Topic::Date),
            Err(error) => Err(error.into()),
        }
    }

    /// Visits the words of the board that `options` give.
    pub(crate) fn solve(
        &mut self,
        options: &BoggleOptions,
        visit: &mut dyn FnMut(Word<'_>),
    ) -> Result<Score, Mistake<'static>> {
        let (Some(board), None) = (&options.board, options.seconds.or(options.rival)) else {
            return Err(Mistake::NothingToSolve);
        };
        let vocabulary = options.vocabulary.or(self.kit.vocabulary);
        let words = Within {
            solver: self.kit.solver,
            vocabulary: vocabulary.unwrap_or(Vocabulary::Full),
            rules: options.rules,
        };
        let solved = words.solve(board, &mut |word, _| visit(word));
        let score = solved.map_err(StartError::Boggle)?;
        self.tell(Event::Solved(score));
        Ok(score)
    }

    /// The code for the round that has just ended, if it was one player's and its board fits.
    pub fn challenge(&self) -> Option<Challenge> {
        let is_alone = self.daily().is_none() && self.together().is_none();
        Challenge::of(self.winner().and(self.boggle()).filter(|_| is_alone)?)
    }

    /// The command that starts `boggle` again: for the shell, if the game was started from one.
    pub(crate) fn replay_line(&self, boggle: &BoggleMatch<'_>) -> impl Display {
        let (mut options, alphabet, shell) = (boggle.replay(), self.kit.alphabet, self.shell);
        // At a menu that stands in for the home screen, the settings would add their clock.
        options.untimed = !self.is_casual && shell.is_none() && options.seconds.is_none();
        fmt::from_fn(move |f| {
            f.write_str(shell.unwrap_or(Verb::Boggle.name()))?;
            written(&options, alphabet, shell.is_some()).fmt(f)?;
            let code = shell.and(alphabet.language()).and_then(code_of);
            code.map_or(Ok(()), |code| write!(f, " --language {}", bare(code)))
        })
    }

    /// What changes goes for [`Command::Again`] too.
    fn change(&mut self, changes: Changes) -> Result<(), Mistake<'static>> {
        let old = self.profile().preferences;
        let new = old.with(changes);
        if new.size.rows() > LONGEST_SIDES.0 || new.size.columns() > LONGEST_SIDES.1 {
            return Err(Mistake::SizeTooLong);
        } else if new.language != old.language && self.kit.languages.is_none() {
            return Err(Mistake::OneLanguage);
        } else if new != old {
            self.history.set_preferences(new);
            self.todays = None;
        }
        self.kit.language.take_if(|_| changes.language.is_some());
        #[cfg(feature = "translations")]
        self.kit.messages.take_if(|_| changes.messages.is_some());
        if let (Some(again), false) = (&mut self.again, self.is_casual) {
            changes.overrule(again);
        }
        Ok(())
    }
}
