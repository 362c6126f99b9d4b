//! The arena trie.

use core::ops::ControlFlow;

use super::{
    storage::StorageFull,
    traits::{Dictionary, PrefixDictionary, walks_to},
    vocabulary::Vocabulary,
};
use crate::word::{Letters, MAX_LETTERS, Word, letter_at, rank};

/// The root is nobody's child or sibling, so as a link its index means "none".
const ROOT: usize = 0;
const LETTER_BITS: u32 = 5;
const MAX_NODES: u32 = 1 << (u32::BITS - LETTER_BITS);

/// Storage for one distinct prefix in a [`Trie`].
#[derive(Clone, Copy, Debug, Default)]
pub struct TrieNode {
    /// The next sibling in letter order, above this node's letter.
    sibling_and_letter: u32,
    /// The first child, above whether a word ends here.
    child_and_end: u32,
}

impl TrieNode {
    /// An unused node, for filling an arena.
    pub const EMPTY: Self = Self {
        sibling_and_letter: 0,
        child_and_end: 0,
    };

    fn letter(self) -> u8 {
        letter_at((self.sibling_and_letter % (1 << LETTER_BITS)) as usize)
    }

    fn sibling(self) -> usize {
        (self.sibling_and_letter >> LETTER_BITS) as usize
    }

    fn child(self) -> usize {
        (self.child_and_end >> 1) as usize
    }

    fn grade(self) -> Option<Vocabulary> {
        (self.child_and_end & 1 != 0).then_some(Vocabulary::Basic)
    }

    fn set_letter_and_sibling(&mut self, letter: u8, sibling: usize) {
        self.sibling_and_letter = (sibling as u32) << LETTER_BITS | rank(letter) as u32;
    }

    fn set_child(&mut self, child: usize) {
        self.child_and_end = (child as u32) << 1 | self.child_and_end & 1;
    }
}

/// A trie whose nodes live in the caller's arena. It does not borrow the words.
///
/// ```
/// use wordhoard_core::dictionary::{Dictionary, Trie, TrieNode};
/// use wordhoard_core::word::Word;
///
/// let words = [Word::new("tea")?, Word::new("ten")?, Word::new("an")?];
/// let mut arena = [TrieNode::EMPTY; 8];
/// let trie = Trie::build(words, &mut arena)?;
/// assert!(trie.contains(Word::new("ten")?) && !trie.contains(Word::new("te")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Trie<'a> {
    nodes: &'a [TrieNode],
}

impl<'a> Trie<'a> {
    /// An arena length that is enough for these words: exact if they are sorted.
    pub fn nodes_needed<'w>(words: impl IntoIterator<Item = Word<'w>>) -> usize {
        let mut previous = Word::trusted(&[]);
        let new_letters = words.into_iter().map(|word| {
            let shared = word.common_prefix(core::mem::replace(&mut previous, word));
            word.len() - shared
        });
        1 + new_letters.sum::<usize>()
    }

    /// Builds the trie from words in any order. Repeats are harmless.
    pub fn build<'w>(
        words: impl IntoIterator<Item = Word<'w>>,
        arena: &'a mut [TrieNode],
    ) -> Result<Self, StorageFull> {
        let capacity = arena.len().min(MAX_NODES as usize);
        let mut arena = Arena {
            nodes: &mut arena[..capacity],
            len: 0,
        };
        arena.allocate()?;
        // Lists are mostly in order, so each word starts where it leaves the one before.
        let mut path = [ROOT; MAX_LETTERS + 1];
        let mut previous = Word::trusted(&[]);
        for word in words {
            let shared = word.common_prefix(previous);
            for (depth, &letter) in word.as_bytes().iter().enumerate().skip(shared) {
                path[depth + 1] = arena.child(path[depth], letter)?;
            }
            arena.nodes[path[word.len()]].child_and_end |= 1;
            previous = word;
        }
        let Arena { nodes, len } = arena;
        Ok(Self {
            nodes: &nodes[..len],
        })
    }

    /// The number of nodes in use.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    fn walk_below(
        &self,
        parent: TrieNode,
        wanted: Letters,
        (prefix, depth): (&mut [u8; MAX_LETTERS], usize),
        guide: &mut impl FnMut(Word<'_>, Option<Vocabulary>) -> ControlFlow<(), Letters>,
    ) -> ControlFlow<()> {
        let mut next = parent.child();
        while next != ROOT {
            let node = self.nodes[next];
            if wanted.contains(node.letter()) {
                prefix[depth] = node.letter();
                let below = guide(Word::trusted(&prefix[..=depth]), node.grade())?;
                if !below.is_empty() {
                    self.walk_below(node, below, (prefix, depth + 1), guide)?;
                }
            }
            next = node.sibling();
        }
        ControlFlow::Continue(())
    }
}

impl Dictionary for Trie<'_> {
    fn grade(&self, word: Word<'_>) -> Option<Vocabulary> {
        walks_to(self, word)
    }
}

impl PrefixDictionary for Trie<'_> {
    fn walk_graded(
        &self,
        first: Letters,
        _shortest: usize,
        mut guide: impl FnMut(Word<'_>, Option<Vocabulary>) -> ControlFlow<(), Letters>,
    ) {
        let prefix = &mut [0; MAX_LETTERS];
        let _ = self.walk_below(self.nodes[ROOT], first, (prefix, 0), &mut guide);
    }
}

struct Arena<'a> {
    nodes: &'a mut [TrieNode],
    len: usize,
}

impl Arena<'_> {
    fn allocate(&mut self) -> Result<usize, StorageFull> {
        let capacity = self.nodes.len();
        *self
            .nodes
            .get_mut(self.len)
            .ok_or(StorageFull { capacity })? = TrieNode::EMPTY;
        self.len += 1;
        Ok(self.len - 1)
    }

    /// The child of `parent` for `letter`, linked in letter order if it is new.
    fn child(&mut self, parent: usize, letter: u8) -> Result<usize, StorageFull> {
        let (mut before, mut after) = (None, self.nodes[parent].child());
        while after != ROOT && self.nodes[after].letter() < letter {
            (before, after) = (Some(after), self.nodes[after].sibling());
        }
        if after != ROOT && self.nodes[after].letter() == letter {
            return Ok(after);
        }
        let new = self.allocate()?;
        self.nodes[new].set_letter_and_sibling(letter, after);
        match before.map(|index| &mut self.nodes[index]) {
            Some(node) => node.set_letter_and_sibling(node.letter(), new),
            None => self.nodes[parent].set_child(new),
        }
        Ok(new)
    }
}
