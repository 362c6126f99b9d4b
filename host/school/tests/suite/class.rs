//! Tallies of lines of history.

use serde_json::json;
use wordhoard_core::play::Lesson;
use wordhoard_school::class::{Class, Standing, csv, hand_in};

const LESSON: &str = "wordhoard lesson 1\nlanguage en\n\nisland\t\ndon't\t\n";

/// A line for each word and what was typed for it. The player `""` has no name.
pub(crate) fn tries(player: &str, day: u32, tries: &[(&str, &str)]) -> String {
    let line = |&(word, typed): &(&str, &str)| {
        let mut line = json!({
            "version": 1, "game": "practice", "date": format!("2027-03-{day:02}"),
            "result": if word == typed { "won" } else { "lost" }, "word": word, "typed": typed,
        });
        if !player.is_empty() {
            (line["version"], line["player"]) = (2.into(), player.into());
        }
        format!("{line}\n")
    };
    tries.iter().map(line).collect()
}

fn class_of(files: &[(&str, &str)]) -> Class {
    let mut class = Class::default();
    for (name, lines) in files {
        assert!(class.add(lines.as_bytes(), name));
    }
    class
}

#[test]
fn each_pupil_has_a_row_for_each_word() {
    let ann = [
        ("island", "iland"),
        ("don't", "don't"),
        ("island", "island"),
    ];
    let bo = [
        ("island", "ilund"),
        ("island", "iland"),
        ("island", "ilund"),
    ];
    let class = class_of(&[("b", &tries("Bo", 1, &bo)), ("a", &tries("Ann", 1, &ann))]);
    assert_eq!(
        csv(&class),
        "pupil,word,tries,first_try,typed\nAnn,don't,1,right,\nAnn,island,2,wrong,iland\n\
         Bo,don't,0,,\nBo,island,3,wrong,ilund / iland\n"
    );
    let standings = (class.pupils().iter())
        .flat_map(|pupil| ["don't", "island"].map(|word| pupil.tries(word).standing()));
    use Standing::*;
    assert!(standings.eq([Some(FirstTime), Some(Later), None, Some(NotYet)]));
    let [hard] = &class.hardest()[..] else {
        panic!("one word was missed");
    };
    let found = (hard.word, hard.slipped, hard.tried, &*hard.typed);
    assert_eq!(found, ("island", 2, 2, "iland / ilund"));
}

#[test]
fn handing_in_again_counts_nothing_twice() {
    let monday = tries("Ann", 1, &[("island", "iland"), ("island", "iland")]);
    let tuesday = tries("ANN", 2, &[("island", "island")]);
    let both = monday.clone() + &tuesday;
    for files in [[&monday, &both], [&both, &monday], [&tuesday, &monday]] {
        let class = class_of(&files.map(|lines| ("file", &**lines)));
        let rows = csv(&class).to_lowercase();
        assert!(
            rows.ends_with("typed\nann,island,3,wrong,iland\n"),
            "{rows}"
        );
    }
}

#[test]
fn a_file_with_no_name_is_a_pupil_of_its_own() {
    let [nameless, named] = ["", "Bo"].map(|name| tries(name, 1, &[("island", "island")]));
    let class = class_of(&[("Bo", &nameless), ("x", &named), ("Bo", &nameless)]);
    let labels = Vec::from_iter(class.pupils().iter().map(|pupil| &pupil.label));
    assert_eq!(labels, ["Bo", "Bo (2)", "Bo (3)"]);
}

#[test]
fn no_cell_is_a_formula() {
    for typed in [
        "=1+1", "+1", "-1", "@a", " =1", "a;=1", "a; \"=1", "a,=1", "＝1",
    ] {
        let rows = csv(&class_of(&[("=x", &tries("", 1, &[("-ing", typed)]))]));
        for cell in rows.split([',', ';', '\n']) {
            let start = cell.trim_start_matches(['"', ' ']);
            assert!(!start.starts_with(['=', '+', '-', '@', '＝']), "{rows}");
        }
    }
}

#[test]
fn only_one_pupils_tries_at_one_lesson_are_handed_in() {
    let history = [
        tries("", 1, &[("island", "iland"), ("zebra", "zebra")]),
        tries("Bo", 1, &[("island", "island")]),
        r#"{"version":1,"game":"practice","result":"won","word":"island"}"#.to_owned() + "\n",
        r#"{"version":1,"game":"goblin","result":"won","word":"island"}"#.to_owned() + "\n",
    ];
    let (lesson, name) = (Lesson::read(LESSON).unwrap(), "Zoë".parse().unwrap());
    let lines = hand_in(history.concat().as_bytes(), None, lesson, &name);
    assert_eq!(lines.lines().count(), 1);
    let mut class = Class::of(lesson);
    assert!(class.add(lines.as_bytes(), "file"));
    assert!(!class.add(history[2..].concat().as_bytes(), "hangman"));
    assert!(csv(&class).ends_with("typed\nZoë,island,1,wrong,iland\nZoë,don't,0,,\n"));
}
