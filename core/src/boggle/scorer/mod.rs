//! The tuned path: finds a board's words without their paths.

mod column;
mod compress;
mod grid;
mod kernel;
mod look_up;
mod node;
mod paths;
mod slots;
mod stamps;
mod trie;
mod worths;

/// The SIMD instructions to use. With `std`, `Level::new()` finds the best; `Level::baseline()`
/// is what the program was compiled for.
pub use fearless_simd::Level;
use fearless_simd::{Simd, dispatch};

use self::{
    column::{COLUMN_LEN, ROOM},
    kernel::COLUMNS,
    node::INDEX,
    stamps::Stamps,
};
pub use self::{node::ScoringNode, trie::ScoringTrie};
use super::{Board, Path, Score, SolveError, Solver, retrace::retrace, trail::Trail};
use crate::{dictionary::StorageFull, word::Word};

/// In words of scratch memory. The columns start on one, so that no vector straddles two.
const CACHE_LINE: usize = 8;
/// Likewise, for a board's distinct words.
const FOUND_LEN: usize = ROOM / 2;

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
        CACHE_LINE + COLUMNS * COLUMN_LEN + FOUND_LEN + stamps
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
        let (columns, rest) = scratch[start..].split_at_mut(COLUMNS * COLUMN_LEN);
        let rest = bytemuck::cast_slice_mut(rest).split_first_chunk_mut();
        let (found, stamps) = rest.ok_or(StorageFull { capacity })?;
        Ok(Self {
            trie,
            level,
            columns,
            stamps: Stamps::new(bytemuck::cast_slice_mut(stamps), &trie, found),
        })
    }

    /// What [`Solver::solve`] would return, only sooner.
    pub fn score(&mut self, board: &Board) -> Result<Score, SolveError> {
        match self.find_words(board) {
            Some(()) => Ok(self.stamps.score()),
            None => self
                .trie
                .words
                .solve(board, self.trie.rules, &mut |_, _| {}),
        }
    }

    /// What [`Solver::solve`] would do: sooner, if the trie is [indexed](ScoringTrie::indexed).
    pub fn solve(
        &mut self,
        board: &Board,
        visit: &mut dyn FnMut(Word<'_>, &Path),
    ) -> Result<Score, SolveError> {
        let (Some(places), Some(())) = (self.trie.places, self.find_words(board)) else {
            return self.trie.words.solve(board, self.trie.rules, visit);
        };
        let found = self.stamps.found();
        found
            .iter_mut()
            .for_each(|word| *word = places[(*word & INDEX) as usize]);
        found.sort_unstable();
        let words = (found.iter()).map(|&place| self.trie.words.words()[place as usize]);
        // Touched in one tight loop, the words' cache misses overlap.
        core::hint::black_box(words.clone().map(|word| word.as_bytes()[0]).max());

        let (mut trail, mut path) = (Trail::new(board), Path::default());
        let mut previous = None;
        for word in words {
            let shared = previous
                .replace(word)
                .map_or(0, |previous| word.common_prefix(previous));
            for len in shared + 1..=word.len() {
                trail.extend(Word::trusted(&word.as_bytes()[..len]));
            }
            retrace(&trail, word, &mut path)?;
            visit(word, &path);
        }
        Ok(self.stamps.score())
    }

    /// `None` if the board has too many cells or words, or too many paths at once.
    #[inline(never)]
    fn find_words(&mut self, board: &Board) -> Option<()> {
        dispatch!(self.level, simd => self.find_words_with(simd, board))
    }

    #[inline(always)]
    fn find_words_with<S: Simd>(&mut self, simd: S, board: &Board) -> Option<()> {
        let (trie, stamps) = (&self.trie, &mut self.stamps);
        let narrow = bytemuck::cast_slice_mut(self.columns);
        match board.size().cells() {
            ..=16 => kernel::find_words::<S, S::u32s, 16>(simd, board, trie, narrow, stamps),
            17..=32 => kernel::find_words::<S, S::u32s, 32>(simd, board, trie, narrow, stamps),
            33..=64 => {
                kernel::find_words::<S, S::u64s, 64>(simd, board, trie, self.columns, stamps)
            }
            _ => None,
        }
    }
}
