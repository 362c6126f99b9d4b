//! What both views say of a player's history.

use core::fmt;

use crate::{
    play::{DailyProgress, Date, Game, Profile, Winner},
    text::Counted,
};

/// The characters in the longest bar of a chart.
const BAR: u32 = 30;

/// A player's statistics and a chart of their last rounds, as lines of ASCII.
#[derive(Clone, Copy, Debug)]
pub struct Statistics<'a> {
    profile: &'a Profile,
    today: Option<Date>,
}

impl<'a> Statistics<'a> {
    /// The streak needs `today`, to know whether it has lapsed.
    pub fn new(profile: &'a Profile, today: Option<Date>) -> Self {
        Self { profile, today }
    }

    /// Visits each figure with its name.
    pub(crate) fn for_each_row(&self, visit: &mut dyn FnMut(&str, fmt::Arguments<'_>)) {
        let Self { profile, today } = *self;
        for (game, name, success) in [
            (Game::Boggle, "Boggle", "won"),
            (Game::Goblin, "Goblin", "won"),
            (Game::Daily, "Daily boards", "cleared"),
        ] {
            let (won, played) = profile.won_and_played(game);
            visit(
                name,
                format_args!("{}, {won} {success}", Counted(played, "game")),
            );
        }
        visit(
            "Streak",
            format_args!("{}", Counted(profile.streak(today), "day")),
        );
        visit(
            "Best round",
            format_args!("{}", Counted(profile.best_round(), "point")),
        );
        match profile.longest_word() {
            Some(word) => visit("Longest word", format_args!("{word}")),
            None => visit("Longest word", format_args!("none yet")),
        }
        visit(
            "Next rival",
            format_args!("level {}", profile.preferences.rival),
        );
    }
}

impl fmt::Display for Statistics<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = Ok(());
        self.for_each_row(&mut |name, value| {
            written = written.and(writeln!(f, "{name:14}{value}"))
        });
        written?;
        let rounds = || self.profile.recent_rounds();
        let Some(most) = rounds().map(|(points, _)| points).max() else {
            return Ok(());
        };
        writeln!(f, "\nPoints in recent rounds, oldest first:")?;
        rounds().try_for_each(|(points, winner)| {
            let result = match winner {
                Some(Winner::Player) => "won",
                Some(Winner::Nobody) => "drew",
                _ => "lost",
            };
            let bar = points.saturating_mul(BAR).div_ceil(most.max(1)) as usize;
            writeln!(f, "{points:5} {result:4} |{:#<bar$}", "")
        })
    }
}

/// One line about a daily board that gives none of it away.
pub(crate) struct ShareLine(pub(crate) DailyProgress);

impl fmt::Display for ShareLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let DailyProgress {
            daily,
            found,
            total,
            bonus,
            streak,
        } = self.0;
        let done = (10 * found / total.max(1)) as usize;
        let (date, rest) = (daily.date, 10 - done);
        write!(
            f,
            "Wordhoard {date} [{:#<done$}{:-<rest$}] {found}/{total} words",
            "", ""
        )?;
        if bonus > 0 {
            write!(f, ", {bonus} bonus")?;
        }
        if daily.is_todays && streak > 0 {
            write!(f, ", streak {streak}")?;
        }
        Ok(())
    }
}
