use std::{ffi::OsString, path::PathBuf};

use anyhow::Result;
use clap::Args;

use crate::{
    boards,
    engines::Engine,
    options::{ListArgs, RuleArgs},
    output::{print, spoken},
    report,
    solution::{Visit, push_json},
};

/// List every word on a board
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard solve perslatgsineters\n  wordhoard solve pers/late/sind --json\n  wordhoard solve 'Th e r/a . s/In t Qu'\n  wordhoard solve --file grid.txt"
)]
pub(crate) struct Solve {
    /// Rows between slashes or spaces, or one run of letters for a square. q is Qu, `[th]` is
    /// one tile, and a dot is a hole
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    board: Vec<OsString>,
    /// Read the board from a file, a row to a line, after an optional line `ROWS COLUMNS` or `SIDE`
    #[arg(long)]
    file: Option<PathBuf>,
    /// Print JSON, with each word's points and path
    #[arg(long)]
    json: bool,
    /// The dictionary to use
    #[arg(long, value_enum, default_value_t = Engine::Trie)]
    engine: Engine,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    list: ListArgs,
}

impl Solve {
    pub(crate) fn run(self) -> Result<()> {
        let list = self.list.load()?;
        let board = match &self.file {
            Some(path) => boards::from_file(list.alphabet(), path, self.list.encoding())?,
            None => boards::from_arguments(list.alphabet(), &self.board)?,
        };
        // Building a dictionary costs far more than solving one board, so it gets only the
        // words that could be there.
        let list = list.spelled_from(board.alphabet());
        let (rules, mut text) = (self.rules.rules(), Vec::new());
        let score = self.engine.with(&list, |solver, _| {
            let solve = |visit: Visit<'_>| solver.solve(&board, rules, visit);
            Ok(match self.json {
                true => push_json(&mut text, (list.alphabet(), &board, rules), solve)?,
                false => solve(&mut |word, _| text.extend(list.text(word).bytes().chain(*b"\n")))?,
            })
        })?;
        print(|out| Ok(out.write_all(&text)?))?;
        report::line(spoken(score));
        Ok(())
    }
}
