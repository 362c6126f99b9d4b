//! A board's words, in the shape that `--json` prints.

use serde::Serialize;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Path, Rules, Score, SolveError, Solver},
    word::Word,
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
    path: Vec<(u8, u8)>,
}

impl Solution {
    pub(crate) fn find(
        alphabet: &Alphabet,
        solver: &dyn Solver,
        board: &Board,
        rules: Rules,
    ) -> Result<Self, SolveError> {
        Self::of(alphabet, board, rules, |visit| {
            solver.solve(board, rules, visit)
        })
    }

    /// With the words that `solve` visits.
    pub(crate) fn of(
        alphabet: &Alphabet,
        board: &Board,
        rules: Rules,
        solve: impl FnOnce(&mut dyn FnMut(Word<'_>, &Path)) -> Result<Score, SolveError>,
    ) -> Result<Self, SolveError> {
        let mut words = Vec::new();
        let places = (0..board.size().cells()).map(|cell| board.size().locate(cell));
        let places = Vec::from_iter(places.map(|(row, column)| (row as u8, column as u8)));
        let score = solve(&mut |word, path| {
            words.push(Entry {
                word: alphabet.show(word.as_bytes()).to_string(),
                points: rules.points(word.len()),
                path: path.cells().map(|cell| places[cell]).collect(),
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
