use std::{cmp::Reverse, collections::BTreeSet, process::Stdio};

use serde_json::{Value, json};
use wordhoard_core::{
    boggle::{Board, Rules, Shape, Solver},
    dictionary::Sorted,
    word::Word,
};

use super::output;
use crate::harness::{Link, Scratch, on_terminal, run, wordhoard};

fn solved(board: &str) -> String {
    let summary = run(&["solve", board], "").stderr;
    Vec::from_iter(summary.split(' ').step_by(2)).join("\t")
}

#[test]
fn solve_prints_words_a_summary_and_json() {
    let scratch = Scratch::default();
    let list = scratch.file("list", "tie\nquite\nzoo\n");
    let outcome = run(&["solve", "QI", "TE", "--dict", &list], "");
    assert_eq!(
        (outcome.stdout.as_str(), outcome.stderr.as_str()),
        ("quite\ntie\n", "2 words, 3 points\n")
    );
    let printed: Value = serde_json::from_str(&output(
        &format!("solve qite --json --min-length 4 --dict {list}"),
        "",
    ))
    .unwrap();
    let quite = json!({"word": "quite", "points": 2, "path": [[0, 0], [0, 1], [1, 0], [1, 1]]});
    assert_eq!(
        printed,
        json!({"board": "qite", "points": 2, "words": [quite]})
    );
}

#[test]
fn every_engine_solves_a_board_with_no_words() {
    for engine in ["trie", "sorted", "brute"] {
        assert_eq!(output(&format!("solve jjjj --engine {engine}"), ""), "");
    }
}

#[test]
fn score_keeps_order_and_numbers_its_bad_lines() {
    let long = "e".repeat(100_000);
    let input = format!("\u{feff}PERS/late/sind\r\nabc1\r\n\r\n{long}\rq i t e\nstreaedlp");
    let outcome = run(&["score"], input);
    let rows = ["PERS/late/sind", "q i t e", "streaedlp"]
        .map(|board| format!("{board}\t{}\n", solved(board)));
    assert_eq!((outcome.status, outcome.stdout), (Some(1), rows.concat()));
    let causes = Vec::from_iter(outcome.stderr.lines());
    assert!(
        causes.len() == 2
            && causes[0].starts_with("line 2: '1'")
            && causes[1].starts_with("line 4: ")
    );
}

#[test]
fn score_reads_tiles_and_json_rows_and_echoes_no_control_codes() {
    let given = [
        "[th]e/.m",
        "[\"qi\",\"te\"]",
        "t\té\u{85}a\u{a0}m",
        "te\tam",
    ];
    let shown = ["[th]e/.m", "[\"qi\",\"te\"]", "t é a m", "te am"];
    let rows =
        (given.iter().zip(shown)).map(|(given, shown)| format!("{shown}\t{}\n", solved(given)));
    assert_eq!(output("score", &given.join("\n")), String::from_iter(rows));
    let refused = run(&["score"], "te\u{1b}[2Jam\n[[\"\u{9b}\"]]\n");
    let said = (refused.stdout + &refused.stderr).replace('\n', "");
    assert!(
        said.contains("line 2") && !said.contains(char::is_control),
        "{said:?}"
    );
}

#[test]
fn score_json_streams_what_solve_json_prints() {
    let solved = |board: &str| run(&["solve", board, "--json", "--min-length", "4"], "").stdout;
    let mut scorer = Link::piped(&mut wordhoard(&["score", "--json", "--min-length", "4"]));
    for board in ["PERS/late/sind", "[th]e/.m", "jjjj"] {
        assert_eq!(scorer.ask(format!("{board}\n"), "\n"), solved(board));
    }

    let boards = output("roll --count 300 --size 3x3 --seed 1", "");
    let outcome = run(
        &["score", "--json", "--threads", "3"],
        format!("{boards}abc1\n"),
    );
    assert!(outcome.status == Some(1) && outcome.stderr.starts_with("line 301: "));
    let rows = outcome.stdout.lines().map(|line| {
        let line: Value = serde_json::from_str(line).unwrap();
        let (board, words) = (line["board"].as_str(), line["words"].as_array());
        format!(
            "{}\t{}\t{}\n",
            board.unwrap(),
            words.unwrap().len(),
            line["points"]
        )
    });
    assert_eq!(String::from_iter(rows), output("score", &boards));
}

