//! How each language inflects its words. Nothing is known of a list's own alphabet.

use super::{language::Language, value::Alphabet};
use crate::word::Word;

impl Alphabet {
    /// What is left of `word` without the ending of a plural, if it has one.
    pub(crate) fn singular<'w>(&self, word: Word<'w>) -> Option<&'w [u8]> {
        let plurals: &[u8] = match self.language()? {
            Language::English => b"s",
            Language::Spanish => b"es s",
            Language::French => b"s x",
            Language::German => b"en n e s",
        };
        self.stem(word, plurals)
    }

    /// Whether `word` ends as an inflection does. A double `s` is part of its stem.
    pub(crate) fn may_be_inflected(&self, word: Word<'_>) -> bool {
        let endings: &[u8] = match self.language() {
            Some(Language::English) => b"s ed ing est",
            Some(Language::Spanish) => b"s an en ndo aba aron ria",
            Some(Language::French) => b"s ez ent ant ait ai era",
            Some(Language::German) => b"st te ten tet em es end",
            None => return false,
        };
        self.stem(word, endings).is_some() && self.stem(word, b"ss").is_none()
    }

    /// `word` without the first of `endings` that it has.
    fn stem<'w>(&self, word: Word<'w>, endings: &[u8]) -> Option<&'w [u8]> {
        endings.split(|&byte| byte == b' ').find_map(|ending| {
            let (stem, end) = word
                .as_bytes()
                .split_at(word.len().checked_sub(ending.len())?);
            self.spell(ending).eq(end.iter().copied()).then_some(stem)
        })
    }
}
