//! The dictionaries against a `BTreeSet`, and the stored format against its golden files.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*, sample::Index};
use wordhoard_core::{
    boggle::Solver,
    dictionary::{
        Dictionary, Hashed, PackError, Packed, PrefixDictionary, Sorted, Trie, TrieNode,
        Vocabulary, pack_format,
    },
    goblin::{Goblin, Settings},
    word::{Word, WordError},
};

use crate::common::{seeded, with_pool, words};

const V1: &[u8] = include_bytes!("../golden/v1.pack");
const V2: &[u8] = include_bytes!("../golden/v2.pack");

fn mend_checksum(bytes: &mut [u8]) {
    let checksum = pack_format::checksum(&bytes[12..]);
    bytes[8..12].copy_from_slice(&checksum.to_le_bytes());
}

fn all_words(dictionary: &impl PrefixDictionary) -> Vec<String> {
    let mut all = Vec::new();
    dictionary.list_words(&mut |word, _| all.push(word.to_string()));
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
    fn no_bytes_under_a_valid_checksum_upset_the_reader(is_v1: bool, changes in vec(any::<(Index, u8)>(), 1..6)) {
        let mut bytes = if is_v1 { V1 } else { V2 }.to_vec();
        let changes = Vec::from_iter(changes.iter().map(|(at, byte)| (16 + at.index(bytes.len() - 16), *byte)));
        // The top of the count of letters stays, or a cycle would run to a distant limit.
        changes.iter().filter(|(at, _)| !(22..24).contains(at)).for_each(|&(at, byte)| bytes[at] = byte);
        mend_checksum(&mut bytes);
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
    let list: Vec<&str> = include_str!("../golden/v1.txt").lines().collect();
    let packed = opens_whole(V1, &list);
    assert!(!packed.is_graded());
    for word in words(&list) {
        assert_eq!(packed.grade(word), Some(Vocabulary::Basic));
    }
}

#[test]
fn version_2_opens_whole() {
    let lines = include_str!("../golden/v2.txt").lines();
    let (list, grades): (Vec<_>, Vec<_>) = lines.map(|line| line.split_once(' ').unwrap()).unzip();
    let packed = opens_whole(V2, &list);
    assert!(packed.is_graded());
    for (word, grade) in words(&list).into_iter().zip(grades) {
        assert_eq!(format!("{:?}", packed.grade(word).unwrap()), grade);
    }
}

#[test]
fn a_longer_header_is_passed_over() {
    let mut longer = [&V2[..72], b"more", &V2[72..]].concat();
    longer[12..16].copy_from_slice(&(V2.len() as u32 + 4).to_le_bytes());
    longer[32] += 4;
    mend_checksum(&mut longer);
    assert_eq!(
        all_words(&Packed::open(&longer).unwrap()),
        all_words(&Packed::open(V2).unwrap())
    );
}

fn opens_whole<'a>(bytes: &'a [u8], list: &[&str]) -> Packed<'a> {
    let packed = Packed::open(bytes).unwrap();
    assert_eq!(packed.verify(), Ok(()));
    assert_eq!(all_words(&packed), list);
    assert!(words(list).into_iter().all(|word| packed.contains(word)));
    assert!(!packed.contains(Word::new("gobli").unwrap()));

    // The goblin's walk also relies on each symbol's reach.
    with_pool(256, |pool| {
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
    packed
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    for golden in [V1, V2] {
        let flash = [golden, &[0xff; 64]].concat();
        assert_eq!(Packed::open(&flash).err(), Some(PackError::Malformed));
        assert_eq!(
            Packed::open_prefix(&flash).unwrap().byte_len(),
            golden.len()
        );
        for at in 0..golden.len() {
            assert_eq!(
                Packed::open(&golden[..at]).err(),
                Some(PackError::Truncated)
            );
            for bit in 0..8 {
                let mut flipped = flash.clone();
                flipped[at] ^= 1 << bit;
                assert!(
                    Packed::open(&flipped[..golden.len()]).is_err(),
                    "byte {at}, bit {bit}"
                );
                assert!(
                    Packed::open_prefix(&flipped).is_err(),
                    "byte {at}, bit {bit}"
                );
            }
        }
    }
}

#[test]
fn a_newer_version_is_refused_by_number() {
    let mut newer = V2.to_vec();
    newer[4] = 7;
    assert_eq!(Packed::open(&newer).err(), Some(PackError::NewerVersion(7)));
    assert!(PackError::NewerVersion(7).to_string().contains("version 7"));
}
