//! What is kept of a game.

use crate::{
    alphabet::{Language, takes_one_cell},
    commands::{Label, Named, label},
    date::Date,
    text::{PHRASE_BYTES, is_active},
    word::{MAX_LETTERS, Word, WordBuf, letter_at, rank},
};

/// Room for any word, or any alphabet's letters, as text.
pub(crate) type WordText = heapless::String<{ 3 * MAX_LETTERS }>;

/// A kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Game {
    /// A round of Boggle.
    Boggle,
    /// A game of Goblin.
    Goblin,
    /// A daily board.
    Daily,
    /// One word of a practice. The player wins by spelling it.
    Practice,
}

/// Who won a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Winner {
    /// The player.
    Player,
    /// The goblin, the rival, or the computer that finds everything.
    Opponent,
    /// It was a draw.
    Nobody,
}

/// A finished game, or one step on a daily board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<'r> {
    /// What was played.
    pub game: Game,
    /// The day that it was played or, for a daily board, the board's day.
    pub date: Option<Date>,
    /// Who won. Only a daily board that is still open has `None`.
    pub winner: Option<Winner>,
    /// The player's points.
    pub points: u32,
    /// The goblin's or a practice's word, a round's longest find, or the word just found on a daily board.
    pub word: Option<&'r str>,
    /// What a pupil typed for `word`, which is then as its list spells it. A practice that has
    /// none was hangman.
    pub typed: Option<&'r str>,
    /// Whether the capitals of that list did not count.
    pub ignores_case: bool,
    /// The board, as `docs/puzzles.md` writes it.
    pub board: Option<&'r str>,
    /// The rival's level, or the wrong guesses that the goblin allowed.
    pub level: Option<u32>,
    /// Whether a daily board had enough words found on its own day.
    pub keeps_streak: bool,
    /// Whether the step was not taken on the board's own day. Flash does not keep this.
    pub is_late: bool,
    /// Whether its daily board is known to have an earlier step. A journal that never drops an
    /// entry need not keep this.
    pub is_later_step: bool,
    /// The language of its word, unless that has an `alphabet`.
    pub language: Language,
    /// The letters in order, for a list with its own.
    pub alphabet: Option<&'r str>,
}

impl<'r> Record<'r> {
    /// A record with nothing in it yet.
    pub const fn new(game: Game) -> Self {
        Self {
            game,
            date: None,
            winner: None,
            points: 0,
            word: None,
            typed: None,
            ignores_case: false,
            board: None,
            level: None,
            keeps_streak: false,
            is_late: false,
            is_later_step: false,
            language: Language::English,
            alphabet: None,
        }
    }

    /// Whether its word is in its own letters or is a spelling, and so can be shown. Check one that a file gave.
    pub fn is_sound(&self) -> bool {
        let letters = self.letters();
        let is_text =
            |text: &str| (1..=PHRASE_BYTES).contains(&text.len()) && !text.contains(is_active);
        (self.alphabet).is_none_or(|own| own.chars().all(takes_one_cell))
            && match (self.typed, self.game) {
                (None, _) => (self.word).is_none_or(|word| spell(word, letters).is_some()),
                (Some(typed), Game::Practice) => is_text(typed) && self.word.is_some_and(is_text),
                (Some(_), _) => false,
            }
    }

    /// What a history calls its language. English goes without saying.
    pub fn language_code(&self) -> Option<&'static str> {
        code_of(self.language)
    }

    pub(crate) fn letters(&self) -> &'r str {
        self.alphabet.unwrap_or(self.language.letters())
    }
}

pub(crate) fn code_of(language: Language) -> Option<&'static str> {
    (language != Language::English).then(|| language.code())
}

/// The word that is shown as `text` in these `letters`. An `Alphabet` is too slow to make for each
/// entry.
pub(crate) fn spell(text: &str, letters: &str) -> Option<WordBuf> {
    let mut word = heapless::Vec::<u8, MAX_LETTERS>::new();
    for glyph in text.chars() {
        let rank = letters.chars().take(32).position(|other| other == glyph)?;
        word.push(letter_at(rank)).ok()?;
    }
    Word::new(&word).ok().map(WordBuf::from)
}

/// The other way about.
pub(crate) fn show(word: Word<'_>, letters: &str) -> WordText {
    let glyph = |&letter: &u8| letters.chars().nth(rank(letter)).unwrap_or('?');
    let mut text = WordText::new();
    let _ = (word.as_bytes().iter().map(glyph)).try_for_each(|glyph| text.push(glyph));
    text
}

/// As the history has them.
#[rustfmt::skip]
impl Named for Game {
    const ALL: &[Self] = &[Self::Boggle, Self::Goblin, Self::Daily, Self::Practice];
    const LABELS: &[Label] = &[
        label("boggle", ""), label("goblin", ""), label("daily", ""), label("practice", ""),
    ];
}

/// Likewise.
impl Named for Winner {
    const ALL: &[Self] = &[Self::Player, Self::Opponent, Self::Nobody];
    const LABELS: &[Label] = &[label("won", ""), label("lost", ""), label("drawn", "")];
}
