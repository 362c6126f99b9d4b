use std::collections::HashSet;

use wordhoard_core::random::Random;
use wordhoard_images::{Board, MICROBIT};

use super::common::{at_the_menu, on_every_board, with_words};
use crate::harness::{
    Emulator, Firmware, Link, MENU, SAMPLE_LIST, SAMPLE_RUNS, is_in_qemu, on_terminal,
    without_colour, wordhoard,
};

on_every_board!(
    the_sample_runs_repeat,
    seeded_games_read_as_on_the_host,
    hints_win_and_the_clock_runs_out,
    ctrl_c_cuts_a_long_deal_short,
    unseeded_games_differ_from_boot_to_boot,
    the_log_tells_of_boot_list_and_games,
    play_opens_the_full_screen_where_it_fits,
    noise_and_many_games_leave_the_pool_whole
);

/// A pack lists its words alphabetically.
fn with_sorted_lists(transcript: &str) -> String {
    let sort = |line: &str| {
        let mut words = Vec::from_iter(line.split(", "));
        if !line.starts_with(char::is_uppercase) {
            words.sort_unstable();
        }
        words.join(", ") + "\n"
    };
    transcript.lines().map(sort).collect()
}

fn the_sample_runs_repeat(board: Board) {
    let mut board = at_the_menu(&with_words(board, SAMPLE_LIST));
    for sample in SAMPLE_RUNS {
        board
            .console
            .ask(format!("goblin {}\r", sample.arguments), "\r\n");
        let shown = board.console.ask(sample.keys, "!\"\r\n");
        assert_eq!(without_colour(&shown), with_sorted_lists(sample.transcript));
        board.console.until(MENU);
    }
}

fn seeded_games_read_as_on_the_host(board: Board) {
    let guesses =
        |letters: &str| String::from_iter(letters.chars().flat_map(|letter| [letter, '\r']));
    let games = [
        format!("goblin 7 20\r{}\x03", guesses("qeaio")),
        format!("goblin 5 3 repeats\r{}\x03", guesses("se")),
        format!("goblin 11 1 debug\r{}", guesses("z")),
        format!("goblin 6 2 fair seed 7\r{}", guesses("12")),
        "boggle 42\rtea\rzz\x7f\x1b[Azz\r/left\r/board\r\r".into(),
        "boggle size 5x5 seed 1 min-length 4 scoring linear\r/show e\r\r".into(),
        "boggle qi/te\rquite\r\r".into(),
        "solve ligdrmanesietildsracsepes\r".into(),
        format!("solve {}\r", "retains/".repeat(18)),
        "help\r".into(),
        "\r".into(),
    ];
    let mut board = Emulator::boot(&Firmware::of(board));
    let mut host = on_terminal(&mut wordhoard(&[]));
    assert_eq!(board.console.until(MENU), host.until(MENU));
    for keys in &games {
        assert_eq!(board.console.ask(keys, MENU), host.ask(keys, MENU));
    }
}

fn hints_win_and_the_clock_runs_out(board: Board) {
    let mut board = at_the_menu(&Firmware::of(board));
    let mut reply = board.console.ask("goblin 9 8 perfect\r", "letter\": ");
    while !reply.ends_with(MENU) {
        let hint = board.console.ask("/hint\r", "letter\": ");
        board
            .console
            .send(format!("{}\r", &hint.split_once("try '").unwrap().1[..1]));
        reply = board.console.until_any(&["letter\": ", MENU]);
    }
    assert!(reply.contains("You win"), "{reply}");
    assert!(
        board
            .console
            .ask("boggle time 2\r", MENU)
            .contains("Time's up")
    );
    assert!(board.console.ask("quit\r", MENU).contains("Type goblin"));
}

