//! Gives the games their words, grades and memory.

use std::{collections::HashMap, ops::ControlFlow};

use anyhow::Result;
use wordhoard_core::{
    boggle::{Board, Path, Rules, Score, SolveError, Solver},
    console::{Arcade, Setup},
    dictionary::{Sorted, Vocabulary},
    goblin::{self, Clues, Settings, WordSource},
    word::Word,
};
use wordhoard_formats::word_list::WordList;

use crate::{
    engines::{Engine, with_pool},
    history::History,
    options::seed_or_random,
    terminal,
};

/// 8 MiB, for what the goblin's search has proved.
const CACHE_SLOTS: usize = 1 << 21;

/// Lends `play` the set-up for games on `list`. Only Boggle needs an `engine`.
pub(crate) fn with_setup<T>(
    list: WordList,
    engine: Option<Engine>,
    play: impl FnOnce(Setup<'_>) -> Result<T>,
) -> Result<T> {
    let is_own_list = !list.is_graded();
    let list = &list.graded();
    let words = InFileOrder(list);
    // Most words are clean, so only the others are looked up.
    let grades = &list
        .entries()
        .filter(|&(_, grade)| grade != Vocabulary::Clean)
        .map(|(word, grade)| (word.as_bytes(), grade))
        .collect();
    let play = |solver: &dyn Solver, dealer: &dyn Solver| {
        let (solver, dealer) = (
            Graded { solver, grades },
            Graded {
                solver: dealer,
                grades,
            },
        );
        with_pool(goblin::pool_slots(list.iter(), CACHE_SLOTS), |pool| {
            let mut setup = Setup::new(&words, &solver, pool, seed_or_random(None)?);
            setup.dealer = &dealer;
            setup.effort = Settings::DESKTOP_EFFORT;
            setup.is_own_list = is_own_list;
            setup.should_stop = &terminal::is_interrupt_waiting;
            setup.echo = terminal::is_interactive();
            setup.colour = terminal::has_colour();
            setup.can_quit = true;
            play(setup)
        })
    };
    let Some(engine) = engine else {
        let no_words = Sorted::build(&mut []);
        return play(&no_words, &no_words);
    };
    engine.with(list, |solver, _| match engine {
        // Dealing solves many boards, and every engine would deal the same one.
        Engine::Brute => Engine::Trie.with(list, |dealer, _| play(solver, dealer)),
        _ => play(solver, solver),
    })
}

/// What `play` needs: the player's history, and the full screen if the terminal has one.
pub(crate) fn arcade(wants_lines: bool) -> Arcade<History> {
    let mut arcade = Arcade::new(History::default());
    if wants_lines || !terminal::has_full_screen() {
        arcade.keep_to_lines();
    }
    arcade
}

/// The goblin's words.
struct InFileOrder<'a>(&'a WordList);

impl WordSource for InFileOrder<'_> {
    fn for_each_fit(&self, clues: &Clues, visit: &mut dyn FnMut(Word<'_>) -> ControlFlow<()>) {
        let entries = self.0.entries();
        let mut fitting =
            entries.filter(|&(word, grade)| clues.vocabulary().holds(grade) && clues.fits(word));
        let _ = fitting.try_for_each(|(word, _)| visit(word));
    }
}

/// A dictionary that holds no grades, with a table of them.
struct Graded<'a> {
    solver: &'a dyn Solver,
    grades: &'a HashMap<&'a [u8], Vocabulary>,
}

impl Graded<'_> {
    fn grade(&self, word: Word<'_>) -> Vocabulary {
        self.grades
            .get(word.as_bytes())
            .copied()
            .unwrap_or(Vocabulary::Clean)
    }
}

impl Solver for Graded<'_> {
    fn solve(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path),
    ) -> Result<Score, SolveError> {
        self.solver.solve(board, rules, visit)
    }

    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        self.solve(board, rules, &mut |word, path| {
            visit(word, path, self.grade(word))
        })
    }

    fn knows(&self, word: Word<'_>) -> bool {
        self.solver.knows(word)
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.knows(word).then(|| self.grade(word))
    }

    fn list_words(&self, visit: &mut dyn FnMut(Word<'_>, Vocabulary)) {
        self.solver
            .list_words(&mut |word, _| visit(word, self.grade(word)));
    }
}
