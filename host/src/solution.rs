//! A board's words, in the shape that `--json` prints.

use std::{fmt::Write, mem::replace};

use serde::{Serialize, Serializer};
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Path, Rules, Score, SolveError, Solver},
    word::Word,
};

#[derive(Serialize)]
pub(crate) struct Solution {
    board: String,
    points: u32,
    words: Words,
}

#[derive(Serialize)]
struct Entry<'a> {
    word: &'a str,
    points: u32,
    path: &'a [(u8, u8)],
}

/// Entries end to end, which spares `score --json` two allocations for each.
#[derive(Default)]
struct Words {
    text: String,
    paths: Vec<(u8, u8)>,
    /// Where each word and its path end, and its points.
    ends: Vec<(usize, usize, u32)>,
}

impl Words {
    fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let (mut word, mut path) = (0, 0);
        (self.ends.iter()).map(move |&(word_end, path_end, points)| Entry {
            word: &self.text[replace(&mut word, word_end)..word_end],
            points,
            path: &self.paths[replace(&mut path, path_end)..path_end],
        })
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.entries())
    }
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
        let mut words = Words::default();
        let places = (0..board.size().cells()).map(|cell| board.size().locate(cell));
        let places = Vec::from_iter(places.map(|(row, column)| (row as u8, column as u8)));
        let score = solve(&mut |word, path| {
            // A `String` takes any text.
            let _ = write!(words.text, "{}", alphabet.show(word.as_bytes()));
            words.paths.extend(path.cells().map(|cell| places[cell]));
            let points = rules.points(word.len());
            words
                .ends
                .push((words.text.len(), words.paths.len(), points));
        })?;
        Ok(Self {
            board: board.shown_in(alphabet).to_string(),
            points: score.points,
            words,
        })
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.entries().map(|entry| entry.word)
    }

    pub(crate) fn score(&self) -> Score {
        Score {
            words: self.words.ends.len() as u32,
            points: self.points,
        }
    }
}
