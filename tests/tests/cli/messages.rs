//! The language of the messages, through the real command.

use std::fs;

use crate::harness::{Scratch, wordhoard};

const ROUND: &str = "play boggle --board pers/late/sind";

/// Runs a line with only these locale variables, and returns both of its outputs.
fn said(home: &Scratch, locale: &[(&str, &str)], line: &str) -> String {
    let mut command = wordhoard(&Vec::from_iter(line.split_whitespace()));
    command.envs(["XDG_DATA_HOME", "HOME"].map(|name| (name, home.path(""))));
    command.envs(["LC_ALL", "LC_MESSAGES", "LANG"].map(|name| (name, "")));
    command.envs(locale.iter().copied());
    command.stdin(fs::File::open(home.file("input", "help\nz\nq\n\n")).unwrap());
    let done = command.output().unwrap();
    String::from_utf8([done.stdout, done.stderr].concat()).unwrap()
}

#[test]
fn the_first_locale_that_is_set_decides() {
    let (french, german) = (("LANG", "fr_CA.UTF-8"), ("LC_MESSAGES", "de_AT"));
    for (locale, word) in [
        (&[french][..], "Gobelin"),
        (&[french, german], "Kobold"),
        (&[french, german, ("LC_ALL", "es")], "Duende"),
        (&[french, ("LC_ALL", "it_IT.UTF-8")], "Goblin"),
    ] {
        let text = said(&Scratch::default(), locale, "stats");
        assert!(text.contains(word), "{locale:?}: {text}");
    }
}

#[test]
fn the_flag_overrules_the_setting_and_that_the_system() {
    let (home, spanish) = (&Scratch::default(), &[("LANG", "es_MX")]);
    assert!(said(home, spanish, "play settings --messages de").starts_with("Einstellungen"));
    for (line, part) in [
        (ROUND, "Gesuchte Wörter"),
        (ROUND, "\nChallenge: "),
        ("stats", "Kobold"),
        ("play continue", "kein Spiel zum Fortsetzen"),
        ("play stats --messages fr", "Gobelin"),
        ("stats --messages auto", "Duende"),
        ("play history", r#""language":"es","messages":"de""#),
    ] {
        let text = said(home, spanish, line);
        assert!(text.contains(part), "{line}: {text}");
    }
}

#[test]
fn what_programs_read_has_no_locale() {
    let home = &Scratch::default();
    said(home, &[], "play settings messages de");
    for line in [
        "",
        "goblin 6 2",
        "boggle 4",
        "solve pers/late",
        "stats --json",
    ] {
        let plain = said(&Scratch::default(), &[], line);
        assert_eq!(said(home, &[("LC_ALL", "fr_FR")], line), plain, "{line}");
    }
}

#[test]
fn a_sheet_says_which_language_each_part_is_in() {
    let home = &Scratch::default();
    let (list, path) = (home.file("list", "chat\nchien\n"), home.path("sheet.html"));
    let line = format!("sheet {list} --language fr -o {path}");
    said(home, &[("LANG", "es_ES")], &line);
    let sheet = fs::read_to_string(path).unwrap();
    for part in [
        r#"<html lang="es">"#,
        r#"lang="fr""#,
        "Nombre",
        "soluciones de la ficha 1",
    ] {
        assert!(sheet.contains(part), "{part}: {sheet}");
    }
}
