//! A list read as a lesson.

use wordhoard_formats::reader::{Lesson, Reason, lesson_in, parse_lesson};

use super::*;

const ENTRIES: [&str; 6] = [
    "don't",
    "co-operate",
    "école",
    "Wednesday",
    "ice cream",
    "der Hund",
];

fn lesson(text: &str) -> Lesson {
    parse_lesson(text.as_bytes(), &ReadOptions::default()).unwrap()
}

/// Each entry, with `=` before its clue.
fn shown(lesson: &Lesson) -> Vec<String> {
    let entries = lesson.entries.iter();
    Vec::from_iter(entries.map(|entry| match &entry.clue {
        Some(clue) => format!("{}={clue}", entry.spelling),
        None => entry.spelling.clone(),
    }))
}

#[test]
fn each_entry_is_spelled_as_the_list_has_it() {
    for separator in ["\n", "\r\n", ", ", "\t", "\n- "] {
        assert_eq!(
            shown(&lesson(&ENTRIES.join(separator))),
            ENTRIES,
            "{separator:?}"
        );
    }
    let typeset =
        lesson("don’t\nco‑operate\ne\u{301}cole\nWednesday\nice\u{a0}cream (noun)\nder Hund\n");
    assert_eq!(shown(&typeset), ENTRIES);
    for text in [
        "ice cream\nhot dog",
        "ice cream",
        "May\nmay\naño\nano",
        "don't\ncan't\nword",
    ] {
        assert_eq!(shown(&lesson(text)), Vec::from_iter(text.lines()));
    }
}

#[test]
fn each_entry_keeps_its_clue_with_or_without_a_dictionary() {
    let clued = ENTRIES.map(|entry| format!("{entry}=It has {} bytes.", entry.len()));
    for separator in ["\t", ",", " - ", ": ", "="] {
        for header in ["", "Word=Clue\n"] {
            let text = (header.to_owned() + &clued.join("\n")).replace('=', separator);
            assert_eq!(shown(&lesson(&text)), clued, "{text}");
            let unaided = lesson_in(&text, &ReadOptions::default(), &|_| false);
            assert_eq!(shown(&unaided.unwrap()), clued, "{text}");
        }
    }
    for text in ["cat\ndog - it barks\nhen\n", "cat\ndog\tit barks\nhen\n"] {
        assert_eq!(shown(&lesson(text)), ["cat", "dog=it barks", "hen"]);
    }
    assert_eq!(
        shown(&lesson("chien,dog\nmaison,house\n")),
        ["dog=chien", "house=maison"]
    );
}

#[test]
fn what_is_left_out_has_its_line_and_reason() {
    let text = "Week 1:\ncat\nr2\u{1b}d2\nкот\ncat\nwe will test all of these\ndog\nhen\nfox\n";
    let fates = lesson(text).remark.fates.unwrap().into_iter();
    assert_eq!(
        Vec::from_iter(fates.filter_map(|fate| Some((fate.place.1, fate.reason?)))),
        [
            (0, Reason::Heading),
            (2, Reason::Symbols),
            (3, Reason::Foreign),
            (4, Reason::Repeated),
            (5, Reason::Sentence)
        ]
    );
    let nothing = lesson_in("", &ReadOptions::default(), &|_| true).unwrap();
    assert!(nothing.entries.is_empty() && nothing.remark.is_empty());
}
