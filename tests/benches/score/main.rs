//! `wordhoard score` beside a textbook scorer, whole process against whole process:
//! `cargo bench-score [LIST]`. The command inherits `WORDHOARD_SIMD`, which forces a lower level.

#[path = "../common/mod.rs"]
mod common;
mod textbook;

use std::{
    env,
    fs::{self, File},
    io,
    process::{Command, Stdio},
    time::Instant,
};

use nix::sys::resource::{UsageWho, getrusage};
use wordhoard_core::random::Random;

use crate::common::{
    chosen_words,
    harness::{Scratch, binary, run},
};

const REPEATS: usize = 5;

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    peak_kib: f64,
}

/// A command and the file of boards that it reads.
type Job<'a> = (&'a [&'a str], &'a str);

/// Runs a job under a fresh copy of this program, whose only child it then is.
fn measure((command, boards): Job<'_>, scores: &str) -> Cost {
    let mut meter = Command::new(env::current_exe().unwrap());
    meter
        .arg("--meter")
        .args(command)
        .stdin(File::open(boards).unwrap());
    let report = String::from_utf8(
        meter
            .stdout(File::create(scores).unwrap())
            .output()
            .unwrap()
            .stderr,
    )
    .unwrap();
    let (seconds, peak) = report.trim().split_once(' ').unwrap();
    Cost {
        seconds: seconds.parse().unwrap(),
        peak_kib: peak.parse().unwrap(),
    }
}

fn meter(program: &str, arguments: &[&str]) -> io::Result<()> {
    let began = Instant::now();
    assert!(
        Command::new(program)
            .args(arguments)
            .stderr(Stdio::null())
            .status()?
            .success()
    );
    eprintln!(
        "{} {}",
        began.elapsed().as_secs_f64(),
        getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss()
    );
    Ok(())
}

/// Prints the median ratios of `first`'s costs to `second`'s, from runs in turn.
fn compare(what: &str, first: Job<'_>, second: Job<'_>, must_agree: bool) {
    let scratch = Scratch::default();
    let outputs = [scratch.path("first"), scratch.path("second")];
    let mut runs: Vec<(Cost, Cost)> = (0..REPEATS)
        .map(|_| (measure(first, &outputs[0]), measure(second, &outputs[1])))
        .collect();
    assert!(
        !must_agree || fs::read(&outputs[0]).unwrap() == fs::read(&outputs[1]).unwrap(),
        "the scores differ"
    );
    let ratio = |(a, b): &(Cost, Cost)| a.seconds / b.seconds;
    runs.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    let median @ (a, b) = &runs[REPEATS / 2];
    let (time, memory) = (ratio(median), a.peak_kib / b.peak_kib);
    println!(
        "{what:<36}{time:7.2}x{memory:7.2}x   ({:.3} s, {:.1} MiB)",
        b.seconds,
        b.peak_kib / 1024.0
    );
}

