//! Shared by the tests: seeded property runs, small word lists, and memory.

#![allow(dead_code, reason = "each test file uses its own part")]

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use wordhoard_core::{
    pool::{Pool, ledger_len},
    word::Word,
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

/// The goblin's list in the sample runs.
pub(crate) const MINI: [&str; 10] = [
    "one", "three", "peanut", "pepper", "slower", "packet", "pagoda", "faster", "papers", "parcel",
];
