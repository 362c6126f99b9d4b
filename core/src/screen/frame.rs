//! What every page has: a title above, keys below, and room between.

use core::fmt::Display;

use super::{
    action::Action,
    canvas::{Canvas, Flow, width_of},
    ink::Ink,
};

pub(super) const LEAST_WIDTH: usize = 40;
pub(super) const LEAST_HEIGHT: usize = 20;

/// A key, what it does, and the action that a click on it stands for.
pub(super) type Legend = (&'static str, &'static str, Action);

/// Where things go in a frame of some size.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Frame {
    pub(super) fn of(canvas: &Canvas) -> Self {
        Self {
            width: canvas.width,
            height: canvas.height,
        }
    }

    /// Whether there is room for margins, and for all the keys on one row.
    pub(super) fn is_wide(self) -> bool {
        self.width >= 76
    }

    pub(super) fn margin(self) -> usize {
        if self.is_wide() { 3 } else { 0 }
    }

    pub(super) fn right(self) -> usize {
        self.width - self.margin()
    }

    /// Below it are only the keys.
    pub(super) fn message_row(self) -> usize {
        self.height - 3
    }

    pub(super) fn title(self, canvas: &mut Canvas, title: &str, detail: impl Display) {
        let end = canvas.text((self.margin(), 0), Ink::Accent, title);
        let start = self.right().saturating_sub(width_of(&detail)).max(end + 1);
        canvas.repeat(
            (end + 1, 0),
            Ink::Faint,
            '─',
            self.right().saturating_sub(end + 1),
        );
        if start < self.right() {
            canvas.text((start - 1, 0), Ink::Plain, format_args!(" {detail}"));
        }
    }

    pub(super) fn keys(self, canvas: &mut Canvas, legends: &[Legend]) {
        let top = self.height - if self.is_wide() { 1 } else { 2 };
        let mut flow = Flow::new((self.margin(), top), self.width);
        for &(key, effect, action) in legends {
            let (x, y) = flow.place(width_of(&key) + 1 + effect.len(), 3);
            let end = canvas.text((x, y), Ink::Accent, key);
            let end = canvas.text((end + 1, y), Ink::Plain, effect);
            canvas.button((x, y), end, action);
        }
    }
}
