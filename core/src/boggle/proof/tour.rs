//! Which branches a search takes: all of them, or a random few that stand for all.

use crate::random::Random;

/// After so many seconds among branches that it follows whole, a sample hurries to its end.
const PATIENCE: f64 = 4.0;

pub(super) struct Sample<'a> {
    random: &'a mut Random,
    clock: &'a dyn Fn() -> f64,
    /// When it last had too many branches to follow.
    started: f64,
    /// How many branches this one stands for, and since when.
    weight: f64,
    since: f64,
    whole: f64,
}

/// `None` takes every branch.
pub(super) struct Tour<'a>(Option<Sample<'a>>);

impl<'a> Tour<'a> {
    pub(super) const WHOLE: Self = Self(None);

    pub(super) fn sampling(random: &'a mut Random, clock: &'a dyn Fn() -> f64) -> Self {
        let started = clock();
        Self(Some(Sample {
            random,
            clock,
            started,
            weight: 1.0,
            since: started,
            whole: 0.0,
        }))
    }

    /// The time that every branch would have taken.
    pub(super) fn whole_time(mut self) -> f64 {
        self.scale(1.0);
        self.0.map_or(0.0, |sample| sample.whole)
    }

    /// Takes the `branches`, each of which has a guess at its work. A sample takes one of those
    /// that are left, from the first if they are `too_many` and otherwise once it is in a hurry.
    #[inline]
    pub(super) fn take<T: Copy, E>(
        &mut self,
        branches: &[(T, u64)],
        too_many: bool,
        mut follow: impl FnMut(&mut Self, T) -> Result<(), E>,
    ) -> Result<(), E> {
        for (at, &(branch, _)) in branches.iter().enumerate() {
            if let Some(sample) = &mut self.0
                && (too_many || (sample.clock)() - sample.started > PATIENCE)
            {
                if too_many {
                    sample.started = (sample.clock)();
                }
                let (branch, odds) = pick(&branches[at..], sample.random);
                self.scale(odds);
                let outcome = follow(self, branch);
                self.scale(odds.recip());
                return outcome;
            }
            follow(self, branch)?;
        }
        Ok(())
    }

    fn scale(&mut self, factor: f64) {
        if let Some(sample) = &mut self.0 {
            let now = (sample.clock)();
            sample.whole += (now - sample.since) * sample.weight;
            (sample.weight, sample.since) = (sample.weight * factor, now);
        }
    }
}

/// One of some branches, in proportion to its work, and the odds against it.
fn pick<T: Copy>(branches: &[(T, u64)], random: &mut Random) -> (T, f64) {
    let total = branches.iter().map(|&(_, work)| work as f64).sum::<f64>();
    let mut left = total * f64::from(random.below(u32::MAX)) / f64::from(u32::MAX);
    let chosen = branches.iter().position(|&(_, work)| {
        left -= work as f64;
        left < 0.0
    });
    let (branch, work) = branches[chosen.unwrap_or(0)];
    (branch, total / work as f64)
}
