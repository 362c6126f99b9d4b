//! A week's list: its rows, added words, explanations, and sheets to print.

use std::collections::HashSet;

use super::{history::Home, output, refused};
use crate::harness::{Scratch, run};

const TERM: &str = "Week,Word,Clue\n2,ship,The ship left port.\n2,Wednesday,\n\
                    2,quick,<b>Not</b> slow & {not} late\n3,zebra,It has stripes.\n";

#[test]
fn each_line_is_explained_even_if_none_gives_a_word() {
    let scratch = Scratch::default();
    let list = scratch.file("list", "Spring words\n\ncat\nice cream\ndog\ncat\nhen\n");
    assert_eq!(
        output(&format!("words --explain --dict {list}"), ""),
        "1\tleft out \"Spring words\", as a title or header\n2\tnothing\n3\tcat\n\
         4\tleft out \"ice cream\", as a phrase\n5\tdog\n6\tleft out \"cat\", repeated\n7\then\n"
    );
    let none = run(
        &[
            "words",
            "--explain",
            "--dict",
            &scratch.file("none", "x-ray\n"),
        ],
        "",
    );
    assert!(none.status == Some(1) && none.stdout.contains("hyphen"));
    refused("words --explain", 2, "--dict");
}

#[test]
fn rows_are_chosen_and_words_added() {
    let scratch = Scratch::default();
    let (term, more) = (
        scratch.file("term", TERM),
        scratch.file("more", "Sind\nzebra\nmoss\n"),
    );
    let words = output(
        &format!("words --dict {term} --where week=3 --add {more}"),
        "",
    );
    assert_eq!(words, "zebra\nsind\nmoss\n");
    let basic = output(
        &format!("solve pers/late/sind --vocabulary basic --add {more}"),
        "",
    );
    assert!(basic.contains("sind\n") && basic.contains("plate\n"));
    refused(&format!("words --dict {term} --where week=9"), 1, "week=9");
    refused(&format!("words --dict {term} --where week"), 2, "week=3");
    refused("words --where week=3", 2, "--dict");
    assert!(!output(&format!("make --words {term} --where week=3"), "").is_empty());
    let early = format!("play --where week=3 practice --dict {term}");
    refused(&early, 2, "after the name of the game");
    output(&format!("pack {term} -o {more} --force"), "");
    let packed = format!("words --dict {more} --where week=3");
    refused(&packed, 1, "no column \"week\"");
}

#[test]
fn shared_words_can_be_kept() {
    let results = output(
        "judge pers/late/sind Ann=plate Bo=plate,plate --keep-shared",
        "",
    );
    assert!(results.contains("Ann: 2 points\nBo: 2 points"), "{results}");
}

#[test]
fn a_class_is_tallied_from_its_files() {
    let scratch = Scratch::default();
    let line = |result, typed| {
        let start = r#""version":1,"game":"practice","word":"café""#;
        format!("{{{start},\"result\":\"{result}\",\"typed\":\"{typed}\"}}\n")
    };
    let ann = scratch.file("Ann.txt", line("lost", "=cafe") + &line("won", "café"));
    let bo = scratch.file("Bo.jsonl", line("won", "café"));
    assert_eq!(
        output(&format!("class {bo} {ann}"), ""),
        "Ann\n  Right later: café (=cafe)\nBo\n  Right first time: café\n\n\
         Hardest for the class\n  café: missed by 1 of 2: =cafe\n"
    );
    assert_eq!(
        output(&format!("class {bo} {ann} --csv"), ""),
        "pupil,word,tries,first_try,typed\nAnn,café,2,wrong,'=cafe\nBo,café,1,right,\n"
    );
    let other = scratch.file("term.csv", TERM);
    let mixed = run(&["class", &bo, &other], "");
    assert!(mixed.status == Some(0) && mixed.stderr.contains("term.csv"));
    assert_eq!(run(&["class", &other], "").status, Some(1));
    refused("class missing.txt", 1, "missing.txt");
}

