//! Which words count, and for how much.

use core::fmt;

pub(crate) const HAS_POINT_LISTS: bool = cfg!(feature = "point-lists");

/// How a word's length becomes points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// 1 point up to four letters, then 2, 3, 5, and 11 from eight letters.
    #[default]
    Standard,
    /// 1 point for the shortest word allowed, and 1 more for each further letter.
    Linear,
    /// As standard, but 2 points a letter from nine letters.
    Super,
}

/// The rules of a game. The default is three letters or more, with standard scoring.
///
/// ```
/// use wordhoard_core::boggle::{Rules, Scoring};
///
/// assert_eq!(Rules::default().points(7), 5);
/// assert_eq!(Rules::new(4, Scoring::Linear).points(7), 4);
/// assert_eq!(Rules::new(4, Scoring::Linear).points(3), 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The fewest letters in a word. Each letter of a tile counts.
    pub min_length: usize,
    /// What words are worth, unless there is a [list](Self::with_point_list).
    pub scoring: Scoring,
    /// Without the feature it takes no room.
    list: [PointList; HAS_POINT_LISTS as usize],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PointList {
    len: u8,
    points: [u16; Rules::LONGEST_LIST],
}

const NO_LIST: PointList = PointList {
    len: 0,
    points: [0; _],
};

impl Rules {
    /// The most numbers in a list of points.
    pub const LONGEST_LIST: usize = 32;

    /// For finding all that can be read on a board, even a word too short to score.
    pub(crate) const READABLE: Self = Self::new(1, Scoring::Standard);

    /// Rules with this shortest word and this scoring.
    pub const fn new(min_length: usize, scoring: Scoring) -> Self {
        Self {
            min_length,
            scoring,
            list: [NO_LIST; _],
        }
    }

    /// These rules with points by length in place of their scoring: the first number for the
    /// shortest word, and the last for all longer words too. `None` if the list is empty or too
    /// long, or the `point-lists` feature is off.
    ///
    /// ```
    /// use wordhoard_core::boggle::Rules;
    ///
    /// let rules = Rules::default().with_point_list(&[100, 400, 800]).expect("it is short");
    /// assert_eq!([2, 3, 4, 9].map(|letters| rules.points(letters)), [0, 100, 400, 800]);
    /// ```
    pub fn with_point_list(self, points: &[u16]) -> Option<Self> {
        let mut rules = Self::new(self.min_length, Scoring::Standard);
        let list = rules.list.first_mut().filter(|_| !points.is_empty())?;
        list.points.get_mut(..points.len())?.copy_from_slice(points);
        list.len = points.len() as u8;
        Some(rules)
    }

    /// The list of points, if there is one.
    #[inline(always)]
    pub(crate) fn point_list(&self) -> Option<&[u16]> {
        let list = self.list.first().filter(|list| list.len > 0)?;
        list.points.get(..list.len.into())
    }

    /// Whether a word of this length counts.
    pub(crate) fn allows(&self, letters: usize) -> bool {
        letters >= self.min_length.max(1)
    }

    /// The points for a word of this length: 0 only if it is too short, or a list says so.
    pub fn points(self, letters: usize) -> u32 {
        let Some(extra) = letters.checked_sub(self.min_length.max(1)) else {
            return 0;
        };
        if let Some([shorter @ .., longest]) = self.point_list() {
            return (*shorter.get(extra).unwrap_or(longest)).into();
        }
        match (self.scoring, letters) {
            (Scoring::Linear, _) => extra as u32 + 1,
            (Scoring::Super, 9..) => 2 * letters as u32,
            (_, ..=4) => 1,
            (_, 5) => 2,
            (_, 6) => 3,
            (_, 7) => 5,
            (_, _) => 11,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(3, Scoring::Standard)
    }
}

/// Some words and their worth. It displays as `N words, P points`, whatever the numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Score {
    /// The number of words.
    pub words: u32,
    /// Their points together.
    pub points: u32,
}

impl Score {
    pub(crate) fn add(&mut self, points: u32) {
        self.words += 1;
        self.points = self.points.saturating_add(points);
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} words, {} points", self.words, self.points)
    }
}
