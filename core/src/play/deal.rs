//! Where a round's board comes from.

use super::kit::Kit;
use crate::{
    boggle::{Deal, Dealer, Shape, SolveError, Tray, Wanted, Within},
    commands::BoggleOptions,
    dictionary::Vocabulary,
    random::Random,
};

impl<'a> Kit<'a> {
    /// The dealer of boards for `options`. Unless they name a vocabulary, it counts every word.
    pub fn dealer_for(&self, options: &BoggleOptions) -> Dealer<'a> {
        Dealer {
            tray: Tray::new(self.alphabet, options.dice, options.size.map(Shape::from)),
            words: Within {
                solver: self.dealer,
                vocabulary: options.vocabulary.unwrap_or(Vocabulary::Full),
                rules: options.rules,
            },
            coarse: self.coarse,
            wanted: options.min_words.map_or(Wanted::Fair, Wanted::AtLeast),
            should_stop: self.should_stop,
        }
    }
}

/// The options' own board, or else the one that `seed` deals.
pub(super) fn deal(kit: &Kit<'_>, options: &BoggleOptions, seed: u32) -> Result<Deal, SolveError> {
    match options.board.clone() {
        Some(board) => Ok(Deal {
            board,
            words: 0,
            is_good: true,
        }),
        None => kit.dealer_for(options).deal(&mut Random::new(seed)),
    }
}
