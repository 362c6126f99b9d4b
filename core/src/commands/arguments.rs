//! Reads options from a line.

use super::{field::Field, mistake::Mistake, names::is_named, options::Options};
use crate::{alphabet::Alphabet, text::has};

/// Adds all that `text` says to `options`, with any board in `alphabet`. Words stand between
/// spaces or, if there is a tab, between tabs. It leaves the options to be [checked](Options::check).
pub fn read_options<'l>(
    alphabet: &Alphabet,
    text: &'l [u8],
    options: &mut dyn Options,
) -> Result<(), Mistake<'l>> {
    let mut arguments = Arguments(text);
    while let Some(word) = { arguments }.take() {
        let name = if arguments.is_at_option(options) {
            arguments.take()
        } else if arguments.0.trim_ascii_start().starts_with(b"--") {
            None
        } else {
            options.implied_by(word).map(str::as_bytes)
        };
        let name = name.ok_or(Mistake::Unknown(word))?;
        let mut words = 1;
        with_field(options, name, &mut |_, field| match field {
            Field::Flag(_) => words = 0,
            Field::Board(_) | Field::Players(_) => words = usize::MAX,
            _ => {}
        });
        let (value, mut read) = (arguments.take_value(words, options), Ok(()));
        with_field(options, name, &mut |name, field| {
            read = field.read(name, alphabet, value)
        });
        read?;
    }
    Ok(())
}

fn with_field(options: &mut dyn Options, name: &[u8], visit: &mut dyn FnMut(&'static str, Field)) {
    options.fields(&mut |label, field| {
        if is_named(name, label.name) {
            visit(label.name, field);
        }
    });
}

/// The rest of a line.
#[derive(Clone, Copy)]
pub(super) struct Arguments<'a>(pub(super) &'a [u8]);

impl<'a> Arguments<'a> {
    /// Takes the next word, less the dashes that a shell would want.
    pub(super) fn take(&mut self) -> Option<&'a [u8]> {
        self.0 = self.0.trim_ascii_start();
        let gap = if has(self.0, b'\t') { b'\t' } else { b' ' };
        let len = self.0.iter().take_while(|&&byte| byte != gap).count();
        let word = self.0.split_off(..len).filter(|word| !word.is_empty())?;
        let name = word.strip_prefix(b"--").filter(|name| !name.is_empty());
        Some(name.unwrap_or(word))
    }

    /// Whether an option's name is next. A name may be a board's row instead, as in
    /// `time qzzz`, if what follows is nothing like its value.
    fn is_at_option(mut self, options: &mut dyn Options) -> bool {
        let (name, value, mut is_option) = (self.take().unwrap_or_default(), self.take(), false);
        with_field(options, name, &mut |_, field| {
            is_option = match (field, value) {
                (Field::Number(..) | Field::Size(_), Some([first, ..])) => {
                    matches!(first, b'-' | b'0'..=b'9')
                }
                (Field::Choice(choice), Some(value)) if value.len() == name.len() => {
                    (choice.labels().iter()).any(|label| is_named(value, label.name))
                }
                _ => true,
            }
        });
        is_option
    }

    /// Takes up to so many words, but none after the first that is an option.
    fn take_value(&mut self, words: usize, options: &mut dyn Options) -> &'a [u8] {
        let text = self.0;
        for taken in 0..words {
            if taken > 0 && self.is_at_option(options) || self.take().is_none() {
                break;
            }
        }
        text[..text.len() - self.0.len()].trim_ascii()
    }
}
