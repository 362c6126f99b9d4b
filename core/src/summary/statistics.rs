//! A player's history in figures.

use core::fmt::{self, Write};

use crate::{
    play::{Date, Game, Name, Profile, Winner, Wordhoard},
    text::{Counted, Phrase},
};

/// The characters in the longest bar of a chart.
const BAR: u32 = 30;
const WEEKS: u32 = 5;
pub(crate) const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/// A player's statistics, a calendar of their daily boards and a chart of their last rounds, as
/// lines of text.
#[derive(Clone, Copy, Debug)]
pub struct Statistics<'a> {
    profile: &'a Profile,
    today: Option<Date>,
    player: Option<&'a Name>,
    hard_words: &'a str,
}

impl<'a> Statistics<'a> {
    /// The streak needs `today`, to know whether it has lapsed.
    pub fn new(profile: &'a Profile, today: Option<Date>) -> Self {
        Self {
            profile,
            today,
            player: None,
            hard_words: "",
        }
    }

    /// With whose they are, and a list of the words that they find hard.
    pub fn of(self, player: Option<&'a Name>, hard_words: &'a str) -> Self {
        Self {
            player,
            hard_words,
            ..self
        }
    }

    /// Visits each figure with its name.
    pub(crate) fn for_each_row(&self, visit: &mut dyn FnMut(&str, fmt::Arguments<'_>)) {
        let Self { profile, today, .. } = *self;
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
        let (streak, best) = (Counted(profile.streak(today), "day"), profile.best_streak());
        visit("Streak", format_args!("{streak}; best streak {best}"));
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
        if let (known, played @ 1..) = profile.won_and_played(Game::Practice) {
            visit(
                "Practice",
                format_args!("{}, {known} known", Counted(played, "word")),
            );
        }
        if !self.hard_words.is_empty() {
            visit("Hard words", format_args!("{}", self.hard_words));
        }
    }

    /// The days from a Monday some weeks ago up to today, with whether each kept a streak.
    pub(crate) fn calendar(&self) -> impl Iterator<Item = (Date, bool)> {
        let today = self.today.map_or(0, Date::ordinal);
        let monday = 1 + (today.saturating_sub(1) / 7).saturating_sub(WEEKS - 1) * 7;
        let days = (monday..=today).filter_map(Date::from_ordinal);
        days.map(|day| (day, self.profile.has_kept_streak_on(day)))
    }
}

impl fmt::Display for Statistics<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = self
            .player
            .map_or(Ok(()), |name| writeln!(f, "{:14}{name}", "Player"));
        self.for_each_row(&mut |name, value| {
            written = written.and(writeln!(f, "{name:14}{value}"))
        });
        written?;
        if self.calendar().any(|(_, is_kept)| is_kept) {
            f.write_str("\nRecent days, with * after those of a streak:\n")?;
            WEEKDAYS.iter().try_for_each(|name| write!(f, " {name} "))?;
            for (place, (date, is_kept)) in self.calendar().enumerate() {
                let start = if place % 7 == 0 { "\n" } else { "" };
                write!(
                    f,
                    "{start}{:3}{}",
                    date.day(),
                    if is_kept { '*' } else { ' ' }
                )?;
            }
            f.write_char('\n')?;
        }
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

/// As many of the player's as fit.
pub(crate) fn hard_words(game: &mut Wordhoard<'_>) -> Phrase {
    let (mut list, alphabet) = (Phrase::new(), game.kit().alphabet);
    game.for_each_hard_word(&mut |word| {
        let comma = if list.is_empty() { "" } else { ", " };
        let _ = list.push_str(&crate::text::phrase(format_args!(
            "{comma}{}",
            alphabet.text(word)
        )));
    });
    list
}
