//! The lessons that a device keeps. `docs/teaching.md` specifies their stored form.

use serde::{Deserialize, Serialize};
use wordhoard_core::play::Lesson;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Cupboard {
    version: u32,
    /// How many were ever put in, so that no number comes twice.
    count: usize,
    /// The number of the one that the games are on.
    pub(super) in_use: Option<usize>,
    /// Oldest first.
    pub(super) lessons: Vec<Kept>,
}

/// A lesson in the cupboard.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Kept {
    pub(super) number: usize,
    /// As [`Lesson::read`] takes it.
    pub(super) text: String,
    /// The list as the teacher gave it, if that was on this device.
    pub(super) typed: Option<String>,
}

impl Cupboard {
    /// `None` if it is damaged, or a later release's. It must then be left as it is.
    pub(super) fn read(stored: &str) -> Option<Self> {
        if stored.is_empty() {
            return Some(Self::default());
        }
        let read: Self = serde_json::from_str(stored).ok()?;
        let is_sound = |kept: &Kept| Lesson::read(&kept.text).is_ok();
        (read.version == VERSION && read.lessons.iter().all(is_sound)).then_some(read)
    }

    pub(super) fn text(&self) -> String {
        serde_json::to_string(self).expect("it has only numbers and text")
    }

    pub(super) fn get(&self, number: usize) -> Option<&Kept> {
        self.lessons.iter().find(|kept| kept.number == number)
    }

    /// The number that the next lesson will have.
    pub(super) fn next_number(&self) -> usize {
        self.count + 1
    }

    /// Adds a lesson, or replaces the one with its number.
    pub(super) fn put(&mut self, new: Kept) {
        self.count = self.count.max(new.number);
        self.remove(new.number);
        self.lessons.push(new);
        self.lessons.sort_by_key(|kept| kept.number);
    }

    /// Adds a lesson from elsewhere, unless it is here already.
    pub(super) fn receive(&mut self, text: &str) -> Kept {
        let held = self.lessons.iter().find(|kept| kept.text == text);
        let kept = held.cloned().unwrap_or_else(|| Kept {
            number: self.next_number(),
            text: text.into(),
            typed: None,
        });
        self.put(kept.clone());
        kept
    }

    pub(super) fn remove(&mut self, number: usize) {
        self.lessons.retain(|kept| kept.number != number);
    }
}

impl Default for Cupboard {
    fn default() -> Self {
        Self {
            version: VERSION,
            count: 0,
            in_use: None,
            lessons: Vec::new(),
        }
    }
}

impl Kept {
    pub(super) fn lesson(&self) -> Lesson<'_> {
        Lesson::read(&self.text).expect("it was read when it was put in")
    }
}
