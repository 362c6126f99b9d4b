//! The built-in list agrees with the lists in `host/words` that it is made from.

use std::collections::HashMap;

use wordhoard_core::dictionary::Vocabulary::{Basic, Clean, Everyday, Full};
use wordhoard_formats::word_list::WordList;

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
