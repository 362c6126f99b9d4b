//! Reads options from a line, as the menu takes them.

use super::{field::Field, mistake::Mistake, table::Fields};
use crate::{
    alphabet::Alphabet,
    boggle::{Board, Dice},
    commands::Named,
    text::words,
};

/// The rest of a line, in lower case.
#[derive(Clone, Copy, Debug)]
pub struct Arguments<'a>(pub &'a [u8]);

impl<'a> Arguments<'a> {
    /// Takes the next word, less the dashes that the command line would want.
    pub(crate) fn take(&mut self) -> Option<&'a [u8]> {
        self.0 = self.0.trim_ascii_start();
        let word = self.0.split_off(..words(self.0).next()?.len())?;
        let name = word.strip_prefix(b"--").filter(|name| !name.is_empty());
        Some(name.unwrap_or(word))
    }

    /// Adds all that the line says to `options`, and checks them.
    pub fn read<O: Fields>(self, options: O) -> Result<O, Mistake<'a>> {
        self.read_in(&Alphabet::ENGLISH, options)
    }

    /// Likewise, with any board in `alphabet`.
    pub fn read_in<O: Fields>(self, alphabet: &Alphabet, mut options: O) -> Result<O, Mistake<'a>> {
        self.read_into(alphabet, &mut options).map(|()| options)
    }

    fn read_into(
        mut self,
        alphabet: &Alphabet,
        options: &mut dyn Fields,
    ) -> Result<(), Mistake<'a>> {
        while let Some(word) = { self }.take() {
            let name = if self.is_at_option(options) {
                self.take()
            } else if self.0.trim_ascii_start().starts_with(b"--") {
                None
            } else {
                options.implied_by(word).map(str::as_bytes)
            };
            let name = name.ok_or(Mistake::Unknown(word))?;
            let text = match options.field(name) {
                Some((_, Field::Flag(_))) => &[],
                Some((_, Field::Board(_))) => self.take_board(options),
                _ => self.take().unwrap_or_default(),
            };
            match options.field(name) {
                Some((_, Field::Board(board))) if !alphabet.is_english() => {
                    *board = Some(Board::parse_in(alphabet, text).map_err(Mistake::Board)?)
                }
                Some((name, field)) => field.read(name, text)?,
                None => {}
            }
        }
        options.check()
    }

    /// Whether an option's name is next. A name may be a board's row instead, as in
    /// `time qzzz`, if what follows is nothing like its value.
    fn is_at_option(mut self, options: &mut dyn Fields) -> bool {
        let (name, value) = (self.take(), self.take());
        name.and_then(|name| options.field(name))
            .is_some_and(|(_, field)| match field {
                Field::Dice(_) => value.is_some_and(|value| Dice::named(value).is_some()),
                Field::Number(..) | Field::Size(_) => {
                    value.is_none_or(|value| matches!(value[0], b'-' | b'0'..=b'9'))
                }
                _ => true,
            })
    }

    /// Takes a board, whose rows may be several words.
    fn take_board(&mut self, options: &mut dyn Fields) -> &'a [u8] {
        let text = self.0;
        self.take();
        while !self.is_at_option(options) && self.take().is_some() {}
        &text[..text.len() - self.0.len()]
    }
}
