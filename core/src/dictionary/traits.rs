//! What every dictionary can do.

use core::ops::ControlFlow;

use super::vocabulary::Vocabulary;
use crate::word::{Letters, Word};

/// A set of words.
pub trait Dictionary {
    /// The grade of `word`, if it is in the set.
    fn grade(&self, word: Word<'_>) -> Option<Vocabulary>;

    /// Whether `word` is in the set.
    fn contains(&self, word: Word<'_>) -> bool {
        self.grade(word).is_some()
    }
}

/// A dictionary that can be explored letter by letter. Both games run on any of these.
pub trait PrefixDictionary: Dictionary {
    /// Visits prefixes of the words in alphabetical order, starting with those in `first`.
    ///
    /// `guide` is given each prefix and whether it is a whole word. It answers with the
    /// letters worth trying after that prefix, or breaks to end the walk. Words of fewer
    /// than `shortest` letters, and prefixes that lead to no others, may be passed over.
    ///
    /// ```
    /// use core::ops::ControlFlow::Continue;
    /// use wordhoard_core::dictionary::{PrefixDictionary, Sorted};
    /// use wordhoard_core::word::{Letters, Word};
    ///
    /// let mut words = [Word::new("tot")?, Word::new("tea")?, Word::new("to")?];
    /// let allowed = Letters::ALL - Letters::only(b'e');
    /// let mut seen = Vec::new();
    /// Sorted::build(&mut words).walk(allowed, 0, |prefix, is_word| {
    ///     seen.push(format!("{prefix}{}", if is_word { "!" } else { "" }));
    ///     Continue(allowed)
    /// });
    /// assert_eq!(seen, ["t", "to!", "tot!"]);
    /// # Ok::<(), wordhoard_core::word::WordError>(())
    /// ```
    fn walk(
        &self,
        first: Letters,
        shortest: usize,
        mut guide: impl FnMut(Word<'_>, bool) -> ControlFlow<(), Letters>,
    ) {
        self.walk_graded(first, shortest, |prefix, grade| {
            guide(prefix, grade.is_some())
        });
    }

    /// As [`walk`](Self::walk), but `guide` is given the grade of each whole word.
    fn walk_graded(
        &self,
        first: Letters,
        shortest: usize,
        guide: impl FnMut(Word<'_>, Option<Vocabulary>) -> ControlFlow<(), Letters>,
    );
}

/// A guide behind a pointer. Walks that use one share a single copy of the code.
pub(crate) type Guide<'a> =
    &'a mut dyn FnMut(Word<'_>, Option<Vocabulary>) -> ControlFlow<(), Letters>;

/// Looks a word up by walking along its letters alone.
pub(super) fn walks_to(dictionary: &impl PrefixDictionary, word: Word<'_>) -> Option<Vocabulary> {
    let letters = word.as_bytes();
    let mut found = None;
    let guide: Guide<'_> = &mut |prefix, grade| match letters.get(prefix.len()) {
        Some(&next) => ControlFlow::Continue(Letters::only(next)),
        None => {
            found = grade;
            ControlFlow::Break(())
        }
    };
    dictionary.walk_graded(Letters::only(letters[0]), 0, guide);
    found
}
