//! Other languages and alphabets, through the real command.

use std::fs;

use super::{output, refused};
use crate::harness::{Scratch, run, wordhoard};

const RUSSIAN: &str = "абвгдежзийклмнопрстуфхцчшщъыьэюя";

/// Runs a line of `play` on `input`, with its history in `home`.
fn play(home: &Scratch, line: &str, input: &str) -> String {
    let mut command = wordhoard(&Vec::from_iter(line.split(' ')));
    command.envs(["XDG_DATA_HOME", "HOME"].map(|name| (name, home.path(""))));
    command.stdin(fs::File::open(home.file("input", input)).unwrap());
    let done = command.output().unwrap();
    assert!(done.status.success(), "{line}: {done:?}");
    String::from_utf8(done.stdout).unwrap()
}

#[track_caller]
fn has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {text}");
    }
}

#[test]
fn words_are_typed_as_they_are_spelled() {
    for (language, board, typed, shown) in [
        ("es", "NI/OÑ", "NIÑO", "niño"),
        ("es", "ni/on\u{303}", "nin\u{303}o", "niño"),
        ("fr", "eco/xel", "École", "ecole"),
        ("de", "ba/re", "Bär", "baer"),
    ] {
        let scored = format!("{shown} +");
        has(
            &output(&format!("solve {board} --language {language}"), ""),
            &[shown],
        );
        has(
            &output(&format!("judge {board} {typed} --language {language}"), ""),
            &[&scored],
        );
        let round = output(
            &format!("boggle {board} --language {language}"),
            &format!("{typed}\n\n"),
        );
        has(&round, &[&scored, &format!("--language {language}")]);
    }
    assert!(!output("solve ni/on --language es", "").contains("niño"));
    has(
        &output("--language es", "solve ni/oñ\nboggle ni/oñ\n/show niño\n"),
        &["niño", "[Ñ]"],
    );
}

#[test]
fn each_language_has_rich_boards_and_its_own_daily_one() {
    let mut dailies = vec![output("roll --date 2027-03-01", "")];
    for language in ["es", "fr", "de"] {
        let words_on = |boards: &str| -> usize {
            let scores = output(
                &format!("score --language {language} --vocabulary everyday"),
                boards,
            );
            let words = scores
                .lines()
                .map(|line| line.split('\t').nth(1).unwrap().parse::<usize>());
            words.map(Result::unwrap).sum()
        };
        let boards = output(
            &format!("roll --language {language} --count 1000 --seed 1"),
            "",
        );
        assert!(words_on(&boards) >= 45_000, "{language}");
        let daily = output(&format!("roll --language {language} --date 2027-03-01"), "");
        assert!(
            (30..=90).contains(&words_on(&daily)) && !dailies.contains(&daily),
            "{daily}"
        );
        dailies.push(daily);
    }
}

#[test]
fn a_list_keeps_its_own_letters() {
    let scratch = Scratch::default();
    let read = |list: &str, flags: &str| {
        output(
            &format!("words --dict {} {flags}", scratch.file("list", list)),
            "",
        )
        .replace('\n', " ")
    };
    assert_eq!(
        read("får\nfar\nHÄR\nha\u{308}r\n", "--alphabet auto"),
        "får far här "
    );
    assert_eq!(
        read("word,count\nмир,3\nмой,2\n", "--alphabet auto"),
        "мир мой "
    );
    assert_eq!(
        read("ёж\nмои\u{306}\nok\n", &format!("--alphabet {RUSSIAN}")),
        "еж мой "
    );
    assert_eq!(
        read("λόγος\n", "--alphabet αβγδεζηθικλμνξοπρστυφχψω"),
        "λογοσ "
    );
    assert_eq!(read("KIR\nİKİ\n", "--alphabet ıikr"), "kır iki ");
    assert_eq!(
        read("Haus\ngehen\nBär\nschön\nklein\n", "--language de"),
        "haus gehen baer schoen klein "
    );
    has(
        &run(
            &["words", "--dict", &scratch.file("list", "får\nfar\n")],
            "",
        )
        .stderr,
        &["--alphabet"],
    );

    let list = scratch.file("list", "qeni\nëndë\n");
    assert_eq!(
        output(&format!("solve qe/ni --dict {list} --alphabet auto"), ""),
        "qeni\n"
    );
    let board = output("make ящик юг --alphabet auto --seed 1", "");
    let list = scratch.file("list", "ящик\nюг\n");
    let solve = format!(
        "solve {} --dict {list} --alphabet auto --min-length 2",
        board.trim()
    );
    assert_eq!(output(&solve, ""), "юг\nящик\n");
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    let scratch = Scratch::default();
    let words = |list: &str| format!("words --dict {}", scratch.file("list", list));
    refused(&words("мир\nдом\n"), 1, "--alphabet auto");
    refused(
        &(words(&format!("{RUSSIAN}\nёж\n")) + " --alphabet auto"),
        1,
        "33 letters",
    );
    refused(&(words("你好\n世界\n") + " --alphabet auto"), 1, "Chinese");
    refused(
        &(words("नमस्ते\nदुनिया\n") + " --alphabet auto"),
        1,
        "Devanagari",
    );
    refused(
        &(words("ab\n") + " --alphabet ab1"),
        2,
        "'1' is not a letter",
    );
    refused("words --alphabet auto", 2, "--dict");
    refused("words --language xx", 2, "en, es, fr, de");
    refused(
        "words --dict core/tests/golden/v3.pack --language fr",
        1,
        "its own alphabet",
    );
    refused(
        "solve дом/car --dict core/tests/golden/v3.pack",
        1,
        "'c' is not a letter",
    );
}

