//! Word lists as people really have them.

use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::select,
};
use wordhoard_formats::reader::{ReadOptions, parse};

use crate::seeded;

const WORDS: [&str; 9] = [
    "troll", "cafe", "moss", "lantern", "hoard", "bridge", "soup", "ember", "naive",
];
const NOTES: [&str; 4] = [
    "a thing, of a kind",
    "to do so; or not",
    "n. some sort of thing",
    "see: the other one",
];

/// One way to write each entry.
const ROWS: [&str; 22] = [
    "{w}",
    "  {w}\t",
    "{W}",
    "\"{w}\"",
    "{w},",
    "{w} # so",
    "{w}\t{note}",
    "{W} {note}",
    "{w} - {note}",
    "{w}: {note}",
    "{w}|{note}",
    "{w},\"{note}\"",
    "\"{note}\",{w}",
    "{note}\t{w}",
    "{note} {W}",
    "{w} {n}",
    "   {n} {w}",
    "{n}. {w}",
    "- {w}",
    "{n};{w};noun",
    "noun\t{n}\t{w}",
    "\"{w}\": {n},",
];
const PREAMBLES: [&str; 6] = [
    "",
    "# my words\n",
    "// made by hand, 3 May\n\n",
    "Cave Words (2nd edition), with notes\n\n",
    "Cave Words\n==========\n",
    "A list of 9 words.\nFree to copy.\n---\n",
];

fn rows(row: &str, words: &[impl AsRef<str>]) -> String {
    let fill = |(index, word): (usize, &str)| {
        let row = row
            .replace("{w}", word)
            .replace("{W}", &word.to_uppercase());
        row.replace("{n}", &(900 - index).to_string())
            .replace("{note}", NOTES[index % NOTES.len()])
            + "\n"
    };
    words
        .iter()
        .map(AsRef::as_ref)
        .enumerate()
        .map(fill)
        .collect()
}

fn read(bytes: impl AsRef<[u8]>) -> (Vec<String>, String) {
    let (list, remark) = parse(bytes.as_ref(), &ReadOptions::default()).unwrap();
    (
        list.iter().map(|word| word.to_string()).collect(),
        remark.to_string(),
    )
}

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        "UTF-8" => text.into(),
        "UTF-8 with a mark" => marked.into(),
        "UTF-16LE with a mark" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "UTF-16BE with a mark" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.chars().map(|c| c as u8).collect(),
    }
}

