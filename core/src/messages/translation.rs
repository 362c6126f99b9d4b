//! All that a language's file needs. Each of its tables is a `match` with no `_`, so that a missing
//! line does not compile.

pub(super) use core::fmt::{self, Display};

pub(super) use super::{english::Message, phrasing::*};
pub(super) use crate::{
    action::Button,
    alphabet::{Alphabet, Language},
    boggle::{BoardError, MAX_CELLS, Refusal, Score, SolveError},
    commands::{Label, Mistake, StartError, Verb},
    date::Date,
    dictionary::Vocabulary,
    goblin::GoblinError,
    history::{Fault, Game},
    play::{JoinError, LessonError},
    text::joined,
};

/// A language's `write` and `said`, from lines like English's but without the types.
macro_rules! translation {
    ($($(#[$when:meta])* $name:ident $(($($field:pat),+))? => $($text:expr),+;)+) => {
        pub(super) fn write(message: &Message<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            match *message {
                $($(#[$when])* Message::$name $(($($field),+))? => write!(f, $($text),+),)+
                // These are the same in every language. Programs look for the challenge's line.
                Message::Nothing
                | Message::Text(_)
                | Message::Number(_)
                | Message::OutOf(_)
                | Message::Time(_)
                | Message::Size(_)
                | Message::RoundTitle(_)
                | Message::Language(_)
                | Message::ChallengeCode(_) => super::english::write(message, f),
            }
        }

        fn said(message: Message<'_>) -> impl Display {
            fmt::from_fn(move |f| write(&message, f))
        }
    };
}

/// A function that gives the text for each value of a type.
macro_rules! phrases {
    ($(fn $name:ident($type:ty) {$($(#[$when:meta])* $value:pat => $($text:expr),+;)+})+) => {$(
        fn $name(value: $type) -> impl Display {
            fmt::from_fn(move |f| match value {
                $($(#[$when])* $value => write!(f, $($text),+),)+
            })
        }
    )+};
}

pub(super) use {phrases, translation};

/// The names that an option takes, with `or` before the last.
pub(super) fn one_of(labels: &'static [Label], or: &'static str) -> impl Display {
    fmt::from_fn(move |f| match labels {
        [others @ .., last] => {
            let others = joined(", ", || others.iter().map(|label| label.name));
            write!(f, "{others} {or} {}", last.name)
        }
        [] => Ok(()),
    })
}

/// A character that has no place on a board: itself, or its number if it might not show.
pub(super) fn stray(glyph: char) -> impl Display {
    fmt::from_fn(
        move |f| match glyph.is_ascii_graphic() || glyph.is_alphanumeric() {
            true => write!(f, "'{glyph}'"),
            false => write!(f, "U+{:04X}", u32::from(glyph)),
        },
    )
}

/// One of the player's `things` without its first word, which is "your".
pub(super) fn unowned(things: [&'static str; STUFF], thing: u32) -> &'static str {
    let owned = things[thing as usize % STUFF];
    owned.split_once(' ').map_or(owned, |(_, name)| name)
}
