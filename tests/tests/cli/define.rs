use super::{output, refused};
use crate::harness::run;

#[test]
fn words_are_defined_in_order_as_people_type_them() {
    let text = output("define Otter, MICE café", "");
    let lines = Vec::from_iter(text.lines().filter_map(|line| line.split_once('\t')));
    let [("otter", otter), ("mice", mice), ("cafe", _)] = lines[..] else {
        panic!("{text}");
    };
    assert!(otter.contains("animal") && mice.starts_with("form of mouse: "));
}

#[test]
fn an_unknown_word_fails_but_the_others_are_still_defined() {
    let outcome = run(&["define", "zzxq", "with"], "");
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stdout.starts_with("with\t") && outcome.stderr.contains("zzxq"));
    refused("define ?", 1, "no definition");
    refused("define a\x1b[2Jb", 1, "no definition");
    refused("define", 2, "WORD");
}

#[test]
fn the_program_carries_wordnets_notice() {
    let notice = output("define --notice", "");
    assert!(notice.contains("WordNet 3.0 Copyright 2006 by Princeton University"));
}
