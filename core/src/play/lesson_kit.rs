//! The words that the games use while there is a lesson.

use core::{fmt::Write, ops::ControlFlow};

use super::{kit::Kit, lesson::Lesson, spelling::Spelling};
use crate::{
    boggle::{Board, Path, Rules, Score, SolveError, Solver, is_coarse},
    dictionary::{Glossary, Vocabulary},
    goblin::{Clues, WordSource},
    text::phrase,
    word::{Word, WordBuf},
};

/// A lesson, ready for a game to [take](super::Wordhoard::take_lesson).
///
/// The goblin keeps to its words. They are Boggle's target, and any real word is a bonus.
pub struct LessonKit<'a> {
    pub(super) lesson: Lesson<'a>,
    own: OwnWords,
    real: Kit<'a>,
}

impl<'a> LessonKit<'a> {
    /// `real` has the alphabet, the words and the definitions of the lesson's language.
    pub fn new(lesson: Lesson<'a>, real: Kit<'a>) -> Self {
        let mut own = heapless::Vec::<WordBuf, _>::new();
        for word in (lesson.entries()).filter_map(|(spelling, _)| real.word_of(spelling)) {
            if let Err(place) = own.binary_search_by_key(&word.as_word(), WordBuf::as_word)
                && !real.coarse.is_some_and(|it| is_coarse(it, word.as_word()))
            {
                let _ = own.insert(place, word);
            }
        }
        let own = OwnWords(own);
        Self { lesson, own, real }
    }

    /// Only its words of each kind matter.
    pub(super) fn kit(&'a self) -> Kit<'a> {
        Kit {
            words: &self.own,
            solver: self,
            dealer: &self.own,
            glossary: Some(self),
            ..self.real
        }
    }

    /// False if every entry has a space or a mark, which no tile has.
    pub(super) fn suits_the_games(&self) -> bool {
        !self.own.0.is_empty()
    }

    /// Whether the definition of `word` would be that of a common word, and `spelling` a name.
    pub(super) fn would_misread(&self, spelling: &Spelling, word: Word<'_>) -> bool {
        spelling.may_be_a_name() && self.real.solver.grade_of(word).is_some()
    }

    fn entry_of(&self, word: Word<'_>) -> Option<(&'a str, &'a str)> {
        let mut entries = self.lesson.entries();
        entries.find(|(spelling, _)| self.real.word_of(spelling) == Some(word.into()))
    }
}

impl Solver for LessonKit<'_> {
    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        // Merges the two, so that the order is still alphabetical.
        let (mut own, mut score) = (&self.own.0[..], Ok(Score::default()));
        let mut others = Score::default();
        (self.real.solver).solve_graded(board, rules, &mut |word, path, grade| {
            let (before, after) = own.split_at(own.partition_point(|it| it.as_word() <= word));
            score = score.and_then(|score| trace(before, board, rules, score, visit));
            own = after;
            if before.last() != Some(&word.into()) {
                others.add(rules.points(word.len()));
                visit(word, path, as_bonus(grade));
            }
        })?;
        others.words += score?.words;
        others.points += score?.points;
        trace(own, board, rules, others, visit)
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        (self.own.grade_of(word)).or_else(|| self.real.solver.grade_of(word).map(as_bonus))
    }
}

impl Glossary for LessonKit<'_> {
    fn define(&self, word: Word<'_>, out: &mut dyn Write) -> bool {
        let is_name = self.entry_of(word).is_some_and(|(text, _)| {
            let (text, ignores_case) = (phrase(text), self.lesson.ignores_case());
            self.would_misread(&Spelling { text, ignores_case }, word)
        });
        !is_name && (self.real.glossary).is_some_and(|real| real.define(word, out))
    }

    fn clue(&self, word: Word<'_>, out: &mut dyn Write) -> bool {
        let clue = self.entry_of(word).map_or("", |(_, clue)| clue);
        // A full `out` keeps the start.
        let _ = out.write_str(clue);
        !clue.is_empty()
    }
}

/// The entries that are words and not coarse, in alphabetical order.
struct OwnWords(heapless::Vec<WordBuf, { Lesson::MOST_WORDS }>);

impl WordSource for OwnWords {
    fn for_each_fit(&self, clues: &Clues, visit: &mut dyn FnMut(Word<'_>) -> ControlFlow<()>) {
        let all = self.0.iter().map(WordBuf::as_word);
        let _ = all.filter(|&word| clues.fits(word)).try_for_each(visit);
    }
}

impl Solver for OwnWords {
    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        trace(&self.0, board, rules, Score::default(), visit)
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.0.contains(&word.into()).then_some(Vocabulary::Basic)
    }

    fn list_words(&self, visit: &mut dyn FnMut(Word<'_>, Vocabulary)) {
        (self.0.iter()).for_each(|word| visit(word.as_word(), Vocabulary::Basic));
    }
}

/// Visits those of a lesson's `words` that are on the board, and adds them to `score`.
fn trace(
    words: &[WordBuf],
    board: &Board,
    rules: Rules,
    mut score: Score,
    visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
) -> Result<Score, SolveError> {
    for word in words.iter().map(WordBuf::as_word) {
        if let Some(path) = board
            .trace(word)?
            .filter(|_| word.len() >= rules.min_length)
        {
            score.add(rules.points(word.len()));
            visit(word, &path, Vocabulary::Basic);
        }
    }
    Ok(score)
}

/// Only the lesson's words are basic. A coarse word stays coarse.
fn as_bonus(grade: Vocabulary) -> Vocabulary {
    grade.max(Vocabulary::Clean)
}
