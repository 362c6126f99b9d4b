//! What the reader goes by: a known word of the chosen language.

use wordhoard_core::{alphabet::*, word::Word};

use super::{ReadOptions, spelling::*};

/// The options, with the dictionary that judges each way to read a list.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) options: &'a ReadOptions,
    pub(super) knows: &'a dyn Fn(Word<'_>) -> bool,
    /// Whether entries are kept as they are spelled, rather than folded to words.
    pub(super) is_lesson: bool,
}

impl Reader<'_> {
    pub(super) fn language(&self) -> Option<Language> {
        self.options.letters.alphabet()?.language()
    }

    /// The letters of an entry that is one word, but for its article, hyphens and apostrophes.
    pub(super) fn word_of(&self, entry: &str) -> Option<Vec<u8>> {
        let word = self.without_article(entry);
        let is_marked = word.starts_with(char::is_alphabetic) && word.contains(is_joiner);
        let letters = is_marked.then(|| word.replace(is_joiner, ""));
        let word = letters.as_deref().unwrap_or(word);
        spell(self.options.letters.alphabet(), word)
    }

    pub(super) fn knows(&self, word: &[u8]) -> bool {
        self.language().is_some() && Word::new(word).is_ok_and(self.knows)
    }

    pub(super) fn is_known(&self, entry: &str) -> bool {
        spell(self.options.letters.alphabet(), entry).is_some_and(|word| self.knows(&word))
    }

    /// `Hund` of `der Hund`, `run` of `(to) run`, and `élève` of `un/une élève`.
    pub(super) fn without_article<'e>(&self, entry: &'e str) -> &'e str {
        let is_gap = |c: char| c.is_whitespace() || APOSTROPHES.contains(&c);
        let Some((start, rest)) = entry.split_once(is_gap) else {
            return entry;
        };
        let articles = match self.language() {
            Some(Language::Spanish) => "el la los las un una unos unas",
            Some(Language::French) => "le la les l un une des du se s",
            Some(Language::German) => "der die das ein eine sich",
            // English has phrases such as `a priori`.
            _ if self.is_known(rest.split([' ', ',']).next().unwrap_or(rest)) => "a an the to",
            _ => return entry,
        };
        let is_article = |word: &str| articles.split(' ').any(|a| a.eq_ignore_ascii_case(word));
        let is_elided = matches!(start, "l" | "L" | "s" | "S");
        let is_apart = is_elided || entry[start.len()..].starts_with(char::is_whitespace);
        match is_apart && start.trim_matches(['(', ')']).split('/').all(is_article) {
            true => rest.trim_start(),
            false => entry,
        }
    }

    /// Whether this is a few words that go together, and not a word with a note on it.
    pub(super) fn is_phrase(&self, entry: &str) -> bool {
        let is_upper = |word| case_of(word) == Some(Case::Upper);
        match Vec::from_iter(entry.split_whitespace())[..] {
            [_, word] if self.without_article(entry) == word => true,
            [_, "a" | "an" | "to", _] => false,
            ref words @ ([first, last] | [first, _, last]) => {
                is_upper(first) == is_upper(last) && words.iter().all(|word| self.is_known(word))
            }
            _ => false,
        }
    }
}
