//! A list of words in memory, perhaps with grades.

use std::{borrow::Cow, cell::LazyCell, cmp::Ordering, collections::BTreeMap, ops::ControlFlow};

use hashbrown::{HashMap, HashSet};
use wordhoard_core::{
    alphabet::{Alphabet, Language},
    dictionary::{PackError, Packed, PrefixDictionary, Vocabulary},
    word::{Letters, Word},
};

use crate::{
    alphabet::text_of,
    languages::{dice_of, lines_of, mature_words_of},
};

/// Lines of a word, a space and a grade from 1 to 4, as `host/words/make` writes them.
const BUILT_IN: &str = include_str!("../../words/built-in.txt");
/// These hold coarse words that the built-in list lacks, too.
const COARSE: [&str; 2] = [
    include_str!("../../words/coarse.txt"),
    include_str!("../../words/slurs.txt"),
];

/// Distinct words, in the order of their file.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    alphabet: Alphabet,
    letters: Vec<u8>,
    /// Where each word ends in `letters`.
    ends: Vec<u32>,
    /// One for each word, or none at all.
    grades: Vec<Vocabulary>,
    /// What its file says of each word, if the list is short.
    notes: HashMap<Vec<u8>, Note>,
}

#[derive(Clone, Debug)]
struct Note {
    spelling: String,
    clue: Option<String>,
}

impl WordList {
    /// A list of up to this many words keeps their clues and spellings.
    pub(crate) const MOST_WITH_CLUES: usize = 2000;

    /// The list that comes with the program.
    pub fn built_in() -> Self {
        let mut list = Self::default();
        for (word, grade) in entries_in(BUILT_IN.as_bytes()) {
            list.push(word);
            list.grades.push(grade);
        }
        list
    }

    /// The list that comes with the program for `language`.
    pub fn built_in_for(language: Language) -> Self {
        if language == Language::English {
            return Self::built_in();
        }
        let alphabet = Alphabet::of(language).with_dice(dice_of(language));
        let alphabet = alphabet.expect("the tests read each language's dice");
        let (mut list, mut word) = (Self::new(alphabet), Vec::new());
        for (text, grade) in entries_in(&lines_of(language)) {
            word.clear();
            word.extend(list.alphabet.spell(text));
            list.push(&word);
            list.grades.push(grade);
        }
        // In the file, ñ may come after z.
        let mut order = Vec::from_iter(0..list.len());
        order.sort_by_key(|&index| list.get(index));
        list.picked(order.into_iter())
    }

    /// The built-in list in the same letters, or one with no words if there is none.
    pub fn built_in_like(&self) -> Self {
        let language = self.alphabet.language();
        language.map_or_else(|| Self::new(self.alphabet.clone()), Self::built_in_for)
    }

