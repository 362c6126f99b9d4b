//! Writes options as they are read.

use core::fmt::{self, Display, Formatter};

use super::{field::Field, names::Named, options::Options, request::HAS_PLAY};
use crate::{
    alphabet::Alphabet,
    text::{bare, joined},
};

/// Each option that is given but the players, with a space before it: as flags, if it is `for_shell`.
pub(crate) fn written(
    options: &(impl Options + Clone),
    alphabet: &Alphabet,
    for_shell: bool,
) -> impl Display {
    fmt::from_fn(move |f| write_options(f, &mut options.clone(), alphabet, for_shell))
}

fn write_options(
    f: &mut Formatter<'_>,
    options: &mut dyn Options,
    alphabet: &Alphabet,
    for_shell: bool,
) -> fmt::Result {
    let before = bare(if for_shell { " --" } else { " " });
    let mut written = Ok(());
    options.fields(&mut |label, field| {
        let mut option = |value: &dyn Display| write!(f, "{before}{} {value}", bare(label.name));
        written = written.and(match &field {
            _ if !field.is_given() => Ok(()),
            Field::Number(Some(number), ..) => option(number),
            Field::Length(Some(length)) => option(length),
            Field::MinLength(length) => option(length),
            Field::Size(Some(size)) => option(size),
            // A shell would take brackets for a pattern.
            Field::Board(Some(board)) if for_shell && !board.is_plain() => {
                option(&format_args!("'{}'", board.shown_in(alphabet)))
            }
            Field::Board(Some(board)) => option(&board.shown_in(alphabet)),
            Field::Scoring(rules) => match rules.point_list() {
                Some(list) => option(&joined(",", || list)),
                None => option(&bare(rules.scoring.name())),
            },
            Field::Choice(slot) => option(&bare(slot.get().unwrap_or_default())),
            Field::Date(Some(date)) if HAS_PLAY => option(date),
            Field::Players(_) => Ok(()),
            _ => write!(f, "{before}{}", bare(label.name)),
        });
    });
    written
}
