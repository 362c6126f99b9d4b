//! The remembering solver against the one that it wraps.

use std::cell::Cell;

use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::{
    boggle::{Board, Path, Recall, Rules, Score, Scoring, SolveError, Solver},
    dictionary::Vocabulary,
    word::Word,
};

use crate::common::{Graded, seeded};

const BOARDS: [&str; 4] = ["qi/te", "hun/ret", "pers/late/sind", "xx/xx"];

fn answer(
    solver: &dyn Solver,
    board: &str,
    shortest: usize,
) -> (Vec<(String, Path, Vocabulary)>, Score) {
    let (rules, mut found) = (Rules::new(shortest, Scoring::Linear), Vec::new());
    let score = solver.solve_graded(&board.parse().unwrap(), rules, &mut |word, path, grade| {
        found.push((word.to_string(), path.clone(), grade));
    });
    (found, score.unwrap())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn it_answers_as_its_solver_does_in_any_memory(
        bytes in select(&[0, 5, 60, 8192][..]),
        questions in vec((select(&BOARDS[..]), 3..5_usize), 8),
    ) {
        let (solver, mut memory) = (Graded::built_in(), vec![0; bytes]);
        let recall = Recall::new(solver, &mut memory);
        for (board, shortest) in questions.into_iter().flat_map(|question| [question; 2]) {
            prop_assert_eq!(answer(&recall, board, shortest), answer(solver, board, shortest));
        }
    }
}

struct Counting(Cell<u32>);

impl Solver for Counting {
    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        self.0.set(self.0.get() + 1);
        Graded::built_in().solve_graded(board, rules, visit)
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        Graded::built_in().grade_of(word)
    }
}

#[test]
fn it_solves_a_board_once_even_if_a_visitor_solves_another() {
    let (solver, mut memory) = (Counting(Cell::new(0)), [0; 512]);
    let recall = Recall::new(&solver, &mut memory);
    let (board, rules) = ("hun/ret".parse().unwrap(), Rules::new(3, Scoring::Linear));
    let visit = &mut |_: Word<'_>, _: &Path| assert!(!answer(&recall, "qi/te", 3).0.is_empty());
    let score = recall.solve(&board, rules, visit).unwrap();
    assert_eq!(answer(&recall, "hun/ret", 3).1, score);
    assert_eq!(solver.0.get(), 1 + score.words);
}
