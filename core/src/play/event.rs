//! What happens in play, for logs.

use crate::{
    boggle::{Refusal, Score},
    goblin::Reply,
};

/// Something that happened, for logs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// A game of Goblin began, with this many candidates.
    GoblinStarted(usize),
    /// The goblin answered a guess.
    GoblinReplied(Reply),
    /// The player beat the goblin.
    GoblinLost,
    /// The goblin won.
    GoblinWon,
    /// A round of Boggle began, on a board that holds this much.
    BoggleStarted(Score),
    /// A word scored these points.
    WordFound(u32),
    /// A word did not score.
    WordRefused(Refusal),
    /// A round ended, with the player's score and the board's.
    BoggleEnded(Score, Score),
    /// A practice began, with this many words.
    PracticeStarted(usize),
    /// A word was spelled, rightly or not.
    Spelled(bool),
    /// Every word of a practice has been right.
    PracticeEnded,
    /// The player was given a hint.
    Hinted,
    /// The player left a game before its end, or the goblin's input ended.
    Left,
    /// The player pressed Ctrl-C.
    Interrupted,
    /// The menu solved a board.
    Solved(Score),
}
