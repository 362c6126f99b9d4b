use std::{
    ffi::OsString,
    time::{Duration, Instant},
};

use anyhow::{Result, bail, ensure};
use clap::Args;
use wordhoard_core::{
    boggle::{Board, Rules, Score, SolveError, Solver},
    dictionary::Packed,
    word::WordBuf,
};
use wordhoard_formats::pack::pack;

use crate::{
    boards,
    engines::Engine,
    options::{ListArgs, RuleArgs},
    output::{print, spoken},
};

/// Solve one board with each dictionary, and compare their time and memory
#[derive(Args)]
#[command(after_help = "Example:\n  wordhoard compare pers/late/sind --dict words.txt")]
pub(crate) struct Compare {
    /// The board to solve
    #[arg(default_value = "perslatgsineters")]
    board: Vec<OsString>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    list: ListArgs,
}

struct Trial {
    name: &'static str,
    building: Duration,
    bytes: usize,
    solving: Duration,
    words: Vec<WordBuf>,
    outcome: Result<Score, SolveError>,
}

impl Trial {
    fn run(
        name: &'static str,
        began: Instant,
        (solver, bytes): (&dyn Solver, usize),
        (board, rules): (&Board, Rules),
    ) -> Self {
        let (building, mut words) = (began.elapsed(), Vec::new());
        let outcome = solver.solve(board, rules, &mut |word, _| words.push(word.into()));
        let solving = began.elapsed() - building;
        Self {
            name,
            building,
            bytes,
            solving,
            words,
            outcome,
        }
    }
}

impl Compare {
    pub(crate) fn run(self) -> Result<()> {
        let list = self.list.load()?;
        let board = boards::from_arguments(list.alphabet(), &self.board)?;
        let task = (&board, self.rules.rules());
        let mut trials = Vec::new();
        for (name, engine) in [
            ("trie", Engine::Trie),
            ("sorted", Engine::Sorted),
            ("brute", Engine::Brute),
        ] {
            let began = Instant::now();
            trials.push(engine.with(&list, |solver, bytes| {
                Ok(Trial::run(name, began, (solver, bytes), task))
            })?);
        }
        let began = Instant::now();
        let bytes = pack(&list)?;
        trials.push(Trial::run(
            "packed",
            began,
            (&Packed::open(&bytes)?, bytes.len()),
            task,
        ));

        let (score, words) = (trials[0].outcome?, &trials[0].words);
        print(|out| {
            writeln!(
                out,
                "{:<10}{:>12}{:>16}{:>12}",
                "dictionary", "build (ms)", "memory (bytes)", "solve (ms)"
            )?;
            for trial @ Trial { name, bytes, .. } in &trials {
                let [building, solving] =
                    [trial.building, trial.solving].map(|time| time.as_secs_f64() * 1e3);
                write!(out, "{name:<10}{building:>12.1}{bytes:>16}")?;
                match trial.outcome {
                    Ok(_) => {
                        writeln!(out, "{solving:>12.2}")?;
                        ensure!(
                            trial.words == *words,
                            "the {name} dictionary disagrees with the trie"
                        );
                    }
                    Err(SolveError::TooLargeForBruteForce) => {
                        writeln!(out, "  skipped: over 16 cells")?
                    }
                    Err(error) => bail!(error),
                }
            }
            let board = board.shown_in(list.alphabet());
            Ok(writeln!(out, "They agree on {board}: {}", spoken(score))?)
        })
    }
}
