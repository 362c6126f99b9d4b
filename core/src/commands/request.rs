//! What a player may choose about a match.

use crate::{
    boggle::{Board, Dice, Rules, Size},
    date::Date,
    dictionary::Vocabulary,
    name::Name,
};

/// Without the feature, whatever only `play` needs is never reached, and so never linked.
pub(crate) const HAS_PLAY: bool = cfg!(feature = "play");
/// Likewise for `desk`.
pub(crate) const HAS_DESK: bool = cfg!(feature = "desk");
pub(crate) const HAS_TRANSLATIONS: bool = cfg!(feature = "translations");
pub(crate) const USUAL_LETTERS: usize = 6;
pub(crate) const MOST_PLAYERS: usize = if HAS_PLAY { 6 } else { 0 };

/// Those who play together, in turn.
pub(crate) type Players = heapless::Vec<Name, MOST_PLAYERS>;

/// A match to start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "there is no heap")]
pub enum Request {
    /// A round of Boggle.
    Boggle(BoggleOptions),
    /// A game of Goblin.
    Goblin(GoblinOptions),
    /// A daily board.
    Daily(DailyOptions),
    /// Several players' turns at one board.
    Together(TogetherOptions),
    /// The spelling of a lesson or a short list, after any words that are due.
    Practice,
}

impl Request {
    /// Drops the seed or the board that would repeat a match and, if it is to be `earned`, the
    /// opponent's level.
    pub(crate) fn renew(&mut self, is_earned: bool) {
        match self {
            Self::Boggle(options) | Self::Together(TogetherOptions { round: options, .. }) => {
                options.renew();
                options.rival.take_if(|_| is_earned);
            }
            Self::Goblin(options) => {
                options.seed = None;
                options.guesses.take_if(|_| is_earned);
            }
            Self::Daily(_) | Self::Practice => {}
        }
    }
}

/// The player's choices for a round of Boggle. The default is an untimed, rolled 4×4 board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoggleOptions {
    /// Play this board instead of rolling one.
    pub board: Option<Board>,
    /// Decides the roll.
    pub seed: Option<u32>,
    /// The size to roll.
    pub size: Option<Size>,
    /// The dice to roll.
    pub dice: Option<Dice>,
    /// The words that a rolled board should hold.
    pub min_words: Option<u32>,
    /// The time allowed, up to [`MAX_SECONDS`](Self::MAX_SECONDS).
    pub seconds: Option<u32>,
    /// Use no clock, even if the player's [preferences](super::Preferences) have one.
    pub untimed: bool,
    /// Which words count, and for how much.
    pub rules: Rules,
    /// The words to aim for. Any other word of the list is a bonus.
    pub vocabulary: Option<Vocabulary>,
    /// The opponent's level, from 1 to [`MAX_RIVAL`](Self::MAX_RIVAL). With none, the
    /// computer finds everything.
    pub rival: Option<u32>,
}

impl BoggleOptions {
    /// The longest timed round: a day.
    pub const MAX_SECONDS: u32 = 24 * 60 * 60;
    /// The level of the strongest rival.
    pub const MAX_RIVAL: u32 = 10;

    /// Drops the seed or the board, which would repeat a round.
    pub(crate) fn renew(&mut self) {
        self.size = self.board.as_ref().map(Board::size).or(self.size);
        (self.seed, self.board) = (None, None);
    }
}

/// The player's choices for a game of Goblin. The default leaves them all to the match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoblinOptions {
    /// The length of the word.
    pub letters: Option<usize>,
    /// The number of wrong guesses that loses the game.
    pub guesses: Option<u32>,
    /// Show the candidates after each guess.
    pub debug: bool,
    /// Allow words with a repeated letter.
    pub repeats: bool,
    /// Cheat perfectly.
    pub perfect: bool,
    /// Never cheat, even if `perfect` is set.
    pub fair: bool,
    /// Cheat differently from game to game.
    pub varied: bool,
    /// Decides a fair goblin's word, or a varied one's whims.
    pub seed: Option<u32>,
    /// The words that he may think of.
    pub vocabulary: Option<Vocabulary>,
}

impl GoblinOptions {
    /// The chosen numbers, or else the fewest guesses with which a careful player wins most
    /// games on the built-in list. `docs/command-line.md` has the measurement.
    pub fn letters_and_guesses(&self) -> (usize, u32) {
        let letters = self.letters.unwrap_or(USUAL_LETTERS);
        (letters, self.guesses.unwrap_or(usual_guesses(letters)))
    }
}

pub(crate) fn usual_guesses(letters: usize) -> u32 {
    match letters {
        ..=2 => 13,
        3 => 18,
        4 => 15,
        5 => 12,
        6 => 10,
        7 => 9,
        8 => 7,
        9 => 5,
        10 => 3,
        _ => 2,
    }
}

/// The player's choices for a daily board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyOptions {
    /// Play this day's board instead of today's.
    pub date: Option<Date>,
    /// The words to find. Only a child ever gets another board than everybody else.
    pub vocabulary: Option<Vocabulary>,
}

/// The choices for a round that several players take in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TogetherOptions {
    /// Two to six, each with their own name.
    pub players: Players,
    /// Measure each against their own vocabulary.
    pub handicap: bool,
    /// The round, which has no rival.
    pub round: BoggleOptions,
}
