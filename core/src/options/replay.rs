//! Writes the line that gives a round again.

use core::fmt;

use super::{field::Field, names::Named, table::Options};
use crate::{
    boggle::{Board, Rules},
    play::BoggleOptions,
    text::Ascii,
};

/// The command that starts a round with these options.
pub(crate) struct Replay<'a> {
    /// How a shell starts a round, or `None` at the menu.
    pub(crate) command: Option<&'a str>,
    pub(crate) options: BoggleOptions,
}

impl fmt::Display for Replay<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (is_shell, usual) = (self.command.is_some(), Rules::default());
        let (dashes, options) = (
            Ascii(if is_shell { b"--" } else { b"" }),
            &mut self.options.clone(),
        );
        f.write_str(self.command.unwrap_or("boggle"))?;
        for row in BoggleOptions::TABLE {
            let name = Ascii(row.label.name.as_bytes());
            let mut option = |value: &dyn fmt::Display| write!(f, " {dashes}{name} {value}");
            match (row.field)(options) {
                // A shell would take brackets for a pattern.
                Field::Board(Some(board)) if is_shell && !board.is_plain() => {
                    option(&format_args!("'{board}'"))
                }
                Field::Board(Some(board)) if is_shell || spells_an_option(board) => option(board),
                Field::Board(Some(board)) => write!(f, " {board}"),
                Field::Flag(true) => write!(f, " {dashes}{name}"),
                Field::Number(Some(number), ..) => option(number),
                Field::MinLength(length) if *length != usual.min_length => option(length),
                Field::Scoring(scoring) if *scoring != usual.scoring => {
                    option(&Ascii(scoring.name().as_bytes()))
                }
                Field::Vocabulary(Some(vocabulary)) => option(&Ascii(vocabulary.name().as_bytes())),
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
