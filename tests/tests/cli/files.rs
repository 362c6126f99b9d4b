use std::fs::{self, File};

use super::{output, refused};
use crate::harness::{SAMPLE_LIST, Scratch, run};

#[test]
fn a_pack_serves_wherever_a_list_does() {
    let scratch = Scratch::default();
    let pack = scratch.path("mini.pack");
    assert!(output(&format!("pack {SAMPLE_LIST} -o {pack}"), "").starts_with("10 words"));
    assert!(output(&format!("words --dict {pack}"), "").starts_with("faster\none\npacket\n"));
    assert_eq!(output(&format!("solve onex --dict {pack}"), ""), "one\n");
    assert!(output(&format!("goblin {pack} 6 1"), "z\n").contains("'faster'"));

    let mut bytes = fs::read(&pack).unwrap();
    bytes[40] ^= 1;
    refused(
        &format!("words --dict {}", scratch.file("damaged", &bytes)),
        1,
        "damaged",
    );
    refused(
        &format!("words --dict {}", scratch.file("cut", &bytes[..50])),
        1,
        "truncated",
    );
}

#[test]
fn a_failed_pack_loses_nothing() {
    let scratch = Scratch::default();
    let (list, old) = (
        scratch.file("list", "moss\n"),
        scratch.file("old", "precious"),
    );
    refused(
        &format!("pack {} -o {old} --force", scratch.file("empty", "")),
        1,
        "empty",
    );
    refused(&format!("pack {list} -o {list}"), 1, "the list itself");
    refused(&format!("pack {list} -o {}", scratch.path("")), 1, "folder");
    refused(
        &format!("pack {list} -o {}", scratch.path("no/such")),
        1,
        "no/such",
    );
    assert_eq!(
        [list, old].map(|path| fs::read_to_string(path).unwrap()),
        ["moss\n", "precious"]
    );
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 3);
}

#[test]
fn only_an_unclean_list_gets_a_remark() {
    let scratch = Scratch::default();
    let list = scratch.file("list", "Oslo\nmoss\nsoup\n");
    let outcome = run(&["words", "--dict", &list], "");
    assert_eq!(
        (outcome.stdout.as_str(), outcome.stderr.lines().count()),
        ("moss\nsoup\n", 1)
    );
    assert_eq!(
        run(&["words", "--dict", &list, "--keep-names"], "").stderr,
        ""
    );
}

#[test]
fn a_column_can_be_chosen_wherever_a_list_is_read() {
    let scratch = Scratch::default();
    let list = scratch.file("verbs", "present,past\nsing,sang\ntake,took\n");
    let pack = scratch.path("past.pack");
    assert!(
        run(&["words", "--dict", &list], "")
            .stderr
            .contains("--column")
    );
    assert_eq!(
        output(&format!("solve sang --dict {list} --column past"), ""),
        "sang\n"
    );
    output(&format!("pack {list} --column 2 -o {pack}"), "");
    assert_eq!(output(&format!("words --dict {pack}"), ""), "sang\ntook\n");
    refused(
        &format!("words --dict {list} --column future"),
        1,
        "2 \"past\"",
    );
}

#[test]
fn input_past_the_limit_is_refused() {
    let scratch = Scratch::default();
    let huge = scratch.path("huge");
    File::create(&huge).unwrap().set_len(1 << 32).unwrap();
    for path in [huge.as_str(), "/dev/zero"] {
        refused(&format!("words --dict {path}"), 1, "128 MiB");
        refused(&format!("solve --file {path}"), 1, "64 KiB");
    }
}

#[test]
fn every_command_reads_a_code_page_alike() {
    let scratch = Scratch::default();
    let score = run(&["score"], "pérs/laté/sind\n").ok();
    let old = scratch.file("old", b"p\xe9rs/lat\xe9/sind\n");
    let outcome = run(&["score", &old], "");
    assert!(outcome.stderr.contains("windows-1252") && outcome.stdout == score);
    assert_eq!(
        output(&format!("solve --file {old}"), ""),
        output("solve pers/late/sind", "")
    );
    let unmarked = Vec::from_iter("pérs/laté/sind\n".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(
        run(&["score", "--encoding", "utf-16"], unmarked).ok(),
        score
    );
    refused("score --encoding morse", 2, "windows-1250");
}

#[test]
fn a_list_with_no_command_is_told_which_take_one() {
    refused("words1.txt", 2, "`--dict words1.txt` to play");
}

#[test]
fn a_board_may_come_from_a_file() {
    let scratch = Scratch::default();
    let wide = Vec::from_iter(
        "\u{feff}2 2\r\nQu,I\r\nT,E\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    assert_eq!(
        output(&format!("solve --file {}", scratch.file("grid", wide)), ""),
        output("solve qite", "")
    );
}
