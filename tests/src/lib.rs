//! Drives the real command and the real firmware, for tests and benchmarks.

mod command;
mod emulator;
mod image;
mod link;
mod samples;

use std::{
    env,
    path::{Path, PathBuf},
};

pub use command::{Outcome, Scratch, binary, on_terminal, run, wordhoard};
pub use emulator::Emulator;
pub use image::{Board, Image};
pub use link::{Link, MENU, without_colour};
pub use samples::{SAMPLE_LIST, SAMPLE_RUNS, SampleRun};
use wordhoard_formats::word_list::WordList;

/// The workspace's folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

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
