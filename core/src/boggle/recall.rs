//! A solver that remembers its last board.

use core::cell::RefCell;

use super::{Board, Path, Rules, Score, SolveError, Solver};
use crate::{
    dictionary::Vocabulary::{self, Basic, Clean, Everyday, Full},
    word::{MAX_LETTERS, Word},
};

type Visit<'v> = &'v mut dyn FnMut(Word<'_>, &Path, Vocabulary);

/// Gives the words of the board that it solved last without solving it again. A round asks for
/// them often: for its rival, its hints and each drawing of its results.
pub struct Recall<'a> {
    solver: &'a dyn Solver,
    memory: RefCell<Memory<'a>>,
}

struct Memory<'a> {
    /// For each word: its grade, the length of its path, and the path's cells.
    bytes: &'a mut [u8],
    len: usize,
    /// What they are the whole answer to.
    question: Option<(Board, Rules)>,
}

impl<'a> Recall<'a> {
    /// `memory` needs about 7 bytes a word. A board with too many is solved each time.
    pub fn new(solver: &'a dyn Solver, memory: &'a mut [u8]) -> Self {
        let memory = RefCell::new(Memory {
            bytes: memory,
            len: 0,
            question: None,
        });
        Self { solver, memory }
    }
}

impl Solver for Recall<'_> {
    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: Visit<'_>,
    ) -> Result<Score, SolveError> {
        // A visitor may itself solve a board.
        let Ok(mut memory) = self.memory.try_borrow_mut() else {
            return self.solver.solve_graded(board, rules, visit);
        };
        let question = Some((board.clone(), rules));
        if memory.question == question {
            return Ok(memory.replay(board, rules, visit));
        }
        (memory.question, memory.len) = (None, 0);
        let score = self
            .solver
            .solve_graded(board, rules, &mut |word, path, grade| {
                memory.add(path, grade);
                visit(word, path, grade);
            })?;
        memory.question = question.filter(|_| memory.len <= memory.bytes.len());
        Ok(score)
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.solver.grade_of(word)
    }

    fn list_words(&self, visit: &mut dyn FnMut(Word<'_>, Vocabulary)) {
        self.solver.list_words(visit);
    }
}

impl Memory<'_> {
    /// It goes on counting once it is full.
    fn add(&mut self, path: &Path, grade: Vocabulary) {
        let (start, cells) = (self.len, &path.backwards[..]);
        self.len += 2 + cells.len();
        if let Some([first, second, rest @ ..]) = self.bytes.get_mut(start..self.len) {
            (*first, *second) = (grade as u8, cells.len() as u8);
            rest.copy_from_slice(cells);
        }
    }

    fn replay(&self, board: &Board, rules: Rules, visit: Visit<'_>) -> Score {
        let (mut score, mut bytes) = (Score::default(), &self.bytes[..self.len]);
        let (mut path, mut letters) = (Path::default(), heapless::Vec::<u8, MAX_LETTERS>::new());
        while let [grade, len, rest @ ..] = bytes {
            let cells;
            (cells, bytes) = rest.split_at(usize::from(*len));
            // Both held this word once already.
            path.backwards.clear();
            let _ = path.backwards.extend_from_slice(cells);
            letters.clear();
            for cell in path.cells() {
                let _ = letters.extend_from_slice(board.tile(cell).letters());
            }
            score.add(rules.points(letters.len()));
            let grade = [Basic, Everyday, Clean, Full][usize::from(*grade)];
            visit(Word::trusted(&letters), &path, grade);
        }
        score
    }
}
