//! Makes alphabets other than English.

use thiserror::Error;

use super::{
    dice::suiting,
    language::Language,
    own::{Fold, MOST_FOLDS, MOST_LETTERS, Own, takes_one_cell},
    qu::Qu,
    value::Alphabet,
};
use crate::word::{Word, is_letter, letter_at};

/// Why some letters make no [`Alphabet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum AlphabetError {
    /// There are under 2 letters, or over 32.
    #[error("an alphabet has from 2 to {MOST_LETTERS} letters")]
    Size,
    /// This is no letter, or is wide, joins its neighbours or needs marks around it.
    #[error("{0:?} is not a letter that takes one cell")]
    Unfit(char),
    /// This letter is given twice.
    #[error("{0:?} is in the alphabet twice")]
    Repeated(char),
    /// A fold is not from a character and perhaps an accent to a letter or two, or is the 65th.
    #[error("an alphabet has up to {MOST_FOLDS} folds, each from a character to a letter or two")]
    Fold,
}

impl Alphabet {
    /// The alphabet of a language that is built in. But for English, its dice have each letter
    /// equally often until they are [fitted](Self::fit_dice).
    pub fn of(language: Language) -> Self {
        let folds = match language {
            Language::English => return Self::ENGLISH,
            Language::Spanish => "n\u{303}=ñ N\u{303}=ñ",
            Language::French => "",
            Language::German => {
                "ä=ae Ä=ae a\u{308}=ae A\u{308}=ae ö=oe Ö=oe o\u{308}=oe O\u{308}=oe \
                 ü=ue Ü=ue u\u{308}=ue U\u{308}=ue"
            }
        };
        // Throughout Latin-1, a capital is 32 before its letter.
        let cases = language
            .letters()
            .chars()
            .map(|c| [c, char::from(c as u8 - 32)]);
        let mut alphabet = Self::new(cases).unwrap_or_default();
        for (written, letters) in folds.split(' ').filter_map(|fold| fold.split_once('=')) {
            // These are all well formed.
            let _ = alphabet.add_fold(written, letters);
        }
        for own in alphabet.0.iter_mut().flatten() {
            own.language = Some(language);
            own.qu = Qu::new(['q', 'u'].map(|c| own.letter_of(c).unwrap_or_default()));
        }
        alphabet
    }

    /// An alphabet of these letters in order, each in lower case and as a capital. Its Q is not
    /// Qu, and a Latin letter with an accent folds to the plain one unless it is among them.
    ///
    /// ```
    /// use wordhoard_core::alphabet::Alphabet;
    ///
    /// let mut alphabet = Alphabet::new([['д', 'Д'], ['е', 'Е'], ['м', 'М']])?;
    /// alphabet.add_fold("ё", "е")?;
    /// assert!(alphabet.spell("Мёд".as_bytes()).eq(*b"cba"));
    /// # Ok::<(), wordhoard_core::alphabet::AlphabetError>(())
    /// ```
    pub fn new(letters: impl IntoIterator<Item = [char; 2]>) -> Result<Self, AlphabetError> {
        let mut own = Own::EMPTY;
        for cases in letters {
            for c in cases {
                if !takes_one_cell(c) {
                    return Err(AlphabetError::Unfit(c));
                } else if own.letter_of(c).is_some() {
                    return Err(AlphabetError::Repeated(c));
                }
            }
            let glyphs = cases.map(|c| c as u16);
            own.glyphs.push(glyphs).or(Err(AlphabetError::Size))?;
        }
        if own.glyphs.len() < 2 {
            return Err(AlphabetError::Size);
        }
        own.faces = core::array::from_fn(|face| letter_at(face % own.glyphs.len()));
        Ok(Self::from_own(own))
    }

    /// Makes `written`, a character and perhaps a combining accent, stand for one or two of its
    /// `letters`. English takes no more folds.
    pub fn add_fold(&mut self, written: &str, letters: &str) -> Result<(), AlphabetError> {
        let letters = up_to_two(
            self.spell(letters.as_bytes())
                .map(|l| is_letter(l).then_some(l)),
        );
        let written = up_to_two(written.chars().map(|c| u16::try_from(c).ok()));
        let (Some(written), Some(letters), [Some(own)]) = (written, letters, &mut self.0) else {
            return Err(AlphabetError::Fold);
        };
        let fold = Fold { written, letters };
        own.folds.push(fold).or(Err(AlphabetError::Fold))
    }

    /// With sixteen dice of six letters each, set apart by spaces. `None` if `dice` is not that,
    /// and for English, which keeps the real dice.
    pub fn with_dice(mut self, dice: &str) -> Option<Self> {
        let mut faces = self.own()?.faces;
        let is_letter = |&letter: &u8| self.letters().contains(letter);
        let mut letters = (dice.split_whitespace()).flat_map(|die| self.spell(die.as_bytes()));
        for face in &mut faces {
            *face = letters.next().filter(is_letter)?;
        }
        let is_all = letters.next().is_none();
        drop(letters);
        self.0.first_mut()?.as_mut()?.faces = faces;
        is_all.then_some(self)
    }

    /// Gives its dice each letter as often as `words` have it. English keeps the real dice.
    pub fn fit_dice<'w>(&mut self, words: impl IntoIterator<Item = Word<'w>>) {
        let letters = self.letters();
        let is_spelled = |word: &Word<'_>| word.as_bytes().iter().all(|&l| letters.contains(l));
        if let [Some(own)] = &mut self.0 {
            own.faces = suiting(words.into_iter().filter(is_spelled)).unwrap_or(own.faces);
        }
    }
}

/// One good item and a zero, or two.
fn up_to_two<T: Default>(mut items: impl Iterator<Item = Option<T>>) -> Option<[T; 2]> {
    let both = [items.next()??, items.next().unwrap_or(Some(T::default()))?];
    items.next().is_none().then_some(both)
}
