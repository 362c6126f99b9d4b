//! The command line, and which command it runs.

use std::{path::Path, process::ExitCode};

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, error::ContextKind};

use crate::{commands, help, options::ListArgs, report};

const EXAMPLES: &str = "\
Examples:
  wordhoard play                              the full-screen game
  wordhoard serve                             one board on everybody's phones
  wordhoard                                   the menu
  wordhoard goblin 7 10 --perfect             seven letters, ten wrong guesses
  wordhoard boggle --size 5x5 --time 180      a timed round
  wordhoard judge pers/late/sind plate        settle a word
  wordhoard make happy birthday anna          a board that holds these words
  wordhoard solve pers/late/sind              every word on a board
  wordhoard roll --count 1000 | wordhoard score
  wordhoard pack words.txt -o words.pack      a dictionary for firmware";

/// How `--help` lists the commands. Any that is not named here comes last.
const GROUPS: [(&str, &[&str]); 5] = [
    ("To play", &["play", "serve", "goblin", "boggle", "stats"]),
    (
        "At the table",
        &["judge", "define", "solve", "make", "roll"],
    ),
    ("For a teacher", &["sheet", "class"]),
    (
        "To study boards and lists",
        &["score", "best", "prove", "par", "compare", "words"],
    ),
    ("For a dev board", &["pack"]),
];

/// Two word games: Goblin, a hangman that cheats, and Boggle. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "wordhoard", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    list: ListArgs,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Play(Box<commands::play::Play>),
    Serve(Box<commands::serve::Serve>),
    Goblin(commands::goblin::Goblin),
    Boggle(commands::boggle::Boggle),
    Stats(commands::stats::Stats),
    Solve(commands::solve::Solve),
    Judge(commands::judge::Judge),
    Define(commands::define::Define),
    Make(commands::make::Make),
    Sheet(commands::sheet::Sheet),
    Class(commands::class::Class),
    Score(commands::score::Score),
    Roll(commands::roll::Roll),
    Best(commands::best::Best),
    Prove(commands::prove::Prove),
    Par(commands::par::Par),
    Compare(commands::compare::Compare),
    Words(commands::words::Words),
    Pack(commands::pack::Pack),
    Completions(commands::manual::Completions),
    #[command(hide = true)]
    ManPages(commands::manual::ManPages),
}

/// A file where the command should be is likely a list.
fn with_advice(error: clap::Error) -> anyhow::Error {
    let given = error
        .get(ContextKind::InvalidSubcommand)
        .map(|given| report::printable(&given.to_string()));
    let is_file = |name: &String| Path::new(name).is_file() || name.contains(['.', '/']);
    match given.filter(is_file) {
        Some(name) => report::usage_error(format!(
            "{name} is not a command. To use it as a word list, give `--dict {name}` to play, \
             goblin, boggle, solve or words, or name it after pack or sheet"
        )),
        None => error.into(),
    }
}

pub(crate) fn run() -> Result<ExitCode> {
    // The grouped help takes every command's options to make, so it waits until it may be wanted.
    let with_help = |_| help::grouped(Cli::command(), &GROUPS).try_get_matches();
    let matches = Cli::command().try_get_matches().or_else(with_help);
    let matches = matches.map_err(with_advice)?;
    let cli = Cli::from_arg_matches(&matches)?;
    let Some(command) = cli.command else {
        return commands::menu::run(cli.list);
    };
    match command {
        Command::Play(play) => return play.run(),
        Command::Serve(serve) => return serve.run(),
        Command::Goblin(goblin) => return goblin.run(),
        Command::Boggle(boggle) => return boggle.run(),
        Command::Score(score) => return score.run(),
        Command::Define(define) => return define.run(),
        Command::Stats(stats) => stats.run()?,
        Command::Solve(solve) => solve.run()?,
        Command::Judge(judge) => judge.run()?,
        Command::Make(make) => make.run()?,
        Command::Sheet(sheet) => sheet.run()?,
        Command::Class(class) => class.run()?,
        Command::Roll(roll) => roll.run()?,
        Command::Best(best) => best.run()?,
        Command::Prove(prove) => prove.run()?,
        Command::Par(par) => par.run()?,
        Command::Compare(compare) => compare.run()?,
        Command::Words(words) => words.run()?,
        Command::Pack(pack) => pack.run()?,
        Command::Completions(completions) => completions.run(Cli::command())?,
        Command::ManPages(pages) => pages.run(Cli::command())?,
    }
    Ok(ExitCode::SUCCESS)
}
