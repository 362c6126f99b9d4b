//! No bytes upset the pack reader, even under a valid length and checksum.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wordhoard_core::{
    boggle::Solver,
    dictionary::{
        Packed,
        pack_format::{CHECKED_FROM, checksum},
    },
    word::Word,
};

fuzz_target!(|bytes: &[u8]| {
    let _ = Packed::open_prefix(bytes);
    if bytes.len() < 24 {
        return;
    }
    let mut mended = bytes.to_vec();
    mended[12..16].copy_from_slice(&(bytes.len() as u32).to_le_bytes());
    // A small count of letters, or a cycle would run to a distant limit.
    mended[22..24].fill(0);
    let sum = checksum(&mended[CHECKED_FROM..]);
    mended[8..12].copy_from_slice(&sum.to_le_bytes());

    if let Ok(packed) = Packed::open(&mended) {
        let mut words = Vec::new();
        packed.list_words(&mut |word, _| words.push(word.as_bytes().to_vec()));
        assert!(words.is_sorted_by(|a, b| a < b));
        assert!(words.iter().all(|word| Word::new(word).is_ok()));
        assert!(packed.verify().is_err() || words.len() == packed.word_count());
    }
});
