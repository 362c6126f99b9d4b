//! How often a careful player wins, and how long the search takes: `cargo bench-goblin [LIST]`.

mod common;

use std::time::{Duration, Instant};

use wordhoard_core::{
    goblin::{self, Goblin, Settings, Strategy},
    play::GoblinOptions,
    pool::{Pool, ledger_len},
    random::Random,
    word::{Letters, Word},
};

use crate::common::chosen_words;

const GAMES: usize = 500;
/// The careful player guesses one of this many commonest letters among the words that fit.
const CHOICES: usize = 3;

fn careful_guess(goblin: &Goblin<'_>, random: &mut Random) -> u8 {
    let mut counts = [0_usize; 128];
    let guessed: Letters = goblin.guessed().collect();
    goblin.for_each_candidate(|word| {
        (Letters::from(word) - guessed)
            .iter()
            .for_each(|letter| counts[usize::from(letter)] += 1)
    });
    let mut letters: Vec<u8> = (b'a'..=b'z')
        .filter(|&letter| counts[usize::from(letter)] > 0)
        .collect();
    letters.sort_by_key(|&letter| usize::MAX - counts[usize::from(letter)]);
    letters[random.below(letters.len().min(CHOICES) as u32) as usize]
}

fn wrong_guesses(mut goblin: Goblin<'_>, random: &mut Random) -> u32 {
    let allowed = goblin.guesses_left();
    while goblin.ending().is_none() {
        goblin.guess(careful_guess(&goblin, random)).unwrap();
    }
    allowed - goblin.guesses_left()
}

/// The slowest hint or perfect reply in a careful game, and the fewest words with an inexact hint.
fn search_costs(mut goblin: Goblin<'_>, random: &mut Random) -> (Duration, Option<usize>) {
    let (mut slowest, mut fewest_inexact) = (Duration::ZERO, None);
    while goblin.ending().is_none() {
        let (guess, began) = (careful_guess(&goblin, random), Instant::now());
        if !goblin.hint().unwrap().exact {
            fewest_inexact = Some(goblin.candidate_count());
        }
        let hinting = began.elapsed();
        goblin.guess(guess).unwrap();
        slowest = slowest.max(hinting).max(began.elapsed() - hinting);
    }
    (slowest, fewest_inexact)
}

fn main() {
    let list = chosen_words();
    let words: Vec<Word<'_>> = list.iter().collect();
    let words = words.as_slice();
    let mut random = Random::new(1);
    let len = goblin::pool_slots(list.iter(), 1 << 21);
    let (mut slots, mut ledger) = (vec![0; len], vec![0; ledger_len(len)]);
    let desktop = (Pool::new(&mut slots, &mut ledger), Settings::DESKTOP_EFFORT);
    let (mut slots, mut ledger) = ([0; 1664], [0; ledger_len(1664)]);
    let microbit = (
        Pool::new(&mut slots, &mut ledger),
        Settings::MICROCONTROLLER_EFFORT,
    );

    println!(
        "letters  guesses  wins with one fewer, those, one more  slowest search  fewest words inexact: desktop, micro:bit"
    );
    for letters in 2..=12 {
        let mut settings = Settings::new(letters, 26);
        let games = (0..GAMES).map_while(|_| Goblin::new(&words, &desktop.0, settings).ok());
        let costs: Vec<u32> = games
            .map(|goblin| wrong_guesses(goblin, &mut random))
            .collect();
        if costs.is_empty() {
            continue;
        }
        let mut options = GoblinOptions::default();
        options.letters = Some(letters);
        let (_, guesses) = options.letters_and_guesses();
        let wins =
            |guesses: u32| 100 * costs.iter().filter(|&&cost| cost < guesses).count() / GAMES;

        settings.strategy = Strategy::Perfect;
        let mut search = |(pool, effort): &(Pool<'_, u32>, u32), games: usize| {
            settings.effort = *effort;
            let costs = (0..games)
                .map(|_| search_costs(Goblin::new(&words, pool, settings).unwrap(), &mut random));
            let (times, sizes): (Vec<_>, Vec<_>) = costs.unzip();
            let fewest = sizes.into_iter().flatten().min();
            (
                times.into_iter().max().unwrap(),
                fewest.map_or("-".into(), |words| words.to_string()),
            )
        };
        let ((slowest, on_desktop), (_, on_board)) = (search(&desktop, 3), search(&microbit, 100));
        let [fewer, those, more] = [guesses - 1, guesses, guesses + 1].map(wins);
        println!(
            "{letters:7}{guesses:9}{fewer:20}%{those:6}%{more:9}%{slowest:16.2?}{on_desktop:>31}{on_board:>11}"
        );
    }
}
