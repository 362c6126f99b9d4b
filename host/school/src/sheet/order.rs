//! What sheets are wanted.

use std::num::NonZero;

use thiserror::Error;
use wordhoard_core::{
    alphabet::{Alphabet, Language},
    boggle::Solver,
    word::Word,
};

/// All that decides a set of sheets.
pub struct Order<'a> {
    /// What stands at the top of each.
    pub title: &'a str,
    /// The language of the instructions.
    pub messages: Language,
    /// The letters of the boards.
    pub alphabet: &'a Alphabet,
    /// What is on every board.
    pub entries: &'a [Entry<'a>],
    /// The words that no board may spell.
    pub coarse: &'a dyn Solver,
    /// How many sheets.
    pub copies: NonZero<usize>,
    /// Whether they share one board.
    pub is_same: bool,
    /// Where the answers go.
    pub key: Key,
    /// Repeats the boards.
    pub seed: u32,
}

/// A word to find.
pub struct Entry<'a> {
    /// Its letters on the board.
    pub word: Word<'a>,
    /// As the list has it.
    pub spelling: String,
    /// What is printed in its place.
    pub clue: Option<&'a str>,
}

/// Where the answers go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Key {
    /// Nowhere.
    None,
    /// After the last sheet, several boards to a page.
    #[default]
    One,
    /// After each sheet, on a page of their own.
    Each,
}

/// The words do not fit on the largest board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error(
    "the list is too long for one board with nothing coarse on it: the first {most} of its {all} \
     words should fit"
)]
pub struct SheetError {
    /// How many of the first words should.
    pub most: usize,
    /// How many there are.
    pub all: usize,
}
