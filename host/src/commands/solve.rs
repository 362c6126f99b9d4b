use std::{
    ffi::OsString,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use wordhoard_core::boggle::{Board, MAX_CELLS};
use wordhoard_formats::reader::decode;

use crate::output::print;
use crate::{
    engines::Engine,
    options::{ListArgs, RuleArgs, board_from},
    report,
    solution::Solution,
};

/// Far more than any way of writing a board takes.
const LONGEST_FILE: u64 = 64 << 10;

/// List every word on a board
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard solve perslatgsineters\n  wordhoard solve pers/late/sind --json\n  wordhoard solve --file grid.txt"
)]
pub(crate) struct Solve {
    /// Rows between slashes or spaces, or one run of letters for a square; q is the Qu cell
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    board: Vec<OsString>,
    /// Read the board from a file, a row to a line, after an optional line `ROWS COLUMNS`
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
        let board = match &self.file {
            Some(path) => {
                read_board(path).with_context(|| format!("cannot use {}", path.display()))?
            }
            None => board_from(&self.board)?,
        };
        // Building a dictionary costs far more than solving one board, so it gets only the
        // words that could be there.
        let list = self.list.load()?.spelled_from(board.alphabet());
        let solution = self.engine.with(&list, |solver, _| {
            Ok(Solution::find(solver, &board, self.rules.rules())?)
        })?;
        print(|out| {
            if self.json {
                return Ok(writeln!(out, "{}", serde_json::to_string(&solution)?)?);
            }
            Ok(solution
                .words()
                .try_for_each(|word| writeln!(out, "{word}"))?)
        })?;
        report::line(solution.score());
        Ok(())
    }
}

fn read_board(path: &Path) -> Result<Board> {
    let mut bytes = Vec::new();
    let len = File::open(path)?
        .take(LONGEST_FILE)
        .read_to_end(&mut bytes)?;
    ensure!(
        (len as u64) < LONGEST_FILE,
        "it is too large for a board of up to {MAX_CELLS} cells"
    );
    // A non-breaking space is what a grid copied from a web page has between its cells.
    Ok(decode(&bytes)?.replace('\u{a0}', " ").parse()?)
}
