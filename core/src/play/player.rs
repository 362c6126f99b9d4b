//! The game's player: who they are, their language, and their day.

use super::{
    current::Match, daily::DailyProgress, game::Wordhoard, recording::share_daily,
    short_list::is_short,
};
use crate::{
    alphabet::Language,
    commands::{Mistake, Request, StartError},
    date::Date,
    history::{Fault, Game, Profile},
    name::Name,
};

impl<'a> Wordhoard<'a> {
    /// Reads and writes `journal` from now on. Without one, every match is a new player's first.
    #[cfg(feature = "play")]
    pub fn keep_history_in(&mut self, journal: &'a mut (dyn crate::history::Journal + 'static)) {
        self.history.keep_in(journal, self.kit.tongues().1);
    }

    /// The player's settings, levels and statistics.
    pub fn profile(&mut self) -> Profile {
        self.history.profile()
    }

    /// The language to say [messages](crate::messages) in.
    pub fn messages(&mut self) -> Language {
        let (overruling, system) = self.kit.tongues();
        // A match's moves are too many to read the journal for each.
        let chosen = || self.history.messages(self.current.is_none());
        overruling.or_else(chosen).unwrap_or(system)
    }

    /// Who is playing, unless it is the player with no name.
    pub fn player(&mut self) -> Option<Name> {
        self.history.player()
    }

    /// The calendar's date, or else the one that the player gave.
    pub fn today(&self) -> Option<Date> {
        self.history.today()
    }

    /// Leaves any match, and turns to a player for as long as this game lasts.
    /// [The command](crate::commands::Command::Player) has the next game start with them too.
    pub fn play_as(&mut self, name: Option<&Name>) -> Result<(), Mistake<'static>> {
        self.leave();
        self.todays = None;
        let has_room = self.history.choose_player(name);
        has_room.then_some(()).ok_or(Mistake::NoRoomForPlayer)
    }

    /// Gives the player a new name or, with none, deletes them.
    pub(super) fn rename(&mut self, to: Option<&Name>) -> Result<(), Mistake<'static>> {
        if to.is_some_and(|name| self.history.is_taken(name)) {
            return Err(Mistake::NameTaken);
        }
        self.hand_over(to).map_err(|fault| match fault {
            Fault::TooManyPlayers => Mistake::NoRoomForPlayer,
            _ => Mistake::NotStored,
        })
    }

    /// Whether there is a lesson, or a list short enough to be one.
    pub(crate) fn has_short_list(&self) -> bool {
        self.lesson().is_some() || is_short(&self.kit)
    }

    /// The kind of the match, if the player has never played one.
    pub(crate) fn new_to(&mut self) -> Option<Game> {
        let kind = match (self.current.as_ref()?, self.daily()) {
            (Match::Goblin(_), _) => Game::Goblin,
            (_, None) => Game::Boggle,
            (_, Some(_)) => Game::Daily,
        };
        (self.profile().won_and_played(kind).1 == 0 && self.together().is_none()).then_some(kind)
    }

    /// Whether the round was asked for with a time of its own.
    pub(crate) fn has_own_time(&self) -> bool {
        matches!(&self.again, Some(Request::Boggle(asked)) if asked.seconds.is_some())
    }

    /// How far the player has come on today's board.
    pub(crate) fn todays_progress(&mut self) -> Option<DailyProgress> {
        self.follow_language(true);
        let (date, changes) = (self.today()?, self.history.daily_changes());
        if (self.todays).is_none_or(|known| (known.daily.date, known.changes) != (date, changes)) {
            let own = self.profile().preferences.vocabulary;
            let own = self.kit.follows_settings().then_some(own);
            let (mut boggle, progress) = self.daily_board(date, own).ok()?;
            let progress = share_daily(&mut self.history, &self.kit, &mut boggle, progress);
            self.todays = Some(progress);
        }
        self.todays
    }

    /// Between matches, turns to the kit's own language, or else to the player's if the next match
    /// is `play`'s.
    pub(crate) fn follow_language(&mut self, is_play: bool) {
        if self.kit.languages.is_some() && self.current.is_none() {
            let preferred = is_play.then(|| self.profile().preferences.language);
            // If those words are missing, these will do.
            let _ = self.speak(self.kit.language.or(preferred).unwrap_or_default());
        }
    }

    /// Takes the words of `language`.
    pub(super) fn speak(&mut self, language: Language) -> Result<(), StartError> {
        if self.kit.alphabet.language() != Some(language) {
            let other = self.kit.languages.and_then(|all| all.kit(language));
            let other = other.ok_or(StartError::OtherLanguage(language))?;
            self.kit = self.kit.with_words_of(other);
            self.todays = None;
        }
        Ok(())
    }
}
