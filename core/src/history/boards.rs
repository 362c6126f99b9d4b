//! The daily boards that a player has begun, so that each counts once in whatever order it comes.

use core::cell::Cell;

use super::{loan::Loan, record::Record};
use crate::{date::Date, random::hash};

pub(super) const BEGUN: u32 = 1;
pub(super) const ENDED: u32 = 2;
pub(super) const KEPT_STREAK: u32 = 4;
const MARK_BITS: u32 = 3;

/// Two slots a board, in the order of their days: the day over its marks, and a hash of the board,
/// since another list makes another board of the same day. The oldest give way to a new one.
pub(super) struct Boards<'a>(pub(super) Loan<'a>);

impl Boards<'_> {
    /// Marks what a step has done on its board, and returns the marks that the board had before.
    pub(super) fn mark(&mut self, step: &Record<'_>) -> u32 {
        let day = step.date.map_or(0, Date::ordinal);
        let board = hash(0, step.board.unwrap_or_default().as_bytes());
        let ended = step.winner.map_or(0, |_| ENDED);
        let kept = step.date.filter(|_| step.keeps_streak);
        let marks = BEGUN | ended | kept.map_or(0, |_| KEPT_STREAK);
        loop {
            let key = |[day, board]: &[Cell<u32>; 2]| (day.get() >> MARK_BITS, board.get());
            let place = match self.all().binary_search_by_key(&(day, board), key) {
                Ok(place) => {
                    let slot = &self.all()[place][0];
                    return slot.replace(slot.get() | marks) % (1 << MARK_BITS);
                }
                Err(place) => place,
            };
            let new = [day << MARK_BITS | marks, board].into_iter();
            if self.0.insert(2 * place, new) || self.all().is_empty() {
                return 0;
            }
            self.0.remove(0..2);
        }
    }

    /// The days that kept a streak, in order.
    pub(super) fn kept_days(&self) -> impl Iterator<Item = u32> {
        let days = self.all().iter().map(|[day, _]| day.get());
        days.filter(|day| day & KEPT_STREAK != 0)
            .map(|day| day >> MARK_BITS)
    }

    fn all(&self) -> &[[Cell<u32>; 2]] {
        self.0.cells().as_chunks().0
    }
}
