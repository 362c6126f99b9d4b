//! Where a round's board comes from.

use super::{kit::Kit, options::BoggleOptions};
use crate::{
    boggle::{Deal, Dealer, SolveError},
    dictionary::Vocabulary,
    random::Random,
};

/// Leaves in `dealt` the options' own board, or else the one that `seed` deals.
#[inline(never)]
pub(super) fn deal(
    dealt: &mut Deal,
    kit: &Kit<'_>,
    options: &BoggleOptions,
    seed: u32,
) -> Result<(), SolveError> {
    if let Some(board) = &options.board {
        dealt.replace(board, 0, true);
        return Ok(());
    }
    let mut dealer = Dealer::new(kit.dealer, options.rules, options.roll());
    // With none chosen, counting every word keeps each seed's board as it was released.
    dealer.vocabulary = options.vocabulary.unwrap_or(Vocabulary::Full);
    dealer.should_stop = kit.should_stop;
    let random = &mut Random::new(seed);
    dealer.deal(dealt, options.min_words, random)?;
    dealer.rescue(dealt, random)?;
    // A board that is built from the list may still fall short of what was asked for.
    dealt.is_good &= dealt.words >= options.min_words.unwrap_or(0);
    Ok(())
}
