//! The built-in list agrees with the lists in `host/words` that it is made from.

use std::collections::HashMap;

use wordhoard_core::{
    alphabet::Language,
    dictionary::{
        Dictionary, Packed,
        Vocabulary::{Basic, Clean, Everyday, Full},
    },
    word::Word,
};
use wordhoard_formats::{pack::pack_coarse, word_list::WordList};

#[test]
fn it_was_remade_after_the_last_correction() {
    let list = WordList::built_in();
    let lines = include_str!("../../../words/built-in.txt").lines();
    assert_eq!(list.iter().count(), lines.count());
    assert!(list.iter().is_sorted_by(|a, b| a < b));

    let grades: HashMap<_, _> = list
        .entries()
        .map(|(word, grade)| (word.as_str(), grade))
        .collect();
    for (text, allowed) in [
        (include_str!("../../../words/basic.txt"), &[Some(Basic)][..]),
        (
            include_str!("../../../words/everyday.txt"),
            &[Some(Everyday)],
        ),
        (include_str!("../../../words/clean.txt"), &[Some(Clean)]),
        (
            include_str!("../../../words/coarse.txt"),
            &[Some(Full), None],
        ),
        (include_str!("../../../words/slurs.txt"), &[None]),
        (include_str!("../../../words/left-out.txt"), &[None]),
    ] {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        for word in lines.flat_map(str::split_whitespace) {
            let grade = grades.get(word).copied();
            assert!(
                allowed.contains(&grade),
                "{word} is {grade:?}: run host/words/make"
            );
        }
    }
}

#[test]
fn each_language_knows_its_coarse_words_and_its_mature_ones() {
    for &language in Language::ALL {
        let pack = pack_coarse(&WordList::built_in_for(language));
        let pack = Packed::open(&pack).unwrap();
        let spell = |word: &str| Vec::from_iter(pack.alphabet().spell(word.as_bytes()));
        let grade = |word| pack.grade(Word::new(&spell(word)).unwrap());
        assert_eq!(grade("libido"), Some(Clean), "{language:?}");
        assert_eq!(grade("clitoris").or(grade("klitoris")), Some(Basic));
    }
}

/// The micro:bit v2 has little room beside YAWL.
#[test]
fn the_coarse_words_of_english_have_the_slurs_and_pack_small() {
    let pack = pack_coarse(&WordList::built_in());
    let slur = Packed::open(&pack)
        .unwrap()
        .grade(Word::new("paleface").unwrap());
    assert_eq!(slur, Some(Basic));
    assert!(pack.len() <= 4500, "{} bytes", pack.len());
}

#[test]
fn it_has_the_words_of_stories_and_no_form_made_by_the_wrong_rule() {
    let list = WordList::built_in();
    let has = |word| list.iter().any(|listed| listed.as_str() == word);
    assert_eq!(["elven", "wizzes", "wizes"].map(has), [true, true, false]);
}
