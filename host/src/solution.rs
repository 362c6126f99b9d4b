//! A board's words, in the shape that `--json` prints.

use serde::Serialize;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Rules, Score, SolveError, Solver},
};

#[derive(Serialize)]
pub(crate) struct Solution {
    board: String,
    points: u32,
    words: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    word: String,
    points: u32,
    path: Vec<(usize, usize)>,
}

impl Solution {
    pub(crate) fn find(
        alphabet: &Alphabet,
        solver: &dyn Solver,
        board: &Board,
        rules: Rules,
    ) -> Result<Self, SolveError> {
        let mut words = Vec::new();
        let score = solver.solve(board, rules, &mut |word, path| {
            words.push(Entry {
                word: alphabet.show(word.as_bytes()).to_string(),
                points: rules.points(word.len()),
                path: path.cells().map(|cell| board.size().locate(cell)).collect(),
            });
        })?;
        Ok(Self {
            board: board.shown_in(alphabet).to_string(),
            points: score.points,
            words,
        })
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|entry| entry.word.as_str())
    }

    pub(crate) fn score(&self) -> Score {
        Score {
            words: self.words.len() as u32,
            points: self.points,
        }
    }
}
