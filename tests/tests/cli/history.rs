//! What `play` keeps, through pipes.

use std::{fs, thread};

use serde_json::{Value, json};

use crate::harness::{Link, MENU, Scratch, wordhoard};

const VERSION_1: &str = include_str!("../../samples/history-v1.jsonl");

/// A player's data folder.
#[derive(Default)]
pub(super) struct Home(Scratch);

impl Home {
    fn with(history: &str) -> Self {
        let home = Self::default();
        fs::create_dir_all(home.folder()).unwrap();
        fs::write(home.folder() + "/history.jsonl", history).unwrap();
        home
    }

    pub(super) fn folder(&self) -> String {
        let is_mac = cfg!(target_os = "macos");
        self.0.path(if is_mac {
            "Library/Application Support/wordhoard"
        } else {
            "wordhoard"
        })
    }

    fn history(&self) -> String {
        fs::read_to_string(self.folder() + "/history.jsonl").unwrap()
    }

    pub(super) fn command(&self, line: &str) -> std::process::Command {
        let mut command = wordhoard(&Vec::from_iter(line.split(' ')));
        command.envs(["XDG_DATA_HOME", "HOME"].map(|name| (name, self.0.path(""))));
        command
    }

    pub(super) fn run(&self, line: &str, input: &str) -> String {
        let keys = Scratch::default();
        let keys = fs::File::open(keys.file("keys", input)).unwrap();
        let output = self.command(line).stdin(keys).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub(super) fn stats(&self) -> Value {
        serde_json::from_str(&self.run("stats --json", "")).unwrap()
    }

    pub(super) fn games(&self) -> usize {
        self.stats()["games"].as_array().unwrap().len()
    }
}

#[test]
fn a_history_in_version_1_opens_whole() {
    // As an editor on Windows might save it, too.
    for text in [
        VERSION_1.into(),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")),
    ] {
        let home = Home::with(&text);
        let stats = home.stats();
        assert_eq!(stats["rival"], 6);
        assert_eq!(
            stats["games"],
            json!([
                {"game": "boggle", "date": "2026-12-23", "won": true, "board": "snrtoieleqttrsat", "points": 22},
                {"game": "daily", "date": "2027-03-01", "won": false, "board": "usetbzrtamoaasvd", "points": 2},
                {"game": "goblin", "date": "2026-12-24", "won": false, "word": "fusing"},
                {"game": "daily", "date": "2026-12-24", "won": false, "board": "qite", "points": 1},
                {"game": "boggle", "date": "2026-12-25", "won": false, "board": "[th]e/a./te", "points": 3},
            ])
        );
        assert!(
            home.run("stats", "")
                .contains("Best round    22 points\nLongest word  question\n")
        );
        let played = home.run(
            "play",
            "settings\ngoblin\n/quit\ndaily 2027-03-01\n/found\n",
        );
        for wanted in [
            "size 5x5 time 120 vocabulary basic rival 6",
            "11 wrong guesses",
            "sub          road\n",
        ] {
            assert!(played.contains(wanted), "{played}");
        }
        assert_eq!(home.history(), text);
    }
}

#[test]
fn only_play_writes() {
    let home = Home::default();
    home.run("boggle qi/te --rival 1", "\n");
    home.run("--keep-names", "boggle qi/te\n\ngoblin 6 1\n8\n");
    let nothing = json!({"streak": 0, "best_streak": 0, "rival": 3, "games": []});
    assert_eq!(home.stats(), nothing);
    assert!(fs::metadata(home.folder()).is_err());
    home.run(
        "--keep-names",
        "play boggle qi/te\nquite quiet\n\nboggle qi/te\n\nplay goblin 6 1\nq\n",
    );
    assert_eq!((home.games(), &home.stats()["rival"]), (2, &json!(4)));
}

#[test]
fn ten_words_of_todays_board_start_a_streak() {
    let home = Home::default();
    let words = todays_words(10);
    home.run("play daily", &words[..9].join("\n"));
    assert_eq!(home.stats()["streak"], 0);
    assert!(
        home.run("play daily", &words[9])
            .ends_with(" words, streak 1\n")
    );
    assert_eq!((home.games(), &home.stats()["streak"]), (1, &json!(1)));
}

#[test]
fn a_daily_word_outlives_a_killed_game() {
    let home = Home::default();
    let mut game = Link::piped(&mut home.command("play"));
    game.until(MENU);
    game.ask("daily 2027-03-01\nship\nzzz\n", "zzz: not");
    drop(game);
    assert!(
        home.run("play daily --date 2027-03-01", "ship\n")
            .contains("already found")
    );
}

#[test]
fn strange_and_torn_lines_are_kept_and_lose_nothing() {
    let strange =
        format!("{VERSION_1}{{\"version\":2,\"game\":\"boggle\"}}\n\u{1b}[2J\n{{\"game\":\"bog");
    let home = Home::with(&strange);
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| home.run("play", &"boggle qi/te\n\n".repeat(20)));
        }
    });
    assert!(home.history().starts_with(&(strange + "\n")));
    assert_eq!(home.games(), 5 + 60);
}

#[test]
fn a_folder_that_cannot_be_written_is_mentioned_once() {
    let home = Home::default();
    fs::create_dir_all(home.folder() + "/history.jsonl").unwrap();
    let played = home.run("play", "boggle qi/te\n\nagain\n\n");
    assert_eq!(played.matches("cannot be saved").count(), 1, "{played}");
    assert!(played.contains("against level 2"), "{played}");
}

