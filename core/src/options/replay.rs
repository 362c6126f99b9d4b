//! Writes the line that gives a round again.

use core::fmt;

use super::{field::Field, table::Options};
use crate::{
    boggle::{Board, Rules},
    commands::Named,
    play::{BoggleMatch, BoggleOptions},
    text::Ascii,
};

/// The command that starts this round.
pub(crate) struct Replay<'a> {
    /// How a shell starts a round, or `None` at the menu.
    pub(crate) command: Option<&'a str>,
    pub(crate) boggle: &'a BoggleMatch<'a>,
}

impl fmt::Display for Replay<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (is_shell, usual) = (self.command.is_some(), Rules::default());
        let (dashes, options) = (
            Ascii(if is_shell { b"--" } else { b"" }),
            &mut self.boggle.replay(),
        );
        let alphabet = self.boggle.alphabet();
        f.write_str(self.command.unwrap_or("boggle"))?;
        for row in BoggleOptions::TABLE {
            let name = Ascii(row.label.name.as_bytes());
            let mut option = |value: &dyn fmt::Display| write!(f, " {dashes}{name} {value}");
            match (row.field)(options) {
                // A shell would take brackets for a pattern.
                Field::Board(Some(board)) if is_shell && !board.is_plain() => {
                    option(&format_args!("'{}'", board.shown_in(alphabet)))
                }
                Field::Board(Some(board))
                    if is_shell || !alphabet.is_english() || spells_an_option(board) =>
                {
                    option(&board.shown_in(alphabet))
                }
                Field::Board(Some(board)) => write!(f, " {}", board.shown_in(alphabet)),
                Field::Flag(true) => write!(f, " {dashes}{name}"),
                Field::Number(Some(number), ..) => option(number),
                Field::MinLength(length) if *length != usual.min_length => option(length),
                Field::Scoring(&mut ref rules) if let Some(list) = rules.point_list() => {
                    option(&with_commas(list))
                }
                Field::Scoring(rules) if rules.scoring != usual.scoring => {
                    option(&Ascii(rules.scoring.name().as_bytes()))
                }
                Field::Vocabulary(Some(vocabulary)) => option(&Ascii(vocabulary.name().as_bytes())),
                // The rest are at their defaults, or only say how to roll a board.
                _ => Ok(()),
            }?;
        }
        match alphabet
            .language()
            .filter(|_| is_shell && !alphabet.is_english())
        {
            Some(language) => write!(f, " --language {}", language.code()),
            None => Ok(()),
        }
    }
}

fn with_commas(list: &[u16]) -> impl fmt::Display {
    let commas = || core::iter::once("").chain(core::iter::repeat(","));
    fmt::from_fn(move |f| (commas().zip(list)).try_for_each(|(comma, n)| write!(f, "{comma}{n}")))
}

fn spells_an_option(board: &Board) -> bool {
    let mut names = BoggleOptions::TABLE.iter().map(|row| row.label.name);
    names.any(|name| name.as_bytes() == board.letters())
}
