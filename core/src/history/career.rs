//! What one player's entries add up to.

use core::mem;

use super::{
    boards::{BEGUN, Boards, ENDED, KEPT_STREAK},
    entry::{Entry, Fact},
    loan::Loan,
    profile::Profile,
    record::{Game, Record},
    schedule::Schedule,
};
use crate::{date::Date, name::Name, pool::Pool};

/// What one player's entries add up to, whatever the order of their dates.
///
/// Its daily boards and its practised words each take up to a 32nd of the pool, which for ten years is
/// 8,192 slots. With less it forgets the oldest, and a forgotten board counts again if it is played.
pub struct Career<'a> {
    player: Option<Name>,
    has_entries: bool,
    profile: Profile,
    boards: Boards<'a>,
    pub(crate) schedule: Schedule<'a>,
    today: Option<Date>,
    /// Whether the boards may have days that the profile's streaks lack.
    has_new_days: bool,
}

impl<'a> Career<'a> {
    /// One with nothing in it yet. No day after `today` counts towards a streak.
    pub fn new(pool: &'a Pool<'a, u32>, player: Option<Name>, today: Option<Date>) -> Self {
        Self {
            player,
            has_entries: false,
            profile: Profile::default(),
            boards: Boards(Loan::new(pool)),
            schedule: Schedule::new(pool),
            today,
            has_new_days: false,
        }
    }

    /// Takes in `entry` if it is this player's, and says whether it is one more game. A daily board
    /// is one, however many steps it has.
    pub fn add(&mut self, entry: &Entry<'_>) -> bool {
        if entry.player != self.player.as_ref() {
            return false;
        }
        if !mem::replace(&mut self.has_entries, true) {
            self.player = entry.player.cloned();
        }
        match entry.fact {
            Fact::Game(step) if step.game == Game::Daily => return self.add_step(step),
            Fact::Game(record) => {
                self.profile.add(&record);
                if let (Game::Practice, Some(word)) = (record.game, record.word) {
                    self.schedule.add(word, &record);
                }
                return true;
            }
            Fact::Settings(preferences, _) => self.profile.preferences = preferences,
            Fact::Merged(merged) => {
                self.profile.preferences = merged.preferences;
                self.profile.spare_guesses = merged.spare_guesses;
                self.profile.recent.clone_from(&merged.recent);
            }
            Fact::Totals(totals) => {
                self.profile.clone_from(totals);
                // A journal that has totals also says which steps are later ones.
                self.boards.0.clear();
            }
            Fact::Chosen | Fact::Handover(_) | Fact::Today(_) | Fact::Afresh => {}
        }
        false
    }

    /// Whose it is, as their name was first written.
    pub fn player(&self) -> Option<&Name> {
        self.player.as_ref()
    }

    /// Their settings, levels and statistics.
    pub fn profile(&mut self) -> &Profile {
        // A profile has room for few runs of days, so it must meet the days in order.
        if let (true, Some(today)) = (mem::take(&mut self.has_new_days), self.today) {
            let today = today.ordinal();
            let days = self.boards.kept_days().take_while(|&day| day <= today);
            days.for_each(|day| self.profile.streaks.add(day));
        }
        &self.profile
    }

    /// Visits the words that had a slip in practice, and have not been right on two later days.
    pub fn for_each_hard_word(&self, visit: &mut dyn FnMut(&str)) {
        self.schedule.for_each_hard_word(visit);
    }

    pub(super) fn has_entries(&self) -> bool {
        self.has_entries
    }

    pub(super) fn set_today(&mut self, today: Option<Date>) {
        self.has_new_days |= mem::replace(&mut self.today, today) != today;
    }

    fn add_step(&mut self, mut step: Record<'_>) -> bool {
        let before = self.boards.mark(&step);
        self.has_new_days |= step.keeps_streak && before & KEPT_STREAK == 0;
        step.is_later_step |= before & BEGUN != 0;
        // Two windows may each have ended it.
        step.winner.take_if(|_| before & ENDED != 0);
        step.keeps_streak &= self.today.is_none() || step.date <= self.today;
        self.profile.add(&step);
        !step.is_later_step
    }
}
