//! The days on which the daily board was played.

use super::date::Date;

/// Enough for a few wrong dates beside the run that counts.
const RUNS: usize = 4;

/// The first and last day of a few unbroken runs. The one added to last comes first.
#[derive(Clone, Debug)]
pub(super) struct Streaks(heapless::Vec<(u32, u32), RUNS>);

impl Streaks {
    pub(super) const NONE: Self = Self(heapless::Vec::new());

    pub(super) fn add(&mut self, date: Date) {
        let day = date.ordinal();
        let mut joined = (day, day);
        self.0.retain(|&(first, last)| {
            let touches = (first - 1..=last + 1).contains(&day);
            if touches {
                joined = (joined.0.min(first), joined.1.max(last));
            }
            !touches
        });
        self.0.truncate(RUNS - 1);
        let _ = self.0.insert(0, joined);
    }

    /// The days of the run that reaches `today` or the day before. Later days do not count.
    pub(super) fn up_to(&self, today: Option<Date>) -> u32 {
        let today = today.map(Date::ordinal);
        let mut lengths = self.0.iter().filter_map(|&(first, last)| {
            let day = today.unwrap_or(last);
            let reaches = (first..=last + 1).contains(&day);
            reaches.then(|| day.min(last) + 1 - first)
        });
        lengths.next().unwrap_or(0)
    }

    pub(super) fn has(&self, date: Date) -> bool {
        let holds = |&(first, last): &(u32, u32)| (first..=last).contains(&date.ordinal());
        self.0.iter().any(holds)
    }
}
