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
            audience: options.vocabulary.unwrap_or(Vocabulary::Clean),
            is_short_list: false,
            wanted: options.min_words.map_or(Wanted::Fair, Wanted::AtLeast),
            should_stop: self.should_stop,
        }
    }
}

/// The options' own board, or else the one that `seed` deals. `youngest` is the smallest vocabulary
/// of anybody else who will see it.
pub(super) fn deal(
    kit: &Kit<'_>,
    options: &BoggleOptions,
    youngest: Vocabulary,
    seed: u32,
) -> Result<Deal, SolveError> {
    if let Some(board) = options.board.clone() {
        return Ok(Deal {
            board,
            words: 0,
            is_good: true,
        });
    }
    let mut dealer = kit.dealer_for(options);
    dealer.audience = dealer.audience.min(youngest);
    dealer.deal(&mut Random::new(seed))
}