#[test]
fn the_goblin_and_practice_play_in_any_letters() {
    let home = Scratch::default();
    let list = format!(
        "--dict {} --alphabet {RUSSIAN}",
        home.file("list", "word,clue\nящер,Этот ящер большой\n")
    );
    let said = output(&format!("goblin 4 2 {list}"), "q\nА\nя\nЯ\nб\n");
    has(&said, &["One letter", "я---", "guessed: а, я", "'ящер'"]);
    let said = play(&home, &format!("play practice {list}"), "ящир\nЯщер\n");
    has(
        &said,
        &["Этот ____ большой", "You typed     ящир", "Right: ящер"],
    );
    has(
        &play(&home, "stats --json", ""),
        &[r#""hard_words":["ящер"]"#],
    );
}

#[test]
fn the_language_is_a_setting_and_is_recorded() {
    let home = Scratch::default();
    let said = play(
        &home,
        "play",
        "settings language es\nboggle ni/oñ\nniño\n\nquit\n",
    );
    has(&said, &["language es", "niño +1"]);
    has(&play(&home, "stats", ""), &["niño"]);
    has(
        &play(&home, "stats --json", ""),
        &[r#""language":"es","board":"nioñ""#],
    );

    // The daily board follows the setting, and is resumed.
    let board = output("roll --language es --date 2027-03-01", "");
    let words = output(&format!("solve {} --language es", board.trim()), "");
    let (word, daily) = (
        words.lines().last().unwrap(),
        "play daily --date 2027-03-01",
    );
    has(&play(&home, daily, word), &[&format!("{word} +")]);
    has(&play(&home, daily, word), &["already found"]);
    assert!(!play(&home, &format!("{daily} --language en"), "/found\n").contains("so far,"));

    // A challenge brings its language to a player who has another.
    let code = said
        .split("Challenge: ")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap();
    has(
        &play(
            &Scratch::default(),
            &format!("play challenge {code}"),
            "NIÑO\n\n",
        ),
        &["niño +1"],
    );
}

#[test]
fn codes_from_before_a_lists_corrections_open() {
    // The boards hold dame and irse, elven, wizes, and fan.
    for code in [
        "21p1c5m5tzpsch23e6rx8rxgztg52svrp58vv4",
        "1xp52qr6e0zvcj56bedw82w3ad0n37",
        "1kvddzr6e0zvcj56sd1389w3axwt8p",
        "22y7gxvjh9xvfj72f8wsy3fj8c4cj",
    ] {
        let played = play(&Scratch::default(), &format!("play challenge {code}"), "\n");
        has(&played, &["Challenge: "]);
    }
}

#[test]
fn the_golden_challenge_opens() {
    let code = include_str!("../../samples/v2.challenge").trim();
    let (home, line) = (Scratch::default(), format!("play challenge {code}"));
    let list = home.file("list", "niño\n");
    has(
        &play(
            &home,
            &format!("{line} --dict {list} --language es"),
            "niño\n\n",
        ),
        &["niño +1"],
    );
    refused(&format!("{line} --dict {list}"), 1, "in Spanish");
}
