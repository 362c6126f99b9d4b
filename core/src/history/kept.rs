//! A journal, and its fold as far as it has been read.

use core::mem;

use super::{
    career::Career,
    entry::{Bookmark, Entry, Fact, Fault, Journal},
    fold::{Day, Fold, VisitStep, step_of},
};
use crate::{
    alphabet::Language,
    commands::{HAS_TRANSLATIONS, Preferences},
    date::Date,
    name::Name,
};

pub(super) struct Kept<'a> {
    journal: &'a mut (dyn Journal + 'static),
    bookmark: Bookmark,
    pub(super) fold: Fold<'a>,
    calendar: &'a dyn Fn() -> Option<Date>,
    /// That of a newcomer's words.
    first_language: Language,
    /// Whether it has turned to the player of last time.
    has_begun: bool,
    pub(super) fault: Option<Fault>,
    has_told_fault: bool,
}

impl<'a> Kept<'a> {
    pub(super) fn new(
        journal: &'a mut (dyn Journal + 'static),
        fold: Fold<'a>,
        calendar: &'a dyn Fn() -> Option<Date>,
        first_language: Language,
    ) -> Self {
        Self {
            journal,
            bookmark: Bookmark::default(),
            fold,
            calendar,
            first_language,
            has_begun: false,
            fault: None,
            has_told_fault: false,
        }
    }

    fn begin(&mut self) {
        if !mem::replace(&mut self.has_begun, true) {
            self.fold.turn_to(self.journal.last_player());
        }
    }

    pub(super) fn catch_up(&mut self) {
        self.begin();
        let (fold, today) = (&mut self.fold, (self.calendar)());
        fold.career.set_today(today);
        let read = (self.journal).replay(&mut self.bookmark, &mut |entry| fold.add(entry, today));
        self.fault = self.fault.or(read.err());
    }

    pub(super) fn replay_all(&mut self, visit: &mut dyn FnMut(&Entry<'_>)) {
        let read = self.journal.replay(&mut Bookmark::default(), visit);
        self.fault = self.fault.or(read.err());
    }

    /// The fold has the entry by reading it back or, if it cannot be stored, directly. False if
    /// there is no room for its player.
    pub(super) fn append(&mut self, player: Option<&Name>, fact: Fact<'_>) -> bool {
        let entry = Entry { player, fact };
        match self.journal.append(&entry) {
            Ok(()) => self.catch_up(),
            Err(Fault::TooManyPlayers) => return false,
            Err(fault) => {
                self.fault.get_or_insert(fault);
                self.fold.add(&entry, (self.calendar)());
            }
        }
        true
    }

    pub(super) fn take_fault(&mut self) -> Option<Fault> {
        (self.fault).filter(|_| !mem::replace(&mut self.has_told_fault, true))
    }

    pub(super) fn career_of(&mut self, player: &Name) -> Career<'a> {
        let mut career = Career::new(self.fold.pool, Some(player.clone()), (self.calendar)());
        self.replay_all(&mut |entry| _ = career.add(entry));
        career
    }

    /// `None` for a newcomer.
    pub(super) fn first_written(&mut self, name: &Name) -> Option<Name> {
        let listed = self.fold.first_written(name);
        if listed.is_some() || self.fold.has_every_name {
            return listed;
        }
        let career = self.career_of(name);
        career.player().filter(|_| career.has_entries()).cloned()
    }

    pub(super) fn add_player(&mut self, name: &Name) -> bool {
        self.catch_up();
        self.first_written(name).is_some()
            || self.append(Some(name), Fact::Settings(self.first_preferences(), None))
    }

    /// A newcomer's.
    pub(super) fn first_preferences(&self) -> Preferences {
        Preferences {
            language: self.first_language,
            ..Preferences::FIRST
        }
    }

    /// Comes before a player's game. Games with no settings before them are an English player's.
    pub(super) fn welcome(&mut self, player: Option<&Name>) {
        let is_new = |kept: &mut Self| match player {
            Some(name) => kept.first_written(name).is_none(),
            None => !kept.fold.career.has_entries(),
        };
        if HAS_TRANSLATIONS && self.first_language != Language::English && is_new(self) {
            self.append(player, Fact::Settings(self.first_preferences(), None));
        }
    }

    pub(super) fn choose_player(&mut self, name: Option<&Name>, today: Option<Date>) -> bool {
        self.begin();
        if self.fold.player() == name {
            return true;
        }
        let theirs = Fold::new(self.fold.pool, name.cloned(), today);
        let fold = mem::replace(&mut self.fold, theirs);
        let bookmark = mem::take(&mut self.bookmark);
        let has_room = name.is_none_or(|name| self.add_player(name));
        if !has_room {
            (self.fold, self.bookmark) = (fold, bookmark);
        }
        has_room
    }

    /// Stores that the chosen player is the one to start with.
    pub(super) fn remember_player(&mut self) {
        let player = self.fold.player().cloned();
        if self.journal.last_player() != player {
            self.append(player.as_ref(), Fact::Chosen);
        }
    }

    /// Renames the chosen player, or deletes them and turns to the one with no name.
    pub(super) fn hand_over(&mut self, to: Option<&Name>) -> Result<(), Fault> {
        let from = self.fold.player().cloned();
        let (player, fact) = (from.as_ref(), Fact::Handover(to));
        self.journal.append(&Entry { player, fact })?;
        self.fold.turn_to(to.cloned());
        self.bookmark = Bookmark::default();
        // The player with no name may have had no entry to be listed by.
        to.map(|name| self.add_player(name));
        Ok(())
    }

    /// Visits a player's steps on a daily board: from the fold if it has room for them all.
    pub(super) fn for_each_step(
        &mut self,
        player: Option<&Name>,
        date: Date,
        board: &str,
        visit: &mut VisitStep<'_>,
    ) {
        let is_chosen = player == self.fold.player();
        if is_chosen && self.fold.day.date != Some(date) {
            let mut day = Day::new(self.fold.pool, Some(date));
            self.replay_all(&mut |entry| day.add(entry, player));
            self.fold.day = day;
        }
        if is_chosen && self.fold.day.is_whole {
            return self.fold.day.for_each_step(board, visit);
        }
        self.replay_all(&mut |entry| match step_of(entry, player, Some(date)) {
            Some(step) if step.board == Some(board) => visit(step.word, step.winner),
            _ => {}
        });
    }
}
