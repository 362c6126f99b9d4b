//! Drives the real command and the real firmware, for tests and benchmarks.

mod command;
mod emulator;
mod firmware;
mod link;
mod meter;
mod probe;
mod samples;
mod workspace;

use std::{env, path::PathBuf};

pub use command::{Outcome, Scratch, binary, on_terminal, run, wordhoard};
pub use emulator::{Emulator, is_in_qemu};
pub use firmware::{Firmware, building};
pub use link::{Link, MENU, without_colour};
pub use meter::{Figure, measure};
pub use samples::{SAMPLE_LIST, SAMPLE_RUNS, SampleRun};
use wordhoard_formats::word_list::WordList;
pub use workspace::root;

/// The word list named on a benchmark's command line, from the workspace's folder.
pub fn chosen_list() -> Option<PathBuf> {
    let path = env::args_os()
        .skip(1)
        .find(|argument| argument != "--bench")?;
    Some(root().join(path))
}

/// The words of that list, or the built-in ones.
pub fn chosen_words() -> WordList {
    chosen_list().map_or_else(WordList::built_in, |path| {
        let read = wordhoard_formats::reader::read(&path, &Default::default());
        read.unwrap_or_else(|cause| panic!("cannot use {path:?}: {cause}"))
            .0
    })
}
