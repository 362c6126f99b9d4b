//! Imports, and players who are renamed or deleted.

use std::io::Cursor;

use wordhoard_core::{
    history::{Career, Profile},
    play::{Date, Game},
    pool::{Pool, ledger_len},
};
use wordhoard_history::{merge, read};

fn line(player: &str, rest: &str) -> String {
    format!("{{\"version\":2,\"player\":\"{player}\",{rest}}}\n")
}

fn settings(date: &str, size: &str, rival: u32) -> String {
    let date = if date.is_empty() {
        String::new()
    } else {
        format!(r#""date":"{date}","#)
    };
    line(
        "Ann",
        &format!(
            r#"{date}"settings":{{"size":"{size}","time":180,"vocabulary":"everyday","rival":{rival}}}"#
        ),
    )
}

fn game(kind: &str, date: &str, result: &str, level: u32) -> String {
    line(
        "Ann",
        &format!(
            r#""game":"{kind}","date":"{date}","result":"{result}","word":"fusing","points":{level},"level":{level}"#
        ),
    )
}

fn words(initials: &str, more: &str) -> String {
    let step = |initial| {
        line(
            "Ann",
            &format!(
                r#""game":"daily","date":"2027-03-01","board":"qite","word":"{initial}est"{more}"#
            ),
        )
    };
    initials.chars().map(step).collect()
}

fn merged(own: &str, imported: &str) -> String {
    let new = merge(own.as_bytes(), imported.as_bytes()).unwrap().lines;
    let all = own.to_owned() + str::from_utf8(&new).unwrap();
    assert_eq!(
        merge(all.as_bytes(), imported.as_bytes()).unwrap().lines,
        b""
    );
    all
}

fn profile(history: &str, player: &str) -> Profile {
    let (mut slots, mut ledger) = (vec![0; 4096], vec![0; ledger_len(4096)]);
    let pool = Pool::new(&mut slots, &mut ledger);
    let mut career = Career::new(&pool, player.parse().ok(), Date::new(2027, 3, 1).ok());
    let reading = read(Cursor::new(history), &mut |entry| _ = career.add(entry));
    assert_eq!(reading.unwrap().strays, 0);
    career.profile().clone()
}

fn levels(history: &str) -> (String, u32, u32) {
    let profile = profile(history, "Ann");
    (
        profile.preferences.size.to_string(),
        profile.preferences.rival,
        profile.guesses(6),
    )
}

#[test]
fn the_newer_settings_and_levels_hold_whichever_file_is_imported() {
    for [then, now] in [["2026-01-01", "2027-02-01"], ["", "2027-02-01"], ["", ""]] {
        let old = settings(then, "3x3", 9)
            + &game("boggle", "2026-01-02", "won", 9)
            + &game("goblin", "2026-01-02", "won", 4);
        let new = game("goblin", "2027-01-01", "lost", 10)
            + &settings(now, "5x5", 5)
            + &game("boggle", "2027-02-02", "lost", 5);
        for all in [
            merged(&new, &old),
            merged(&old, &new),
            merged("", &merged(&new, &old)),
        ] {
            assert_eq!(levels(&all), ("5x5".into(), 4, 11), "{all}");
            assert!(
                profile(&all, "Ann")
                    .recent_rounds()
                    .map(|round| round.0)
                    .eq([9, 5])
            );
        }
    }
}

#[test]
fn on_one_day_a_file_wins_only_if_it_goes_on_from_here() {
    let [own, other] = ["5x5", "6x6"].map(|size| settings("2027-03-01", size, 3));
    assert_eq!(levels(&merged(&own, &other)).0, "5x5");
    assert_eq!(levels(&merged(&own, &(own.clone() + &other))).0, "6x6");
}

#[test]
fn a_player_who_has_just_been_added_takes_their_old_settings() {
    let own = settings("", "4x4", 3) + &words("a", "");
    assert_eq!(
        levels(&merged(&own, &settings("", "6x6", 8))),
        ("6x6".into(), 8, 10)
    );
}

#[test]
fn words_of_the_day_from_two_devices_make_a_streak() {
    for (other, more, streak) in [
        ("ghijkl", "", 1),
        ("defghi", "", 0),
        ("ghijkl", r#","late":true"#, 0),
    ] {
        let (own, other) = (words("abcdef", ""), words(other, more));
        assert_eq!(profile(&merged(&own, &other), "Ann").best_streak(), streak);
        let new = merge(own.as_bytes(), other.as_bytes()).unwrap();
        assert_eq!((new.games, new.players), (0, vec!["Ann".parse().ok()]));
    }
}

#[test]
fn a_files_renamings_and_deletions_touch_only_its_own_games() {
    let [first, second] = ["2027-01-01", "2027-01-02"].map(|date| game("boggle", date, "won", 3));
    let renamed = second.clone() + &line("Ann", r#""event":"renamed","to":"Anna""#);
    let deleted = second.clone() + &line("Ann", r#""event":"deleted""#);
    let rounds = |all: String| {
        ["Ann", "Anna"].map(|name| profile(&all, name).won_and_played(Game::Boggle).1)
    };
    assert_eq!(rounds(merged(&first, &renamed)), [1, 1]);
    assert_eq!(rounds(merged(&first, &deleted)), [1, 0]);
    assert_eq!(rounds(merged(&renamed, &second)), [0, 1]);
    assert_eq!(rounds(merged(&deleted, &second)), [1, 0]);
}