fn benchmark() {
    // Fails at once, and says why, if the processor lacks the level.
    run(&["score"], "").ok();
    let level = env::var("WORDHOARD_SIMD").unwrap_or("best".into());
    println!("SIMD level: {level}");

    let scratch = Scratch::default();
    let words: Vec<String> = chosen_words()
        .iter()
        .map(|word| format!("{word}\n"))
        .collect();
    let list = scratch.file("list", words.concat());
    let prefixed =
        ('a'..='j').flat_map(|prefix| words.iter().map(move |word| format!("{prefix}{word}")));
    let long_list = scratch.file("long list", prefixed.collect::<String>());
    let roll = |size: &str, count: &str| {
        let boards = run(
            &["roll", "--size", size, "--count", count, "--seed", "1"],
            "",
        )
        .ok();
        scratch.file(&format!("{count} of {size}"), boards)
    };
    let mut random = Random::new(1);
    let near_the_best = (0..60_000).flat_map(|_| {
        let mut line = *b"perslatgsineters\n";
        (0..2).for_each(|_| line[random.below(16) as usize] = b'a' + random.below(26) as u8);
        line
    });
    let dense = scratch.file("dense", near_the_best.collect::<Vec<u8>>());
    let (rolled, many) = (roll("4x4", "200000"), roll("4x4", "2000000"));

    let six_by_six = roll("6x6", "15000");

    let (this, ours) = (env::current_exe().unwrap(), binary().to_str().unwrap());
    let textbook = &[this.to_str().unwrap(), "--textbook", &list];
    let score = |list, threads| [ours, "score", "--dict", list, "--threads", threads];
    let one_thread = &score(&list, "1");

    println!(
        "{:<36}{:>8}{:>8}   (the second's own)",
        "first against second", "time", "memory"
    );
    for (what, boards) in [
        ("rolled 4x4", &rolled),
        ("dense 4x4", &dense),
        ("rolled 5x5", &roll("5x5", "30000")),
        ("rolled 6x6", &six_by_six),
    ] {
        compare(
            &format!("textbook, ours: {what}"),
            (textbook, boards),
            (one_thread, boards),
            true,
        );
    }
    let tiles = [".", ".", "[th]", "[er]", "[q]", "[ing]"];
    let with_tiles = String::from_iter(fs::read_to_string(&rolled).unwrap().lines().map(|board| {
        let mut cells = Vec::from_iter((0..16).map(|cell| &board[cell..=cell]));
        for _ in 0..=random.below(3) {
            cells[random.below(16) as usize] = tiles[random.below(6) as usize];
        }
        cells.concat() + "\n"
    }));
    let with_tiles = scratch.file("tiles", with_tiles);
    let super_dice = run(
        &["roll", "--dice", "super", "--count", "15000", "--seed", "1"],
        "",
    )
    .ok();
    let super_dice = scratch.file("super", super_dice);
    let (json, few) = (
        &[one_thread, &["--json"][..]].concat(),
        roll("4x4", "20000"),
    );
    for (what, ours, plain) in [
        (
            "4x4 with holes and tiles, plain",
            (&one_thread[..], with_tiles.as_str()),
            &rolled,
        ),
        (
            "6x6 of the Super dice, plain",
            (one_thread, &super_dice),
            &six_by_six,
        ),
        ("--json, counts alone", (json, &few), &few),
    ] {
        compare(what, ours, (one_thread, plain), false);
    }
    let (solve, one) = (
        [ours, "solve", "perslatgsineters", "--dict", &list],
        scratch.file("one", "perslatgsineters\n"),
    );
    compare(
        "textbook, solve: one board",
        (textbook, &one),
        (&solve, &one),
        false,
    );
    // A proof reads no boards. The textbook's stand for its time, as a yardstick.
    let prove = |threads| {
        let proof = [ours, "prove", "--size", "3x3", "--at-least", "500"];
        [&proof[..], &["--dict", &list, "--threads", threads]].concat()
    };
    compare(
        "textbook on rolled 4x4, 3x3 proof",
        (textbook, &rolled),
        (&prove("1"), &one),
        false,
    );
    compare(
        "proof on one thread, two",
        (&prove("1"), &one),
        (&prove("2"), &one),
        true,
    );
    compare(
        "one thread, two",
        (one_thread, &many),
        (&score(&list, "2"), &many),
        true,
    );
    compare(
        "ten times the boards, once",
        (one_thread, &many),
        (one_thread, &rolled),
        false,
    );
    compare(
        "ten times the words, once",
        (&score(&long_list, "1"), &rolled),
        (one_thread, &rolled),
        false,
    );
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match *arguments.iter().map(String::as_str).collect::<Vec<&str>>() {
        ["--textbook", list] => textbook::score(list)?,
        ["--meter", program, ref arguments @ ..] => meter(program, arguments)?,
        _ => benchmark(),
    }
    Ok(())
}
