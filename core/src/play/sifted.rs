//! Tells the coarse words from the others in a list that has no grades.

use core::ops::ControlFlow;

use super::kit::Kit;
use crate::{
    boggle::{Board, Path, Rules, Score, SolveError, Solver, is_coarse},
    dictionary::Vocabulary,
    goblin::{Clues, WordSource},
    word::Word,
};

/// A kit's words, in which its [coarse](Kit::coarse) ones are graded so. A pack without grades needs
/// this for `play` to keep quiet about them.
///
/// ```
/// use wordhoard_core::dictionary::{Sorted, Vocabulary};
/// use wordhoard_core::play::{Kit, Sifted};
/// use wordhoard_core::{pool::{Pool, ledger_len}, word::Word};
///
/// # let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
/// # let pool = Pool::new(&mut slots, &mut ledger);
/// let (mut words, mut coarse) = ([Word::new("drat")?, Word::new("dart")?], [Word::new("drat")?]);
/// let (words, coarse) = (Sorted::build(&mut words), Sorted::build(&mut coarse));
/// let mut kit = Kit::new(&words, &words, &pool);
/// kit.is_own_list = true;
/// kit.coarse = Some(&coarse);
///
/// let sifted = Sifted::of(&kit);
/// (kit.words, kit.solver) = (&sifted, &sifted);
/// assert_eq!(kit.solver.grade_of(Word::new("drat")?), Some(Vocabulary::Full));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sifted<'a> {
    words: &'a dyn WordSource,
    solver: &'a dyn Solver,
    coarse: Option<&'a dyn Solver>,
}

impl<'a> Sifted<'a> {
    /// It changes nothing unless the kit [is on its own list](Kit::is_own_list).
    pub fn of(kit: &Kit<'a>) -> Self {
        Self {
            words: kit.words,
            solver: kit.solver,
            coarse: kit.coarse.filter(|_| kit.is_own_list),
        }
    }

    fn regrade(&self, word: Word<'_>, grade: Vocabulary) -> Vocabulary {
        match self.coarse {
            Some(coarse) if is_coarse(coarse, word) => Vocabulary::Full,
            _ => grade,
        }
    }
}

impl WordSource for Sifted<'_> {
    fn for_each_fit(&self, clues: &Clues, visit: &mut dyn FnMut(Word<'_>) -> ControlFlow<()>) {
        let vocabulary = clues.vocabulary();
        if self.coarse.is_none() || vocabulary == Vocabulary::Full {
            return self.words.for_each_fit(clues, visit);
        }
        self.words.for_each_fit(clues, &mut |word| match vocabulary
            .holds(self.regrade(word, Vocabulary::Basic))
        {
            true => visit(word),
            false => ControlFlow::Continue(()),
        });
    }
}

impl Solver for Sifted<'_> {
    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        (self.solver).solve_graded(board, rules, &mut |word, path, grade| {
            visit(word, path, self.regrade(word, grade))
        })
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        Some(self.regrade(word, self.solver.grade_of(word)?))
    }

    fn list_words(&self, visit: &mut dyn FnMut(Word<'_>, Vocabulary)) {
        (self.solver).list_words(&mut |word, grade| visit(word, self.regrade(word, grade)));
    }
}
