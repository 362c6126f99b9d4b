//! The days on which the daily board was played.

use crate::date::Date;

/// Enough for five weeks of every other day, and a few wrong dates.
const RUNS: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Streaks {
    /// The first and last day of some unbroken runs. The one added to last comes first.
    pub(crate) runs: heapless::Vec<(u32, u32), RUNS>,
    pub(crate) best: u32,
}

impl Streaks {
    pub(super) const NONE: Self = Self {
        runs: heapless::Vec::new(),
        best: 0,
    };

    pub(super) fn add(&mut self, day: u32) {
        let mut joined = (day, day);
        self.runs.retain(|&(first, last)| {
            let touches = (first - 1..=last + 1).contains(&day);
            if touches {
                joined = (joined.0.min(first), joined.1.max(last));
            }
            !touches
        });
        self.runs.truncate(RUNS - 1);
        let _ = self.runs.insert(0, joined);
        self.best = self.best.max(joined.1 + 1 - joined.0);
    }

    /// The days of the run that reaches `today` or the day before. Later days do not count.
    pub(super) fn up_to(&self, today: Option<Date>) -> u32 {
        let today = today.map(Date::ordinal);
        let mut lengths = self.runs.iter().filter_map(|&(first, last)| {
            let day = today.unwrap_or(last);
            let reaches = (first..=last + 1).contains(&day);
            reaches.then(|| day.min(last) + 1 - first)
        });
        lengths.next().unwrap_or(0)
    }

    pub(super) fn has(&self, date: Date) -> bool {
        let holds = |&(first, last): &(u32, u32)| (first..=last).contains(&date.ordinal());
        self.runs.iter().any(holds)
    }
}
