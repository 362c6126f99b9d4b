//! Gives the games their words, grades and memory.

use std::{cell::OnceCell, collections::HashMap, fmt, ops::ControlFlow};

use anyhow::Result;
use wordhoard_core::{
    alphabet::Language,
    boggle::{Board, Path, Rules, Score, SolveError, Solver},
    dictionary::{Glossary, Sorted, Trie, TrieNode, Vocabulary},
    goblin::{self, Clues, Settings, WordSource},
    play::{Kit, Languages},
    word::Word,
};
use wordhoard_formats::{glosses, word_list::WordList};

use crate::{
    engines::{Engine, with_pool},
    terminal,
};

/// 8 MiB, for what the goblin's search has proved.
const CACHE_SLOTS: usize = 1 << 21;

/// Lends `play` the kit for games on `list`.
pub(crate) fn with_kit<T>(
    list: WordList,
    engine: Option<Engine>,
    play: impl FnOnce(Kit<'_>) -> Result<T>,
) -> Result<T> {
    let is_own_list = !list.is_graded();
    let list = &list.graded();
    let play = |solver: &dyn Solver, dealer: &dyn Solver| {
        with_pool(goblin::pool_slots(list.iter(), CACHE_SLOTS), |pool| {
            let mut kit = Kit::new(keep(InFileOrder(list)), solver, pool);
            kit.dealer = dealer;
            kit.effort = Settings::DESKTOP_EFFORT;
            kit.is_own_list = is_own_list;
            kit.should_stop = &terminal::is_interrupt_waiting;
            play(furnish(kit, list))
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

/// Adds what `list` knows to a kit that has only its words.
fn furnish<'a>(mut kit: Kit<'a>, list: &'a WordList) -> Kit<'a> {
    let (coarse, grades) = (keep(list.coarse()), grades_of(list));
    let graded = |solver, grades| keep(Graded { solver, grades });
    let sorted = keep(Sorted::build(Vec::from_iter(coarse.iter()).leak()));
    kit.alphabet = list.alphabet();
    (kit.solver, kit.dealer) = (graded(kit.solver, grades), graded(kit.dealer, grades));
    kit.glossary = Some(keep(WithClues(list)));
    kit.coarse = Some(graded(sorted, grades_of(coarse)));
    kit
}

/// Most words are clean, so only the others are looked up.
fn grades_of(list: &WordList) -> &HashMap<&[u8], Vocabulary> {
    let others = list.entries().filter(|it| it.1 != Vocabulary::Clean);
    let others = others.map(|(word, grade)| (word.as_bytes(), grade));
    keep(others.collect())
}

/// A kit lasts as long as the program.
fn keep<'a, T>(value: T) -> &'a T {
    Box::leak(Box::new(value))
}

/// The built-in lists, each loaded when it is first played.
pub(crate) struct BuiltIn<'a> {
    first: Kit<'a>,
    others: [OnceCell<Option<Kit<'a>>>; Language::ALL.len()],
}

impl<'a> BuiltIn<'a> {
    pub(crate) fn new(first: Kit<'a>) -> Self {
        Self {
            first,
            others: Default::default(),
        }
    }

    fn load(&self, language: Language) -> Option<Kit<'a>> {
        let list = keep(WordList::built_in_for(language));
        let arena = vec![TrieNode::EMPTY; Trie::nodes_needed(list.iter())];
        let trie = keep(Trie::build(list.iter(), arena.leak()).ok()?);
        Some(furnish(
            Kit::new(keep(InFileOrder(list)), trie, self.first.pool),
            list,
        ))
    }
}

impl Languages for BuiltIn<'_> {
    fn kit(&self, language: Language) -> Option<Kit<'_>> {
        match self.first.alphabet.language() == Some(language) {
            true => Some(self.first),
            false => *self.others[language as usize].get_or_init(|| self.load(language)),
        }
    }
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

/// The built-in definitions, and a list's own clues.
struct WithClues<'a>(&'a WordList);

impl Glossary for WithClues<'_> {
    fn define(&self, word: Word<'_>, out: &mut dyn fmt::Write) -> bool {
        glosses::BUILT_IN.define(word, out)
    }

    fn clue(&self, word: Word<'_>, out: &mut dyn fmt::Write) -> bool {
        self.0
            .clue(word)
            .is_some_and(|clue| out.write_str(clue).is_ok())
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
    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        self.solver
            .solve_graded(board, rules, &mut |word, path, _| {
                visit(word, path, self.grade(word))
            })
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.solver.grade_of(word).map(|_| self.grade(word))
    }

    fn list_words(&self, visit: &mut dyn FnMut(Word<'_>, Vocabulary)) {
        self.solver
            .list_words(&mut |word, _| visit(word, self.grade(word)));
    }
}
