//! `serve`, on loopback. `tests/page/party.js` tries it in a browser.

use std::io::{Read, Write};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::json;
use tungstenite::Message;

use super::refused;
use crate::harness::{Evening, Scratch, judged};

const BOARD: &str = "snrt/oiel/eqtt/rsat";

fn sheet(name: &str, words: &str) -> (String, Vec<String>) {
    (name.into(), words.split(' ').map(String::from).collect())
}

#[test]
fn a_round_is_what_judge_says_of_it() {
    for rules in [
        &[][..],
        &[
            "--keep-shared",
            "--scoring",
            "100,400,800",
            "--min-length",
            "4",
        ],
    ] {
        let rules = [rules, &["--vocabulary", "clean"]].concat();
        let mut evening = Evening::new(&[&["--board", BOARD, "--untimed"], &rules[..]].concat());
        let sheets = [
            sheet("Ann", "quest sitter tire"),
            sheet("Zoë", "squire sitter"),
        ];
        // The second name's accent comes apart from its letter.
        let mut phones = [evening.join(1, "Ann"), evening.join(2, "Zoe\u{308}")];
        let mut screen = evening.screen();
        screen.press("Start");
        for (phone, (_, words)) in phones.iter_mut().zip(&sheets) {
            phone.until_stage("Playing");
            words.iter().for_each(|word| phone.enter(word));
        }
        screen.end_round();
        assert_eq!(
            evening.result(),
            judged(&[&[BOARD], &rules[..]].concat(), &sheets)
        );
    }
}

#[test]
fn input_is_taken_once_and_only_in_its_own_round() {
    let mut evening = Evening::new(&["--board", BOARD, "--untimed"]);
    let (mut ann, mut screen) = (evening.join(1, "Ann"), evening.screen());
    screen.press("Start");
    ann.until_stage("Playing");
    ann.ask(json!({ "paste": "ques" }));
    drop(ann);

    // She never heard that it was taken.
    let mut ann = evening.phone(1);
    ann.count -= 1;
    ann.tell(json!({ "paste": "ques" }));
    ann.enter("t");
    assert!(ann.shows("quest +2"));
    ann.view["round"] = 0.into();
    ann.enter("sitter");
    assert!(!ann.shows("sitter +"));
    screen.end_round();
    assert_eq!(evening.result()["players"][0]["points"], 2);
}

#[test]
fn a_short_list_makes_the_boards_and_real_words_are_a_bonus() {
    let scratch = Scratch::default();
    let list = scratch.file("week.txt", "island\nknight\nrhythm\n");
    let mut evening = Evening::new(&[&list, "--untimed", "--seed", "7"]);
    let (mut ann, mut screen) = (evening.join(1, "Ann"), evening.screen());
    screen.press("Start");
    ann.until_stage("Playing");
    for word in ["island", "knight", "rhythm", "land", "night"] {
        ann.enter(word);
    }
    assert!(ann.shows("bonus"), "{}", ann.view);
    screen.end_round();
    assert!(evening.result()["players"][0]["points"].as_u64() >= Some(4));
}

#[test]
fn a_request_with_no_key_or_from_another_site_gets_nothing() {
    let evening = Evening::new(&[]);
    let answer = |path: &str, more: &str| {
        let (mut stream, mut answer) = (evening.connect(), String::new());
        write!(
            stream,
            "GET /{path} HTTP/1.1\r\nHost: {}\r\n{more}\r\n",
            evening.place
        )
        .unwrap();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].to_owned(), body.to_owned())
    };
    let (status, page) = answer(&evening.join_key, "");
    assert!(status == "200" && page.contains("<main") && !page.contains(&evening.screen_key));
    let upgrade = "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
        Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
    let foreign = format!("{upgrade}Origin: http://localhost:1\r\n");
    assert_eq!(
        answer(&evening.join_key, &foreign),
        ("403".into(), "".into())
    );
    for (path, more) in [("", upgrade), ("../Cargo.toml", "")] {
        assert_eq!(answer(path, more), ("404".into(), "".into()));
    }
}

#[test]
fn a_client_past_a_limit_is_refused_and_the_round_goes_on() {
    let mut evening = Evening::new(&["--board", BOARD, "--untimed"]);
    let mut seated = Vec::from_iter((1..=64).map(|it| evening.join(it, &format!("Pupil {it}"))));
    assert!(seated[63].shows("Hello, Pupil 64"));
    assert!(evening.join(65, "Late").shows("the party is full"));
    // These never read again.
    let (mut ann, mut screen) = (seated.remove(0), evening.screen());
    screen.press("Start");

    let idlers = Vec::from_iter((0..140).map(|_| evening.connect()));
    assert_eq!((&idlers[0]).read(&mut [0]).unwrap(), 0);
    let paste = |len| json!({ "number": 1, "round": 1, "input": { "paste": "x".repeat(len) } });
    for messages in [
        vec![paste(17_000)],
        vec![paste(2000); 3],
        vec![json!("nonsense")],
    ] {
        let mut rude = evening.phone(66);
        messages.iter().for_each(|message| rude.send(message));
        let mut heard = std::iter::from_fn(|| rude.socket.read().ok());
        let close = heard.find_map(|message| match message {
            Message::Close(frame) => Some(u16::from(frame?.code)),
            _ => None,
        });
        assert_eq!(close, Some(1008));
    }

    drop(ann);
    (ann, screen) = (evening.phone(1), evening.screen());
    ann.until_stage("Playing");
    ann.enter("quest");
    screen.end_round();
    let result = evening.result();
    assert_eq!(result["winners"], json!(["Pupil 1"]));
    assert_eq!(result["players"].as_array().unwrap().len(), 64);
}

#[test]
fn ctrl_c_tells_the_phones() {
    let mut evening = Evening::new(&["--messages", "de"]);
    let mut phones = [evening.join(1, "Ann"), evening.phone(2)];
    refused(&format!("serve --listen {}", evening.place), 1, "in use");
    refused("serve --listen 127.0.0.1:0 --rival 3", 2, "no rival");
    kill(Pid::from_raw(evening.server.id() as i32), Signal::SIGINT).unwrap();
    for phone in &mut phones {
        phone.until(|phone| phone.shows("Die Party ist vorbei"));
    }
    assert_eq!(evening.server.wait().unwrap().code(), Some(130));
}
