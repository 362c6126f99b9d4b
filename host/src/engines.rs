//! Gives the core its memory, and its choice of dictionary.

use std::{env, panic::resume_unwind, thread};

use anyhow::{Context, Result};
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
            Self::Trie => with_trie(list, |trie| {
                work(trie, trie.node_count() * size_of::<TrieNode>())
            }),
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

pub(crate) fn with_trie<T>(
    list: &WordList,
    work: impl FnOnce(&Trie<'_>) -> Result<T>,
) -> Result<T> {
    let mut arena = vec![TrieNode::EMPTY; Trie::nodes_needed(list.iter())];
    work(&Trie::build(list.iter(), &mut arena)?)
}

pub(crate) fn with_pool<T>(slots: usize, work: impl for<'p> FnOnce(&'p Pool<'p, u32>) -> T) -> T {
    // Zeroed memory is mapped lazily, so a generous pool costs only what is used.
    let (mut slots, mut ledger) = (vec![0; slots], vec![0; ledger_len(slots)]);
    work(&Pool::new(&mut slots, &mut ledger))
}

/// As [`on_threads`], with the list ready to score.
pub(crate) fn on_scoring_threads<T: Send>(
    list: WordList,
    rules: Rules,
    lists_words: bool,
    threads: usize,
    work: impl Fn(&mut Scorer<'_>) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let level = simd_level()?;
    let mut letters = Vec::new();
    let mut words = squeeze(list, &mut letters)?;
    let words = Sorted::build(&mut words);
    let mut nodes = vec![ScoringNode::default(); ScoringTrie::nodes_needed(words)];
    let mut index = vec![0; if lists_words { nodes.len() } else { 0 }];
    let mut trie = ScoringTrie::build(words, rules, &mut nodes)?;
    if lists_words {
        trie = trie.indexed(&mut index)?;
    }
    on_threads(threads, || {
        let mut scratch = vec![0; Scorer::scratch_len(&trie)];
        work(&mut Scorer::new(trie, &mut scratch, level)?)
    })
}

/// Trades the list for its words, spelled in `letters`. A word that goes on from the one before
/// adds only its ending, which saves a third of a sorted list.
fn squeeze(list: WordList, letters: &mut Vec<u8>) -> Result<Vec<Word<'_>>> {
    let endings = || {
        list.spelled().scan(&[][..], |previous, word| {
            let previous = std::mem::replace(previous, word);
            Some((word.strip_prefix(previous).unwrap_or(word), word.len()))
        })
    };
    // Exact capacities, since the allocator keeps what a growing vector leaves behind.
    letters.reserve_exact(endings().map(|(ending, _)| ending.len()).sum());
    endings().for_each(|(ending, _)| letters.extend(ending));

    let (mut words, mut end) = (Vec::with_capacity(list.spelled().len()), 0);
    for (ending, len) in endings() {
        end += ending.len();
        words.push(Word::new(&letters[end - len..end])?);
    }
    Ok(words)
}

/// Runs `work` on several threads, the calling one among them.
pub(crate) fn on_threads<T: Send>(
    threads: usize,
    work: impl Fn() -> Result<T> + Sync,
) -> Result<Vec<T>> {
    thread::scope(|scope| {
        // The work is shared out as it goes, so fewer threads than asked for only take longer.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let own = work();
        let others = others
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|cause| resume_unwind(cause)));
        others.chain([own]).collect()
    })
}

/// The processor's best SIMD instructions, or a lower level that `WORDHOARD_SIMD` names.
pub(crate) fn simd_level() -> Result<Level> {
    let best = Level::new();
    let Some(name) = env::var_os("WORDHOARD_SIMD").filter(|name| !name.is_empty()) else {
        return Ok(best);
    };
    let levels = [
        #[cfg(target_arch = "x86_64")]
        ("sse2", best.as_sse2().map(Level::Sse2)),
        #[cfg(target_arch = "x86_64")]
        ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
        #[cfg(target_arch = "x86_64")]
        ("avx2", best.as_avx2().map(Level::Avx2)),
        #[cfg(target_arch = "x86_64")]
        ("avx512", best.as_avx512().map(Level::Avx512)),
        ("best", Some(best)),
    ];
    let mut offered = (levels.iter()).filter_map(|&(name, level)| Some((name, level?)));
    let names = Vec::from_iter(offered.clone().map(|(name, _)| name)).join(", ");
    let chosen = offered.find(|(offer, _)| name.eq_ignore_ascii_case(offer));
    let problem = || format!("WORDHOARD_SIMD is {name:?}, but this processor offers: {names}");
    Ok(chosen.with_context(problem)?.1)
}
