//! Shared by the tests: seeded property runs, word lists, and memory.

pub(crate) mod page;
pub(crate) mod player;
pub(crate) mod shelf;

use std::{collections::HashMap, ops::ControlFlow, sync::LazyLock};

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use wordhoard_core::{
    commands::{Mistake, Topic},
    dictionary::{
        Dictionary, PrefixDictionary, Sorted,
        Vocabulary::{self, *},
    },
    play::{Kit, MemoryJournal, StartError, Wordhoard},
    pool::{Pool, ledger_len},
    word::{Letters, Word},
};

pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub(crate) fn words<S: AsRef<str>>(list: &[S]) -> Vec<Word<'_>> {
    list.iter()
        .map(|word| Word::new(word.as_ref()).unwrap())
        .collect()
}

/// Up to `most` distinct words that match `pattern`, in no order.
pub(crate) fn list(pattern: &'static str, most: usize) -> impl Strategy<Value = Vec<String>> {
    let distinct = vec(pattern, 1..=most).prop_map(|mut list| {
        list.sort();
        list.dedup();
        list
    });
    distinct.prop_shuffle()
}

pub(crate) fn with_pool<T>(slots: usize, test: impl for<'p> FnOnce(&'p Pool<'p, u32>) -> T) -> T {
    // Not zeroed, since nothing may rely on that.
    let (mut slots, mut ledger) = (vec![0xdead_beef; slots], vec![u32::MAX; ledger_len(slots)]);
    let pool = Pool::new(&mut slots, &mut ledger);
    let outcome = test(&pool);
    assert_eq!(
        pool.available(),
        pool.capacity(),
        "the pool is not whole again"
    );
    outcome
}

/// On the built-in list, with an empty history.
pub(crate) fn with_game(test: impl FnOnce(&mut Wordhoard<'_>)) {
    let (words, mut journal) = (Graded::built_in(), MemoryJournal::new());
    with_pool(1 << 14, |pool| {
        let mut game = Wordhoard::new(Kit::new(words, words, pool), 1);
        game.keep_history_in(&mut journal);
        test(&mut game);
    });
}

/// Gives the game a line of `play`'s menu.
pub(crate) fn run<'l>(game: &mut Wordhoard<'_>, line: &'l str) -> Result<Topic, Mistake<'l>> {
    let command = game.read(line.as_bytes(), true)?;
    game.run(&command)
}

/// Why a line that is well formed starts no match.
#[track_caller]
pub(crate) fn refusal(game: &mut Wordhoard<'_>, line: &str) -> StartError {
    match run(game, line) {
        Err(Mistake::Start(error)) => error,
        other => panic!("{line}: {other:?}"),
    }
}

/// The round's words, found or not.
pub(crate) fn words_to_find(game: &Wordhoard<'_>) -> Vec<String> {
    let (mut all, alphabet) = (Vec::new(), game.kit().alphabet);
    let mut add = |word: Word<'_>, _| all.push(alphabet.text(word).to_string());
    game.boggle()
        .unwrap()
        .round()
        .for_each_word(&mut add)
        .unwrap();
    all
}

/// The goblin's list in the sample runs.
pub(crate) const MINI: [&str; 10] = [
    "one", "three", "peanut", "pepper", "slower", "packet", "pagoda", "faster", "papers", "parcel",
];

/// The built-in list, with its grades.
pub(crate) struct Graded {
    words: Sorted<'static>,
    grades: HashMap<&'static [u8], Vocabulary>,
}

impl Graded {
    pub(crate) fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Graded> = LazyLock::new(|| {
            let entries = include_str!("../../../../host/words/built-in.txt")
                .lines()
                .map(|line| {
                    let (word, grade) = line.split_once(' ').unwrap();
                    (
                        word.as_bytes(),
                        [Basic, Everyday, Clean, Full][grade.parse::<usize>().unwrap() - 1],
                    )
                });
            let words = Vec::from_iter(entries.clone().map(|(word, _)| Word::new(word).unwrap()));
            Graded {
                words: Sorted::build(words.leak()),
                grades: entries.collect(),
            }
        });
        &BUILT_IN
    }
}

impl Dictionary for Graded {
    fn grade(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.grades.get(word.as_bytes()).copied()
    }
}

impl PrefixDictionary for Graded {
    fn walk_graded(
        &self,
        first: Letters,
        shortest: usize,
        mut guide: impl FnMut(Word<'_>, Option<Vocabulary>) -> ControlFlow<(), Letters>,
    ) {
        self.words.walk(first, shortest, |prefix, is_word| {
            guide(prefix, is_word.then(|| self.grades[prefix.as_bytes()]))
        });
    }
}
