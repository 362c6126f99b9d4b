//! How well known a word is.

/// One of four nested sets of words. A word's *grade* is the smallest that holds it.
///
/// A dictionary without grades puts every word in all four.
///
/// ```
/// use wordhoard_core::dictionary::Vocabulary::{Basic, Clean, Everyday};
///
/// assert!(Everyday.holds(Basic) && !Everyday.holds(Clean));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Vocabulary {
    /// What a child or a learner knows.
    Basic,
    /// What most adults know.
    Everyday,
    /// Everything but coarse words.
    Clean,
    /// Everything.
    Full,
}

impl Vocabulary {
    /// Whether it holds the words of this grade.
    #[inline(always)]
    pub const fn holds(self, grade: Self) -> bool {
        grade as u8 <= self as u8
    }
}
