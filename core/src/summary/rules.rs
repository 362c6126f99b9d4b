//! How to play.

use core::fmt::{self, Display};

pub(crate) const BOGGLE_RULES: &str = "\
Join letters that touch, even at a corner, to make words. Use a tile once in a word.
Longer words score more.";
pub(crate) const DAILY_RULES: &str = "\
Join letters that touch, even at a corner, to make words. There is no clock.
Ten words a day keep a streak.";
pub(crate) const GOBLIN_RULES: &str = "Guess my word, a letter at a time. Each miss costs you.";

pub(crate) fn how_to_play() -> impl Display {
    fmt::from_fn(|f| {
        write!(
            f,
            "Boggle:\n{BOGGLE_RULES} Beat the rival before the time is up.\n\n\
            Today's board:\nThe same for everybody, with no clock. Come back as often as you like, \
            and climb the ranks.\nTen words a day keep a streak.\n\n\
            Goblin:\nGuess his word, a letter at a time. Each miss costs you a guess.\n\
            He cheats: he never lies, but he changes his word to dodge you.\n\n\
            Together:\nTake turns at one board. A word that two of you find scores for neither.\n"
        )
    })
}
