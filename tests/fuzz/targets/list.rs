//! Any bytes give distinct words or a refusal, and a message that is safe to print.

#![no_main]

use std::collections::HashSet;

use libfuzzer_sys::fuzz_target;
use wordhoard_formats::reader::{ReadOptions, parse};

fuzz_target!(|bytes: &[u8]| {
    let columns = [None, None, Some("all"), Some("2"), Some("a")];
    let options = ReadOptions {
        column: columns[bytes.len() % columns.len()].map(String::from),
        conditions: Vec::from_iter(
            bytes
                .len()
                .is_multiple_of(7)
                .then(|| ("a".into(), "1".into())),
        ),
        explain: bytes.len().is_multiple_of(2),
        ..ReadOptions::default()
    };
    let message = match parse(bytes, &options) {
        Ok((list, remark)) => {
            let words = Vec::from_iter(list.iter());
            assert_eq!(words.len(), HashSet::<_>::from_iter(&words).len());
            let clues = words.iter().filter_map(|&word| list.clue(word));
            String::from_iter(clues) + &remark.to_string()
        }
        Err(error) => error.to_string(),
    };
    assert!(!message.contains(char::is_control), "{message:?}");
});
