//! Every option of every command. A new one is a field of its struct, and a line here.

use super::{
    field::Field::{self, *},
    mistake::Mistake,
    names::{Label, label},
    preferences::Changes,
    request::{BoggleOptions, DailyOptions, GoblinOptions, HAS_TRANSLATIONS, TogetherOptions},
};
use crate::{alphabet::Alphabet, boggle::Dice, text::has};

const ANY: u32 = u32::MAX;
const TO_FIND: Label = label("vocabulary", "The words to find; any others are a bonus");
const UNTIMED: Label = label("untimed", "Play with no clock");
const TIME: Label = label("time", "Play against a clock of N seconds");
const RIVAL: Label = label("rival", "Play against a rival of level N, from 1 to 10");

/// A command's options.
pub trait Options {
    /// Visits each, in the order of the help.
    fn fields(&mut self, visit: &mut dyn FnMut(Label, Field<'_>));

    /// The option that `word` is the value of, when it stands without a name.
    fn implied_by(&self, word: &[u8]) -> Option<&'static str>;

    /// Refuses options that contradict each other, or that do not suit `alphabet`.
    fn check(&self, _alphabet: &Alphabet) -> Result<(), Mistake<'static>> {
        Ok(())
    }
}

impl Options for BoggleOptions {
    #[rustfmt::skip]
    fn fields(&mut self, visit: &mut dyn FnMut(Label, Field<'_>)) {
        visit(label("board", "Play this board instead of rolling one"), Board(&mut self.board));
        visit(label("seed", "Repeat a roll"), Number(&mut self.seed, 0, ANY));
        visit(label("size", "Rows by columns"), Size(&mut self.size));
        visit(label("dice", "The set of dice [default: suits the size]"), Choice(&mut self.dice));
        visit(label("min-words", "Roll until the board has N words [default: suits the size]"), Number(&mut self.min_words, 0, ANY));
        visit(label("min-length", "The fewest letters in a word [default: 3]"), MinLength(&mut self.rules.min_length));
        visit(label("scoring", "What words are worth: a name, or points by length, as in 100,400,800 [default: standard]"), Scoring(&mut self.rules));
        visit(TIME, Number(&mut self.seconds, 1, Self::MAX_SECONDS));
        visit(UNTIMED, Flag(&mut self.untimed));
        visit(TO_FIND, Choice(&mut self.vocabulary));
        visit(RIVAL, Number(&mut self.rival, 1, Self::MAX_RIVAL));
    }

    fn implied_by(&self, word: &[u8]) -> Option<&'static str> {
        match word {
            [b'0'..=b'9', ..] if has(word, b'x') || has(word, b'X') => Some("size"),
            [b'0'..=b'9', ..] => Some("seed"),
            _ => self.board.is_none().then_some("board"),
        }
    }

    fn check(&self, alphabet: &Alphabet) -> Result<(), Mistake<'static>> {
        let is_rolled =
            self.seed.or(self.min_words).is_some() || self.size.is_some() || self.dice.is_some();
        match self {
            Self { board: Some(_), .. } if is_rolled => Err(Mistake::BoardAndRoll),
            Self { dice: Some(_), .. } if !Dice::suit(alphabet) => Err(Mistake::OwnDice),
            _ if self.untimed && self.seconds.is_some() => Err(Mistake::UntimedWithTime),
            _ => Ok(()),
        }
    }
}

impl Options for GoblinOptions {
    #[rustfmt::skip]
    fn fields(&mut self, visit: &mut dyn FnMut(Label, Field<'_>)) {
        visit(label("letters", "The length of the word [default: 6]"), Length(&mut self.letters));
        visit(label("guesses", "The number of wrong guesses that loses the game [default: suits the length]"), Number(&mut self.guesses, 1, ANY));
        visit(label("vocabulary", "The words that he may think of"), Choice(&mut self.vocabulary));
        visit(label("repeats", "Allow words with a repeated letter"), Flag(&mut self.repeats));
        visit(label("perfect", "Make the goblin force as many wrong guesses as he can"), Flag(&mut self.perfect));
        visit(label("fair", "Make the goblin pick a word at the start, and never cheat"), Flag(&mut self.fair));
        visit(label("seed", "Repeat a fair goblin's word, or a game of `play`"), Number(&mut self.seed, 0, ANY));
        visit(label("debug", "Show the goblin's words after each guess"), Flag(&mut self.debug));
    }

    fn implied_by(&self, word: &[u8]) -> Option<&'static str> {
        match (word, self.letters, self.guesses) {
            ([b'0'..=b'9', ..], None, _) => Some("letters"),
            ([b'0'..=b'9', ..], _, None) => Some("guesses"),
            _ => None,
        }
    }

    fn check(&self, _: &Alphabet) -> Result<(), Mistake<'static>> {
        match (self.fair, self.seed) {
            (true, _) if self.perfect => Err(Mistake::PerfectAndFair),
            (false, Some(_)) if !self.varied => Err(Mistake::SeedWithoutFair),
            _ => Ok(()),
        }
    }
}

impl Options for DailyOptions {
    fn fields(&mut self, visit: &mut dyn FnMut(Label, Field<'_>)) {
        let date = label("date", "Play this day's board, outside the streak");
        visit(date, Date(&mut self.date));
        visit(TO_FIND, Choice(&mut self.vocabulary));
    }

    fn implied_by(&self, _: &[u8]) -> Option<&'static str> {
        self.date.is_none().then_some("date")
    }
}

impl Options for TogetherOptions {
    #[rustfmt::skip]
    fn fields(&mut self, visit: &mut dyn FnMut(Label, Field<'_>)) {
        visit(label("players", "Two to six names"), Players(&mut self.players));
        visit(label("handicap", "Score each player as a share of what their own vocabulary offers"), Flag(&mut self.handicap));
        self.round.fields(visit);
    }

    fn implied_by(&self, _: &[u8]) -> Option<&'static str> {
        Some("players")
    }

    fn check(&self, alphabet: &Alphabet) -> Result<(), Mistake<'static>> {
        match self.round.rival {
            Some(_) => Err(Mistake::RivalTogether),
            None => self.round.check(alphabet),
        }
    }
}

impl Options for Changes {
    #[rustfmt::skip]
    fn fields(&mut self, visit: &mut dyn FnMut(Label, Field<'_>)) {
        visit(label("size", "Rows by columns"), Size(&mut self.size));
        visit(TIME, Number(&mut self.seconds, 1, BoggleOptions::MAX_SECONDS));
        visit(UNTIMED, Flag(&mut self.untimed));
        visit(TO_FIND, Choice(&mut self.vocabulary));
        visit(RIVAL, Number(&mut self.rival, 1, BoggleOptions::MAX_RIVAL));
        visit(label("letters", "The length of the goblin's word"), Length(&mut self.letters));
        visit(label("language", "The language of the words"), Choice(&mut self.language));
        if HAS_TRANSLATIONS {
            visit(label("messages", "The language of the messages"), Choice(&mut self.messages));
        }
    }

    fn implied_by(&self, word: &[u8]) -> Option<&'static str> {
        word.first()?.is_ascii_digit().then_some("size")
    }
}
