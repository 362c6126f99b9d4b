//! The packed glosses agree with the lists that they are made from, and suit a child.

use std::collections::HashSet;

use proptest::prelude::*;
use regex_lite::Regex;
use wordhoard_core::{
    dictionary::{Glossary, Glosses, Vocabulary},
    word::Word,
};
use wordhoard_formats::{glosses::BUILT_IN, word_list::WordList};

use crate::seeded;

const EVERYDAY: &[u8] = include_bytes!("../../../words/glosses/everyday.bin");

fn gloss(glosses: Glosses<'_>, word: &str) -> Option<String> {
    let mut text = String::new();
    let is_known = glosses.define(Word::new(word).unwrap(), &mut text);
    is_known.then_some(text)
}

fn all_glosses(vocabulary: Vocabulary) -> Vec<Option<String>> {
    let list = WordList::built_in().within(vocabulary);
    Vec::from_iter(list.iter().map(|word| gloss(BUILT_IN, word.as_str())))
}

fn uncommented(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[test]
fn nearly_every_common_word_has_one() {
    for (vocabulary, least) in [(Vocabulary::Basic, 995), (Vocabulary::Everyday, 970)] {
        let glosses = all_glosses(vocabulary);
        let per_thousand = glosses.iter().flatten().count() * 1000 / glosses.len();
        assert!(per_thousand >= least, "{vocabulary:?}: {per_thousand}");
    }
}

#[test]
fn a_form_names_its_lemma_and_a_stranger_has_none() {
    for (form, lemma) in [("mice", "mouse"), ("ran", "run"), ("hoping", "hope")] {
        let text = gloss(BUILT_IN, form).unwrap();
        assert!(text.starts_with(&format!("form of {lemma}: ")), "{text}");
    }
    for stranger in ["a", "otte", "otterz", "zzzz", &"m".repeat(64)] {
        assert_eq!(gloss(BUILT_IN, stranger), None, "{stranger}");
    }
}

#[test]
fn they_were_remade_after_the_last_correction() {
    let list = WordList::built_in();
    let words: HashSet<_> = list.iter().map(Word::as_str).collect();
    let mut seen = HashSet::new();
    for line in uncommented(include_str!("../../../words/glosses/written.txt")) {
        let [word, part, text] = Vec::from_iter(line.splitn(3, ' '))[..] else {
            panic!("{line}");
        };
        if seen.insert(word) && part != "=" && words.contains(word) {
            assert_eq!(gloss(BUILT_IN, word).as_deref(), Some(text), "{word}");
        }
    }
    for (word, grade) in list.entries() {
        let whole = gloss(BUILT_IN, word.as_str());
        let cut = whole.filter(|_| Vocabulary::Everyday.holds(grade));
        assert_eq!(gloss(Glosses::new(EVERYDAY), word.as_str()), cut, "{word}");
    }
}

#[test]
fn each_is_one_short_line_with_no_coarse_word() {
    let list = WordList::built_in();
    let coarse = list.entries().filter(|entry| entry.1 == Vocabulary::Full);
    let coarse: HashSet<_> = coarse.map(|(word, _)| word.as_str()).collect();
    for text in all_glosses(Vocabulary::Full).iter().flatten() {
        assert!((1..=120).contains(&text.len()), "{text}");
        assert!(text.bytes().all(|b| (b' '..=b'~').contains(&b)), "{text}");
        let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
        assert!(!words.any(|word| coarse.contains(word)), "{text}");
    }
}

#[test]
fn no_everyday_gloss_has_an_unfit_word() {
    let patterns = uncommented(include_str!("../../../words/glosses/unfit.txt"));
    let patterns = Vec::from_iter(patterns.flat_map(str::split_whitespace));
    let unfit = Regex::new(&format!("(?i)^(?:{})$", patterns.join("|"))).unwrap();
    let glosses = all_glosses(Vocabulary::Everyday);
    // A form repeats its lemma, which is in the vocabulary on its own merits.
    let senses = glosses.iter().flatten().map(|text| {
        let form = text.strip_prefix("form of ");
        form.and_then(|form| form.split_once(": "))
            .map_or(text.as_str(), |(_, sense)| sense)
    });
    let words = senses.flat_map(|sense| sense.split(|c: char| !c.is_ascii_alphabetic()));
    for word in HashSet::<&str>::from_iter(words) {
        assert!(!unfit.is_match(word), "{word}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn cut_bytes_define_nothing_and_damaged_ones_never_panic(
        (start, step, byte) in (0..200_usize, 20..400_usize, any::<u8>()),
        cut in 0..EVERYDAY.len(),
        words in prop::collection::vec("[a-z]{2,3}", 50),
    ) {
        let mut damaged = EVERYDAY.to_vec();
        damaged[start..].iter_mut().step_by(step).for_each(|old| *old = byte);
        for word in &words {
            prop_assert_eq!(gloss(Glosses::new(&EVERYDAY[..cut]), word), None);
            // It must return, whatever it returns.
            gloss(Glosses::new(&damaged), word);
        }
    }
}
