//! Which of the words that nobody found are worth naming.

use core::mem;

use crate::word::{Word, WordBuf};

/// The five longest words that it is offered. In a tie, the earlier word wins.
pub(crate) struct BestMissed([WordBuf; 5]);

impl BestMissed {
    pub(crate) const NONE: Self = Self([WordBuf::EMPTY; _]);

    pub(crate) fn offer(&mut self, word: Word<'_>) {
        let is_as_long = |kept: &&mut WordBuf| kept.as_word().len() >= word.len();
        let displaced = self.0.iter_mut().skip_while(is_as_long);
        displaced.fold(word.into(), |carried, kept| mem::replace(kept, carried));
    }

    /// The longest first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Word<'_>> {
        let kept = self.0.iter().filter(|&word| *word != WordBuf::EMPTY);
        kept.map(WordBuf::as_word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_are_kept_and_ties_keep_their_order() {
        let keeps = |offered: &str, kept: &str| {
            let mut best = BestMissed::NONE;
            let word = |text| Word::new(text).unwrap();
            offered.split(' ').for_each(|text| best.offer(word(text)));
            best.iter().eq(kept.split(' ').map(word))
        };
        assert!(keeps("ant bees", "bees ant"));
        assert!(keeps(
            "ant bee crow doe eagle fox gull",
            "eagle crow gull ant bee"
        ));
    }
}
