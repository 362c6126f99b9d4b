//! What matches are played with.

use crate::{
    alphabet::{Alphabet, Language},
    boggle::Solver,
    commands::HAS_DESK,
    date::Date,
    dictionary::{Glossary, Vocabulary},
    goblin::{Settings, WordSource},
    pool::Pool,
    word::{MAX_LETTERS, Word, WordBuf},
};

/// The words of several languages, for a [game](super::Wordhoard) to turn between.
pub trait Languages {
    /// A kit for `language`. Only its alphabet and its words of each kind are taken.
    fn kit(&self, language: Language) -> Option<Kit<'_>>;
}

/// The words, memory and time that a match may use.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Kit<'a> {
    /// How the words are written.
    pub alphabet: &'a Alphabet,
    /// The goblin's words.
    pub words: &'a dyn WordSource,
    /// Boggle's words.
    pub solver: &'a dyn Solver,
    /// Judges rolled boards. It starts as `solver`; set it if that is too slow to run often.
    pub dealer: &'a dyn Solver,
    /// Definitions, and a list's clues.
    pub glossary: Option<&'a dyn Glossary>,
    /// The words that no board of `play`'s may spell, whether or not the list has them. Any that
    /// are graded [`Clean`](Vocabulary::Clean) are kept off only a child's boards and a short list's.
    pub coarse: Option<&'a dyn Solver>,
    /// The memory that matches use in turn: at least 256 slots, and 1,664 on a micro:bit.
    pub pool: &'a Pool<'a, u32>,
    /// The goblin's [`effort`](Settings::effort).
    pub effort: u32,
    /// The vocabulary of a [game](super::Wordhoard)'s matches that name none, whatever the settings.
    pub vocabulary: Option<Vocabulary>,
    /// Where other words come from, when the player's settings or a challenge ask for them.
    pub languages: Option<&'a dyn Languages>,
    /// The one of those to play in, until the player changes their setting.
    pub language: Option<Language>,
    /// The system's language: that of the messages unless the player has chosen one, and of a
    /// newcomer's words.
    #[cfg(feature = "translations")]
    pub locale: Language,
    /// The language of the messages, until the player changes their setting.
    #[cfg(feature = "translations")]
    pub messages: Option<Language>,
    /// Whether to ignore the words' grades unless a match names a vocabulary. `play` still leaves
    /// out the coarse ones, which words with no grades must be [`Sifted`](super::Sifted) for.
    pub is_own_list: bool,
    /// Whether the words are a lesson's, and the solver's others a bonus.
    pub(super) is_lesson: bool,
    /// Asked during a long search or deal, which settles for its best so far if this is true.
    pub should_stop: &'a dyn Fn() -> bool,
    /// The local date. Without one, the player is asked.
    pub calendar: &'a dyn Fn() -> Option<Date>,
    /// What is typed in long fields. Without one, the pages that have those are not offered.
    #[cfg(feature = "desk")]
    pub form: Option<&'a dyn super::form::Form>,
}

impl<'a> Kit<'a> {
    /// The kit for a microcontroller.
    pub fn new(words: &'a dyn WordSource, solver: &'a dyn Solver, pool: &'a Pool<'a, u32>) -> Self {
        Self {
            alphabet: &Alphabet::ENGLISH,
            words,
            solver,
            dealer: solver,
            glossary: None,
            coarse: None,
            pool,
            effort: Settings::MICROCONTROLLER_EFFORT,
            vocabulary: None,
            languages: None,
            language: None,
            #[cfg(feature = "translations")]
            locale: Language::English,
            #[cfg(feature = "translations")]
            messages: None,
            is_own_list: false,
            is_lesson: false,
            should_stop: &|| false,
            calendar: &|| None,
            #[cfg(feature = "desk")]
            form: None,
        }
    }

    /// Lends `take` the text that the [form](Self::form) has under `name`, or else `""`.
    #[cfg(feature = "desk")]
    pub fn with_text<T>(&self, name: &str, mut take: impl FnMut(&str) -> T) -> T {
        let mut taken = None;
        if let Some(form) = self.form {
            form.read(name, &mut |text| taken = Some(take(text)));
        }
        taken.unwrap_or_else(|| take(""))
    }

    /// The messages' language if it overrules the setting, and the system's.
    pub(crate) fn tongues(&self) -> (Option<Language>, Language) {
        #[cfg(feature = "translations")]
        return (self.messages, self.locale);
        #[cfg(not(feature = "translations"))]
        (Some(Language::English), Language::English)
    }

    /// Whether pages can have editors.
    pub(crate) fn has_form(&self) -> bool {
        #[cfg(feature = "desk")]
        return self.form.is_some();
        #[cfg(not(feature = "desk"))]
        false
    }

    /// The letters of a word that was stored as text.
    pub(super) fn spell(&self, word: &str) -> heapless::Vec<u8, MAX_LETTERS> {
        let letters = self.alphabet.spell(word.as_bytes());
        letters.take(MAX_LETTERS).collect()
    }

    /// The word that `spelling` is in the games, unless it has more than letters.
    pub(super) fn word_of(&self, spelling: &str) -> Option<WordBuf> {
        let (letters, own) = (self.spell(spelling), self.alphabet.letters());
        let is_whole = self.alphabet.spell(spelling.as_bytes()).count() == letters.len();
        let is_word = is_whole && letters.iter().all(|&letter| own.contains(letter));
        Word::new(&letters)
            .ok()
            .filter(|_| is_word)
            .map(WordBuf::from)
    }

    /// With the alphabet of `other`, and its words of each kind.
    pub(super) fn with_words_of(self, other: Self) -> Self {
        Self {
            alphabet: other.alphabet,
            words: other.words,
            solver: other.solver,
            dealer: other.dealer,
            glossary: other.glossary,
            coarse: other.coarse,
            ..self
        }
    }

    pub(crate) fn is_lesson(&self) -> bool {
        HAS_DESK && self.is_lesson
    }

    /// Whether the vocabulary in the player's settings has any say.
    pub(super) fn follows_settings(&self) -> bool {
        self.vocabulary.is_none() && !self.is_own_list
    }

    /// The vocabulary of `play`'s matches that name none, for a player who has this one `preferred`.
    pub(crate) fn vocabulary_for(&self, preferred: Vocabulary) -> Vocabulary {
        self.vocabulary.unwrap_or(match self.is_own_list {
            true => preferred.max(Vocabulary::Clean),
            false => preferred,
        })
    }

    /// The vocabulary of a match that chose this one, or none. `None` ignores the grades.
    pub(super) fn grading(&self, chosen: Option<Vocabulary>) -> Option<Vocabulary> {
        let lessons = self.is_lesson().then_some(Vocabulary::Basic);
        (lessons.or(chosen)).or((!self.is_own_list).then_some(Vocabulary::Clean))
    }
}
