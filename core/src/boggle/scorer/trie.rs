//! A trie of cells, laid out level by level so that its busy top shares cache lines.

use crate::{
    boggle::Rules,
    dictionary::{Sorted, StorageFull, Trie},
    word::{MAX_LETTERS, Word, rank},
};

/// Storage for one distinct prefix in a [`ScoringTrie`].
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
pub struct ScoringNode {
    /// A bit for each child's letter, below the word's points less one.
    pub(super) letters_and_points: u32,
    /// The first child, whose siblings follow it in order, above whether a word ends here.
    pub(super) children_and_end: u32,
}

impl ScoringNode {
    const POINTS_AT: u32 = 26;

    #[inline(always)]
    pub(super) fn points(self) -> u32 {
        (self.letters_and_points >> Self::POINTS_AT) + 1
    }
}

/// A word list and the rules, prepared for a [`Scorer`](super::Scorer).
#[derive(Clone, Copy, Debug)]
pub struct ScoringTrie<'a> {
    pub(super) nodes: &'a [ScoringNode],
    pub(super) words: Sorted<'a>,
    pub(super) rules: Rules,
}

impl<'a> ScoringTrie<'a> {
    /// A length of storage that is enough for these words.
    pub fn nodes_needed(words: Sorted<'_>) -> usize {
        Trie::nodes_needed(words.words().iter().copied())
    }

    /// Builds the trie in `storage`.
    pub fn build(
        words: Sorted<'a>,
        rules: Rules,
        storage: &'a mut [ScoringNode],
    ) -> Result<Self, StorageFull> {
        // First each level's size, then where its next node goes.
        let mut next = [0; MAX_LETTERS + 1];
        for_each_branch(words, rules, |cells, shared, _| {
            next[shared + 1..=cells.len()]
                .iter_mut()
                .for_each(|size| *size += 1);
        });
        let len = next
            .iter_mut()
            .fold(1, |start, level| start + core::mem::replace(level, start));

        let capacity = storage.len().min(i32::MAX as usize);
        let nodes = storage[..capacity]
            .get_mut(..len)
            .ok_or(StorageFull { capacity })?;
        nodes.fill(ScoringNode::default());
        for_each_branch(words, rules, |cells, shared, points| {
            for (level, &letter) in cells.iter().enumerate().skip(shared) {
                let parent = &mut nodes[next[level] - 1];
                if parent.children_and_end >> 1 == 0 {
                    parent.children_and_end |= (next[level + 1] as u32) << 1;
                }
                parent.letters_and_points |= 1 << rank(letter);
                next[level + 1] += 1;
            }
            let last = &mut nodes[next[cells.len()] - 1];
            last.letters_and_points |= (points - 1) << ScoringNode::POINTS_AT;
            last.children_and_end |= 1;
        });
        Ok(Self {
            nodes,
            words,
            rules,
        })
    }
}

/// Visits each word that can score: its cells, how many it shares with the one before, and
/// its points.
fn for_each_branch(words: Sorted<'_>, rules: Rules, mut visit: impl FnMut(&[u8], usize, u32)) {
    let mut previous = heapless::Vec::<u8, MAX_LETTERS>::new();
    for &word in words.words() {
        let points = rules.points(word.len());
        if let Some(cells) = cells_of(word).filter(|_| points > 0) {
            let shared = Word::trusted(&cells).common_prefix(Word::trusted(&previous));
            visit(&cells, shared, points);
            previous = cells;
        }
    }
}

/// The letters with each `qu` as `q`; `None` if some `q` has no `u`.
fn cells_of(word: Word<'_>) -> Option<heapless::Vec<u8, MAX_LETTERS>> {
    let (mut cells, mut letters) = (heapless::Vec::new(), word.as_bytes().iter());
    while let Some(&letter) = letters.next() {
        if letter == b'q' && letters.next() != Some(&b'u') {
            return None;
        }
        cells.push(letter).ok()?;
    }
    Some(cells)
}
