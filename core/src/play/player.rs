//! The game's player: who they are, their settings, and their day.

use core::fmt;

use super::{
    boggle::BoggleMatch,
    daily::{Daily, DailyProgress},
    game::Wordhoard,
};
use crate::{
    commands::Preferences,
    date::Date,
    history::Profile,
    history::{Fault, spell},
    name::Name,
    word::Word,
};

impl Wordhoard<'_> {
    /// The player's settings, levels and statistics.
    pub fn profile(&mut self) -> Profile {
        self.history.profile()
    }

    /// Changes the player's settings. What changes goes for [`again`](Self::again) too.
    pub fn set_preferences(&mut self, new: Preferences) {
        let (old, is_casual) = (self.profile().preferences, self.is_casual());
        if self.history.kept.is_kept() && new != old {
            self.history.kept.set_preferences(new);
            self.history.todays = None;
            self.kit.language.take_if(|_| new.language != old.language);
            if let (Some(again), false) = (&mut self.again, is_casual) {
                new.overrule(old, again);
            }
        }
    }

    /// Whether the history keeps named players.
    pub fn has_players(&self) -> bool {
        self.history.kept.is_kept()
    }

    /// Who is playing, unless it is the player with no name.
    pub fn player(&mut self) -> Option<Name> {
        self.history.kept.player()
    }

    /// Visits the named players, oldest first.
    pub fn for_each_player(&mut self, visit: &mut dyn FnMut(&Name)) {
        self.history.kept.for_each_player(visit);
    }

    /// Leaves any match, and turns to another player, who may be new. False if the history has
    /// no room for them.
    pub fn choose_player(&mut self, name: Option<&Name>) -> bool {
        self.leave();
        self.history.todays = None;
        self.history.kept.choose_player(name)
    }

    /// Visits the words that the player has missed in practice, and not yet learned.
    pub fn for_each_hard_word(&mut self, visit: &mut dyn FnMut(Word<'_>)) {
        let letters = crate::text::phrase(self.kit.alphabet);
        self.history.kept.for_each_hard_word(&mut |text| {
            spell(text, &letters)
                .iter()
                .for_each(|word| visit(word.as_word()));
        });
    }

    /// The calendar's date, or else the one that was [set](Self::set_today).
    pub fn today(&self) -> Option<Date> {
        self.history.today()
    }

    /// Whether the kit knows the date. If not, ask the player: the day may have changed.
    pub fn has_calendar(&self) -> bool {
        (self.kit.calendar)().is_some()
    }

    /// Says what day it is, where there is no calendar.
    pub fn set_today(&mut self, today: Date) {
        self.history.kept.set_today(today);
    }

    /// Prints the history, if there is one.
    pub(crate) fn print_history(&mut self, out: &mut dyn fmt::Write) -> bool {
        self.history.kept.print(out);
        self.history.kept.is_kept()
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
    pub fn take_fault(&mut self) -> Option<Fault> {
        self.history.kept.take_fault()
    }

    /// The day to offer a player who must be asked.
    pub(crate) fn likely_date(&mut self) -> Option<Date> {
        self.history.kept.last_date()
    }
}
