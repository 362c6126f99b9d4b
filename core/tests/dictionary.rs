//! The dictionaries against a `BTreeSet`, and the stored format against its golden file.

mod common;

use std::collections::BTreeSet;

use common::{seeded, words};
use proptest::{collection::vec, prelude::*};
use wordhoard_core::{
    dictionary::{
        Dictionary, Hashed, PackError, Packed, PrefixDictionary, Sorted, Trie, TrieNode,
        pack_format,
    },
    goblin::{Goblin, Settings},
    word::{Word, WordError},
};

const GOLDEN: &[u8] = include_bytes!("golden/v1.pack");

fn all_words(dictionary: &impl PrefixDictionary) -> Vec<String> {
    let mut all = Vec::new();
    dictionary.for_each_word(|word| all.push(word.to_string()));
    all
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn all_hold_just_their_words(list in vec("[abz]{1,5}|[ab]{64}", 0..80), probes in vec("[abz]{1,5}", 30)) {
        let model: BTreeSet<&String> = list.iter().collect();
        let mut arena = vec![TrieNode::EMPTY; Trie::nodes_needed(words(&list))];
        let trie = Trie::build(words(&list), &mut arena).unwrap();
        let mut array = words(&list);
        let sorted = Sorted::build(&mut array);
        // A table that is exactly full must still answer.
        let mut table = vec![None; model.len()];
        let hashed = Hashed::build(words(&list), &mut table).unwrap();

        assert!(all_words(&trie).iter().eq(model.iter().copied()));
        assert_eq!(all_words(&sorted), all_words(&trie));
        for probe in probes.iter().chain(&list) {
            for dictionary in [&trie as &dyn Dictionary, &sorted, &hashed] {
                assert_eq!(dictionary.contains(Word::new(probe).unwrap()), model.contains(probe));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_bytes_under_a_valid_checksum_upset_the_reader(changes in vec((16..GOLDEN.len(), any::<u8>()), 1..6)) {
        let mut bytes = GOLDEN.to_vec();
        // The top of the count of letters stays, or a cycle would run to a distant limit.
        changes.iter().filter(|(at, _)| !(22..24).contains(at)).for_each(|&(at, byte)| bytes[at] = byte);
        let checksum = pack_format::checksum(&bytes[12..]);
        bytes[8..12].copy_from_slice(&checksum.to_le_bytes());
        if let Ok(packed) = Packed::open(&bytes) {
            let found = all_words(&packed);
            assert!(found.is_sorted_by(|a, b| a < b) && found.iter().all(|word| Word::new(word).is_ok()));
            assert!(packed.verify().is_err() || found.len() == packed.word_count());
        }
    }
}

#[test]
fn too_little_storage_is_an_error() {
    let list = words(&["tea", "ten"]);
    assert_eq!(
        Trie::build(list.clone(), &mut [TrieNode::EMPTY; 4])
            .unwrap_err()
            .capacity,
        4
    );
    assert!(Trie::build([], &mut []).is_err());
    assert_eq!(Hashed::build(list, &mut [None]).unwrap_err().capacity, 1);
}

#[test]
fn words_have_one_to_64_letters() {
    assert_eq!(Word::new(""), Err(WordError::Empty));
    assert_eq!(Word::new(&[b'a'; 64]).map(Word::len), Ok(64));
    assert_eq!(Word::new(&[b'a'; 65]), Err(WordError::TooLong));
}

#[test]
fn version_1_opens_whole() {
    let packed = Packed::open(GOLDEN).unwrap();
    let list: Vec<&str> = include_str!("golden/v1.txt").lines().collect();
    assert_eq!(packed.verify(), Ok(()));
    assert_eq!(all_words(&packed), list);
    assert!(words(&list).into_iter().all(|word| packed.contains(word)));
    assert!(!packed.contains(Word::new("gobli").unwrap()));

    // The goblin's walk also relies on each symbol's reach.
    common::with_pool(256, |pool| {
        for letters in 1..=64 {
            let mut settings = Settings::new(letters, 1);
            settings.repeats = true;
            let found =
                Goblin::new(&packed, pool, settings).map_or(0, |goblin| goblin.candidate_count());
            assert_eq!(
                found,
                list.iter().filter(|word| word.len() == letters).count()
            );
        }
    });
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    for at in 0..GOLDEN.len() {
        assert_eq!(
            Packed::open(&GOLDEN[..at]).err(),
            Some(PackError::Truncated)
        );
        let mut flipped = GOLDEN.to_vec();
        flipped[at] ^= 1 << (at % 8);
        assert!(Packed::open(&flipped).is_err(), "byte {at}");
    }
    assert!(Packed::open(&[GOLDEN, b"\n"].concat()).is_err());
}

#[test]
fn a_newer_version_is_refused_by_number() {
    let mut newer = GOLDEN.to_vec();
    newer[4] = 7;
    assert_eq!(Packed::open(&newer).err(), Some(PackError::NewerVersion(7)));
    assert!(PackError::NewerVersion(7).to_string().contains("version 7"));
}
