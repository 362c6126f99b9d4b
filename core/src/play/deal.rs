//! Where a round's board comes from.

use super::kit::Kit;
use crate::{
    boggle::{Deal, Dealer, SolveError, Within},
    commands::BoggleOptions,
    dictionary::Vocabulary,
    random::Random,
};

/// The options' own board, or else the one that `seed` deals.
pub(super) fn deal(kit: &Kit<'_>, options: &BoggleOptions, seed: u32) -> Result<Deal, SolveError> {
    if let Some(board) = options.board.clone() {
        return Ok(Deal {
            board,
            words: 0,
            is_good: true,
        });
    }
    // With none chosen, counting every word keeps each seed's board as it was released.
    let words = Within::new(kit.dealer, options.vocabulary.unwrap_or(Vocabulary::Full));
    let mut dealer = Dealer::new(
        kit.alphabet,
        words,
        options.rules,
        options.roll(),
        options.min_words,
    );
    dealer.should_stop = kit.should_stop;
    dealer.deal(&mut Random::new(seed))
}
