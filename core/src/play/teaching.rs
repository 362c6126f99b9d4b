//! The game's lesson, and the practice of it.

use super::{
    current::Match,
    event::Event,
    game::Wordhoard,
    lesson::Lesson,
    lesson_kit::LessonKit,
    practice::Practice,
    spelling::{Attempt, Spelling},
};
use crate::{
    commands::{HAS_DESK, StartError},
    history::{Game, Record, Winner},
    text::{Phrase, phrase},
};

impl<'a> Wordhoard<'a> {
    /// Leaves any match. From now on, practice, the goblin and Boggle are of this lesson, or of none.
    /// The daily board and the player's levels stay as they would be without it.
    #[cfg(feature = "desk")]
    pub fn take_lesson(&mut self, lesson: Option<&'a LessonKit<'a>>) {
        self.leave();
        self.lesson = [lesson.map(|lesson| (lesson, None))];
    }

    /// The lesson that it has taken.
    pub fn lesson(&self) -> Option<Lesson<'a>> {
        Some(self.lesson_kit()?.lesson)
    }

    /// Marks what was `typed` for the practice's word, and moves on. Nothing typed is no attempt.
    pub fn answer(&mut self, typed: &str) -> Option<Attempt> {
        // If another window has moved on, the answer was to another word.
        if self.catch_up() {
            return None;
        }
        let Some(Match::Practice(practice)) = &mut self.current else {
            return None;
        };
        // A digit stands for a mark in a word, but not in a sum.
        let is_word = !(typed.bytes())
            .any(|byte| byte.is_ascii_punctuation() && !matches!(byte, b'\'' | b'-'));
        let mut meant = Phrase::new();
        for key in typed.chars() {
            let _ = meant.push(if is_word {
                practice.meaning_of(key)
            } else {
                key
            });
        }
        let attempt = Attempt::new(practice.word()?, &meant)?;
        let (word, is_right) = (&attempt.word, attempt.is_right());
        practice.mark(is_right);

        let mut record = Record::new(Game::Practice);
        (record.date, record.ignores_case) = (self.today(), word.ignores_case);
        (record.word, record.typed) = (Some(word.as_str()), Some(attempt.typed.as_str()));
        record.winner = Some(if is_right {
            Winner::Player
        } else {
            Winner::Opponent
        });
        (self.history).add_game(None, record, None, None, self.kit.alphabet);
        self.tell(Event::Spelled(is_right));
        self.settle();
        Some(attempt)
    }

    /// The lesson's own clue or sentence for a word, or `""`. It may hold the word.
    pub(crate) fn sentence_for(&self, word: &Spelling) -> &'a str {
        let entry = |lesson: Lesson<'a>| lesson.entries().find(|entry| entry.0 == word.text);
        self.lesson().and_then(entry).map_or("", |(_, clue)| clue)
    }

    /// That or else its definition, with the word blanked. It is empty if there is neither.
    pub(crate) fn clue_for(&self, spelling: &Spelling) -> Phrase {
        let (kit, text) = (&self.kit, spelling.as_str());
        // In English, an accent makes another word, as it does of "rose".
        let word = (kit.word_of(text)).filter(|_| text.is_ascii() || !kit.alphabet.is_english());
        match (self.sentence_for(spelling), word, self.lesson_kit()) {
            ("", Some(word), Some(it)) if it.would_misread(spelling, word.as_word()) => {
                Phrase::new()
            }
            ("", Some(word), _) => phrase(kit.clue(word.as_word())),
            (sentence, ..) if HAS_DESK => kit.hiding(text, sentence),
            _ => Phrase::new(),
        }
    }

    /// The word's letters in their own order, or backwards if that would spell it or a coarse word.
    pub(crate) fn shuffled(&self, word: &Spelling) -> Phrase {
        let sorted = |is_backwards: bool| {
            let mut text = Phrase::new();
            for part in word.text.split_inclusive(' ') {
                let start = text.len();
                for c in part.chars() {
                    let follows = |other| c != ' ' && (other > c) != is_backwards;
                    let place = text[start..]
                        .find(follows)
                        .map_or(text.len(), |at| start + at);
                    let _ = text.insert(place, c);
                }
            }
            text
        };
        let (forwards, kit) = (sorted(false), &self.kit);
        let is_coarse = (kit.coarse.zip(kit.word_of(&forwards)))
            .is_some_and(|(coarse, word)| coarse.grade_of(word.as_word()).is_some());
        sorted(is_coarse || forwards == word.text)
    }

    /// Starts with the words that the player's history has as due.
    pub(super) fn deal_practice(&mut self, seed: u32) -> Result<(), StartError> {
        let mut practice = Practice::new(&self.kit, self.lesson(), seed)?;
        let (language, today) = (self.kit.alphabet.language(), self.today());
        if let Some(career) = self.history.career() {
            career
                .schedule
                .for_each_due(language, today, &mut |word, standing| {
                    // Hangman kept a word's letters, and not its spelling.
                    if !standing.is_untested || practice.find(word).is_some() {
                        practice.add_due(word, standing.ignores_case);
                    }
                });
        }
        self.current = Some(Match::Practice(practice));
        Ok(())
    }

    /// Turns to the lesson's words until the match is left, and says whether it has.
    pub(super) fn enter_lesson(&mut self, is_for_practice: bool) -> bool {
        let Some(Some((lesson, own))) = self.lesson.first_mut() else {
            return false;
        };
        let is_usable = is_for_practice || lesson.suits_the_games();
        if is_usable {
            own.get_or_insert(self.kit);
            self.kit = self.kit.with_words_of(lesson.kit());
            (self.kit.is_own_list, self.kit.is_lesson) = (true, true);
        }
        is_usable
    }

    pub(super) fn leave_lesson(&mut self) {
        if let Some(Some((_, own))) = self.lesson.first_mut()
            && let Some(own) = own.take()
        {
            self.kit = self.kit.with_words_of(own);
            (self.kit.is_own_list, self.kit.is_lesson) = (own.is_own_list, false);
        }
    }

    fn lesson_kit(&self) -> Option<&'a LessonKit<'a>> {
        Some(self.lesson.first()?.as_ref()?.0)
    }
}
