//! The sorted array.

use core::ops::ControlFlow;

use super::{
    quicksort::{binary_search, sort},
    traits::{Dictionary, PrefixDictionary},
    vocabulary::Vocabulary,
};
use crate::word::{Letters, Word};

/// Words in alphabetical order, found by binary search.
///
/// ```
/// use wordhoard_core::dictionary::{Dictionary, Sorted};
/// use wordhoard_core::word::Word;
///
/// let mut words = [Word::new("tea")?, Word::new("an")?, Word::new("tea")?];
/// let sorted = Sorted::build(&mut words);
/// assert_eq!(sorted.words(), [Word::new("an")?, Word::new("tea")?]);
/// assert!(sorted.contains(Word::new("an")?));
/// # Ok::<(), wordhoard_core::word::WordError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Sorted<'a> {
    words: &'a [Word<'a>],
}

impl<'a> Sorted<'a> {
    /// Sorts `words` in place, and keeps one of each at the front.
    pub fn build<'w: 'a>(words: &'a mut [Word<'w>]) -> Self {
        sort(words);
        let mut distinct = 0;
        for next in 0..words.len() {
            if distinct == 0 || words[next] != words[distinct - 1] {
                words.swap(distinct, next);
                distinct += 1;
            }
        }
        Self {
            words: &words[..distinct],
        }
    }

    /// The words, once each, in alphabetical order.
    pub fn words(&self) -> &'a [Word<'a>] {
        self.words
    }
}

impl Dictionary for Sorted<'_> {
    fn grade(&self, word: Word<'_>) -> Option<Vocabulary> {
        let place = binary_search(self.words, |&other| other < word);
        (self.words.get(place) == Some(&word)).then_some(Vocabulary::Basic)
    }
}

impl PrefixDictionary for Sorted<'_> {
    fn walk_graded(
        &self,
        first: Letters,
        _shortest: usize,
        mut guide: impl FnMut(Word<'_>, Option<Vocabulary>) -> ControlFlow<(), Letters>,
    ) {
        let _ = walk_below(self.words, 0, first, &mut guide);
    }
}

/// Walks `words`, which share their first `depth` letters and all have more.
fn walk_below(
    mut words: &[Word<'_>],
    depth: usize,
    wanted: Letters,
    guide: &mut impl FnMut(Word<'_>, Option<Vocabulary>) -> ControlFlow<(), Letters>,
) -> ControlFlow<()> {
    while let Some(first) = words.first() {
        let prefix = &first.as_bytes()[..=depth];
        let len = binary_search(words, |word| word.as_bytes()[depth] == prefix[depth]);
        if wanted.contains(prefix[depth]) {
            let is_word = first.len() == prefix.len();
            let below = guide(Word::trusted(prefix), is_word.then_some(Vocabulary::Basic))?;
            if !below.is_empty() {
                walk_below(&words[usize::from(is_word)..len], depth + 1, below, guide)?;
            }
        }
        words = &words[len..];
    }
    ControlFlow::Continue(())
}