fn ctrl_c_cuts_a_long_deal_short(board: Board) {
    // No roll has so many words, and the best comes late among this seed's 3,000.
    const LONG_DEAL: &str = "boggle 3 size 5x5 min-words 9999\r";
    let words = |console: &mut Link| -> u32 {
        console.until("Words to find: ");
        console.until(".").trim_end_matches('.').parse().unwrap()
    };
    let mut host = on_terminal(&mut wordhoard(&[]));
    host.until(MENU);
    host.send(LONG_DEAL);
    let console = &mut at_the_menu(&Firmware::of(board)).console;
    console.send(format!("{LONG_DEAL}\x03"));
    assert!(words(console) < words(&mut host));
    console.until(MENU);
}

#[test]
#[ignore = "needs QEMU"]
fn an_earlier_ctrl_c_cuts_nothing_short() {
    let mut board = at_the_menu(&Firmware::of(MICROBIT));
    let mut host = on_terminal(&mut wordhoard(&[]));
    host.until(MENU);
    // It takes over two thousand rolls.
    for keys in ["\x03", "boggle 1 min-words 300\r\r"] {
        assert_eq!(board.console.ask(keys, MENU), host.ask(keys, MENU));
    }
}

fn play_opens_the_full_screen_where_it_fits(board: Board) {
    let console = &mut at_the_menu(&Firmware::of(board)).console;
    if board.name == MICROBIT.name {
        return assert!(console.ask("play\r", MENU).contains("no room"));
    }
    console.ask("play boggle qi/te time 900\r", "\x1b[?1049h");
    console.send("quiet\r");
    console.until_any(&["quiet", "QUIET"]);
    assert!(console.ask("\x03", MENU).contains("\x1b[?1049l"));
}

fn unseeded_games_differ_from_boot_to_boot(board: Board) {
    let first_boards = HashSet::<String>::from_iter((0..3).map(|_| {
        at_the_menu(&Firmware::of(board))
            .console
            .ask("boggle\r", "Words")
    }));
    assert!(first_boards.len() > 1, "{first_boards:?}");
}

fn the_log_tells_of_boot_list_and_games(board: Board) {
    let mut board = at_the_menu(&Firmware::of(board));
    assert_eq!(
        board.log("boot"),
        format!("boot: Wordhoard {}", env!("CARGO_PKG_VERSION"))
    );
    assert!(board.log("list: ").contains(" words, in room for "));
    assert!(board.log("ready: ").contains(" us, stack "));
    board.console.ask("goblin 5 1\r8\r", MENU);
    assert!(!board.log("GoblinStarted").ends_with("pool 0 lent"));
    assert!(board.log("GoblinWon").ends_with("pool 0 lent"));
}

fn noise_and_many_games_leave_the_pool_whole(board: Board) {
    // The full count is for the board with the least memory.
    let (bursts, turns) = match is_in_qemu(board) {
        true if board.name == MICROBIT.name => (25, 150),
        true => (4, 24),
        false => (1, 6),
    };
    let (mut board, mut random) = (at_the_menu(&Firmware::of(board)), Random::new(1));
    for game in [
        "",
        "goblin 4 60 perfect\r",
        "boggle\r",
        "goblin 9 60 repeats\r",
    ]
    .repeat(bursts)
    {
        let noise = Vec::from_iter((0..1024).map(|_| random.below(256) as u8));
        board
            .console
            .send([b"\x03", game.as_bytes(), &noise].concat());
    }
    for turn in 0..turns {
        board.console.send(format!(
            "\x03goblin {} 2\re\r1\r2\r\x03boggle size 3x3\rtea\r\r",
            2 + turn % 3
        ));
    }
    for _ in 0..turns {
        assert!(
            !board.console.until("Boggle 3x3").contains("two word games"),
            "it has reset"
        );
    }
    // The tally would be lost in a reset.
    assert!(board.console.until(MENU).contains("Tally: won"));
    board.skip_log();
    board.console.ask("solve qite\r", MENU);
    assert!(board.log("Solved").ends_with("pool 0 lent"));
}
