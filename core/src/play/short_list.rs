//! Matches on a list as short as a week's spellings, which the usual ones would hardly touch.

use core::ops::ControlFlow;

use super::kit::Kit;
use crate::{
    boggle::{Board, SolveError},
    commands::{BoggleOptions, GoblinOptions},
    dictionary::Vocabulary,
    goblin::{Clues, Settings},
    random::Random,
    word::{MAX_LETTERS, Word},
};

pub(super) const SHORT_LIST: usize = 256;

/// Visits the words in `vocabulary`, shortest first. False, and early, if they are too many.
pub(super) fn for_each_word(
    kit: &Kit<'_>,
    vocabulary: Vocabulary,
    visit: &mut dyn FnMut(Word<'_>),
) -> bool {
    let (mut settings, mut count) = (Settings::new(1, 1), 0);
    (settings.repeats, settings.vocabulary) = (true, vocabulary);
    settings.alphabet = kit.alphabet.letters();
    (1..=MAX_LETTERS).all(|letters| {
        settings.letters = letters;
        kit.words.for_each_fit(&Clues::new(&settings), &mut |word| {
            count += 1;
            visit(word);
            match count {
                ..=SHORT_LIST => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        });
        count <= SHORT_LIST
    })
}

pub(super) fn is_short(kit: &Kit<'_>) -> bool {
    for_each_word(kit, Vocabulary::Full, &mut |_| {})
}

/// Gives the goblin the length of any one of the words, and lets him have them all.
pub(super) fn choose_length(options: &mut GoblinOptions, kit: &Kit<'_>, seed: u32) {
    let mut random = Random::new(options.seed.unwrap_or(seed));
    let (mut seen, mut letters) = (0, None);
    let vocabulary = options.vocabulary.unwrap_or(Vocabulary::Clean);
    for_each_word(kit, vocabulary, &mut |word| {
        seen += 1;
        if random.below(seen) == 0 {
            letters = Some(word.len());
        }
    });
    (options.letters, options.repeats) = (options.letters.or(letters), true);
}

/// A board made from the words, and fit for a child.
pub(super) fn make_board(
    options: &BoggleOptions,
    kit: &Kit<'_>,
    seed: u32,
) -> Result<Board, SolveError> {
    let mut dealer = kit.dealer_for(options);
    dealer.is_short_list = true;
    dealer.build(&mut Random::new(options.seed.unwrap_or(seed)))
}
