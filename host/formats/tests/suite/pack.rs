//! Packs come back as the words that went in.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*};
use wordhoard_core::{
    boggle::Solver,
    dictionary::{
        Dictionary, Packed,
        Vocabulary::{Basic, Clean, Everyday, Full},
    },
    goblin::{Goblin, Settings},
    pool::{Pool, ledger_len},
    random::Random,
};
use wordhoard_formats::{
    pack::{Unpackable, pack},
    reader::parse,
    word_list::WordList,
};

use crate::seeded;

fn list_of(words: &[impl AsRef<str>]) -> WordList {
    let text = String::from_iter(words.iter().flat_map(|word| [word.as_ref(), "\n"]));
    parse(text.as_bytes(), &Default::default()).unwrap().0
}

fn packed(words: &[impl AsRef<str>]) -> Vec<u8> {
    pack(&list_of(words)).unwrap()
}

/// Long words that share their first letter, and little else.
fn noise(count: usize) -> Vec<String> {
    let mut random = Random::new(1);
    let mut tail = || String::from_iter((0..60).map(|_| char::from(b'a' + random.below(26) as u8)));
    Vec::from_iter((0..count).map(|_| format!("a{}", tail())))
}

fn round_trip(list: &[String]) {
    let bytes = packed(list);
    let dictionary = Packed::open(&bytes).unwrap();
    assert_eq!(dictionary.verify(), Ok(()));
    let (expected, mut found) = (BTreeSet::from_iter(list), Vec::new());
    dictionary.list_words(&mut |word, _| found.push(word.to_string()));
    assert!(found.iter().eq(expected.iter().copied()));

    // The goblin skips edges by their reach, so he finds out if one is too short.
    let (mut slots, mut ledger) = ([0; 256], [0; ledger_len(256)]);
    let pool = Pool::new(&mut slots, &mut ledger);
    for letters in BTreeSet::from_iter(list.iter().take(12).map(String::len)) {
        let mut settings = Settings::new(letters, 1);
        settings.repeats = true;
        let count = Goblin::new(&dictionary, &pool, settings)
            .unwrap()
            .candidate_count();
        assert_eq!(
            count,
            expected.iter().filter(|word| word.len() == letters).count()
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_small_list_round_trips(list in vec("[abz]{1,8}|[a-z]{1,3}(ing|ed|s)?|[ab]{60,64}", 1..300)) {
        round_trip(&list);
    }
}

#[test]
fn extreme_lists_round_trip() {
    round_trip(&["a".into()]);
    round_trip(&Vec::from_iter((1..=64).map(|len| "z".repeat(len))));
    // So much noise under one letter that its subtree is too large to be inline.
    round_trip(&noise(9000));
}

#[test]
fn lists_whose_nodes_overlap_round_trip() {
    let built_in = WordList::built_in();
    // From too few numbered nodes to need a second byte of address, to thousands.
    for step in [1000, 150, 100, 7] {
        let words = built_in.iter().step_by(step);
        round_trip(&Vec::from_iter(words.map(|word| word.to_string())));
    }
}

#[test]
fn a_shared_node_is_not_copied_where_a_number_is_cheaper() {
    // Each node is reached twice, so copies would double at every letter.
    let spell =
        |bits: u32| String::from_iter((0..14).map(|at| ['a', 'b'][(bits >> at & 1) as usize]));
    let bytes = packed(&Vec::from_iter((0..1 << 14).map(spell)));
    assert!(bytes.len() < 300, "{} bytes", bytes.len());

    // The largest node is not the root, and the addresses still stay short.
    let words = noise(2500);
    let twice = Vec::from_iter(
        words
            .iter()
            .flat_map(|word| [word.clone(), word.replacen('a', "b", 1)]),
    );
    round_trip(&twice);
    let (once, twice) = (packed(&words), packed(&twice));
    assert!(twice.len() < once.len() + 100, "{} bytes", twice.len());
}

#[test]
fn a_list_with_no_words_or_too_many_edges_is_refused() {
    assert_eq!(pack(&WordList::default()), Err(Unpackable::Empty));
    assert_eq!(pack(&list_of(&noise(80_000))), Err(Unpackable::TooLarge));
}

#[test]
fn the_built_in_list_keeps_its_grades_in_the_smallest_board() {
    let (list, bytes) = (WordList::built_in(), pack(&WordList::built_in()).unwrap());
    assert!(bytes.len() <= 194_000, "{} bytes", bytes.len());
    let unpacked = parse(&bytes, &Default::default()).unwrap().0;
    assert!(unpacked.is_graded() && unpacked.entries().eq(list.entries()));
}

#[test]
fn grades_are_stored_only_if_the_list_has_them() {
    let list = parse(b"house\nstoat\nzzyzx\ncrap\nspaz\n", &Default::default())
        .unwrap()
        .0;
    assert!(!Packed::open(&pack(&list).unwrap()).unwrap().is_graded());

    let bytes = pack(&list.clone().graded()).unwrap();
    let graded = Packed::open(&bytes).unwrap();
    // The built-in list lacks the last word, and still knows it to be coarse.
    let grades = Vec::from_iter(list.iter().filter_map(|word| graded.grade(word)));
    assert_eq!(grades, [Basic, Everyday, Clean, Full, Full]);
}

#[test]
fn a_list_packs_to_the_same_bytes_in_any_order() {
    let list = WordList::built_in();
    let mut list = Vec::from_iter(list.iter().step_by(50).map(|word| word.to_string()));
    let sorted = packed(&list);
    list.reverse();
    assert_eq!(packed(&list), sorted);
}
