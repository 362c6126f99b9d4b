//! What the entries add up to. Each sector starts with it, so no older one is needed to know it.

use super::{
    entry::{DEVICE, GAME, SETTINGS, TOTALS},
    fields::{Fields, Writer},
};
use crate::play::{Date, Name, Profile};

/// The totals of this many, and of the player with no name, leave a sector room for any game.
const NAMED_PLAYERS: usize = 6;
pub(super) const CALIBRATION_LEN: usize = 32;

#[derive(Default)]
pub(super) struct Totals {
    /// Those who have had anything written, oldest first.
    players: heapless::Vec<(Option<Name>, Profile), { NAMED_PLAYERS + 1 }>,
    pub(super) date: Option<Date>,
    pub(super) calibration: heapless::Vec<u8, CALIBRATION_LEN>,
}

impl Totals {
    pub(super) fn player(&self, name: Option<&Name>) -> Option<&(Option<Name>, Profile)> {
        self.players.get(self.place_of(name)?)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &Name> {
        self.players.iter().flat_map(|(name, _)| name)
    }

    pub(super) fn has_room_for(&self, name: Option<&Name>) -> bool {
        name.is_none() || self.place_of(name).is_some() || self.names().count() < NAMED_PLAYERS
    }

    pub(super) fn add(&mut self, kind: u8, fields: Fields<'_>) {
        if kind == DEVICE {
            self.date = fields.date();
            let calibration = fields.calibration().unwrap_or_default();
            self.calibration = calibration.try_into().unwrap_or_default();
        } else if matches!(kind, GAME | SETTINGS | TOTALS)
            && let Some(profile) = self.profile_of(fields.player())
        {
            match (kind, fields.game()) {
                (TOTALS, _) => *profile = fields.totals(),
                (SETTINGS, _) => profile.preferences = fields.settings(),
                (_, Some(step)) if fields.is_later_step() => profile.add_later_step(&step),
                (_, Some(record)) => profile.add(&record),
                (_, None) => {}
            }
        }
    }

    /// Gives `keep` the entries that stand for all so far, for as long as it takes them.
    pub(super) fn restate(&self, keep: &mut dyn FnMut(&Writer) -> bool) -> bool {
        let device = |fields: &mut Writer| fields.device(self.date, &self.calibration);
        let has_device = self.date.is_some() || !self.calibration.is_empty();
        (!has_device || keep(&Writer::entry(DEVICE, None, &device)))
            && self.players.iter().all(|(name, profile)| {
                keep(&Writer::entry(TOTALS, name.as_ref(), &|fields| {
                    fields.totals(profile)
                }))
            })
    }

    fn place_of(&self, name: Option<&Name>) -> Option<usize> {
        (self.players.iter()).position(|player| player.0.as_ref() == name)
    }

    fn profile_of(&mut self, name: Option<Name>) -> Option<&mut Profile> {
        let place = self.place_of(name.as_ref()).unwrap_or(self.players.len());
        if place == self.players.len() {
            self.players.push((name, Profile::default())).ok()?;
        }
        Some(&mut self.players[place].1)
    }
}