#[test]
fn every_layout_under_every_preamble_gives_the_same_words() {
    let mut wrong = Vec::new();
    for text in ROWS
        .iter()
        .flat_map(|row| PREAMBLES.map(|preamble| preamble.to_owned() + &rows(row, &WORDS)))
    {
        let found = read(&text).0;
        if found != WORDS {
            wrong.push(format!("{text:.90?} gave {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_row_below_the_header_may_lack_its_count() {
    let (found, _) = read(format!(
        "word,count\nzebra,n/a\n{}",
        rows("{w},{n}", &WORDS)
    ));
    assert_eq!(found, [&["zebra"], &WORDS[..]].concat());
}

#[test]
fn header_rows_are_not_words() {
    for (header, row) in [
        ("word,count", "{w},{n}"),
        ("Rank\tWord", "{n}\t{w}"),
        ("#,Vocabulary,Hits", "{n},{w},{n}"),
        ("word;definition", "{w};\"{note}\""),
        ("Meaning,Term", "\"{note}\",{w}"),
        ("English\tDefinition", "{w}\t{note}"),
        ("word frequency", "{w} {n}"),
        ("Word", "{w}"),
        ("word", "{w}"),
        ("english,francais", "{w},x{w}"),
        (
            "Values\t\t\nword\tdefinition\tadded",
            "{w}\t{note}\t2024-03-02",
        ),
        ("Animals\n", "{W}"),
        ("My list,,\nword,count,\n,,", "{w},{n},"),
    ] {
        let (found, remark) = read(format!("{header}\n{}", rows(row, &WORDS)));
        assert_eq!(found, WORDS, "{header}");
        assert!(
            remark.contains("as a title or header"),
            "{header}: {remark}"
        );
    }
}

#[test]
fn a_first_word_is_not_mistaken_for_a_heading() {
    assert_eq!(
        read("term\nhoard\ncave\nmoss\n").0,
        ["term", "hoard", "cave", "moss"]
    );
    assert_eq!(read("word\nworm\nwork\n").0, ["word", "worm", "work"]);
    assert_eq!(read("word 5\nhoard 3\n").0, ["word", "hoard"]);
    assert_eq!(
        read("CAVE\n\nMOSS\n\n---\n\nSOUP\n").0,
        ["cave", "moss", "soup"]
    );
    assert_eq!(read("cave\n\nmoss\nsoup\n").0, ["cave", "moss", "soup"]);
    assert_eq!(
        read("cave a hole\n\nmoss a plant\nsoup a dish\n").0,
        ["cave", "moss", "soup"]
    );
}

#[test]
fn words_may_run_along_lines() {
    for separator in [" ", ",", ", ", ";", "\t", " | "] {
        assert_eq!(
            read(WORDS.join(separator)),
            (WORDS.map(String::from).into(), String::new())
        );
        assert_eq!(
            read(format!(
                "Cave Words, 2nd edition\n\n{}\n",
                WORDS.join(separator)
            ))
            .0,
            WORDS
        );
    }
    assert_eq!(read(format!("{WORDS:?}")).0, WORDS);
    assert_eq!(read(format!("{WORDS:#?}")).0, WORDS);
    assert_eq!(read("troll, ice cream, moss").0, ["troll", "moss"]);
    assert_eq!(read("ant bee cat\ndog eel fox\ngnu\n").0.len(), 7);
}

#[test]
fn hunspell_gives_its_stems_and_says_so() {
    let (found, remark) = read("4\ntroll/SM\nmoss\nOslo/M\nsoup/S\tpo:noun\n");
    assert_eq!(found, ["troll", "moss", "soup"]);
    assert!(remark.contains("only the stems"), "{remark}");
}

#[test]
fn letters_are_folded_as_word_games_do() {
    let found = read("cafe\u{301}\nstraße\nœuvre\nsmørrebrød\nﬁsh\nhy\u{ad}phen\nété\n").0;
    assert_eq!(
        found,
        [
            "cafe",
            "strasse",
            "oeuvre",
            "smorrebrod",
            "fish",
            "hyphen",
            "ete"
        ]
    );
}

#[test]
fn the_remark_tells_merged_words_from_repeats() {
    let (found, remark) = read("año\nano\ncafé\ncafe\u{301}\n");
    assert_eq!(found, ["ano", "cafe"]);
    assert!(
        remark.contains("1 merged") && remark.contains("ano = año"),
        "{remark}"
    );
    assert!(remark.contains("1 repeated"), "{remark}");
}

#[test]
fn text_that_starts_like_another_kind_of_file_is_still_text() {
    assert_eq!(read("BMX\nGIFT\n").0, ["bmx", "gift"]);
    assert_eq!(read("GIFT\nBMX\n").0, ["gift", "bmx"]);
}

#[test]
fn the_remark_counts_what_was_left_out() {
    let odd = format!(
        "Oslo\nNATO\ntroll’s\nx-ray\nice cream\nкот\nr2d2\u{1b}\n{}\ntroll\n",
        "a".repeat(65)
    );
    let (found, remark) = read(rows("{w}", &WORDS) + &odd);
    assert_eq!(found, WORDS);
    assert!(remark.starts_with("left out 9 entries: 2 with capitals (\"Oslo\"; --keep-names keeps names), 1 with an apostrophe"));
    assert!(
        !remark.contains(char::is_control) && remark.ends_with("1 repeated (\"troll\")"),
        "{remark}"
    );
    assert_eq!(
        parse(
            b"Oslo\nmoss\nsoup\n",
            &ReadOptions {
                keep_names: true,
                ..ReadOptions::default()
            }
        )
        .unwrap()
        .0
        .iter()
        .count(),
        3
    );
    assert_eq!(
        read("Oslo\nMOSS\nsoup\n"),
        (
            ["oslo", "moss", "soup"].map(String::from).into(),
            String::new()
        )
    );
}

#[test]
fn what_is_no_list_is_refused_by_name() {
    for (bytes, cause) in [
        (&b""[..], "empty"),
        (b"\n# nothing\n---\n", "no words"),
        (b"12\n34\n", "digits"),
        (b"\x1f\x8b\x08\0", "gzip"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0", "binary"),
        (b"%PDF-1.7\nmoss\n", "PDF"),
        ("кот\nдом\nok\n".as_bytes(), "alphabet"),
        ("кот 5\nдом 3\n".as_bytes(), "alphabet"),
        (b"\xea\xee\xf2\n\xe4\xee\xec\n", "alphabet"),
        (b"\xfd7zXZ\0\0\x04", "xz"),
        (b"<html><p>moss", "HTML"),
        (b"word,count\n", "no words"),
        (b"\x89WHD\x01\0\0\0", "truncated"),
    ] {
        let error = parse(bytes, &ReadOptions::default())
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_words_survive_any_layout_and_encoding(
        words in btree_set("[b-h][a-z]{2,9}", 8..60).prop_map(Vec::from_iter).prop_shuffle(),
        row in select(&ROWS[..]), line_end in select(&["\n", "\r\n", "\r", "\n\n"][..]),
        encoding in select(&["UTF-8", "UTF-8 with a mark", "UTF-16LE with a mark", "UTF-16BE with a mark", "Windows-1252"][..]),
    ) {
        let accented = Vec::from_iter(words.iter().map(|word| word.replacen('e', "é", 1)));
        let text = rows(row, &accented).replace('\n', line_end);
        assert_eq!(read(encode(&text, encoding)).0, words);
    }

    #[test]
    fn any_bytes_give_distinct_words_or_a_printable_error(
        pieces in vec(prop_oneof!["[abA \n\t,;:\"'/#1é{}\\[\\]-]{0,9}".prop_map(String::into_bytes), vec(any::<u8>(), 0..2)], 0..12),
    ) {
        let message = match parse(&pieces.concat(), &ReadOptions::default()) {
            Ok((list, remark)) => {
                assert_eq!(list.iter().count(), std::collections::BTreeSet::from_iter(list.iter()).len());
                remark.to_string()
            }
            Err(error) => error.to_string(),
        };
        assert!(!message.contains(char::is_control));
    }
}
