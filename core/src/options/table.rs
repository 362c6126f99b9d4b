//! Every option of every game. A new one is a field of the game's options, and a row here.

use super::{
    field::Field::{self, *},
    mistake::Mistake,
};
use crate::{
    commands::{Label, label},
    play::{BoggleOptions, DailyOptions, GoblinOptions},
    text::has,
};

const ANY: u32 = u32::MAX;

/// One option of the options `O`.
#[derive(Debug)]
pub struct Row<O> {
    /// Its name and meaning.
    pub label: Label,
    /// Where its value goes.
    pub field: fn(&mut O) -> Field<'_>,
}

const fn row<O>(name: &'static str, field: fn(&mut O) -> Field<'_>, about: &'static str) -> Row<O> {
    let label = label(name, about);
    Row { label, field }
}

/// A game's options.
pub trait Options: Fields + Default + 'static {
    /// A row for each option, in the order of `--help` and the replay line.
    const TABLE: &[Row<Self>];
}

/// What the parser asks of them. Behind a pointer, one copy of its code serves every game.
pub trait Fields {
    /// The option with this name.
    fn field(&mut self, name: &[u8]) -> Option<(&'static str, Field<'_>)>;

    /// The option that `word` is the value of, when it stands without a name.
    fn implied_by(&self, word: &[u8]) -> Option<&'static str>;

    /// Refuses options that contradict each other.
    fn check(&self) -> Result<(), Mistake<'static>> {
        Ok(())
    }
}

impl Options for BoggleOptions {
    #[rustfmt::skip]
    const TABLE: &[Row<Self>] = &[
        row("board", |o| Board(&mut o.board), "Play this board instead of rolling one"),
        row("seed", |o| Number(&mut o.seed, 0, ANY), "Repeat a roll"),
        row("size", |o| Size(&mut o.size), "Rows by columns"),
        row("dice", |o| Dice(&mut o.dice), "The set of dice [default: suits the size]"),
        row("min-words", |o| Number(&mut o.min_words, 0, ANY), "Roll until the board has N words [default: suits the size]"),
        row("min-length", |o| MinLength(&mut o.rules.min_length), "The fewest letters in a word [default: 3]"),
        row("scoring", |o| Scoring(&mut o.rules), "What words are worth: a name, or points by length, as in 100,400,800 [default: standard]"),
        row("time", |o| Number(&mut o.seconds, 1, Self::MAX_SECONDS), "Play against a clock of N seconds"),
        row("untimed", |o| Flag(&mut o.untimed), "Play with no clock"),
        row("vocabulary", |o| Vocabulary(&mut o.vocabulary), "The words to find; any others are a bonus"),
        row("rival", |o| Number(&mut o.rival, 1, Self::MAX_RIVAL), "Play against a rival of level N, from 1 to 10"),
    ];
}

impl Fields for BoggleOptions {
    fn field(&mut self, name: &[u8]) -> Option<(&'static str, Field<'_>)> {
        look_up(self, name)
    }

    fn implied_by(&self, word: &[u8]) -> Option<&'static str> {
        match word {
            [b'0'..=b'9', ..] if has(word, b'x') => Some("size"),
            [b'0'..=b'9', ..] => Some("seed"),
            _ => self.board.is_none().then_some("board"),
        }
    }

    fn check(&self) -> Result<(), Mistake<'static>> {
        let is_rolled = self.seed.is_some()
            || self.size.is_some()
            || self.dice.is_some()
            || self.min_words.is_some();
        Err(Mistake::Other(if self.board.is_some() && is_rolled {
            "a given board takes no seed, size, dice or min-words"
        } else if self.untimed && self.seconds.is_some() {
            "an untimed round takes no time"
        } else {
            return Ok(());
        }))
    }
}

impl Options for GoblinOptions {
    #[rustfmt::skip]
    const TABLE: &[Row<Self>] = &[
        row("letters", |o| Length(&mut o.letters), "The length of the word [default: 6]"),
        row("guesses", |o| Number(&mut o.guesses, 1, ANY), "The number of wrong guesses that loses the game [default: suits the length]"),
        row("vocabulary", |o| Vocabulary(&mut o.vocabulary), "The words that he may think of"),
        row("repeats", |o| Flag(&mut o.repeats), "Allow words with a repeated letter"),
        row("perfect", |o| Flag(&mut o.perfect), "Make the goblin force as many wrong guesses as he can"),
        row("fair", |o| Flag(&mut o.fair), "Make the goblin pick a word at the start, and never cheat"),
        row("seed", |o| Number(&mut o.seed, 0, ANY), "Repeat a fair goblin's word, or a game of `play`"),
        row("debug", |o| Flag(&mut o.debug), "Show the goblin's words after each guess"),
    ];
}

impl Fields for GoblinOptions {
    fn field(&mut self, name: &[u8]) -> Option<(&'static str, Field<'_>)> {
        look_up(self, name)
    }

    fn implied_by(&self, word: &[u8]) -> Option<&'static str> {
        match (word, self.letters, self.guesses) {
            ([b'0'..=b'9', ..], None, _) => Some("letters"),
            ([b'0'..=b'9', ..], _, None) => Some("guesses"),
            _ => None,
        }
    }

    fn check(&self) -> Result<(), Mistake<'static>> {
        Err(Mistake::Other(if self.fair && self.perfect {
            "the goblin is perfect or fair, not both"
        } else if self.seed.is_some() && !self.fair && !self.varied {
            "only a fair goblin takes a seed"
        } else {
            return Ok(());
        }))
    }
}

impl Options for DailyOptions {
    #[rustfmt::skip]
    const TABLE: &[Row<Self>] = &[
        row("date", |o| Date(&mut o.date), "Play this day's board, outside the streak"),
        row("vocabulary", |o| Vocabulary(&mut o.vocabulary), "The words to find; any others are a bonus"),
    ];
}

impl Fields for DailyOptions {
    fn field(&mut self, name: &[u8]) -> Option<(&'static str, Field<'_>)> {
        look_up(self, name)
    }

    fn implied_by(&self, _: &[u8]) -> Option<&'static str> {
        self.date.is_none().then_some("date")
    }
}

fn look_up<'a, O: Options>(options: &'a mut O, name: &[u8]) -> Option<(&'static str, Field<'a>)> {
    let row = O::TABLE
        .iter()
        .find(|row| row.label.name.as_bytes() == name)?;
    Some((row.label.name, (row.field)(options)))
}
