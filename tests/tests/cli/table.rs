//! Boards as people write them, `judge` and `make`.

use serde_json::{Value, json};

use super::{output, refused};
use crate::harness::{Scratch, on_terminal, run, wordhoard};

const BOARD: &str = "pers/late/sind";

fn json_of(arguments: &[&str], input: &[u8]) -> Value {
    serde_json::from_str(&run(&[arguments, &["--json"]].concat(), input).ok()).unwrap()
}

fn read(board: &str) -> Value {
    json_of(&["solve", board], b"")["board"].take()
}

/// The words of the built-in list's `vocabulary` that are on `board`.
fn words_on(board: &str, vocabulary: &str) -> Vec<String> {
    let words = output(&format!("solve {board} --vocabulary {vocabulary}"), "");
    words.lines().map(String::from).collect()
}

#[test]
fn a_board_may_be_json() {
    assert_eq!(read(r#"[["Th","e"],["q","[q]"]]"#), "[th]eq[q]");
    assert_eq!(read(r#" [ ["a",""], [null,"é"], [" ","Qu"] ]"#), "a./.e/.q");
    assert_eq!(read("['pers', 'late', 'sind']"), BOARD);
    assert_eq!(read(r#"["a","b","Qu","d"]"#), "abqd");
    refused(r#"solve [["a","b"],["c"]]"#, 1, "row 2");
    refused(r#"solve [["a","b"],[]]"#, 1, "row 2");
    refused(r#"solve [["a/b","c"]]"#, 1, "tile");
    refused(r#"solve [["a",1]]"#, 1, "JSON");
}

#[test]
fn a_space_in_a_json_row_is_a_hole() {
    assert_eq!(read(r#"["  te","  ar","sn  "]"#), "..te/..ar/sn..");
    assert_eq!(read(r#"["te ar","     ","s n i"]"#), "te.ar/...../s.n.i");
    assert_eq!(read("['a\u{a0}b', 'cde']"), "a.b/cde");
    assert_eq!(read(r#"["a"," ","c","d"]"#), "a.cd");
    // Unless spaces only set every cell apart.
    assert_eq!(read(r#"["Th e r","a . s"]"#), "[th]er/a.s");
    assert_eq!(read(r#"["t, e, a","r, , s"]"#), "tea/r.s");
}

#[test]
fn the_core_folds_letters_as_lists_do() {
    let latin = ('\u{c0}'..='\u{17f}').chain("ȘșȚțẞ".chars());
    for letter in latin.map(String::from) {
        let board = letter.parse::<wordhoard_core::boggle::Board>().ok();
        let on_board = board.map(|board| board.tile(0).letters().to_vec());
        let listed =
            wordhoard_formats::reader::spell(&wordhoard_core::alphabet::Alphabet::ENGLISH, &letter);
        assert_eq!(on_board, listed.filter(|word| word != b"q"), "{letter}");
    }
    // The host folds the rest.
    assert_eq!(read("ệ\u{a0}Ｂ\u{2003}ß\u{3000}ǎ"), "eb[ss]a");
}

#[test]
fn a_file_of_boards_is_not_taken_for_one_in_silence() {
    let scratch = Scratch::default();
    let remark =
        |text: &str| run(&["solve", "--file", &scratch.file("boards.txt", text)], "").stderr;
    assert!(remark(&"perslatgsineters\n".repeat(3)).contains("one 3x16 board"));
    assert!(remark(&"perslatgsineters\n".repeat(20)).contains("wordhoard score"));
    assert!(!remark("pers\nlatg\nsine\nters\n").contains("score"));
    assert!(!remark(&"perslatgs\n".repeat(9)).contains("score"));
    refused("solve Cargo.toml", 1, "--file");
}

#[test]
fn a_round_is_scored_from_files_and_arguments() {
    let scratch = Scratch::default();
    let utf16 = "\u{feff}1. Plâte, late\r\n2. LATE\r\nsind; it\r\nzebra planters.".encode_utf16();
    let ann = scratch.file(
        "Ann.txt",
        utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    let text = run(
        &[
            "judge",
            BOARD,
            &ann,
            "Bo=late,tears",
            "--vocabulary",
            "basic",
        ],
        "",
    )
    .ok();
    let expected = "\
Ann
  plate +2
  late: shared with another player
  late: already found
  sind: not in the dictionary
  it: too short
  zebra: not on the board
  planters +11

Bo
  late: shared with another player
  tears +2

Ann: 13 points
Bo: 2 points
Winner: Ann
Best words that nobody found: ";
    assert!(text.starts_with(expected), "{text}");

    let round = json_of(
        &["judge", BOARD, &format!("Cy={ann}"), "late", "tears"],
        b"",
    );
    let words = round["players"][0]["words"].as_array().unwrap();
    let verdicts = [
        "scores",
        "shared",
        "repeated",
        "not-a-word",
        "too-short",
        "not-on-board",
        "scores",
    ];
    assert!(words.iter().map(|word| &word["verdict"]).eq(verdicts));
    assert_eq!(round["winners"], json!(["Cy"]));
    assert_eq!(round["players"][1]["points"], 2);
}

#[test]
fn typed_words_are_answered_at_once() {
    let mut judge = on_terminal(&mut wordhoard(&["judge", BOARD]));
    judge.ask("plate\n", "plate +2");
    judge.ask("sind\n", "sind: not in the dictionary");
    judge.ask("\x04", "You: 2 points");
    assert!(judge.wait().success());
    assert_eq!(
        json_of(&["judge", BOARD], b"pl\xe2te\rtears")["players"][0]["points"],
        4
    );
}

#[test]
fn a_coarse_word_scores_but_is_never_volunteered() {
    let scratch = Scratch::default();
    let list = scratch.file("list.txt", "shit\nthis\n");
    let judge = |word| {
        json_of(
            &[
                "judge",
                "sh/it",
                word,
                "--dict",
                &list,
                "--vocabulary",
                "full",
            ],
            b"",
        )
    };
    assert_eq!(judge("this")["missed"], json!([]));
    assert_eq!(judge("shit")["players"][0]["points"], 1);
}

#[test]
fn the_judge_names_mistakes_and_prints_no_control_codes() {
    refused("judge ab/cd no-such-sheet.txt", 1, "no-such-sheet");
    refused("judge ab/cd Ann=no-such-sheet.txt", 1, "no-such-sheet");
    refused("judge ab/cd Ann=cab Ann=bad", 2, "two players");
    refused("judge ab/cd =cab", 2, "name");
    assert!(output("judge ho/st host", "").starts_with("host +1"));
    assert!(!output("judge ab/cd A\x1bn=ca\x1bb Bo=cab", "").contains('\x1b'));
}

#[test]
fn json_escapes_what_a_terminal_would_act_on() {
    let name = "A\x1b\x7f\u{9b}2J\u{202e}\u{2066}\u{2028}\"\\n";
    let printed = run(&["judge", BOARD, &format!("{name}=la\x7fte"), "--json"], "").ok();
    let is_plain = |c| matches!(c, ' '..='~');
    assert!(printed.trim_end().chars().all(is_plain), "{printed:?}");
    let round: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(round["players"][0]["name"], name);
    assert_eq!(round["players"][0]["words"][0]["word"], "la\x7fte");
    assert!(
        !run(&["roll", "--size", "\u{202e}"], "")
            .stderr
            .contains('\u{202e}')
    );
}

#[test]
fn a_space_beside_a_comma_makes_no_new_player() {
    let judged = |players| output(&format!("judge {BOARD} {players}"), "");
    for slip in [
        "Ann=plate, late Bo=tears,sail",
        "Ann=plate , late, Bo=tears ,sail",
        "Ann=plate,\t \tlate  Bo=tears,sail",
        "Ann= plate,late Bo=tears; sail",
    ] {
        assert_eq!(judged(slip), judged("Ann=plate,late Bo=tears,sail"));
    }
    refused("judge pers/late/sind Ann=plate late Bo=tears", 2, "comma");
    refused("judge pers/late/sind Ann=plate,Bo=tears", 2, "space");
    assert!(judged("late Ann=plate").contains("You: 1 point\n"));
}

#[test]
fn rows_are_not_judged_as_words_on_the_first_row() {
    for rows in [
        "pers late sind",
        "pers late",
        "pers/ late/ sind",
        "pers / late / sind",
        "p,e,r,s l,a,t,e",
        "p e r s",
    ] {
        refused(&format!("judge {rows} Ann=plate"), 2, "slashes");
    }
    assert!(output("judge host shot", "").starts_with("shot +1"));
    assert!(output("judge qite quit", "").starts_with("quit +1"));
    assert!(output("judge ho/st shut", "").starts_with("shut: not on"));
    assert!(output("judge tearisnol splinters", "").starts_with("splinters: not on"));
}

#[test]
fn a_word_is_not_taken_for_a_file_in_silence() {
    let scratch = Scratch::default();
    for name in ["late", "Bo"] {
        scratch.file(name, "tears");
    }
    let judge = |players: &[&str]| {
        let mut command = wordhoard(&[&["judge", BOARD], players].concat());
        let ended = command.current_dir(scratch.path("")).output().unwrap();
        String::from_utf8([ended.stderr, ended.stdout].concat()).unwrap()
    };
    assert!(judge(&["late"]).starts_with("error: late is both a file and on the board"));
    assert!(judge(&["./late"]).starts_with("tears +2"));
    assert!(judge(&["You=late"]).starts_with("late +1"));
    assert!(judge(&["Ann=plate,", "late"]).contains("Ann: 3 points"));
    let both = judge(&["Ann=plate", "Bo"]);
    assert!(both.contains("Bo is read as a file") && both.contains("Bo: 2 points"));
}

#[test]
fn a_made_board_holds_its_words_and_many_everyday_ones() {
    let scratch = Scratch::default();
    let file = scratch.file("words.txt", "happy\nbirthday\nAnna\n");
    let board = run(
        &["make", "--words", &file, "--size", "5x5", "--seed", "1"],
        "",
    )
    .ok();
    assert_eq!(
        output("make Anna,happy birthday --size 5x5 --seed 1", ""),
        board
    );
    let own = format!("solve {} --dict {file} --keep-names", board.trim());
    assert_eq!(output(&own, ""), "anna\nbirthday\nhappy\n");
    let rolls = output("roll --size 5x5 --count 5 --seed 1", "");
    let everyday = |board| words_on(board, "everyday").len();
    let usual = rolls.lines().map(everyday).sum::<usize>() / 5;
    assert!(everyday(board.trim()) > usual, "{board}");
}

#[test]
fn a_made_board_adds_no_coarse_word() {
    for seed in 0..3 {
        let board = output(&format!("make this --seed {seed}"), "");
        assert_eq!(
            words_on(board.trim(), "full"),
            words_on(board.trim(), "clean")
        );
    }
    assert!(
        run(&["make", "this", "--size", "2x2"], "")
            .stderr
            .contains("coarse")
    );
}

#[test]
fn make_says_why_it_cannot_and_suggests_a_size() {
    refused(
        "make abcd efg --size 2x2",
        1,
        "need 7 cells; try --size 3x3",
    );
    refused(
        "make ab bc ca --size 1x3",
        1,
        "every way was tried; try --size 2x2",
    );
    refused("make don't", 1, "don't");
    refused("make happy 8th", 1, "8th");
    refused("make happy 40", 1, "40");
}

#[test]
fn help_lists_every_command_in_a_group() {
    let help = output("--help", "");
    let place = |text| help.find(text).expect(text);
    let order = [
        "To play:",
        "  boggle ",
        "At the table:",
        "  judge ",
        "  score ",
        "  pack ",
        "  help ",
    ];
    assert!(order.map(place).is_sorted() && !help.contains("man-pages"));
}
