//! Reads options from a line, as the menu takes them.

use super::{
    field::Field,
    mistake::Mistake,
    names::Named,
    table::{Options, Row},
};
use crate::{boggle::Dice, text::words};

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
    pub fn read<O: Options>(mut self, options: &mut O) -> Result<(), Mistake<'a>> {
        while let Some(word) = { self }.take() {
            let row = match self.named_row(options) {
                Some(row) => self.take().and(Some(row)),
                None if self.0.trim_ascii_start().starts_with(b"--") => None,
                None => options
                    .implied_by(word)
                    .and_then(|name| find(name.as_bytes())),
            };
            let row = row.ok_or(Mistake::Unknown(word))?;
            let text = match (row.field)(options) {
                Field::Flag(_) => &[],
                Field::Board(_) => self.take_board(options),
                _ => self.take().unwrap_or_default(),
            };
            (row.field)(options).read(row.label.name, text)?;
        }
        options.check()
    }

    /// The option whose name is next. A name may be a board's row instead, as in
    /// `time qzzz`, if what follows is nothing like its value.
    fn named_row<O: Options>(mut self, options: &mut O) -> Option<&'static Row<O>> {
        let (name, value) = (self.take()?, self.take());
        let row = find::<O>(name)?;
        let is_option = match (row.field)(options) {
            Field::Dice(_) => value.is_some_and(|value| Dice::named(value).is_some()),
            Field::Number(..) | Field::Size(_) => {
                value.is_none_or(|value| matches!(value[0], b'-' | b'0'..=b'9'))
            }
            _ => true,
        };
        is_option.then_some(row)
    }

    /// Takes a board, whose rows may be several words.
    fn take_board<O: Options>(&mut self, options: &mut O) -> &'a [u8] {
        let text = self.0;
        self.take();
        while self.named_row(options).is_none() && self.take().is_some() {}
        &text[..text.len() - self.0.len()]
    }
}

fn find<O: Options>(name: &[u8]) -> Option<&'static Row<O>> {
    O::TABLE
        .iter()
        .find(|row| row.label.name.as_bytes() == name)
}
