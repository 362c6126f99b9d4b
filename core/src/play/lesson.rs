//! A week's spellings, as text. `docs/teaching.md` specifies it, under "A lesson's format".

use core::fmt::{self, Display, Write};

use thiserror::Error;

use super::short_list::SHORT_LIST;
use crate::{
    alphabet::Language,
    history::Record,
    text::{PHRASE_BYTES, is_active},
    word::MAX_LETTERS,
};

const NAME: &str = "wordhoard lesson ";
const VERSION: &str = "1";

/// A title, a language and entries, borrowed from their text.
///
/// ```
/// use wordhoard_core::{alphabet::Language, play::Lesson};
///
/// let entries = [("don't", "Short for do not."), ("Wednesday", "")];
/// let text = Lesson::write("Week 2", Some(Language::English), &entries).to_string();
/// let lesson = Lesson::read(&text)?;
/// assert_eq!(lesson.title, "Week 2");
/// assert!(lesson.entries().eq(entries));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson<'l> {
    /// It may be empty.
    pub title: &'l str,
    /// `None` for a list with an alphabet of its own.
    pub language: Option<Language>,
    entries: &'l str,
}

impl<'l> Lesson<'l> {
    /// The most entries.
    pub const MOST_WORDS: usize = SHORT_LIST;
    /// The most characters in a spelling.
    pub const LONGEST: usize = MAX_LETTERS;

    /// Checks all of `text`, which may come from anybody.
    pub fn read(text: &'l str) -> Result<Self, LessonError> {
        let (head, entries) = text.split_once("\n\n").ok_or(LessonError::Damaged)?;
        match head.lines().next().and_then(|line| line.strip_prefix(NAME)) {
            Some(VERSION) => {}
            Some(_) => return Err(LessonError::Newer),
            None => return Err(LessonError::Damaged),
        }
        let field = |name| head.lines().find_map(|line| line.strip_prefix(name));
        let language = |code: &str| Language::from_code(code.as_bytes()).ok_or(LessonError::Newer);
        let lesson = Self {
            title: field("title ").unwrap_or_default(),
            language: field("language ").map(language).transpose()?,
            entries,
        };
        let is_sound =
            |(spelling, clue): (&str, &str)| Self::can_hold(spelling) && !clue.contains(is_active);
        if !(1..=Self::MOST_WORDS).contains(&lesson.entries().count()) {
            return Err(LessonError::Length);
        }
        let is_whole = entries.ends_with('\n') && !lesson.title.contains(is_active);
        (is_whole && lesson.entries().all(is_sound))
            .then_some(lesson)
            .ok_or(LessonError::Damaged)
    }

    /// The text of a lesson whose entries are these spellings and clues. A control code becomes a space.
    pub fn write<S: AsRef<str>>(
        title: &str,
        language: Option<Language>,
        entries: &[(S, S)],
    ) -> impl Display {
        fmt::from_fn(move |f| {
            writeln!(f, "{NAME}{VERSION}\ntitle {}", one_line(title))?;
            (language.iter()).try_for_each(|it| writeln!(f, "language {}", it.code()))?;
            writeln!(f)?;
            entries.iter().try_for_each(|(spelling, clue)| {
                let (spelling, clue) = (one_line(spelling.as_ref()), one_line(clue.as_ref()));
                writeln!(f, "{spelling}\t{clue}")
            })
        })
    }

    /// Whether an entry can have this spelling.
    pub fn can_hold(spelling: &str) -> bool {
        (1..=Self::LONGEST).contains(&spelling.chars().count())
            && spelling.len() <= PHRASE_BYTES
            && spelling.trim() == spelling
            && !spelling.contains(is_active)
    }

    /// Each spelling, as the list has it, with its clue or `""`.
    pub fn entries(&self) -> impl Iterator<Item = (&'l str, &'l str)> + Clone + use<'l> {
        (self.entries.lines()).map(|line| line.split_once('\t').unwrap_or((line, "")))
    }

    /// Whether `record` is a pupil's attempt at one of its words.
    pub fn has_result(&self, record: &Record<'_>) -> bool {
        let language = record.alphabet.is_none().then_some(record.language);
        let is_its = |(spelling, _)| Some(spelling) == record.word;
        record.typed.is_some() && language == self.language && self.entries().any(is_its)
    }

    /// Whether its capitals say nothing, because every entry starts with one.
    pub(super) fn ignores_case(&self) -> bool {
        self.entries().all(|(spelling, _)| {
            let first = spelling.chars().find(|c| c.is_alphabetic());
            !first.is_some_and(char::is_lowercase)
        })
    }
}

fn one_line(text: &str) -> impl Display {
    let shown = |c| if is_active(c) { ' ' } else { c };
    fmt::from_fn(move |f| text.trim().chars().try_for_each(|c| f.write_char(shown(c))))
}

/// Why some text is not a [`Lesson`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LessonError {
    /// It is something else, or cut short.
    Damaged,
    /// A later release wrote it.
    Newer,
    /// It has no entries, or too many.
    Length,
}
