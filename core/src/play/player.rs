//! The game's player: who they are, their settings, and their day.

use core::fmt;

use super::{
    boggle::BoggleMatch,
    daily::{Daily, DailyProgress},
    game::Wordhoard,
    profile::Profile,
};
use crate::{commands::Preferences, date::Date, name::Name, word::Word};

impl Wordhoard<'_> {
    /// The player's settings, levels and statistics.
    pub fn profile(&mut self) -> Profile {
        self.history.profile()
    }

    /// Changes the player's settings. What changes goes for [`again`](Self::again) too.
    pub fn set_preferences(&mut self, new: Preferences) {
        let (old, is_casual) = (self.profile().preferences, self.is_casual());
        if let (Some(journal), true) = (&mut self.history.journal, new != old) {
            journal.write_preferences(new);
            self.history.todays = None;
            self.kit.language.take_if(|_| new.language != old.language);
            if let (Some(again), false) = (&mut self.again, is_casual) {
                new.overrule(old, again);
            }
        }
    }

    /// Whether the history keeps named players.
    pub fn has_players(&self) -> bool {
        (self.history.journal.as_ref()).is_some_and(|journal| journal.has_players())
    }

    /// Who is playing, unless it is the player with no name.
    pub fn player(&mut self) -> Option<Name> {
        self.history.journal.as_mut()?.player()
    }

    /// Visits the named players, oldest first.
    pub fn for_each_player(&mut self, visit: &mut dyn FnMut(&Name)) {
        if let Some(journal) = &mut self.history.journal {
            journal.for_each_player(visit);
        }
    }

    /// Leaves any match, and turns to another player, who may be new. False if the history has
    /// no room for them.
    pub fn choose_player(&mut self, name: Option<&Name>) -> bool {
        self.leave();
        let mut is_known = name.is_none();
        self.for_each_player(&mut |other| is_known |= Some(other) == name);
        let Some(journal) = &mut self.history.journal else {
            return is_known;
        };
        let is_chosen = journal.choose_player(name);
        if is_chosen && !is_known {
            journal.write_preferences(Profile::default().preferences);
        }
        self.history.todays = None;
        is_chosen
    }

    /// Visits the words that the player has missed in practice, and not yet learned.
    pub fn for_each_hard_word(&mut self, visit: &mut dyn FnMut(Word<'_>)) {
        if let Some(journal) = &mut self.history.journal {
            journal.for_each_hard_word(visit);
        }
    }

    /// The journal's date, or else the one that was [set](Self::set_today).
    pub fn today(&self) -> Option<Date> {
        self.history.today()
    }

    /// Whether the journal knows the date. If not, ask the player: the day may have changed.
    pub fn has_calendar(&self) -> bool {
        self.history.calendar().is_some()
    }

    /// Says what day it is, where there is no calendar.
    pub fn set_today(&mut self, today: Date) {
        self.history.told_date = Some(today);
        if let Some(journal) = &mut self.history.journal {
            journal.write_date(today);
        }
    }

    /// Has the journal [print](super::Journal::print) itself.
    pub(crate) fn print_history(&mut self, out: &mut dyn fmt::Write) -> bool {
        (self.history.journal.as_mut()).is_some_and(|journal| journal.print(out))
    }

    /// How far the player had come on today's board when this game last looked.
    pub fn todays_progress(&mut self) -> Option<DailyProgress> {
        self.follow_language(true);
        let date = self.today()?;
        if (self.history.todays).is_none_or(|progress| progress.daily.date != date) {
            let vocabulary = self.daily_vocabulary(None);
            let options = Daily::options(&self.kit, date, vocabulary).ok()?;
            let mut boggle = BoggleMatch::new(&self.kit, &options, 0).ok()?;
            let progress = DailyProgress::new(date, Some(date), &boggle)?;
            self.history.todays = Some(self.history.share_daily(&mut boggle, progress));
        }
        self.history.todays
    }

    /// Why the history cannot be written: only the first time that there is a reason.
    pub fn take_fault(&mut self) -> Option<&dyn fmt::Display> {
        self.history.take_fault()
    }

    /// The day to offer a player who must be asked.
    pub(crate) fn likely_date(&mut self) -> Option<Date> {
        self.today()
            .or_else(|| self.history.journal.as_mut()?.last_date())
    }
}
