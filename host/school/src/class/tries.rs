//! One pupil's tries at one word.

use wordhoard_core::{
    history::{Record, Winner},
    messages::Message,
    play::Date,
};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Try {
    date: Option<Date>,
    is_right: bool,
    typed: Option<String>,
}

/// A pupil's tries at a word, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Tries(Vec<Try>);

/// How a word stands with a pupil who has tried it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The first try was right, and so was the last.
    FirstTime,
    /// The last was right, but not the first.
    Later,
    /// The last was wrong.
    NotYet,
}

impl Standing {
    /// Best first.
    pub const ALL: [Self; 3] = [Self::FirstTime, Self::Later, Self::NotYet];

    /// What a teacher reads.
    pub fn name(self) -> Message<'static> {
        match self {
            Self::FirstTime => Message::RightFirstTime,
            Self::Later => Message::RightLater,
            Self::NotYet => Message::NotYetRight,
        }
    }
}

impl Tries {
    pub(super) const NONE: &Self = &Self(Vec::new());

    pub(super) fn add(&mut self, record: &Record<'_>) {
        self.0.push(Try {
            date: record.date,
            is_right: record.winner == Some(Winner::Player),
            typed: record.typed.map(String::from),
        });
    }

    /// Takes those of another file, which may hold these too: a pupil can hand in twice.
    pub(super) fn merge(&mut self, other: Self) {
        let mut unmatched = self.0.clone();
        for next in other.0 {
            match unmatched.iter().position(|held| *held == next) {
                Some(place) => _ = unmatched.remove(place),
                None => self.0.push(next),
            }
        }
        self.0.sort_by_key(|it| it.date);
    }

    /// How many.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether the first was right, if there was one.
    pub fn first(&self) -> Option<bool> {
        self.0.first().map(|first| first.is_right)
    }

    /// `None` if there are none.
    pub fn standing(&self) -> Option<Standing> {
        Some(match (self.first()?, self.0.last()?.is_right) {
            (_, false) => Standing::NotYet,
            (true, true) => Standing::FirstTime,
            (false, true) => Standing::Later,
        })
    }

    /// What was typed for the wrong ones.
    pub fn slips(&self) -> impl Iterator<Item = &str> {
        let wrong = self.0.iter().filter(|it| !it.is_right);
        wrong.filter_map(|it| it.typed.as_deref())
    }

    /// Those as one text.
    pub fn typed(&self) -> String {
        listed(self.slips())
    }
}

/// Each once. No spelling has a slash between spaces.
pub(super) fn listed<'t>(slips: impl Iterator<Item = &'t str>) -> String {
    Vec::from_iter(indexmap::IndexSet::<&str>::from_iter(slips)).join(" / ")
}
