//! How the games of one sitting went.

use super::current::Match;
use crate::{boggle::HAS_POINT_LISTS, history::Winner};

/// The games that were played to their end.
#[derive(Default)]
pub(crate) struct Tally {
    goblins_met: u32,
    goblins_beaten: u32,
    points_offered: u32,
    points_found: u32,
}

impl Tally {
    pub(super) fn add(&mut self, ended: &Match<'_>) {
        match ended {
            Match::Goblin(goblin) => {
                self.goblins_met += 1;
                self.goblins_beaten += u32::from(goblin.winner() == Some(Winner::Player));
            }
            Match::Boggle(boggle) => {
                let round = boggle.round();
                self.points_found = self.points_found.saturating_add(round.progress().points);
                self.points_offered = self.points_offered.saturating_add(round.total().points);
            }
            Match::Practice(_) => {}
        }
    }

    /// The games won against the goblin and the games played, if there were any.
    pub(crate) fn goblins(&self) -> Option<(u32, u32)> {
        (self.goblins_met > 0).then_some((self.goblins_beaten, self.goblins_met))
    }

    /// The percentage of Boggle's points that were found, if there were any to find.
    pub(crate) fn share(&self) -> Option<u32> {
        (self.points_offered > 0).then(|| percent(self.points_found, self.points_offered))
    }
}

/// Rounded so that 100% means all, and 0% none.
pub(crate) fn percent(part: u32, whole: u32) -> u32 {
    // Only a list of points can take them near the limit.
    let is_huge = HAS_POINT_LISTS && whole > u32::MAX / 100;
    let shift = if is_huge { 7 } else { 0 };
    ((part >> shift).saturating_mul(100) / (whole >> shift).max(1)).max(part.min(1))
}
