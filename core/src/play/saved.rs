//! Saves matches and takes them up again, on a shelf that other windows may be using too.

use core::{fmt, mem};

use super::{
    boggle::BoggleMatch,
    game::Wordhoard,
    saving::{FIRST_LINE, HAS_SHELF, Saved, hash_of, write_with_sum},
};
use crate::{
    commands::{StartError, Verb},
    history::{Fault, Shelf},
    name::Name,
    random::hash,
};

impl<'a> Wordhoard<'a> {
    /// Saves each player's matches on `shelf` from now on, to [continue](crate::commands::Command::Continue).
    #[cfg(feature = "shelf")]
    pub fn keep_match_on(&mut self, shelf: &'a mut (dyn Shelf + 'static)) {
        self.saving[0].shelf = Some(shelf);
    }

    pub(crate) fn can_save(&self) -> bool {
        self.saving.iter().any(|saving| saving.shelf.is_some()) && self.history.is_sound()
    }

    /// What started the match that there is to continue.
    pub(crate) fn unfinished(&mut self) -> Option<Verb> {
        self.with_shelf(|game, shelf, player| {
            Saved::unfinished(shelf.get(player), game.today())?.verb()
        })
    }

    /// Takes that match up.
    pub(super) fn restore(&mut self) -> Result<(), StartError> {
        let today = self.today();
        self.load_one(&|text| Saved::unfinished(text, today))
    }

    /// Takes up the newest match that `origin` started, or else of the `kind`, even if it is over.
    pub(crate) fn come_back_to(&mut self, origin: &[u8], kind: Option<Verb>) -> bool {
        let origin = Some(hash_of(origin));
        let is_it = |saved: &Saved<'_>| match kind {
            Some(_) => saved.verb() == kind,
            None => saved.number("origin") == origin,
        };
        self.load_one(&|text| Saved::all(text).find(is_it)).is_ok()
    }

    /// Says what has just started the match, to [come back](Self::come_back_to) by.
    pub(crate) fn set_origin(&mut self, origin: &[u8]) {
        (self.saving.iter_mut()).for_each(|saving| saving.origin = hash_of(origin));
        self.shelve();
    }

    pub(super) fn seconds_between_saves(&self) -> u32 {
        let shelf = self.saving.first().and_then(|saving| saving.shelf.as_ref());
        shelf.map_or(1, |shelf| shelf.seconds_between_saves().max(1))
    }

    /// Saves the match before the player's others.
    pub(super) fn shelve(&mut self) {
        self.put_away(self.daily().is_none() || self.winner().is_none());
    }

    /// Saves it if it `is_kept`, and otherwise takes it off the shelf.
    pub(super) fn put_away(&mut self, is_kept: bool) {
        if !HAS_SHELF || !self.is_plays() || self.current.is_none() {
            return;
        }
        self.with_shelf(|game, shelf, player| {
            let text = shelf.get(player);
            game.later_copy(text).is_none().then_some(())?;
            // The seed alone may be the same after each power cut.
            let seed = game.random.clone().below(u32::MAX);
            let (kind, saving) = (game.kind(), game.saving.first_mut()?);
            let id = *(saving.id).get_or_insert_with(|| hash(seed, text.as_bytes()));
            saving.saves = saving.saves.saturating_add(1);
            let (saves, origin) = (saving.saves, saving.origin);
            let older = Saved::gather(text, &|saved| {
                saved.number("id") != Some(id) && !(saved.is("new") && saved.verb() == kind)
            });
            let own = fmt::from_fn(|f| {
                write!(f, "{FIRST_LINE}id {id}\nsaves {saves}\norigin {origin}\n")?;
                writeln!(f, "state {}", game.state())?;
                game.write_notation(f)
            });
            let all = fmt::from_fn(|f| {
                is_kept.then(|| write_with_sum(&own, f)).transpose()?;
                f.write_str(&older)
            });
            shelf.put(player, &all);
            Some(())
        });
    }

    /// Takes over what another window has done in this match, and says whether there was any.
    /// So a match ends, and is counted, only once.
    pub(super) fn catch_up(&mut self) -> bool {
        let is_shared = HAS_SHELF && self.is_plays() && self.daily().is_none();
        let Some(serial) = self.serial().filter(|_| is_shared) else {
            return false;
        };
        let caught_up = self.with_shelf(|game, shelf, player| {
            let _ = game.load(game.later_copy(shelf.get(player))?);
            game.serial = serial;
            Some(())
        });
        caught_up.is_some()
    }

    /// Renames the player or, with no name, deletes them. Their matches follow, or go.
    pub(super) fn hand_over(&mut self, to: Option<&Name>) -> Result<(), Fault> {
        self.leave();
        let from = self.player();
        self.history.hand_over(to)?;
        self.todays = None;
        self.with_shelf(|_, shelf, player| {
            let theirs = Saved::gather(shelf.get(from.as_ref()), &|_| true);
            shelf.put(from.as_ref(), &"");
            to.map(|_| shelf.put(player, &theirs))
        });
        Ok(())
    }

    /// While the shelf is lent out, nothing else is saved.
    fn with_shelf<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut dyn Shelf, Option<&Name>) -> Option<T>,
    ) -> Option<T> {
        let (shelf, player) = (self.saving.first_mut()?.shelf.take()?, self.player());
        let outcome = work(self, shelf, player.as_ref());
        self.saving.first_mut()?.shelf = Some(shelf);
        outcome
    }

    fn later_copy<'t>(&self, text: &'t str) -> Option<Saved<'t>> {
        let saving = self.saving.first()?;
        let copy = Saved::all(text).find(|saved| saved.number("id") == saving.id)?;
        let is_later =
            copy.number("saves")? > saving.saves || copy.is("over") && self.winner().is_none();
        (is_later && copy.notation().is_some()).then_some(copy)
    }

    fn load_one(&mut self, pick: &dyn Fn(&str) -> Option<Saved<'_>>) -> Result<(), StartError> {
        self.leave();
        let loaded =
            self.with_shelf(|game, shelf, player| Some(game.load(pick(shelf.get(player))?)));
        loaded.unwrap_or(Err(StartError::NothingSaved))?;
        self.shelve();
        Ok(())
    }

    /// Plays a match again, without counting it. A timed one comes back [hidden](Self::set_hidden).
    fn load(&mut self, saved: Saved<'_>) -> Result<(), StartError> {
        self.clear();
        let tally = mem::take(&mut self.tally);
        self.history.is_muted = true;
        let played = saved.notation().and_then(|lines| self.play_again(lines));
        (self.history.is_muted, self.tally) = (false, tally);
        if played.is_none() || saved.is("over") && self.winner().is_none() {
            self.clear();
            return Err(StartError::NotRestored);
        }
        let is_timed = self.boggle().and_then(BoggleMatch::seconds).is_some();
        self.is_hidden = (self.is_hidden || is_timed) && self.winner().is_none();
        for saving in &mut self.saving {
            saving.id = saved.number("id");
            [saving.saves, saving.origin] =
                ["saves", "origin"].map(|it| saved.number(it).unwrap_or(0));
        }
        Ok(())
    }

    /// A match in which nothing has been done gives way to the next of its kind. A challenge never
    /// does, since it would start again with a full clock.
    fn state(&self) -> &'static str {
        let is_new = match (self.boggle(), self.goblin()) {
            (Some(boggle), _) => {
                let turns = self.together().map_or(0, |all| all.turns_played());
                turns == 0 && boggle.round().score().words == 0 && boggle.challenger.is_none()
            }
            (_, Some(game)) => game.goblin().guessed().next().is_none(),
            _ => self.practice().is_some_and(|all| all.played == 0),
        };
        match self.winner().is_some() {
            true => "over",
            false if is_new || self.daily().is_some() => "new",
            false => "open",
        }
    }
}
