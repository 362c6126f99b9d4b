//! The page for a browser, and swapping what it holds.
//!
//! A slot is an element of the page that holds bytes in base64.

use std::ops::Range;

use base64::{Engine, prelude::BASE64_STANDARD};
use wordhoard_core::{alphabet::Language, dictionary::Glossary};

use crate::{
    glosses,
    image::{ImageError, check_version},
    pack::pack_coarse,
    word_list::WordList,
};

/// The page's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page(pub String);

impl Page {
    /// `None` unless the file is HTML.
    pub fn read(file: &[u8]) -> Option<Self> {
        let html = str::from_utf8(file).ok()?;
        let start = html.trim_start_matches('\u{feff}').trim_start();
        start.starts_with('<').then(|| Self(html.into()))
    }

    /// Whether it is Wordhoard's, and not some other HTML.
    pub fn has_words(&self) -> bool {
        self.slot("words").is_ok()
    }

    /// The slots of a built-in list's words and its coarse words. A page plays those lists while its
    /// slot `words` is empty.
    pub fn slots_of(language: Language) -> [String; 2] {
        ["words", "coarse"].map(|kind| format!("{kind}-{}", language.code()))
    }

    /// Puts `pack` in place of the words, of every language.
    pub fn with_pack(mut self, pack: &[u8]) -> Result<Self, ImageError> {
        let version = BASE64_STANDARD.decode(&self.0[self.slot("pack-version")?]);
        let version = version.ok().and_then(|bytes| bytes.try_into().ok());
        check_version(
            pack,
            u32::from_le_bytes(version.ok_or(ImageError::Damaged)?),
        )?;
        if !self.0.trim_end().ends_with("</html>") {
            return Err(ImageError::Damaged);
        }
        for name in Language::ALL.iter().copied().flat_map(Self::slots_of) {
            // An older page has no such slots.
            if let Ok(slot) = self.slot(&name) {
                self.0.replace_range(slot, "");
            }
        }
        self.with("words", pack)
    }

    /// False for one of a release that had none.
    pub fn takes_a_lesson(&self) -> bool {
        self.slot("lesson").is_ok()
    }

    /// Gives it the text of a lesson, whose words are `list`. It keeps its own words if it has those
    /// of the list's language, and otherwise gets the list's `pack`.
    pub fn with_lesson(
        self,
        lesson: &str,
        list: &WordList,
        pack: &[u8],
    ) -> Result<Self, ImageError> {
        let real = list.alphabet().language().map(Self::slots_of);
        let has_real =
            real.is_some_and(|[words, _]| self.slot(&words).is_ok_and(|slot| !slot.is_empty()));
        let page = match (has_real, list.alphabet().is_english()) {
            _ if !self.0.trim_end().ends_with("</html>") => return Err(ImageError::Damaged),
            (true, true) => self.with_notes_of(list)?,
            (true, false) => self,
            (false, _) => self.with_pack(pack)?.with_notes_of(list)?,
        };
        page.with("lesson", lesson.as_bytes())
    }

    /// Gives it a short list's clues, and its words' definitions, for the page has only the everyday
    /// ones. Each word has a line: itself, its clue and its definition, with tabs between. It gets
    /// the coarse words of the list's language too.
    pub fn with_notes_of(mut self, list: &WordList) -> Result<Self, ImageError> {
        if self.takes_a_lesson() {
            self = self.with("lesson", b"")?;
        }
        if !list.alphabet().is_english() {
            self = self.with("glosses", b"")?;
        }
        let (mut notes, is_short) = (String::new(), list.len() <= WordList::MOST_WITH_CLUES);
        for word in list.iter().filter(|_| is_short) {
            notes += &format!(
                "{}\t{}\t",
                list.text(word),
                list.clue(word).unwrap_or_default()
            );
            if list.alphabet().is_english() {
                glosses::BUILT_IN.define(word, &mut notes);
            }
            notes.push('\n');
        }
        self = self.with("notes", notes.as_bytes())?;
        if self.slot("coarse").is_err() {
            return self.with("coarse-pack", &pack_coarse(list));
        }
        // An older page takes them with spaces between.
        let coarse = list.coarse();
        self.with("coarse", &Vec::from_iter(coarse.spelled()).join(&b' '))
    }

    /// Fills a slot.
    pub fn with(mut self, name: &str, bytes: &[u8]) -> Result<Self, ImageError> {
        let slot = self.slot(name)?;
        self.0.replace_range(slot, &BASE64_STANDARD.encode(bytes));
        Ok(self)
    }

    fn slot(&self, name: &str) -> Result<Range<usize>, ImageError> {
        let tag = format!(r#"<script type="text/plain" id="{name}">"#);
        let start = self.0.find(&tag).ok_or(ImageError::Foreign)? + tag.len();
        let len = self.0[start..].find('<').ok_or(ImageError::Damaged)?;
        Ok(start..start + len)
    }
}
