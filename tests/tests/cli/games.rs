use std::process::Command;

use super::output;
use crate::harness::{
    MENU, SAMPLE_LIST, SAMPLE_RUNS, Scratch, binary, on_terminal, run, without_colour, wordhoard,
};

#[test]
fn the_sample_runs_repeat_on_a_terminal() {
    for sample in SAMPLE_RUNS {
        let mut game =
            on_terminal(wordhoard(&["goblin", SAMPLE_LIST]).args(sample.arguments.split(' ')));
        let shown = game.until("letter\": ") + &game.ask(sample.keys, "!\"\r\n");
        assert_eq!(shown.replace("\r\n", "\n"), sample.transcript);
        assert!(game.wait().success());
    }
}

#[test]
fn piped_input_is_not_echoed_and_its_end_leaves_quietly() {
    let prompt = "Goblin says \"Guess a letter\": ";
    let expected = format!("{prompt}Goblin says \"No dice! 1 wrong guesses left...\"\n{prompt}");
    assert_eq!(
        output(&format!("goblin {SAMPLE_LIST} 6 2"), " L \r\n"),
        expected
    );
    assert_eq!(
        output(
            &format!("goblin --dict {SAMPLE_LIST} --letters 6 --guesses 2"),
            "l"
        ),
        expected
    );
}

#[test]
fn the_menu_returns_from_games_until_quit() {
    let mut menu = on_terminal(&mut wordhoard(&[]));
    menu.until(MENU);
    assert!(menu.ask("goblin 5 1\rz\r", MENU).contains("won 0 of 1"));
    assert!(menu.ask("boggle\r\x03", MENU).contains("seed"));
    assert!(menu.ask("solve qi/te\r", MENU).contains("quiet"));
    menu.send("quit\r");
    assert!(menu.wait().success());
}

#[test]
fn ctrl_c_ends_a_game_that_was_started_from_the_shell() {
    let mut game = on_terminal(&mut wordhoard(&["goblin"]));
    game.until("letter\": ");
    game.send("\x03");
    assert_eq!(game.wait().code(), Some(130));
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let show = |no_color: &str| {
        let mut game = on_terminal(wordhoard(&["boggle", "--seed", "1"]).env("NO_COLOR", no_color));
        game.until("> ") + &game.ask("\r", "Computer")
    };
    let (coloured, plain) = (show(""), show("1"));
    assert!(coloured.contains('\x1b') && !plain.contains('\x1b'));
    assert_eq!(without_colour(&coloured), without_colour(&plain));
    assert!(output("boggle --seed 1", "\n").starts_with(&without_colour(&plain)));
    assert!(plain.lines().all(|line| line.len() < 80));
}

#[test]
fn the_clock_runs_out_unprompted() {
    let mut game = on_terminal(&mut wordhoard(&["boggle", "--time", "1"]));
    assert!(game.until("Time's up").contains("[0:01] "));
    assert!(game.wait().success());
}

#[test]
fn every_engine_deals_and_ends_alike() {
    let round = |engine: &str| {
        output(
            &format!("boggle --seed 4 --size 3x3 --engine {engine}"),
            "tea\n/left\n",
        )
    };
    assert_eq!(round("sorted"), round("trie"));
    assert_eq!(round("brute"), round("trie"));
    let table = output("compare streaedlp", "");
    assert!(
        ["trie", "sorted", "brute", "packed", "They agree"]
            .iter()
            .all(|row| table.contains(row))
    );
}

#[test]
fn the_replay_command_replays() {
    let scratch = Scratch::default();
    let list = scratch.file("list", "tea\nteas\n");
    let first = run(
        &[
            "boggle",
            &list,
            "--size",
            "2x3",
            "--min-length",
            "4",
            "--scoring",
            "linear",
        ],
        "",
    )
    .ok();
    assert!(first.contains("Words to find: 1."));
    let command = first
        .lines()
        .find_map(|line| line.strip_prefix("Replay this board: wordhoard "))
        .unwrap();
    let from_the_board = |text: &str| text[text.find("  +-").unwrap()..].to_owned();
    assert_eq!(from_the_board(&output(command, "")), from_the_board(&first));
}

#[test]
fn the_shell_takes_what_the_menu_takes() {
    for (short, long) in [
        ("42", "--seed 42"),
        ("QI/TE", "--board qi/te"),
        ("7 5x5 rival 2", "--seed 7 --size 5x5 --rival 2"),
    ] {
        assert_eq!(
            output(&format!("boggle {short}"), ""),
            output(&format!("boggle {long}"), "")
        );
    }
}

#[test]
fn every_flag_of_a_round_survives_its_replay_in_a_shell() {
    let flags = "--dice super --seed 3 --min-length 4 --scoring super --time 900 --vocabulary basic --rival 6";
    let first = output(&format!("boggle {flags}"), "");
    let line = first
        .lines()
        .find_map(|line| line.strip_prefix("Replay this board: wordhoard "))
        .unwrap();
    let mut shell = Command::new("sh");
    let again = shell
        .args(["-c", &format!("\"$0\" {line} </dev/null")])
        .arg(binary())
        .output()
        .unwrap();
    let from_the_board = |text: &str| text[text.find("  +-").unwrap()..].to_owned();
    assert_eq!(
        from_the_board(str::from_utf8(&again.stdout).unwrap()),
        from_the_board(&first)
    );
}

#[test]
fn a_list_of_ones_own_is_graded_only_on_request() {
    let scratch = Scratch::default();
    let list = scratch.file("list", "quiet\nquite\nquitet\n");
    let round = |flags: &str| output(&format!("boggle {list} qi/te/tx{flags}"), "quitet\n");
    assert!(round("").contains("quitet +3  (1 of 3 found)"));
    assert!(round(" --vocabulary everyday").contains("quitet +3 bonus  (0 of 2 found)"));
}

#[test]
fn hints_beat_the_perfect_goblin_with_one_guess_over_par() {
    let par: u32 = output("par --letters 8", "")
        .trim()
        .rsplit('\t')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    for (guesses, ending) in [(par + 1, "You win"), (par, "I win")] {
        let mut game = on_terminal(&mut wordhoard(&[
            "goblin",
            "8",
            &guesses.to_string(),
            "--perfect",
        ]));
        let mut reply = game.until("letter\": ");
        while reply.ends_with(": ") {
            let hint = game.ask("/hint\r", "letter\": ");
            game.send(format!("{}\r", &hint.split_once("try '").unwrap().1[..1]));
            reply = game.until_any(&["letter\": ", "!\"\r\n"]);
        }
        assert!(reply.contains(ending), "{reply}");
    }
}

#[test]
fn par_covers_every_length() {
    assert_eq!(
        output(&format!("par --dict {SAMPLE_LIST}"), ""),
        "3\t1\t0\n6\t5\t1\n"
    );
    assert_eq!(
        output(&format!("par --dict {SAMPLE_LIST} --repeats"), ""),
        "3\t1\t0\n5\t1\t0\n6\t8\t1\n"
    );
}
