//! One file for each command: its arguments, and what it does with them.

pub(crate) mod best;
pub(crate) mod boggle;
pub(crate) mod compare;
pub(crate) mod goblin;
pub(crate) mod manual;
pub(crate) mod pack;
pub(crate) mod par;
pub(crate) mod roll;
pub(crate) mod score;
pub(crate) mod solve;
pub(crate) mod words;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use anyhow::Result;
use wordhoard_core::console::Console;

use crate::{
    cli::{Cli, Command},
    engines::Engine,
    terminal,
};

pub(crate) fn run(cli: Cli) -> Result<ExitCode> {
    let Some(command) = cli.command else {
        let list = cli.list.load()?;
        return terminal::play(&list, Some(Engine::Trie), |setup| Ok(Console::menu(setup)));
    };
    match command {
        Command::Goblin(goblin) => return goblin.run(),
        Command::Boggle(boggle) => return boggle.run(),
        Command::Score(score) => return score.run(),
        Command::Solve(solve) => solve.run()?,
        Command::Roll(roll) => roll.run()?,
        Command::Best(best) => best.run()?,
        Command::Par(par) => par.run()?,
        Command::Compare(compare) => compare.run()?,
        Command::Words(words) => words.run()?,
        Command::Pack(pack) => pack.run()?,
        Command::Completions(completions) => completions.run()?,
        Command::ManPages(pages) => pages.run()?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Lends `write` a buffered standard output, and reports a failure to flush it too.
fn print(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}
