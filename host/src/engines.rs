//! Gives the core its memory, and its choice of dictionary.

use std::{panic::resume_unwind, thread};

use anyhow::Result;
use clap::ValueEnum;
use wordhoard_core::{
    boggle::{BruteForce, Level, Rules, Scorer, ScoringNode, ScoringTrie, Solver},
    dictionary::{Hashed, Sorted, Trie, TrieNode},
    pool::{Pool, ledger_len},
    word::Word,
};
use wordhoard_formats::word_list::WordList;

/// A dictionary for solving boards.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Engine {
    /// An arena trie
    Trie,
    /// A sorted array, searched by halves
    Sorted,
    /// Every path, looked up in a hashed set (up to 16 cells)
    Brute,
}

impl Engine {
    /// Builds the dictionary and lends it to `work`, with the bytes that it takes.
    pub(crate) fn with<T>(
        self,
        list: &WordList,
        work: impl FnOnce(&dyn Solver, usize) -> Result<T>,
    ) -> Result<T> {
        let letters = || list.iter().map(Word::len).sum::<usize>();
        match self {
            Self::Trie => {
                let mut arena = vec![TrieNode::EMPTY; Trie::nodes_needed(list.iter())];
                let trie = Trie::build(list.iter(), &mut arena)?;
                work(&trie, trie.node_count() * size_of::<TrieNode>())
            }
            Self::Sorted => {
                let mut words: Vec<Word<'_>> = list.iter().collect();
                let bytes = letters() + size_of_val(words.as_slice());
                work(&Sorted::build(&mut words), bytes)
            }
            Self::Brute => {
                let count = list.iter().count();
                let mut table = vec![None; Hashed::slots_needed(count)];
                let bytes = letters() + size_of_val(table.as_slice());
                let words = Hashed::build(list.iter(), &mut table)?;
                with_pool(2 * count + 2, |pool| {
                    work(&BruteForce::new(words, pool), bytes)
                })
            }
        }
    }
}

pub(crate) fn with_pool<T>(slots: usize, work: impl for<'p> FnOnce(&'p Pool<'p, u32>) -> T) -> T {
    // Zeroed memory is mapped lazily, so a generous pool costs only what is used.
    let (mut slots, mut ledger) = (vec![0; slots], vec![0; ledger_len(slots)]);
    work(&Pool::new(&mut slots, &mut ledger))
}

/// Runs `work` on several threads, the calling one among them, with the list ready to score.
pub(crate) fn on_scoring_threads<T: Send>(
    list: &WordList,
    rules: Rules,
    threads: usize,
    work: impl Fn(&mut Scorer<'_>) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let mut words: Vec<Word<'_>> = list.iter().collect();
    let words = Sorted::build(&mut words);
    let mut nodes = vec![ScoringNode::default(); ScoringTrie::nodes_needed(words)];
    let trie = ScoringTrie::build(words, rules, &mut nodes)?;
    let work = || {
        let mut scratch = vec![0; Scorer::scratch_len(&trie)];
        work(&mut Scorer::new(trie, &mut scratch, Level::new())?)
    };
    thread::scope(|scope| {
        // The work is shared out as it goes, so fewer threads than asked for only take longer.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let own = work();
        let others = others
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|cause| resume_unwind(cause)));
        others.chain([own]).collect()
    })
}
