//! Sixty scripted players at one `wordhoard serve`, on loopback. Each types two words a second, a
//! key at a time.

mod common;

use std::{
    thread,
    time::{Duration, Instant},
};

use common::harness::{Browser, Evening, judged, run};
use nix::sys::resource::{UsageWho, getrusage};
use serde_json::json;
use wordhoard_core::random::Random;

const PLAYERS: u8 = 60;
/// One of the densest, so that everybody has new words to the end.
const BOARD: &str = "pers/latg/sine/ters";
const WORDS_EACH: usize = 120;
/// Of those, so that everybody has a total to check.
const OWN_WORDS: usize = 5;
const WORD_TIME: Duration = Duration::from_millis(500);

fn main() {
    let all = run(&["solve", BOARD], "").ok();
    let all = Vec::from_iter(
        all.lines()
            .filter_map(|line| line.split_whitespace().next()),
    );
    let all = Vec::from_iter(
        all.into_iter()
            .filter(|word| word.chars().all(char::is_lowercase)),
    );
    let (own, common) = all.split_at(OWN_WORDS * usize::from(PLAYERS));
    let mut random = Random::new(1);
    let sheets = Vec::from_iter((1..).zip(own.chunks(OWN_WORDS)).map(|(number, own)| {
        let others = std::iter::repeat_with(|| common[random.below(common.len() as u32) as usize]);
        let words = own.iter().copied().chain(others).take(WORDS_EACH);
        (
            format!("Player {number}"),
            Vec::from_iter(words.map(String::from)),
        )
    }));

    let mut evening = Evening::new(&["--board", BOARD, "--time", "66"]);
    let phones = Vec::from_iter(
        (1..)
            .zip(&sheets)
            .map(|(number, (name, _))| evening.join(number, name)),
    );
    let mut screen = evening.screen();
    screen.press("Start");
    let mut waits: Vec<Duration> = thread::scope(|scope| {
        let players = Vec::from_iter((0..).zip(phones).zip(&sheets).map(
            |((place, phone), (_, words))| {
                scope.spawn(move || play(phone, words, WORD_TIME * place / u32::from(PLAYERS)))
            },
        ));
        while screen.view["stage"] != "Closing" {
            screen.hear().unwrap();
        }
        players
            .into_iter()
            .flat_map(|player| player.join().unwrap())
            .collect()
    });
    let result = evening.result();
    screen.until_stage("Judged");
    drop(evening);
    // `solve` took less, and `judge` has yet to run.
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss();

    let totals = |result: &serde_json::Value| {
        let players = result["players"].as_array().unwrap().iter();
        Vec::from_iter(players.map(|player| player["points"].as_u64().unwrap()))
    };
    assert_eq!(totals(&result), totals(&judged(&[BOARD], &sheets)));
    waits.sort();
    let share = |percent: usize| waits[(waits.len() - 1) * percent / 100];
    println!("{} verdicts for {PLAYERS} players", waits.len());
    println!(
        "median {:.1?}, 99% within {:.1?}, slowest {:.1?}",
        share(50),
        share(99),
        share(100)
    );
    println!("peak memory {:.1} MiB", peak as f64 / 1024.0);
    let points: u64 = totals(&result).iter().sum();
    println!("every total is judge's: {points} points in all");
}

/// Returns how long each verdict took, from Enter to the page that shows it.
fn play(mut phone: Browser, words: &[String], head_start: Duration) -> Vec<Duration> {
    phone.until_stage("Playing");
    let (started, mut waits) = (Instant::now() + head_start, Vec::new());
    for (turn, word) in (0..).zip(words) {
        let keys = word.chars().map(String::from).chain(["Enter".into()]);
        for (step, key) in (0..).zip(keys) {
            let due = started + WORD_TIME * turn + WORD_TIME * step / (word.len() as u32 + 1);
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let sent = Instant::now();
            phone.ask(json!({ "key": key }));
            waits.extend((key == "Enter").then(|| sent.elapsed()));
        }
    }
    phone.until_stage("Judged");
    waits
}
