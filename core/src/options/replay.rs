//! Writes the line that gives a round again.

use core::fmt;

use super::{field::Field, names::Named, table::Options};
use crate::{
    boggle::{Board, Rules},
    play::BoggleOptions,
    text::digits,
};

/// The command that starts a round with these options.
pub(crate) struct Replay<'a> {
    /// How a shell starts a round, or `None` at the menu.
    pub(crate) command: Option<&'a str>,
    pub(crate) options: BoggleOptions,
}

impl Replay<'_> {
    pub(crate) fn write(mut self, out: &mut dyn fmt::Write) -> fmt::Result {
        let is_shell = self.command.is_some();
        out.write_str(self.command.unwrap_or("boggle"))?;
        for row in BoggleOptions::TABLE {
            let name = |out: &mut dyn fmt::Write| {
                out.write_str(if is_shell { " --" } else { " " })?;
                out.write_str(row.label.name)
            };
            let choice = |out: &mut dyn fmt::Write, choice: &str| {
                name(out)
                    .and(out.write_char(' '))
                    .and(out.write_str(choice))
            };
            let value = |out: &mut dyn fmt::Write, value: &dyn fmt::Display| {
                name(out).and(write!(out, " {value}"))
            };
            let usual = Rules::default();
            match (row.field)(&mut self.options) {
                // A shell would take brackets for a pattern.
                Field::Board(Some(board)) if is_shell && !board.is_plain() => {
                    value(out, &format_args!("'{board}'"))
                }
                Field::Board(Some(board)) if is_shell || spells_an_option(board) => {
                    value(out, board)
                }
                Field::Board(Some(board)) => write!(out, " {board}"),
                Field::Flag(true) => name(out),
                Field::Number(Some(number), ..) => value(out, &digits(*number)),
                Field::MinLength(length) if *length != usual.min_length => {
                    value(out, &digits(*length))
                }
                Field::Scoring(scoring) if *scoring != usual.scoring => choice(out, scoring.name()),
                Field::Vocabulary(Some(vocabulary)) => choice(out, vocabulary.name()),
                // The rest are at their defaults, or only say how to roll a board.
                _ => Ok(()),
            }?;
        }
        Ok(())
    }
}

fn spells_an_option(board: &Board) -> bool {
    let mut names = BoggleOptions::TABLE.iter().map(|row| row.label.name);
    names.any(|name| name.as_bytes() == board.letters())
}
