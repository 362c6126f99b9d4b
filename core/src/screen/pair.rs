//! Keeps the second tap of a pair off whatever the first one opened.

use crate::action::{Action, Point};

/// A double tap is no slower, from one lift to the next press.
const PAIR_MS: u32 = 500;
/// Nor do its taps fall further apart.
const REACH: Point = Point {
    x: 4 * Point::PER_CELL,
    y: 3 * Point::PER_CELL / 2,
};

/// A tap that may turn out to be the first of two.
pub(super) struct Tap {
    point: Point,
    /// When it was last felt.
    pub(super) at: u32,
    action: Action,
    /// Whether another page has opened since.
    pub(super) has_turned: bool,
}

impl Tap {
    pub(super) fn new(point: Point, at: u32, action: Action) -> Self {
        Self {
            point,
            at,
            action,
            has_turned: false,
        }
    }

    /// Whether `next` was meant for the same thing, which has gone.
    pub(super) fn is_echoed_by(&self, next: &Self) -> bool {
        let is_replaced = matches!(self.action, Action::Button(_)) && next.action != self.action;
        (self.has_turned || is_replaced)
            && next.at.wrapping_sub(self.at) < PAIR_MS
            && next.point.x.abs_diff(self.point.x) <= REACH.x
            && next.point.y.abs_diff(self.point.y) <= REACH.y
    }
}