#[test]
fn a_simd_level_that_the_processor_lacks_is_refused() {
    let score_at = |level| {
        let mut command = wordhoard(&["score"]);
        command.env("WORDHOARD_SIMD", level).stdin(Stdio::null());
        command.output().unwrap()
    };
    let complaint = String::from_utf8(score_at("mmx").stderr).unwrap();
    let (_, offered) = complaint.trim().split_once("offers: ").unwrap();
    assert!(
        offered
            .split(", ")
            .all(|level| score_at(level).status.success())
    );
}

#[test]
fn threads_change_no_score_and_no_order() {
    let boards = output("roll --count 20000 --seed 1", "")
        + &output("roll --count 50 --size 9x9 --seed 1", "");
    let scores = output("score --threads 1", &boards);
    assert!(
        scores
            .lines()
            .map(|row| row.split('\t').next().unwrap())
            .eq(boards.lines())
    );
    assert_eq!(output("score --threads 5", &boards), scores);
}

#[test]
fn score_answers_one_line_at_once() {
    let mut scorer = Link::piped(&mut wordhoard(&["score"]));
    for board in ["a", "qite"] {
        assert_eq!(
            scorer.ask(format!("{board}\n"), "\n"),
            format!("{board}\t{}\n", solved(board))
        );
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let scratch = Scratch::default();
    let boards = scratch.file("boards", "qite\n".repeat(100_000));
    for arguments in [
        &["words"][..],
        &["roll", "--count", "99999999999"],
        &["score", &boards],
        &["goblin"],
        &["completions", "zsh"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = wordhoard(arguments)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            ended.status.success() && ended.stderr.is_empty(),
            "{arguments:?}: {ended:?}"
        );
    }
}

#[test]
fn roll_can_ask_for_good_boards_and_deals_as_boggle_does() {
    let boards = output("roll --count 5 --min-words 200 --seed 9", "");
    let words = |row: &str| row.split('\t').nth(1).unwrap().parse::<u32>().unwrap();
    assert!(
        output("score", &boards)
            .lines()
            .all(|row| words(row) >= 200)
    );
    assert!(output("boggle --min-words 200 --seed 9", "").contains(boards.lines().next().unwrap()));
    assert!(
        run(&["roll", "--size", "2x2", "--min-words", "999"], "")
            .stderr
            .contains("the best was taken")
    );
}

#[test]
fn a_board_built_from_a_short_list_warns_if_it_has_too_few_words() {
    let scratch = Scratch::default();
    let list = scratch.file("list.txt", "because\nisland\nrhythm\n");
    let warns = |command: &str, wanted| {
        let arguments = [
            command,
            "--dict",
            &list,
            "--seed",
            "1",
            "--min-words",
            wanted,
        ];
        let outcome = run(&arguments, "");
        (outcome.stdout + &outcome.stderr).contains("o roll had")
    };
    assert!(warns("boggle", "4") && warns("roll", "4"));
    assert!(!warns("boggle", "2"));
}

#[test]
fn one_of_anything_is_singular() {
    let scratch = Scratch::default();
    let (list, pack) = (scratch.file("list.txt", "quit\n"), scratch.path("pack"));
    for (line, said) in [
        (format!("pack {list} -o {pack}"), "1 word, "),
        (format!("solve qi/tx --dict {list}"), "1 word, 1 point\n"),
        (format!("compare qi/tx --dict {list}"), "1 word, 1 point\n"),
        (format!("judge qi/tx quit --dict {list}"), "1 point\n"),
        ("roll --size 1x1 --min-words 1".into(), "had 1 word with"),
    ] {
        let outcome = run(&Vec::from_iter(line.split(' ')), "");
        assert!((outcome.stdout + &outcome.stderr).contains(said), "{line}");
    }
}

#[test]
fn a_seed_deals_the_same_board_in_every_release() {
    assert!(output("boggle --seed 1", "").contains("--board eheedoflotrsewli\n"));
}

#[test]
fn best_is_the_same_on_any_threads() {
    let top = output("best --size 2x3 --effort 3 --seed 1 --threads 1", "");
    assert_eq!(
        output("best --size 2x3 --effort 3 --seed 1 --threads 3", ""),
        top
    );
    let boards = String::from_iter(
        top.lines()
            .map(|row| format!("{}\n", row.split('\t').next().unwrap())),
    );
    assert_eq!(output("score", &boards), top);
    let points = Vec::from_iter(
        top.lines()
            .map(|row| row.rsplit('\t').next().unwrap().parse::<u32>().unwrap()),
    );
    assert!(points.len() == 5 && points.is_sorted_by(|a, b| a >= b));
}

#[test]
fn best_finds_the_boards_that_enumeration_ranks_highest() {
    let list = [
        "ate", "east", "eat", "estate", "sate", "seat", "set", "state", "taste", "tea", "tease",
        "test",
    ];
    let mut words = list.map(|word| Word::new(word).unwrap());
    let words = Sorted::build(&mut words);
    // `x` stands for every letter that is in no word.
    let boards = (0..5_usize.pow(6)).map(|number| {
        let letter = |cell| char::from(b"aestx"[number / 5_usize.pow(cell) % 5]);
        let rows = [0..3, 3..6].map(|row| String::from_iter(row.map(letter)));
        let board: Board = rows.join("/").parse().unwrap();
        Shape::from(board.size()).canonical(&board)
    });
    let ranked = BTreeSet::from_iter(boards.map(|board| {
        let score = words
            .solve(&board, Rules::default(), &mut |_, _| {})
            .unwrap();
        (
            Reverse(score.points),
            format!("{board}\t{}\t{}", score.words, score.points),
        )
    }));
    let (Reverse(eighth), _) = ranked.iter().nth(7).unwrap();
    let winners = ranked
        .iter()
        .take_while(|(Reverse(points), _)| points >= eighth);
    let winners = BTreeSet::from_iter(winners.map(|(_, row)| row.as_str()));

    let scratch = Scratch::default();
    let (list, top) = (scratch.file("list", list.join("\n")), winners.len());
    let found = output(
        &format!("best --size 2x3 --seed 1 --effort 8 --top {top} --dict {list}"),
        "",
    );
    assert_eq!(BTreeSet::from_iter(found.lines()), winners);
}

#[test]
fn more_of_the_best_boards_only_add_to_the_end() {
    let best = |options| {
        output(
            &format!("best --size 2x2 --effort 2 --seed 1 {options}"),
            "",
        )
    };
    let (one, five, many) = (
        best("--top 1"),
        best("--threads 1"),
        best("--top 40 --threads 1"),
    );
    assert_eq!(
        [&one, &five, &many].map(|rows| rows.lines().count()),
        [1, 5, 40]
    );
    assert!(many.starts_with(&five) && five.starts_with(&one));
    assert_eq!(best("--top 40 --threads 2"), many);
}

#[test]
fn best_shows_progress_and_prints_what_it_has_on_ctrl_c() {
    let mut search = on_terminal(&mut wordhoard(&["best", "--effort", "1000000"]));
    search.until("of 1000000.");
    search.interrupt();
    search.until("\t");
    assert!(search.wait().success());
}

#[test]
fn named_dice_fill_their_own_square_in_a_roll_as_in_a_round() {
    for (dice, size) in [
        ("new", "4x4"),
        ("classic", "4x4"),
        ("big", "5x5"),
        ("super", "6x6"),
    ] {
        let args = ["--dice", dice, "--seed", "1", "--min-words", "1"];
        let rolled = run(&[&["roll"], &args[..]].concat(), "").stdout;
        assert_eq!(rolled.parse::<Board>().unwrap().size().to_string(), size);
        let round = run(&[&["boggle"], &args[..]].concat(), "\n").stdout;
        assert!(round.contains(rolled.trim()), "{rolled}{round}");
    }
}
