//! What every language puts its sentences together with.

use core::fmt::{self, Display};

use crate::{alphabet::Alphabet, play::DailyProgress, text::bare};

/// How many things the goblin can take. With more guesses, the player has two of some.
pub(crate) const STUFF: usize = 13;

/// A thing's name in the singular, and in the plural.
pub(super) type Noun = [&'static str; 2];

/// The English names of keys, each with another language's.
pub(super) type Keys = &'static [(&'static str, &'static str)];

pub(super) fn counted(number: u32, is_singular: bool, [one, other]: Noun) -> impl Display {
    let noun = bare(if is_singular { one } else { other });
    fmt::from_fn(move |f| write!(f, "{number} {noun}"))
}

pub(super) fn clock(seconds: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{}:{:02}", seconds / 60, seconds % 60))
}

/// `value` between two texts, or nothing at all.
pub(super) fn optional(before: &str, value: Option<impl Display>, after: &str) -> impl Display {
    let (before, after) = (bare(before), bare(after));
    fmt::from_fn(move |f| (value.iter()).try_for_each(|value| write!(f, "{before}{value}{after}")))
}

/// The player's spelled text, made safe to show and short enough to fit.
pub(super) fn typed(alphabet: &Alphabet, letters: &[u8]) -> impl Display {
    const LONGEST: usize = 32;
    let start = alphabet.show(&letters[..letters.len().min(LONGEST)]);
    let more = bare(if letters.len() > LONGEST { "..." } else { "" });
    fmt::from_fn(move |f| write!(f, "{start}{more}"))
}

/// One line about a daily board that gives none of it away. It takes a language's ranks, what
/// follows the words and the bonus words, and what comes before the streak.
pub(super) fn shared(
    so_far: DailyProgress,
    ranks: [&'static str; 7],
    [words, bonus, streak]: [&'static str; 3],
) -> impl Display {
    let (date, rank) = (so_far.daily.date, ranks[so_far.rank().0]);
    let (found, total) = (so_far.found, so_far.total);
    let done = (10 * found / total.max(1)) as usize;
    let extra = Some(so_far.bonus).filter(|&words| words > 0);
    let days = Some(so_far.streak).filter(|&days| days > 0 && so_far.daily.is_todays);
    let (bonus, streak) = (optional(", ", extra, bonus), optional(streak, days, ""));
    fmt::from_fn(move |f| {
        let bar = format_args!("{:#<done$}{:-<2$}", "", "", 10 - done);
        write!(f, "Wordhoard {date} {rank} [{bar}] ")?;
        write!(f, "{found}/{total}{words}{bonus}{streak}")
    })
}
