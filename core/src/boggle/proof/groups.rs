//! Sorts an alphabet's tiles into groups, which are roughly its vowels and its consonants.

use core::cmp::Reverse;

use heapless::Vec;

use super::key::{CODES, Code};
use crate::word::{LETTER_KINDS, Letters, Word, rank};

/// A group's number, from 1.
pub(super) type Group = usize;
const GROUP_LEN: usize = CODES - 1;

pub(super) struct Groups {
    /// The letters of each, the commonest first.
    members: Vec<Vec<u8, GROUP_LEN>, { LETTER_KINDS.div_ceil(GROUP_LEN) }>,
    /// By rank, how often each letter is in the words.
    uses: [u32; LETTER_KINDS],
}

impl Groups {
    /// Each letter joins the group that it is least often next to. A class then says much about
    /// which words its boards can have, and so has a low bound.
    pub(super) fn of<'w>(letters: Letters, words: impl Iterator<Item = Word<'w>>) -> Self {
        let (mut uses, mut meetings) =
            ([0_u32; LETTER_KINDS], [[0_u64; LETTER_KINDS]; LETTER_KINDS]);
        for word in words.map(Word::as_bytes) {
            word.iter()
                .for_each(|&it| uses[rank(it)] = uses[rank(it)].saturating_add(1));
            for [a, b] in word.array_windows().map(|pair| pair.map(rank)) {
                (meetings[a][b], meetings[b][a]) = (meetings[a][b] + 1, meetings[b][a] + 1);
            }
        }
        let mut letters = Vec::<u8, LETTER_KINDS>::from_iter(letters.iter());
        letters.sort_unstable_by_key(|&letter| (Reverse(uses[rank(letter)]), letter));
        let count = letters.len().div_ceil(GROUP_LEN).max(2);
        let mut members = Vec::from_iter((0..count).map(|_| Vec::<u8, GROUP_LEN>::new()));
        for letter in letters {
            let met = |&other: &u8| meetings[rank(letter)][rank(other)];
            let open = members.iter_mut().filter(|group| !group.is_full());
            if let Some(group) = open.min_by_key(|group| group.iter().map(met).sum::<u64>()) {
                group.extend([letter]);
            }
        }
        members.retain(|group| !group.is_empty());
        Self { members, uses }
    }

    pub(super) fn count(&self) -> usize {
        self.members.len()
    }

    pub(super) fn find(&self, letter: u8) -> Option<(Group, Code)> {
        let mut groups = (1..).zip(&self.members);
        groups.find_map(|(group, all)| Some((group, 1 + all.iter().position(|&it| it == letter)?)))
    }

    pub(super) fn letter(&self, group: Group, code: Code) -> u8 {
        self.members[group - 1][code - 1]
    }

    /// Each code of `group`, with a measure of how common its letter is that is never 0.
    pub(super) fn codes(&self, group: Group) -> impl Iterator<Item = (Code, u64)> {
        let uses = self.members[group - 1]
            .iter()
            .map(|&it| self.uses[rank(it)]);
        (1..).zip(uses.map(|uses| u64::from(uses) + 1))
    }
}
