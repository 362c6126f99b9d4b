//! The choices that set a game up.

use crate::{dictionary::Vocabulary, word::Letters};

/// How the goblin chooses his replies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Keep the largest partition.
    #[default]
    Largest,
    /// Force the most wrong guesses, as far as memory and [`Settings::effort`] allow.
    Perfect,
    /// Pick a word at the start, from this seed, and stay with it.
    Fair(u32),
}

/// How a game is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The length of the word.
    pub letters: usize,
    /// The number of wrong guesses that loses the game.
    pub guesses: u32,
    /// Whether words with a repeated letter are candidates.
    pub repeats: bool,
    /// How the goblin replies.
    pub strategy: Strategy,
    /// The work allowed for one hint or perfect reply. A unit is about one look at one word.
    pub effort: u32,
    /// The words that he may think of.
    pub vocabulary: Vocabulary,
    /// A seed that sways which partition seems largest, and which word he claims, so that the
    /// same guesses give other games.
    pub luck: Option<u32>,
    /// The letters of the words' [alphabet](crate::alphabet::Alphabet::letters).
    pub alphabet: Letters,
}

impl Settings {
    /// An [`effort`](Self::effort) that takes a desktop about a second and a half.
    pub const DESKTOP_EFFORT: u32 = 400_000_000;
    /// An [`effort`](Self::effort) that takes a 16 MHz Cortex-M0 about a second.
    pub const MICROCONTROLLER_EFFORT: u32 = 150_000;

    /// The classic game: no repeated letters, and the largest partition.
    pub const fn new(letters: usize, guesses: u32) -> Self {
        Self {
            letters,
            guesses,
            repeats: false,
            strategy: Strategy::Largest,
            effort: Self::MICROCONTROLLER_EFFORT,
            vocabulary: Vocabulary::Full,
            luck: None,
            alphabet: Letters::ALL,
        }
    }
}
