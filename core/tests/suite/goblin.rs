//! The goblin's engine against naive models.

use std::{
    cell::Cell,
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
    ops::ControlFlow,
};

use proptest::prelude::*;
use wordhoard_core::{
    dictionary::Sorted,
    goblin::{
        self, Clues, Ending, Goblin, GoblinError, Reply, Settings, Strategy as Play, WordSource,
    },
    word::Word,
};

use crate::common::{MINI, list, seeded, with_pool, words};

fn settings(letters: usize, guesses: u32, strategy: Play) -> Settings {
    let mut settings = Settings::new(letters, guesses);
    (settings.repeats, settings.strategy, settings.effort) = (true, strategy, u32::MAX);
    settings
}

fn candidates(goblin: &Goblin<'_>) -> Vec<String> {
    let mut all = Vec::new();
    goblin.for_each_candidate(|word| all.push(word.to_string()));
    assert_eq!(all.len(), goblin.candidate_count());
    all
}

fn partition(list: &[String], letter: u8) -> BTreeMap<Vec<usize>, Vec<String>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for word in list {
        let places = word
            .match_indices(char::from(letter))
            .map(|(place, _)| place);
        parts
            .entry(places.collect())
            .or_default()
            .push(word.clone());
    }
    parts
}

/// Plain minimax.
#[derive(Default)]
struct Par(HashMap<Vec<String>, u32>);

impl Par {
    fn of(&mut self, list: &[String]) -> u32 {
        if let Some(&known) = self.0.get(list) {
            return known;
        }
        let splitting = (b'a'..=b'z').filter(|&letter| partition(list, letter).len() > 1);
        let par = splitting
            .map(|letter| self.after(list, letter))
            .min()
            .unwrap_or(0);
        self.0.insert(list.to_vec(), par);
        par
    }

    fn after(&mut self, list: &[String], letter: u8) -> u32 {
        let costs = partition(list, letter).into_iter();
        costs
            .map(|(places, part)| self.of(&part) + u32::from(places.is_empty()))
            .max()
            .unwrap()
    }
}

fn shuffled_letters() -> impl Strategy<Value = Vec<u8>> {
    Just(b"abcdefghij".to_vec()).prop_shuffle()
}

fn plays_as_the_model(
    source: &dyn WordSource,
    list: &[String],
    settings: Settings,
    guesses: &[u8],
    slots: usize,
) {
    let has_repeats = |word: &String| word.bytes().collect::<BTreeSet<_>>().len() < word.len();
    let mut left = list.to_vec();
    left.retain(|word| word.len() == settings.letters && (settings.repeats || !has_repeats(word)));
    with_pool(slots, |pool| {
        let Ok(mut goblin) = Goblin::new(source, pool, settings) else {
            return assert_eq!(left, [""; 0]);
        };
        for &letter in guesses {
            assert_eq!(candidates(&goblin), left);
            if goblin.ending().is_some() {
                break;
            }
            let parts = partition(&left, letter).into_iter();
            let (places, part) = parts
                .min_by_key(|(places, part)| (Reverse(part.len()), places.len(), places.clone()))
                .unwrap();
            assert_eq!(
                goblin.choose(letter).unwrap().places,
                places.iter().map(|place| 1 << place).sum::<u64>()
            );
            assert_eq!(
                goblin.guess(letter),
                Ok(if places.is_empty() {
                    Reply::Wrong
                } else {
                    Reply::Right
                })
            );
            left = part;
        }
        match goblin.guesses_left() {
            0 => assert_eq!(
                goblin.ending(),
                Some(Ending::GoblinWins(words(&left)[0].into()))
            ),
            _ => assert_eq!(
                (goblin.ending(), vec![goblin.clues().to_string()]),
                (Some(Ending::PlayerWins), left)
            ),
        }
    });
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn he_keeps_the_largest_partition_in_any_memory(
        mut list in list("[a-j]{3,5}", 900), letters in 3..=5_usize, lives in 1..9_u32,
        repeats: bool, guesses in shuffled_letters(), slots in 256..2000_usize,
    ) {
        let mut settings = Settings::new(letters, lives);
        settings.repeats = repeats;
        plays_as_the_model(&words(&list).as_slice(), &list, settings, &guesses, slots);
        list.sort();
        plays_as_the_model(&Sorted::build(&mut words(&list)), &list, settings, &guesses, slots);
    }

    #[test]
    fn the_longest_words_partition_too(list in list("a{30}[ab]{4}c{28}[ab]{2}", 40), guesses in shuffled_letters()) {
        let slots = goblin::pool_slots(words(&list), 0);
        plays_as_the_model(&words(&list).as_slice(), &list, settings(64, 9, Play::Largest), &guesses, slots);
    }

    #[test]
    fn par_is_plain_minimax(
        list in prop_oneof![list("[a-h]{2}", 25), list("[a-j]{3}", 18), list("[a-j]abc[a-e]ab[a-j]", 18)],
        slots in 512..3000_usize,
    ) {
        let source = words(&list);
        let par = with_pool(slots, |pool| goblin::par(&source.as_slice(), pool, settings(list[0].len(), 1, Play::Largest), |_| {}));
        assert_eq!(par.map(|par| (par.words, par.wrong_guesses)), Ok((list.len(), Par::default().of(&list))));
    }

    #[test]
    fn perfect_replies_and_hints_cost_what_minimax_says(list in list("[a-j][a-d][a-j]", 18), guesses in shuffled_letters()) {
        let (source, mut par) = (words(&list), Par::default());
        let source = source.as_slice();
        with_pool(4096, |pool| {
            let mut goblin = Goblin::new(&source, pool, settings(3, 26, Play::Perfect)).unwrap();
            for &letter in &guesses {
                if goblin.ending().is_some() {
                    break;
                }
                let (before, hint) = (candidates(&goblin), goblin.hint().expect("a game that goes on has a hint"));
                assert!(hint.exact && goblin.guessed().all(|guess| guess != hint.letter));
                assert_eq!(par.after(&before, hint.letter), par.of(&before));
                let is_wrong = goblin.guess(letter) == Ok(Reply::Wrong);
                assert_eq!(par.of(&candidates(&goblin)) + u32::from(is_wrong), par.after(&before, letter));
            }
            assert_eq!(goblin.ending(), Some(Ending::PlayerWins));
        });
    }

    #[test]
    fn a_starved_search_still_tells_the_truth(list in list("[a-j]{4}", 200), effort in 0..5000_u32, guesses in shuffled_letters()) {
        let (source, mut settings) = (words(&list), settings(4, 26, Play::Perfect));
        let source = source.as_slice();
        settings.effort = effort;
        with_pool(1664, |pool| {
            let mut goblin = Goblin::new(&source, pool, settings).unwrap();
            for &letter in &guesses {
                if goblin.ending().is_some() {
                    break;
                }
                let (before, hint) = (candidates(&goblin), goblin.hint().expect("a game that goes on has a hint"));
                assert!(before.iter().any(|word| word.contains(char::from(hint.letter))));
                goblin.guess(letter).unwrap();
                assert!(partition(&before, letter).into_values().any(|part| part == candidates(&goblin)));
            }
        });
    }
}