    pub(crate) fn new(alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            ..Self::default()
        }
    }

    /// The list with dice that suit its words: if it has grades, the everyday ones.
    pub(crate) fn with_fitted_dice(mut self) -> Self {
        if !self.alphabet.is_english() {
            let mut alphabet = self.alphabet.clone();
            let everyday = self
                .entries()
                .filter(|&(_, grade)| Vocabulary::Everyday.holds(grade));
            alphabet.fit_dice(everyday.map(|(word, _)| word));
            self.alphabet = alphabet;
        }
        self
    }

    /// A word as text.
    pub fn text<'w>(&self, word: Word<'w>) -> Cow<'w, str> {
        text_of(&self.alphabet, word)
    }

    /// How its words are written.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The words, in order.
    pub fn iter(&self) -> impl Iterator<Item = Word<'_>> + Clone {
        self.spelled().filter_map(|word| Word::new(word).ok())
    }

    /// Their letters, which is quicker.
    pub fn spelled(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    /// The words with their grades. Without grades, each is in every vocabulary.
    pub fn entries(&self) -> impl Iterator<Item = (Word<'_>, Vocabulary)> + Clone {
        self.iter()
            .enumerate()
            .map(|(index, word)| (word, self.grade(index)))
    }

    /// What boards in its language must not spell, whether or not any list has the words. They are
    /// graded as [`Kit::coarse`](wordhoard_core::play::Kit::coarse) takes them.
    pub fn coarse(&self) -> Self {
        let mut grades = BTreeMap::<Vec<u8>, _>::new();
        for text in listed(self.alphabet.language().map_or("", mature_words_of)) {
            let word = self.alphabet.spell(text.as_bytes());
            grades.insert(word.collect(), Vocabulary::Clean);
        }
        let mut add = |word: Word<'_>| _ = grades.insert(word.as_bytes().into(), Vocabulary::Basic);
        if self.alphabet.is_english() {
            english_coarse_words().for_each(add);
        } else {
            let built_in = self.built_in_like();
            let coarse = built_in.entries().filter(|it| it.1 == Vocabulary::Full);
            coarse.for_each(|(word, _)| add(word));
        }
        let mut list = Self::new(self.alphabet.clone());
        grades.keys().for_each(|word| list.push(word));
        list.grades.extend(grades.values());
        list
    }

    /// The clue or sentence beside `word` in its file, as one line with no control codes.
    pub fn clue(&self, word: Word<'_>) -> Option<&str> {
        self.notes.get(word.as_bytes())?.clue.as_deref()
    }

    /// How its file spells `word`, with capitals and accents.
    pub fn spelling(&self, word: Word<'_>) -> Option<&str> {
        Some(&self.notes.get(word.as_bytes())?.spelling)
    }

    /// The list with those of `more` that it lacks. Whoever adds a word knows it, so it is basic,
    /// unless it is coarse.
    pub fn with(mut self, more: Self) -> Self {
        let mut lacking = HashSet::<_>::from_iter(more.spelled());
        for word in self.spelled() {
            lacking.remove(word);
        }
        let added = more.only(|word, _| lacking.contains(word));
        let added = if self.is_graded() {
            added.graded()
        } else {
            added
        };
        for (word, grade) in added.entries() {
            self.push(word.as_bytes());
            let is_clean = Vocabulary::Clean.holds(grade);
            let grade = if is_clean { Vocabulary::Basic } else { grade };
            self.grades.extend(self.is_graded().then_some(grade));
        }
        self.notes.extend(added.notes);
        self
    }

    /// Whether it has grades, as the built-in list and a graded pack do.
    pub fn is_graded(&self) -> bool {
        !self.grades.is_empty()
    }

    /// The list with its own grades or else the built-in list's, where unknown words are clean.
    /// Nothing is known of the words of its own alphabet, so they are in every vocabulary.
    pub fn graded(mut self) -> Self {
        if self.is_graded() {
            return self;
        }
        let is_notable = |&(_, grade): &(&[u8], _)| grade != Vocabulary::Clean;
        let built_in = (!self.alphabet.is_english()).then(|| self.built_in_like());
        let known: HashMap<&[u8], Vocabulary> = match &built_in {
            Some(list) => (0..list.len())
                .map(|index| (list.get(index), list.grade(index)))
                .filter(is_notable)
                .collect(),
            None => entries_in(BUILT_IN.as_bytes())
                .filter(is_notable)
                .chain(english_coarse_words().map(|word| (word.as_bytes(), Vocabulary::Full)))
                .collect(),
        };
        let unknown = self
            .alphabet
            .language()
            .map_or(Vocabulary::Basic, |_| Vocabulary::Clean);
        let grade = |index| known.get(self.get(index)).copied().unwrap_or(unknown);
        self.grades = (0..self.len()).map(grade).collect();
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
        let mut list = Self::new(packed.alphabet());
        packed.walk_graded(Letters::ANY, 0, |prefix, grade| {
            if let Some(grade) = grade {
                list.push(prefix.as_bytes());
                list.grades.extend(packed.is_graded().then_some(grade));
            }
            ControlFlow::Continue(Letters::ANY)
        });
        Ok(list)
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> &[u8] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.letters[start as usize..self.ends[index] as usize]
    }

    pub(crate) fn push(&mut self, word: &[u8]) {
        self.letters.extend_from_slice(word);
        self.ends.push(self.letters.len() as u32);
    }

    /// Pushes a word, with what its file says of it for as long as the list is short.
    pub(crate) fn push_spelled(
        &mut self,
        word: &[u8],
        spelling: &str,
        clue: impl Fn() -> Option<String>,
    ) {
        if self.len() < Self::MOST_WITH_CLUES {
            let (spelling, clue) = (spelling.into(), clue());
            self.notes.insert(word.into(), Note { spelling, clue });
        } else if !self.notes.is_empty() {
            self.notes = HashMap::new();
        }
        self.push(word);
    }

    fn grade(&self, index: usize) -> Vocabulary {
        self.grades.get(index).copied().unwrap_or(Vocabulary::Basic)
    }

    fn only(&self, keep: impl Fn(&[u8], Vocabulary) -> bool) -> Self {
        self.picked((0..self.len()).filter(|&index| keep(self.get(index), self.grade(index))))
    }

    fn picked(&self, indices: impl Iterator<Item = usize>) -> Self {
        let mut list = Self::new(self.alphabet.clone());
        for index in indices {
            list.push(self.get(index));
            list.grades.extend(self.grades.get(index));
        }
        list.notes.clone_from(&self.notes);
        list
    }
}

/// Says whether the built-in list in these letters has a word. It is loaded when first asked.
pub(crate) fn built_in_test(alphabet: Option<&Alphabet>) -> impl Fn(Word<'_>) -> bool {
    let language = alphabet.and_then(Alphabet::language).unwrap_or_default();
    let words = LazyCell::new(move || {
        let (alphabet, lines) = (Alphabet::of(language), lines_of(language));
        HashSet::<Vec<u8>>::from_iter(
            entries_in(&lines).map(|(text, _)| alphabet.spell(text).collect()),
        )
    });
    move |word| match language {
        Language::English => is_built_in(word.as_bytes()),
        _ => words.contains(word.as_bytes()),
    }
}

/// Searches the built-in list where it lies, in alphabetical order, so that nothing is loaded.
fn is_built_in(word: &[u8]) -> bool {
    let mut lines = BUILT_IN;
    while !lines.is_empty() {
        let start = lines[..lines.len() / 2].rfind('\n').map_or(0, |at| at + 1);
        let (line, below) = lines[start..].split_once('\n').unwrap_or_default();
        lines = match line.split(' ').next().map(str::as_bytes).cmp(&Some(word)) {
            Ordering::Less => below,
            Ordering::Equal => return true,
            Ordering::Greater => &lines[..start],
        };
    }
    false
}

fn entries_in(lines: &[u8]) -> impl Iterator<Item = (&[u8], Vocabulary)> {
    let lines = lines.split(|&byte| byte == b'\n');
    lines.filter_map(|line| match line {
        [word @ .., b' ', b'1'] => Some((word, Vocabulary::Basic)),
        [word @ .., b' ', b'2'] => Some((word, Vocabulary::Everyday)),
        [word @ .., b' ', b'3'] => Some((word, Vocabulary::Clean)),
        [word @ .., b' ', b'4'] => Some((word, Vocabulary::Full)),
        _ => None,
    })
}

fn english_coarse_words() -> impl Iterator<Item = Word<'static>> {
    COARSE.into_iter().flat_map(listed).flat_map(Word::new)
}

/// The words of a file in `host/words`.
fn listed(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_ascii_whitespace)
}
