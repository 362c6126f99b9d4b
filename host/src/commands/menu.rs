use std::process::ExitCode;

use anyhow::Result;
use wordhoard_core::console::Console;

use crate::{engines::Engine, games, options::ListArgs, terminal};

/// What `wordhoard` does with no command.
pub(crate) fn run(list: &ListArgs) -> Result<ExitCode> {
    let mut arcade = games::arcade(false);
    games::with_setup(list.load_whole()?, Some(Engine::Trie), |mut setup| {
        setup.vocabulary = list.vocabulary();
        let mut console = Console::menu(setup);
        console.attach(&mut arcade);
        terminal::converse(console)
    })
}
