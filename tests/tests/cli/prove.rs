use std::{collections::BTreeSet, fs, process::Command};

use wordhoard_core::random::Random;

use super::{output, refused};
use crate::harness::{Scratch, run, wordhoard};

const SMALL: &str = "prove --size 2x3 --vocabulary basic --at-least 45";

#[test]
fn it_proves_the_board_that_a_search_finds() {
    let best = output("best --size 2x3 --top 1", "");
    let outcome = run(&["prove", "--size", "2x3"], "");
    assert!(outcome.stdout.contains(&best), "{}", outcome.stdout);
    assert!(outcome.stderr.contains("proven:"), "{}", outcome.stderr);
    assert!(output(&format!("{SMALL} --estimate"), "").starts_with("about "));
}

#[test]
fn what_cannot_be_proven_is_refused() {
    refused("prove --size 5x5", 2, "16 cells");
    refused("prove --size 2x3 --at-least 1", 1, "100000 boards");
    refused("prove --size 2x3 --shard 0/2", 2, "from 1");
    refused(
        "prove --size 2x3 --ledger Cargo.toml",
        1,
        "other kind of file",
    );
}

#[test]
fn a_ledger_goes_on_from_wherever_it_was_cut_or_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let ledger = folder.path().join("ledger");
    let line = format!("{SMALL} --ledger {}", ledger.display());
    let (expected, whole) = (output(&line, ""), fs::read_to_string(&ledger).unwrap());
    assert!(expected.lines().count() > 1);
    let damaged = whole.replacen("\"points\":", "\"points\":9", 1);
    for kept in [
        &whole[..whole.len() / 2],
        &whole[..whole.len() - 1],
        &damaged,
    ] {
        fs::write(&ledger, kept).unwrap();
        let merge = format!("{SMALL} --merge {}", ledger.display());
        refused(&merge, 1, "not proven");
        assert_eq!(output(&line, ""), expected);
        assert_eq!(output(&merge, ""), expected);
    }
    refused(&format!("{line} --scoring linear"), 1, "other options");
    refused(&format!("{line} --shard 1/2"), 1, "part 1/1");
}

#[test]
fn the_golden_ledger_merges_and_goes_on_from_any_class() {
    let options = "prove --size 2x2 --dict tests/samples/mini.txt --at-least 1";
    let merged = output(&format!("{options} --merge tests/samples/v1.ledger"), "");
    assert!(!merged.is_empty() && merged == output(options, ""));

    let (golden, scratch) = (include_str!("../../samples/v1.ledger"), Scratch::default());
    for (end, _) in golden.match_indices('\n') {
        let ledger = scratch.file("ledger", &golden[..=end]);
        assert_eq!(output(&format!("{options} --ledger {ledger}"), ""), merged);
    }
}

/// Its letters make three groups, where English makes two.
#[test]
fn an_alphabet_of_32_letters_agrees_with_scoring_every_board() {
    let letters = Vec::from_iter('а'..='я');
    let spell =
        |number: usize| String::from_iter([1, 32, 1024].map(|it| letters[number / it % 32]));
    let mut random = Random::new(1);
    let words = (0..3000).map(|_| spell(random.below(1 << 15) as usize) + "\n");
    let scratch = Scratch::default();
    let list = scratch.file("list.txt", String::from_iter(words));
    let boards = String::from_iter((0..1 << 15).map(|number| spell(number) + "/\n"));
    let scores = output(&format!("score --alphabet auto --dict {list}"), &boards);
    let best = scores.lines().filter(|line| line.ends_with("\t2"));
    let is_first_of_pair = |line: &&str| line.chars().next() < line.chars().nth(2);
    let expected = BTreeSet::from_iter(best.filter(is_first_of_pair));
    let proven = output(
        &format!("prove --size 1x3 --at-least 2 --alphabet auto --dict {list}"),
        "",
    );
    assert!(expected.len() > 50);
    assert_eq!(Vec::from_iter(proven.lines()), Vec::from_iter(expected));
}

#[test]
#[ignore = "needs GNU parallel"]
fn parts_run_under_gnu_parallel_and_merge() {
    let folder = tempfile::tempdir().unwrap();
    let ledger = |part: &str| folder.path().join(part).display().to_string();
    let mut parallel = Command::new("parallel");
    parallel.arg("--quote").arg(wordhoard(&[]).get_program());
    parallel.args(SMALL.split(' '));
    parallel.args([
        "--shard",
        "{}/3",
        "--ledger",
        &ledger("{}"),
        ":::",
        "1",
        "2",
        "3",
    ]);
    assert!(parallel.output().unwrap().status.success());

    let two = format!("{SMALL} --merge {} {}", ledger("1"), ledger("3"));
    refused(&two, 1, "missing: 2/3");
    assert_eq!(
        output(&format!("{two} {}", ledger("2")), ""),
        output(SMALL, "")
    );
}
