//! The real command, through pipes and on a terminal.

mod bulk;
mod define;
mod files;
mod games;
mod history;
mod languages;
mod messages;
mod pack;
mod prove;
mod puzzles;
mod saved;
mod serve;
mod table;
mod teaching;
mod terminal;

use crate::harness::run;

/// Runs a command line that has no quoting, and returns its output.
#[track_caller]
fn output(line: &str, input: &str) -> String {
    run(&Vec::from_iter(line.split(' ')), input).ok()
}

#[track_caller]
fn refused(line: &str, status: i32, cause: &str) {
    let outcome = run(&Vec::from_iter(line.split(' ')), "");
    assert_eq!(
        (outcome.status, outcome.stdout.as_str()),
        (Some(status), ""),
        "{line}"
    );
    assert!(outcome.stderr.contains(cause), "{line}: {}", outcome.stderr);
    assert!(
        !outcome.stderr.replace('\n', "").contains(char::is_control),
        "{line}"
    );
}

#[test]
fn mistakes_name_their_cause_and_usage_exits_2() {
    refused("goblin no-such-list 6 2", 1, "no-such-list");
    refused("goblin tests/samples/mini.txt 9 2", 1, "9-letter");
    refused("goblin 6 0", 2, "guesses");
    refused("goblin 6 two", 2, "'two'");
    refused("goblin 6 --letters 7", 2, "twice");
    refused("goblin --fair --perfect", 2, "perfect or fair");
    refused("goblin --seed 1", 2, "fair");
    refused("boggle no-such.txt", 1, "no-such.txt");
    refused("boggle 42 --seed 7", 2, "twice");
    refused("boggle --board abcd --seed 7", 2, "seed");
    refused("boggle --board abc", 1, "square");
    refused("boggle --rival 11", 2, "1 to 10");
    refused("play daily --date 2027-02-30", 2, "YYYY-MM-DD");
    refused("boggle --size 12x12", 2, "128");
    refused("boggle --size 5x5 --engine brute", 1, "16");
    refused("solve abcd/efg/hijk", 1, "row 2");
    refused("solve ab%d", 1, "'%'");
    refused("words --dict tests", 1, "folder");
    refused("score no-such-boards", 1, "no-such-boards");
    refused("par --letters 60", 1, "60-letter");
}

#[test]
fn control_codes_in_arguments_are_spelled_out() {
    refused("words --dict \x1b[2Jx", 1, "\\u{1b}");
    refused("solve ab\x1bd", 1, "U+001B");
    refused("roll --dice \x07\u{9b}", 2, "--dice");
}

#[test]
fn it_describes_itself() {
    assert!(output("--help", "").contains("Examples:"));
    assert_eq!(
        output("--version", ""),
        format!("wordhoard {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(output("completions bash", "").contains("--min-words"));
}
