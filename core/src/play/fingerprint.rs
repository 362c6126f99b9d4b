//! How a challenge code knows its list.

use super::kit::Kit;
use crate::{
    alphabet::Language,
    boggle::{Round, SolveError},
    commands::HAS_DESK,
    dictionary::Vocabulary,
    random::{hash, scatter},
    word::{Word, WordBuf},
};

#[derive(Clone, Copy, Default)]
struct Fingerprint(u32);

impl Fingerprint {
    /// The words must come in alphabetical order.
    fn add(&mut self, word: Word<'_>) {
        self.0 = hash(scatter(self.0), word.as_bytes());
    }

    fn bits(self) -> u32 {
        self.0 >> 12
    }
}

/// Stands for the words that the list has on this board.
pub(super) fn fingerprint(round: &Round<'_>) -> Result<u32, SolveError> {
    let mut print = Fingerprint::default();
    round.survey(&mut |word, _, _| print.add(word))?;
    Ok(print.bits())
}

/// Whether a code with this fingerprint was made on the same list, by any release.
pub(super) fn is_same_list(kit: &Kit<'_>, round: &Round<'_>, bits: u32) -> bool {
    fingerprint(round) == Ok(bits) || HAS_DESK && first_fingerprint(kit, round) == Ok(bits)
}

/// As the first codes had it: without a lesson's bonus words, or a built-in list's corrections.
fn first_fingerprint(kit: &Kit<'_>, round: &Round<'_>) -> Result<u32, SolveError> {
    let corrections = match kit.alphabet.language().filter(|_| !kit.is_lesson()) {
        Some(Language::English) => include_str!("../../corrections/en.txt"),
        Some(Language::Spanish) => include_str!("../../corrections/es.txt"),
        Some(Language::French) => include_str!("../../corrections/fr.txt"),
        Some(Language::German) => include_str!("../../corrections/de.txt"),
        None => "",
    };
    let marked = |sign: char| {
        (corrections.split_whitespace()).filter_map(move |it| kit.word_of(it.strip_prefix(sign)?))
    };
    let is_on_board = |word: &WordBuf| {
        let word = word.as_word();
        round.rules().allows(word.len()) && matches!(round.board().trace(word), Ok(Some(_)))
    };
    let (mut print, mut lost) = (
        Fingerprint::default(),
        marked('-').filter(is_on_board).peekable(),
    );
    round.survey(&mut |word, _, grade| {
        while let Some(before) = lost.next_if(|lost| lost.as_word() < word) {
            print.add(before.as_word());
        }
        let is_bonus = kit.is_lesson() && grade != Vocabulary::Basic;
        if !is_bonus && !marked('+').any(|added| added.as_word() == word) {
            print.add(word);
        }
    })?;
    lost.for_each(|word| print.add(word.as_word()));
    Ok(print.bits())
}
