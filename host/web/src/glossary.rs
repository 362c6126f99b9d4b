//! The definitions and clues that the file holds.

use std::fmt::Write;

use wordhoard_core::{
    alphabet::Alphabet,
    dictionary::{Glossary, Glosses},
    word::Word,
};

pub(crate) struct Notes {
    pub(crate) alphabet: &'static Alphabet,
    /// From `pack --into`: each a word, its clue and its definition, with tabs between.
    pub(crate) lines: &'static str,
    pub(crate) everyday: Glosses<'static>,
}

impl Notes {
    fn write_field(&self, word: Word<'_>, field: usize, out: &mut dyn Write) -> bool {
        let start = format!("{}\t", self.alphabet.text(word));
        let line = self.lines.lines().find(|line| line.starts_with(&start));
        let text = line
            .and_then(|line| line.split('\t').nth(field))
            .unwrap_or_default();
        // A full `out` keeps the start.
        let _ = out.write_str(text);
        !text.is_empty()
    }
}

impl Glossary for Notes {
    fn define(&self, word: Word<'_>, out: &mut dyn Write) -> bool {
        self.write_field(word, 2, out) || self.everyday.define(word, out)
    }

    fn clue(&self, word: Word<'_>, out: &mut dyn Write) -> bool {
        self.write_field(word, 1, out)
    }
}