#[test]
fn each_sheet_has_its_own_clean_board_with_every_word() {
    let scratch = Scratch::default();
    let term = scratch.file("term", TERM);
    let command =
        format!("sheet --dict {term} --where week=2 --copies 5 --seed 1 --title <i> -o -");
    let page = output(&command, "");
    assert_eq!(page, output(&command, ""));
    for text in [
        "The ____ left",
        ">Wednesday<",
        "&lt;b&gt;Not&lt;/b&gt; slow &amp; {not}",
        "&lt;i&gt;",
    ] {
        assert!(page.contains(text), "{text}");
    }
    assert_eq!(page.matches("<polyline").count(), 15);

    let board = |table: &str| {
        let rows = table.split("</table>").next().unwrap().lines().skip(1);
        let row = |row: &str| String::from_iter(row.split("<td>").skip(1).map(|cell| &cell[..1]));
        Vec::from_iter(rows.map(row)).join("/").to_lowercase()
    };
    let boards = HashSet::<_>::from_iter(page.split("<table").skip(1).map(board));
    assert_eq!(boards.len(), 5);
    for board in boards {
        let solve = |options: &str| output(&format!("solve {board} {options}"), "");
        assert_eq!(
            solve(&format!("--dict {term} --keep-names --where week=2")),
            "quick\nship\nwednesday\n"
        );
        assert_eq!(solve("--vocabulary full"), solve("--vocabulary clean"));
    }
}

#[test]
fn sheets_can_share_a_board_and_have_their_keys_anywhere() {
    let scratch = Scratch::default();
    let list = scratch.file("list", "moss\nfern\n");
    for (options, layout, boards) in [
        ("", "copy copy key gathered key gathered", 2),
        ("--same", "copy copy key", 1),
        ("--key each", "copy key copy key", 2),
        ("--key none", "copy copy", 2),
    ] {
        let page = output(
            &format!("sheet --dict {list} --copies 2 {options} -o -").replace("  ", " "),
            "",
        );
        let each = |start, end| {
            let parts = page.split(start).skip(1);
            parts.map(move |part: &str| part.split(end).next().unwrap())
        };
        let sections = Vec::from_iter(each("<section class=\"", "\""));
        assert_eq!(sections.join(" "), layout);
        let tables = HashSet::<_>::from_iter(each("<table", "</table>"));
        assert_eq!(tables.len(), boards, "{options}");
    }
}

#[test]
fn a_coarse_word_that_cannot_be_avoided_is_named() {
    let scratch = Scratch::default();
    let list = scratch.file("list", "moss\nparse\n");
    let remark = run(&["sheet", "--dict", &list, "-o", "-"], "").stderr;
    assert!(remark.contains("\"parse\" spells \"arse\""), "{remark}");
}

#[test]
fn a_list_too_long_for_a_sheet_is_told_how_many_words_fit() {
    let scratch = Scratch::default();
    let basic = output("words --vocabulary basic", "");
    let words = Vec::from_iter(basic.lines().step_by(9).take(300));
    let sheet = |words: &[&str]| {
        let list = scratch.file("list", words.join("\n"));
        run(&["sheet", "--dict", &list, "--seed", "1", "-o", "-"], "")
    };
    let refusal = sheet(&words).stderr;
    let most: usize = refusal
        .split(' ')
        .find_map(|word| word.parse().ok())
        .unwrap();
    assert!(most > 10 && refusal.contains("of its 300"), "{refusal}");
    sheet(&words[..most]).ok();

    let list = scratch.file("list", "moss");
    refused(
        &format!("sheet --dict {list} -o {list}"),
        1,
        "the list itself",
    );
    refused("sheet -o -", 2, "--dict");
}

#[test]
fn a_short_list_is_a_lesson_wherever_it_is_played() {
    let (home, scratch) = (Home::default(), Scratch::default());
    let list = scratch.file("week", "Word,Clue\ndon't,Short for do not.\n");
    let said = home.run(&format!("play practice --dict {list}"), "dont\ndon’t\n");
    assert!(
        said.contains("You typed     dont\nThe word is   don't\n"),
        "{said}"
    );
    let stats = home.run("stats --json", "");
    assert!(
        stats.contains(r#""won":false,"word":"don't","typed":"dont""#),
        "{stats}"
    );

    let list = scratch.file("week", "Word,Clue\nheat,It warms.\nice cream,It cools.\n");
    for start in ["play --dict", "--dict"] {
        let said = home.run(&format!("{start} {list}"), "practice\n");
        assert!(said.contains("Known: 0 of 2."), "{said}");
    }
    let said = home.run(
        &format!("play boggle --dict {list} --board he/ta"),
        "the\nheat\n",
    );
    assert!(
        said.contains("the +1 bonus") && said.contains("(1 of 1 found)"),
        "{said}"
    );
}
