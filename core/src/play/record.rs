//! What is kept of a game.

use crate::{
    alphabet::Language,
    commands::{Label, Named, label},
    date::Date,
    word::WordBuf,
};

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
    /// One word of a practice. The player wins by knowing it.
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
pub struct Record {
    /// What was played.
    pub game: Game,
    /// The day that it was played or, for a daily board, the board's day.
    pub date: Option<Date>,
    /// Who won. Only a daily board that is still open has `None`.
    pub winner: Option<Winner>,
    /// The player's points.
    pub points: u32,
    /// The goblin's or a practice's word, a round's longest find, or the word just found on a daily board.
    pub word: Option<WordBuf>,
    /// The rival's level, or the wrong guesses that the goblin allowed.
    pub level: Option<u32>,
    /// Whether a daily board had enough words found on its own day.
    pub keeps_streak: bool,
    /// The language of its word. `None` is a list's own alphabet.
    pub language: Option<Language>,
}

impl Record {
    /// A record with nothing in it yet.
    pub const fn new(game: Game) -> Self {
        Self {
            game,
            date: None,
            winner: None,
            points: 0,
            word: None,
            level: None,
            keeps_streak: false,
            language: Some(Language::English),
        }
    }

    /// Takes in another step on the same daily board. The longest word is kept.
    pub fn absorb(&mut self, step: &Self) {
        self.winner = self.winner.or(step.winner);
        self.points = self.points.max(step.points);
        self.word = longer(self.word, step.word);
        self.keeps_streak |= step.keeps_streak;
    }
}

/// The first, unless the second has more letters.
pub(super) fn longer(first: Option<WordBuf>, second: Option<WordBuf>) -> Option<WordBuf> {
    let letters = |word: &Option<WordBuf>| word.as_ref().map(|word| word.as_word().len());
    if letters(&second) > letters(&first) {
        second
    } else {
        first
    }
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
