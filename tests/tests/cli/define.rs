use std::collections::HashSet;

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
fn a_child_can_read_what_basic_words_mean() {
    let list = include_str!("../../../host/words/built-in.txt");
    let basic = HashSet::<_>::from_iter(list.lines().filter_map(|line| line.strip_suffix(" 1")));
    let arguments = Vec::from_iter(["define"].into_iter().chain(basic.iter().copied()));
    let mut plain = 0;
    for line in run(&arguments, "").stdout.lines() {
        let (word, gloss) = line.split_once('\t').unwrap();
        let form = (gloss.strip_prefix("form of ")).and_then(|rest| rest.split_once(": "));
        let (lemma, gloss) = form.unwrap_or((word, gloss));
        let terms = Vec::from_iter(gloss.split(|c: char| !c.is_ascii_alphabetic()));
        assert!(!terms.contains(&word) && !terms.contains(&lemma), "{line}");
        assert!(!gloss.ends_with("..."), "{line}");
        plain += usize::from((terms.iter()).all(|term| term.len() < 2 || basic.contains(term)));
    }
    assert!(plain * 100 >= basic.len() * 95, "{plain}");
}

#[test]
fn the_days_and_months_are_defined() {
    let text = output("define Wednesday February March May", "");
    assert!(text.starts_with("wednesday\tthe day after Tuesday\n"));
    assert_eq!(text.matches("month").count(), 3);
}

#[test]
fn the_program_carries_wordnets_notice() {
    let notice = output("define --notice", "");
    assert!(notice.contains("WordNet 3.0 Copyright 2006 by Princeton University"));
}