#[test]
fn a_fair_goblin_keeps_one_word_and_may_pick_any() {
    let list = words(&MINI);
    let list = list.as_slice();
    let play = |seed, guesses: &[u8], lives| {
        with_pool(512, |pool| {
            let mut goblin =
                Goblin::new(&list, pool, settings(6, lives, Play::Fair(seed))).unwrap();
            guesses.iter().for_each(|&guess| _ = goblin.guess(guess));
            match goblin.ending().unwrap() {
                Ending::PlayerWins => goblin.clues().to_string(),
                Ending::GoblinWins(word) => word.to_string(),
            }
        })
    };
    let mut picked = BTreeSet::new();
    for seed in 0..100 {
        let secret = play(seed, b"z", 1);
        assert_eq!(play(seed, b"abcdefghijklmnopqrstuvwxyz", 26), secret);
        assert_eq!(play(seed, secret.as_bytes(), 1), secret);
        picked.insert(secret);
    }
    assert_eq!(picked.len(), 8);
}

#[test]
fn only_a_new_wrong_printable_character_costs_a_guess() {
    let list = words(&MINI);
    let list = list.as_slice();
    with_pool(256, |pool| {
        let mut goblin = Goblin::new(&list, pool, Settings::new(6, 2)).unwrap();
        let replies = b" \x07\xe9Pp8".map(|guess| goblin.guess(guess).unwrap());
        assert_eq!(replies[..3], [Reply::Invalid; 3]);
        assert_eq!(replies[3..], [Reply::Right, Reply::Repeated, Reply::Wrong]);
        assert_eq!((goblin.guesses_left(), goblin.ending()), (1, None));
        goblin.guess(b'~').unwrap();
        assert_eq!(
            goblin.ending(),
            Some(Ending::GoblinWins(Word::new("peanut").unwrap().into()))
        );
        assert_eq!(goblin.guess(b'e'), Err(GoblinError::GameOver));
    });
}

#[test]
fn every_character_can_be_guessed_in_the_smallest_pool() {
    let list = words(&["z"]);
    let list = list.as_slice();
    with_pool(256, |pool| {
        let mut goblin = Goblin::new(&list, pool, Settings::new(1, 99)).unwrap();
        (0..=u8::MAX)
            .filter(|guess| !b"zZ".contains(guess))
            .for_each(|guess| _ = goblin.guess(guess).unwrap());
        assert_eq!(
            (goblin.guess(b'z'), goblin.guesses_left()),
            (Ok(Reply::Right), 99 - 67)
        );
    });
}

#[test]
fn impossible_games_do_not_start() {
    let list = words(&MINI);
    let list = list.as_slice();
    let start = |letters, guesses, slots| {
        with_pool(slots, |pool| {
            Goblin::new(&list, pool, Settings::new(letters, guesses)).err()
        })
    };
    for letters in [0, 5, 9, 65, usize::MAX] {
        assert_eq!(
            start(letters, 2, 256),
            Some(GoblinError::NoWords {
                letters,
                repeats: false
            })
        );
    }
    assert_eq!(start(6, 0, 256), Some(GoblinError::NoGuesses));
    assert_eq!(start(6, 2, 16), Some(GoblinError::PoolExhausted));
}

#[test]
fn a_source_that_changes_between_passes_causes_no_panic() {
    /// Gives all its words at first, and then only the first few that fit.
    struct Fickle<'a>(Vec<Word<'a>>, Cell<usize>, usize);

    impl WordSource for Fickle<'_> {
        fn for_each_fit(&self, clues: &Clues, visit: &mut dyn FnMut(Word<'_>) -> ControlFlow<()>) {
            let fitting = self.0.iter().copied().filter(|&word| clues.fits(word));
            let _ = fitting.take(self.1.replace(self.2)).try_for_each(visit);
        }
    }

    let list: Vec<String> = ('a'..='z')
        .flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")))
        .collect();
    for later in [0, 1, 20] {
        let source = Fickle(words(&list), Cell::new(usize::MAX), later);
        with_pool(512, |pool| {
            let mut goblin = Goblin::new(&source, pool, settings(2, 9, Play::Perfect)).unwrap();
            assert_eq!(goblin.hint().is_some(), later > 0);
            assert_eq!(goblin.candidate_count(), later);
            assert!(goblin.guess(b'b').is_ok());
        });
    }
}
