//! The tuned path: counts a board's words and points without listing them.

mod column;
mod compress;
mod grid;
mod kernel;
mod node;
mod paths;
mod slots;
mod stamps;
mod trie;

use core::fmt;

/// The SIMD instructions to use. With `std`, `Level::new()` finds the best; `Level::baseline()`
/// is what the program was compiled for.
pub use fearless_simd::Level;
use fearless_simd::{Simd, dispatch};

use self::{column::COLUMN_LEN, kernel::COLUMNS, stamps::Stamps};
pub use self::{node::ScoringNode, trie::ScoringTrie};
use super::{Board, Score, SolveError, Solver};
use crate::dictionary::StorageFull;

/// In words of scratch memory. The columns start on one, so that no vector straddles two.
const CACHE_LINE: usize = 8;

/// Scores boards in bulk. Each thread needs its own, and they can share one [`ScoringTrie`].
///
/// ```
/// use wordhoard_core::boggle::{Level, Rules, Scorer, ScoringNode, ScoringTrie};
/// use wordhoard_core::{dictionary::Sorted, word::Word};
///
/// let mut words = [Word::new("quit")?, Word::new("quite")?, Word::new("tit")?];
/// let words = Sorted::build(&mut words);
/// let mut nodes = vec![ScoringNode::default(); ScoringTrie::nodes_needed(words)];
/// let trie = ScoringTrie::build(words, Rules::default(), &mut nodes)?;
///
/// let mut scratch = vec![0; Scorer::scratch_len(&trie)];
/// let mut scorer = Scorer::new(trie, &mut scratch, Level::baseline())?;
/// assert_eq!(scorer.score(&"qi/te".parse()?)?.to_string(), "2 words, 3 points");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Scorer<'a> {
    trie: ScoringTrie<'a>,
    level: Level,
    columns: &'a mut [u64],
    stamps: Stamps<'a>,
}

impl<'a> Scorer<'a> {
    /// The length of the scratch memory that [`new`](Self::new) needs.
    pub fn scratch_len(trie: &ScoringTrie<'_>) -> usize {
        let stamps = Stamps::bytes_needed(trie.nodes.len()).div_ceil(size_of::<u64>());
        CACHE_LINE + COLUMNS * COLUMN_LEN + stamps
    }

    /// Makes a scorer that works in `scratch`.
    pub fn new(
        trie: ScoringTrie<'a>,
        scratch: &'a mut [u64],
        level: Level,
    ) -> Result<Self, StorageFull> {
        let capacity = scratch.len();
        let scratch = scratch.get_mut(..Self::scratch_len(&trie));
        let scratch = scratch.ok_or(StorageFull { capacity })?;
        let start = (scratch.as_ptr().addr() / size_of::<u64>()).wrapping_neg() % CACHE_LINE;
        let (columns, stamps) = scratch[start..].split_at_mut(COLUMNS * COLUMN_LEN);
        Ok(Self {
            trie,
            level,
            columns,
            stamps: Stamps::new(bytemuck::cast_slice_mut(stamps), trie.nodes.len()),
        })
    }

    /// What [`Solver::solve`] would return, only sooner.
    pub fn score(&mut self, board: &Board) -> Result<Score, SolveError> {
        match dispatch!(self.level, simd => self.score_with(simd, board)) {
            Some(score) => Ok(score),
            None => self
                .trie
                .words
                .solve(board, self.trie.rules, &mut |_, _| {}),
        }
    }

    /// `None` if the board has tiles or holes, too many cells, or too many paths at once.
    #[inline(always)]
    fn score_with<S: Simd>(&mut self, simd: S, board: &Board) -> Option<Score> {
        let (trie, stamps) = (&self.trie, &mut self.stamps);
        let narrow = bytemuck::cast_slice_mut(self.columns);
        match board.size().cells() {
            _ if !board.is_plain() || board.qu != trie.qu => None,
            ..=16 => kernel::score::<S, S::u32s, 16>(simd, board, trie, narrow, stamps),
            17..=32 => kernel::score::<S, S::u32s, 32>(simd, board, trie, narrow, stamps),
            33..=64 => kernel::score::<S, S::u64s, 64>(simd, board, trie, self.columns, stamps),
            _ => None,
        }
    }
}

impl fmt::Debug for Scorer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Scorer");
        fields.field("level", &self.level).finish_non_exhaustive()
    }
}
