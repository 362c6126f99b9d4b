//! What a teacher asks of a list: some of its rows, its clues, and what became of each line.

use super::*;

const TERM: &str = "Week,Word,Clue\n2,cat,It purrs.\n2,Oslo,\n3,zebra,It has stripes.\n";

fn rows_where(bytes: &str, conditions: &[(&str, &str)]) -> Result<String, String> {
    let conditions = conditions
        .iter()
        .map(|&(column, value)| (column.into(), value.into()));
    let options = ReadOptions {
        keep_names: true,
        conditions: conditions.collect(),
        ..ReadOptions::default()
    };
    read_with(bytes, &options).map(|(words, _)| words)
}

#[test]
fn rows_can_be_chosen() {
    assert_eq!(rows_where(TERM, &[("week", "2")]).unwrap(), "cat oslo");
    assert_eq!(
        rows_where(TERM, &[("1", "2"), ("word", "OSLO")]).unwrap(),
        "oslo"
    );
    assert_eq!(rows_where(TERM, &[("week", "3.0")]).unwrap(), "zebra");
    assert_eq!(read(TERM.replace("3,", "#N/A,")).unwrap().0, "cat zebra");
    let error = rows_where(TERM, &[("term", "2")]).unwrap_err();
    assert!(error.contains(r#"1 "Week", 2 "Word""#), "{error}");
}

#[test]
fn a_merged_cell_holds_for_the_rows_below_but_a_tick_does_not() {
    for text in [
        "Week,Word\n2,ship\n,island\n3,zebra\n,horse\n",
        "Word\tWeek\nship\t2\nisland\t\nzebra\t3\nhorse\n",
        "Week;Word\n2;ship\n;island\n",
    ] {
        assert_eq!(rows_where(text, &[("week", "2")]).unwrap(), "ship island");
    }
    for (text, words) in [
        ("Hard,Word\nx,rhythm\n,cat\nx,yacht\n,dog\n", "rhythm yacht"),
        ("Hard,Word\n,cat\nx,yacht\n,dog\n", "yacht"),
        ("Word,Hard\nyacht,x\ndog,\n", "yacht"),
    ] {
        assert_eq!(rows_where(text, &[("hard", "x")]).unwrap(), words);
    }
}

#[test]
fn records_can_be_chosen_by_any_field() {
    let weeks = r#"[{"words": ["cat", "dog"], "week": 2}, {"words": ["emu"], "week": "3"}, {"words": ["gnu"]}]"#;
    assert_eq!(rows_where(weeks, &[("Week", "2")]).unwrap(), "cat dog");
    assert_eq!(rows_where(weeks, &[("week", "3")]).unwrap(), "emu");
    assert!(
        rows_where(weeks, &[("term", "3")])
            .unwrap_err()
            .contains("no column")
    );
}

fn clues(text: &str) -> Vec<Option<String>> {
    let (list, _) = parse(text.as_bytes(), &ReadOptions::default()).unwrap();
    list.iter()
        .map(|word| list.clue(word).map(String::from))
        .collect()
}

#[test]
fn a_short_list_keeps_its_clues() {
    let both = ["It purrs.", "It has stripes."].map(|clue| Some(clue.to_owned()));
    for text in [
        TERM,
        "cat\tIt purrs.\nzebra\tIt has\u{1b}stripes.\n",
        r#"{"cat": "It purrs.", "zebra": "It has stripes."}"#,
    ] {
        assert_eq!(clues(text), both, "{text}");
    }
    assert_eq!(clues("cat,12\nzebra,3\n"), [None, None]);
}

#[test]
fn a_clue_keeps_the_separators_in_it() {
    for text in [
        "cat It has 4 legs, and fur.\nzebra It is a horse, but with stripes.\n",
        "word,clue\ncat,It has 4 legs, and fur.\nzebra,Stripes.\n",
        r#"[{"word": "cat", "hint": "It has 4 legs,\n and fur."}, {"word": "zebra"}]"#,
    ] {
        assert_eq!(
            clues(text)[0].as_deref(),
            Some("It has 4 legs, and fur."),
            "{text}"
        );
    }
    let records = r#"[{"word": "cat", "n": 1}, {"hint": "It barks.", "word": "dog"}]"#;
    assert_eq!(clues(records)[0], None);
}

#[test]
fn each_fate_has_the_number_of_its_line() {
    let options = ReadOptions {
        explain: true,
        ..ReadOptions::default()
    };
    let text = "# pets\n\nword,clue\ncat,\"one\n\ntwo\"\n\ndog,barks\ncat,purrs\n";
    for line_end in ["\n", "\r\n", "\r"] {
        let (_, remark) = parse(text.replace('\n', line_end).as_bytes(), &options).unwrap();
        let fates = remark.fates.unwrap().into_iter();
        assert_eq!(
            Vec::from_iter(fates.map(|fate| format!("{} {fate}", fate.place.1))),
            [
                "0 a comment or a rule",
                r#"2 left out "word clue", as a title or header"#,
                "3 cat",
                "7 dog",
                r#"8 left out "cat", repeated"#,
            ]
        );
    }
}
