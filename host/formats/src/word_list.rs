//! A list of words in memory, perhaps with grades.

use std::collections::HashMap;

use wordhoard_core::{
    dictionary::{PackError, Packed, PrefixDictionary, Vocabulary},
    word::{Letters, Word},
};

/// Distinct words, in the order of their file.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    letters: Vec<u8>,
    /// Where each word ends in `letters`.
    ends: Vec<u32>,
    /// One for each word, or none at all.
    grades: Vec<Vocabulary>,
}

impl WordList {
    /// The list that comes with the program.
    pub fn built_in() -> Self {
        let mut list = Self::default();
        for word in include_str!("../../words/built-in.txt").split_ascii_whitespace() {
            list.push(word.as_bytes());
            list.grades.push(Vocabulary::Clean);
        }
        list
    }

    /// The words, in order.
    pub fn iter(&self) -> impl Iterator<Item = Word<'_>> + Clone {
        (0..self.len()).filter_map(|index| Word::new(self.get(index)).ok())
    }

    /// The words with their grades. Without grades, each is in every vocabulary.
    pub fn entries(&self) -> impl Iterator<Item = (Word<'_>, Vocabulary)> + Clone {
        self.iter()
            .enumerate()
            .map(|(index, word)| (word, self.grade(index)))
    }

    /// Whether it has grades, as the built-in list and a graded pack do.
    pub fn is_graded(&self) -> bool {
        !self.grades.is_empty()
    }

    /// The list with its own grades or else the built-in list's, where unknown words are clean.
    pub fn graded(mut self) -> Self {
        if !self.is_graded() {
            let built_in = Self::built_in();
            let known: HashMap<Word<'_>, Vocabulary> = built_in.entries().collect();
            let grade = |word| known.get(&word).copied().unwrap_or(Vocabulary::Clean);
            self.grades = self.iter().map(grade).collect();
        }
        self
    }

    /// The words in `vocabulary`, once [graded](Self::graded).
    pub fn within(self, vocabulary: Vocabulary) -> Self {
        match vocabulary {
            Vocabulary::Full => self,
            _ => self.graded().only(|_, grade| vocabulary.holds(grade)),
        }
    }

    /// The words that use no other letters than these.
    pub fn spelled_from(&self, letters: Letters) -> Self {
        self.only(|word, _| word.iter().all(|&letter| letters.contains(letter)))
    }

    pub(crate) fn from_pack(packed: &Packed<'_>) -> Result<Self, PackError> {
        packed.verify()?;
        let mut list = Self::default();
        packed.for_each_word(|word| list.push(word.as_bytes()));
        Ok(list)
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn get(&self, index: usize) -> &[u8] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.letters[start as usize..self.ends[index] as usize]
    }

    pub(crate) fn push(&mut self, word: &[u8]) {
        self.letters.extend_from_slice(word);
        self.ends.push(self.letters.len() as u32);
    }

    fn grade(&self, index: usize) -> Vocabulary {
        self.grades.get(index).copied().unwrap_or(Vocabulary::Basic)
    }

    fn only(&self, keep: impl Fn(&[u8], Vocabulary) -> bool) -> Self {
        let mut list = Self::default();
        for index in (0..self.len()).filter(|&index| keep(self.get(index), self.grade(index))) {
            list.push(self.get(index));
            list.grades.extend(self.grades.get(index));
        }
        list
    }
}
