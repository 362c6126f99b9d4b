//! A match outlives its process.

use std::fs;

use super::history::Home;
use crate::harness::{Link, Scratch};

const ROUND: &str = "play boggle snrt/oiel/eqtt/rsat time 600";

/// Plays `keys`, and kills the program once it has said `reply`.
fn cut_short(home: &Home, line: &str, keys: &str, reply: &str) {
    let mut game = Link::piped(&mut home.command(line));
    game.ask(keys, reply);
}

fn refusal(home: &Home, line: &str) -> String {
    let output = home.command(line).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_killed_round_is_offered_goes_on_and_counts_once() {
    let home = Home::default();
    cut_short(&home, ROUND, "quest tie\n", "score 3> ");
    assert_eq!(home.games(), 0);
    assert!(home.run("play", "").contains("continue"));
    let played = home.run("play continue", "quest\nquit\n\n");
    assert!(played.contains("quest: already found"), "{played}");
    assert_eq!(home.stats()["games"][0]["points"], 4);
    assert!(refusal(&home, "play continue").contains("no game to continue"));
    assert_eq!(home.games(), 1);
}

#[test]
fn each_player_has_their_own_and_a_name_is_never_a_path() {
    let home = Home::default();
    let line = format!("{ROUND} --player ../../Zoë");
    cut_short(&home, &line, "quest\n", "score 2> ");
    assert!(refusal(&home, "play continue").contains("no game"));
    assert_eq!(fs::read_dir(home.folder()).unwrap().count(), 2);
    let played = home.run("play continue --player ../../ZOË", "\n");
    assert!(played.contains("You: 1 word"), "{played}");
}

#[test]
fn a_practice_waits_for_its_own_list() {
    let (home, lists) = (Home::default(), Scratch::default());
    let list = lists.file("week.txt", "island\nWednesday\ncat\ndog\nhen\n");
    let line = format!("play practice --dict {list}");
    cut_short(&home, &line, "z\n", "It will come round again");
    assert!(refusal(&home, "play continue").contains("another list"));
    let played = home.run(&format!("play continue --dict {list}"), "");
    assert!(
        played.contains("0 of 5") && played.contains("Spelling: "),
        "{played}"
    );
}

#[test]
fn the_shell_takes_every_command_of_the_menu() {
    let home = Home::default();
    assert!(
        home.run("play settings 5X5 Untimed", "")
            .contains("size 5x5 untimed")
    );
    assert!(
        home.run("play settings --language fr", "")
            .contains("language fr")
    );
    assert!(home.run("play rules", "").contains("Goblin:"));
    let played = home.run("play together Ann Bo Handicap size 3x3", "");
    assert!(played.contains("Bo: 0 words, 0 points, 0%"), "{played}");
    assert!(home.run("play player", "").contains("  Ann\n  Bo\n"));
    let keys = "e\na\no\ni\nu\n";
    let flagged = home.run("goblin 6 3 --perfect", keys);
    assert_eq!(home.run("goblin 6 3 perfect", keys), flagged);
}

#[test]
fn a_player_is_remembered_renamed_with_their_round_and_deleted() {
    let home = Home::default();
    let names = Vec::from_iter((10..40).map(|number| format!("Wilhelmina-Josephine-{number}")));
    home.run("play", &format!("player {}\n", names.join("\nplayer ")));
    cut_short(&home, ROUND, "quest\n", "score 2> ");
    assert!(home.run("play --player Bo", "").contains("Playing as Bo."));
    let listed = home.run("play rename Mina", "");
    assert!(names[..29].iter().all(|name| listed.contains(name)) && !listed.contains(&names[29]));
    let played = home.run("play continue", "\n");
    assert!(played.contains("Playing as Mina.") && played.contains("You: 1 word"));
    assert!(home.run("play delete", "").contains("delete yes"));
    assert!(home.run("stats --player Mina", "").contains("1 game"));
    assert!(!home.run("play delete yes", "").contains("Mina"));
    assert!(!home.run("stats --player Mina", "").contains("1 game"));
}
