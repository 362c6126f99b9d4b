//! What the benchmarks share: their word list, and the tests' harness.

#![allow(dead_code, unused_imports, reason = "each benchmark uses a part")]

#[path = "../../tests/harness/mod.rs"]
pub(crate) mod harness;

use std::{env, path::PathBuf};

use wordhoard_formats::{reader, word_list::WordList};

/// The word list named on a benchmark's command line, from the workspace's folder.
pub(crate) fn chosen_list() -> Option<PathBuf> {
    let path = env::args_os()
        .skip(1)
        .find(|argument| argument != "--bench")?;
    Some(harness::root().join(path))
}

/// The words of that list, or the built-in ones.
pub(crate) fn chosen_words() -> WordList {
    chosen_list().map_or_else(WordList::built_in, |path| {
        let read = reader::read(&path, &Default::default());
        read.unwrap_or_else(|cause| panic!("cannot use {path:?}: {cause}"))
            .0
    })
}
