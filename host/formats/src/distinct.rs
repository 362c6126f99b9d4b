//! Finds a word again in a list that is growing.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::word_list::WordList;

/// An index of one list. It hashes nothing for as long as the words are in order.
#[derive(Default)]
pub(crate) struct Distinct {
    indices: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Distinct {
    /// Where `list` has `word`. If nowhere, it must be the next word to be pushed.
    pub(crate) fn find(&mut self, list: &WordList, word: &[u8]) -> Option<usize> {
        let len = list.len();
        if self.indices.is_empty() && (len == 0 || list.get(len - 1) < word) {
            return None;
        }
        let hash = |&index: &u32| self.hasher.hash_one(list.get(index as usize));
        for index in self.indices.len() as u32..len as u32 {
            self.indices.insert_unique(hash(&index), index, hash);
        }
        let is_word = |&index: &u32| list.get(index as usize) == word;
        let found = self.indices.find(self.hasher.hash_one(word), is_word);
        found.map(|&index| index as usize)
    }
}