/// The first words of today's board.
fn todays_words(count: usize) -> Vec<String> {
    let ending = Home::default().run("play daily", "/giveup\n");
    let words = ending.split_once("yours:\n").unwrap().1.split_whitespace();
    words.take(count).map(String::from).collect()
}

#[test]
fn two_windows_share_a_daily_board() {
    let (home, alone, words) = (Home::default(), Home::default(), todays_words(12));
    let mut windows = [(); 2].map(|()| Link::piped(&mut home.command("play daily")));
    windows
        .iter_mut()
        .for_each(|window| drop(window.until("score 0> ")));
    for (turn, word) in words.iter().enumerate() {
        windows[turn % 2].ask(format!("{word}\n"), &format!("({} of", turn + 1));
    }
    windows[0].ask(format!("{}\n", words[11]), "already found");
    alone.run("play daily", &words.join("\n"));
    assert_eq!(
        (home.stats(), &home.stats()["streak"]),
        (alone.stats(), &json!(1))
    );
}

#[test]
fn words_written_at_the_same_moment_all_count() {
    let step = |word| json!({"version": 1, "game": "daily", "date": "2027-03-01", "board": "qite", "points": 1, "word": word});
    let home = Home::with(&format!(
        "{}\n{}\n{}\n",
        step("tie"),
        step("quit"),
        step("tie")
    ));
    assert_eq!(home.stats()["games"][0]["points"], 2);
}

#[test]
fn days_to_come_leave_the_streak_alone() {
    let step = |year| json!({"version": 1, "game": "daily", "date": format!("{year}-01-01"), "board": "qite", "streak": true});
    let home = Home::with(&String::from_iter(
        (9000..9020).map(|year| format!("{}\n", step(year))),
    ));
    home.run("play daily", &todays_words(10).join("\n"));
    assert_eq!(home.stats()["streak"], 1);
}

#[test]
fn a_held_lock_does_not_stop_the_game() {
    let home = Home::with("");
    let held = fs::File::open(home.folder() + "/history.jsonl").unwrap();
    held.lock().unwrap();
    let mut game = Link::piped(&mut home.command("play"));
    game.ask("boggle qi/te\n\n", "Rival: ");
    assert_eq!(home.games(), 1);
}

#[test]
fn a_line_past_the_limit_is_passed_over() {
    let padded = VERSION_1.lines().next().unwrap().to_owned() + &" ".repeat(1 << 20);
    assert_eq!(
        Home::with(&format!("{padded}\n{VERSION_1}")).stats(),
        Home::with(VERSION_1).stats()
    );
}

#[test]
fn a_history_in_version_2_opens_whole() {
    let home = Home::with(include_str!("../../samples/history-v2.jsonl"));
    let stats = |player| home.run(&format!("stats --json --player {player}"), "");
    let zoe: Value = serde_json::from_str(&stats("ZOE\u{308}")).unwrap();
    assert_eq!(
        (&zoe["player"], &zoe["rival"], &zoe["hard_words"]),
        (&json!("Zoë"), &json!(2), &json!(["island"]))
    );
    assert_eq!(
        zoe["games"][0],
        json!({"game": "practice", "date": "2026-12-26", "won": false, "word": "island"})
    );
    assert!(stats("../bo").contains("fusing") && home.games() == 1);
    assert!(
        home.run("play --player zoë", "goblin\n")
            .contains("has 8 letters")
    );
}

#[test]
fn a_dash_is_the_player_with_no_name() {
    let home = Home::with(VERSION_1);
    assert_eq!(home.run("stats --player -", ""), home.run("stats", ""));
    home.run("play", "player Ann\n");
    home.run("play --player -", "settings size 6x6\n");
    let history = home.history();
    let last = history.lines().last().unwrap();
    assert!(last.starts_with(r#"{"version":1,"#) && last.contains(r#""size":"6x6""#));
}

#[test]
fn the_menu_spells_out_a_stored_control_code() {
    let game = r#"{"version":1,"game":"boggle","date":"2026-12-26","result":"won","board":"ab\u001b[2J","points":3}"#;
    let printed = Home::with(&format!("{game}\n")).run("play", "history\n");
    assert!(
        printed.contains(r"ab\u001b[2J") && !printed.contains('\x1b'),
        "{printed}"
    );
}

#[test]
fn players_take_turns_and_each_keeps_the_round() {
    let home = Home::default();
    home.run("play", "player Ann Lee\nsettings vocabulary basic\n");
    let turns = "\nquest tie\n\n\nquestion tie\n\n";
    let played = home.run("play together Bo Cy --board snrt/oiel/eqtt/rsat", turns);
    assert!(
        played.contains("Cy wins!\nBo: 1 word, 2 points\nCy: 1 word, 11 points\n"),
        "{played}"
    );
    assert!(!played.contains("equation"), "{played}");
    assert!(home.run("stats --player cy", "").contains("1 game, 1 won") && home.games() == 0);
    let played = home.run("play", "together ann lee, Bo handicap\n");
    assert!(
        played.contains("% of the basic words") && played.contains("% of the everyday words"),
        "{played}"
    );
}

#[test]
fn the_next_practice_starts_with_the_hard_words() {
    let home = Home::with(include_str!("../../samples/history-v2.jsonl"));
    let list = home.0.file("week.csv", "Word,Clue\nship,It sails.\nisland,Sea is all round it.\nMonday,It starts the week.\ncat,It purrs.\n");
    for _ in 0..5 {
        let played = home.run(&format!("play practice --player Zoë --dict {list}"), "");
        assert!(
            played.contains("Known: 0 of 4.\nClue: Sea is all round it.\n"),
            "{played}"
        );
    }
}
