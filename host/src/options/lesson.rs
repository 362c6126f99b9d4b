//! A short list is a lesson too.

use std::path::Path;

use anyhow::Result;
use wordhoard_core::play::Lesson;
use wordhoard_formats::{
    reader::{self, ReadOptions, Remark},
    word_list::WordList,
};

use super::reading::{ReadArgs, reported};

/// What a short list is mostly wanted as. The remark is about that.
#[derive(Clone, Copy)]
pub(crate) enum Chiefly<'t> {
    List,
    /// With this title.
    Lesson(&'t str),
}

impl ReadArgs {
    /// The list and, if it is short enough, its text as a [`Lesson`]. The file may be a pipe.
    pub(crate) fn read_with_lesson(
        &self,
        path: &Path,
        chiefly: Chiefly<'_>,
    ) -> Result<(WordList, Option<String>)> {
        let options = self.options();
        let bytes = reader::contents(path).map(|bytes| (bytes, Remark::default()));
        let bytes = reported(bytes, path, &options)?;
        let list = reader::parse(&bytes, &options);
        let (language, words) = match &list {
            Ok((list, _)) => (list.alphabet().language(), list.spelled().len()),
            Err(_) if self.has_alphabet() => (None, usize::MAX),
            // Every entry may be a phrase.
            Err(_) => (Some(self.language.unwrap_or_default()), 0),
        };
        let is_short = |lesson: &reader::Lesson| lesson.entries.len() <= Lesson::MOST_WORDS;
        let lesson = (words <= Lesson::MOST_WORDS).then(|| reader::parse_lesson(&bytes, &options));
        let text = match (lesson.and_then(Result::ok).filter(is_short), chiefly) {
            (Some(mut lesson), Chiefly::Lesson(title)) => {
                let own = list.as_ref().ok().map(|(list, _)| list.clone());
                let own =
                    own.unwrap_or_else(|| WordList::built_in_for(language.unwrap_or_default()));
                self.add_entries(&mut lesson, &own)?;
                if is_short(&lesson) {
                    let text = lesson.text(title, language);
                    return reported(Ok(((own, Some(text)), lesson.remark)), path, &options);
                }
                None
            }
            (Some(lesson), Chiefly::List) if !self.adds_words() => Some(lesson.text("", language)),
            _ => None,
        };
        Ok((self.add_to(reported(list, path, &options)?)?, text))
    }

    /// Gives `lesson` what each `--add` has and it lacks, in the letters of `list`.
    fn add_entries(&self, lesson: &mut reader::Lesson, list: &WordList) -> Result<()> {
        let options = ReadOptions {
            letters: list.alphabet().clone().into(),
            encoding: self.encoding,
            ..ReadOptions::default()
        };
        for path in self.added() {
            let more = reader::contents(path).and_then(|it| reader::parse_lesson(&it, &options));
            let more = reported(more.map(|it| (it.entries, it.remark)), path, &options)?;
            for entry in more.into_iter().take(2 * Lesson::MOST_WORDS) {
                if (lesson.entries.iter()).all(|own| own.spelling != entry.spelling) {
                    lesson.entries.push(entry);
                }
            }
        }
        Ok(())
    }
}
