//! A list as a lesson: its entries as they are spelled, where a word list folds them.

use hashbrown::HashSet;
use unicode_normalization::UnicodeNormalization;
use wordhoard_core::{accents::is_invisible, alphabet::Language, play, word::*};

use super::{ReadOptions, error::*, evidence::Reader, gather::*, remark::*, spelling::*, table::*};

/// An entry of more words than this is a sentence.
const MOST_WORDS: usize = 5;

/// What a list asks a pupil to spell.
#[derive(Debug, Default)]
pub struct Lesson {
    /// In the list's order, and each once. There may be none.
    pub entries: Vec<Entry>,
    /// What was assumed. Its [`fates`](Remark::fates) say which lines were left out, and why.
    pub remark: Remark,
}

impl Lesson {
    /// As the game [reads](play::Lesson::read) it.
    pub fn text(&self, title: &str, language: Option<Language>) -> String {
        let entries = self.entries.iter();
        let entries = entries.map(|it| (&*it.spelling, it.clue.as_deref().unwrap_or_default()));
        play::Lesson::write(title, language, &Vec::from_iter(entries)).to_string()
    }
}

/// A word or phrase of a [`Lesson`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Up to 64 letters, `'`, `-` and single spaces, with the list's capitals and composed accents.
    pub spelling: String,
    /// What stands beside it, as one line with no control codes.
    pub clue: Option<String>,
}

/// Reads text as a lesson. `knows` says whether the chosen language has a folded word.
pub fn lesson_in(
    text: &str,
    options: &ReadOptions,
    knows: &dyn Fn(Word<'_>) -> bool,
) -> Result<Lesson, ListError> {
    within_limit(text.len())?;
    let reader = Reader {
        options,
        knows,
        is_lesson: true,
    };
    let mut remark = Remark::new(&reader);
    lesson_of(&[table_of(text, &reader, &mut remark)?], &reader, remark)
}

pub(super) fn lesson_of(
    tables: &[Table],
    reader: &Reader<'_>,
    mut remark: Remark,
) -> Result<Lesson, ListError> {
    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    let alphabet = reader.options.letters.alphabet();
    gather(tables, reader, &mut remark, |entry, _, clue, remark| {
        let spelling = as_typed(entry);
        let flaw = |word: &str| fold(alphabet, &word.replace(is_joiner, ""), &mut Vec::new()).err();
        let reason = match spelling.split(' ').find_map(flaw) {
            None if spelling.split(' ').count() > MOST_WORDS => Some(Reason::Sentence),
            None if spelling.chars().count() > MAX_LETTERS => Some(Reason::TooLong),
            None if !seen.insert(spelling.clone()) => Some(Reason::Repeated),
            flaw => flaw,
        };
        remark.note(reason, entry);
        entries.extend(reason.is_none().then(|| Entry {
            spelling,
            clue: clue(),
        }));
    })?;
    Ok(Lesson { entries, remark })
}

fn as_typed(entry: &str) -> String {
    let plain = entry.replace(APOSTROPHES, "'").replace(HYPHENS, "-");
    one_line(&String::from_iter(
        plain.nfkc().filter(|&c| !is_invisible(c)),
    ))
}
