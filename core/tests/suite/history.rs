//! The fold, against a naive model.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::{
    history::{Bookmark, Career, Entry, Fact, Fault, Game, Journal, Record, Winner},
    play::{DailyOptions, Date, Kit, MemoryJournal, Name, Request, Wordhoard},
};

use crate::common::{Graded, run, seeded, with_pool};

const WINNERS: [Option<Winner>; 4] = [None, None, Some(Winner::Player), Some(Winner::Opponent)];

/// Days in a row, from the start of 2027.
fn day(number: usize) -> Date {
    let months = (1..=12).flat_map(|month| (1..=31).map(move |day| Date::new(2027, month, day)));
    months.flatten().nth(number).unwrap()
}

fn step(number: usize, board: &'static str) -> Record<'static> {
    let mut step = Record::new(Game::Daily);
    (step.date, step.board) = (Some(day(number)), Some(board));
    step
}

fn add(career: &mut Career<'_>, record: Record<'_>) -> bool {
    let (player, fact) = (None, Fact::Game(record));
    career.add(&Entry { player, fact })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn daily_boards_count_once_in_any_order(
        steps in vec((0..150_usize, select(&["qite", "tier"][..]), select(&WINNERS[..]), prop::bool::weighted(0.8)), 0..400),
        today in 1..160_usize,
    ) {
        with_pool(1 << 15, |pool| {
            let mut career = Career::new(pool, None, Some(day(today)));
            let (mut endings, mut kept) = (BTreeMap::new(), BTreeSet::new());
            for &(number, board, winner, keeps_streak) in &steps {
                let mut step = step(number, board);
                (step.winner, step.keeps_streak) = (winner, keeps_streak);
                assert_eq!(add(&mut career, step), !endings.contains_key(&(number, board)));
                let ending: &mut Option<Winner> = endings.entry((number, board)).or_default();
                *ending = ending.or(winner);
                kept.extend((keeps_streak && number <= today).then_some(number));
            }
            let run = |last: usize| (0..=last).rev().take_while(|day| kept.contains(day)).count() as u32;
            let won = endings.values().filter(|&&ending| ending == Some(Winner::Player));
            let profile = career.profile();
            assert_eq!(profile.won_and_played(Game::Daily), (won.count() as u32, endings.len() as u32));
            assert_eq!(profile.streak(Some(day(today))), run(today).max(run(today - 1)));
            assert_eq!(Some(profile.best_streak()), (0..160).map(run).max());
            for number in today.saturating_sub(34)..160 {
                assert_eq!(profile.has_kept_streak_on(day(number)), kept.contains(&number));
            }
        });
    }

    #[test]
    fn a_word_missed_in_hangman_is_hard_until_it_was_known_twice_running(
        answers in vec((select(&["a", "don't", "ice cream", "école", "four"][..]), any::<bool>()), 0..40),
    ) {
        with_pool(512, |pool| {
            let (mut career, mut hard) = (Career::new(pool, None, None), BTreeSet::new());
            for &(word, is_known) in &answers {
                let mut record = Record::new(Game::Practice);
                record.word = Some(word);
                record.winner = Some(if is_known { Winner::Player } else { Winner::Opponent });
                add(&mut career, record);
            }
            career.for_each_hard_word(&mut |word| assert!(hard.insert(word.to_owned())));
            let is_hard = |word: &&str| {
                let own = answers.iter().rev().filter(|answer| answer.0 == *word);
                own.take(2).any(|answer| !answer.1)
            };
            assert_eq!(hard, answers.iter().map(|answer| answer.0).filter(is_hard).map(String::from).collect());
        });
    }
}

#[test]
fn a_small_pool_is_enough_for_days_that_come_in_order() {
    with_pool(512, |pool| {
        let mut career = Career::new(pool, None, Some(day(299)));
        for number in 0..900 {
            let mut step = step(number / 3, "qite");
            step.keeps_streak = number % 3 > 0;
            add(&mut career, step);
        }
        assert_eq!(career.profile().won_and_played(Game::Daily), (0, 300));
        assert_eq!(career.profile().streak(Some(day(299))), 300);
        assert!(pool.available() >= 512 - 16);
    });
}

/// One journal for several windows, which counts the entries that it replays.
#[derive(Clone, Default)]
pub(crate) struct Shared(Rc<RefCell<(MemoryJournal, usize)>>);

impl Journal for Shared {
    fn append(&mut self, entry: &Entry<'_>) -> Result<(), Fault> {
        self.0.borrow_mut().0.append(entry)
    }

    fn replay(
        &mut self,
        bookmark: &mut Bookmark,
        visit: &mut dyn FnMut(&Entry<'_>),
    ) -> Result<(), Fault> {
        let (journal, replayed) = &mut *self.0.borrow_mut();
        journal.replay(bookmark, &mut |entry| {
            *replayed += 1;
            visit(entry);
        })
    }

    fn last_player(&mut self) -> Option<Name> {
        self.0.borrow_mut().0.last_player()
    }
}

/// Plays twelve words of today's board in turn, and returns the entries that were replayed.
fn share_a_board(slots: usize) -> usize {
    let (words, shared, calendar) = (Graded::built_in(), Shared::default(), || Some(day(0)));
    with_pool(slots, |pool| {
        let mut kit = Kit::new(words, words, pool);
        kit.calendar = &calendar;
        let mut journals = [shared.clone(), shared.clone()];
        let mut lines = ["player Zoë", "player ZOË"].into_iter();
        let mut windows = journals.each_mut().map(|journal| {
            let mut game = Wordhoard::new(kit, 1);
            game.keep_history_in(journal);
            run(&mut game, lines.next().unwrap()).unwrap();
            game.start(Request::Daily(DailyOptions::default())).unwrap();
            game
        });
        let (mut all, round) = (Vec::new(), windows[0].boggle().unwrap().round());
        (round.for_each_word(&mut |word, _| all.push(word.to_string()))).unwrap();
        for (turn, word) in all[..12].iter().enumerate() {
            windows[turn % 2].play(word.as_bytes()).unwrap();
            assert!(windows[1 - turn % 2].play(word.as_bytes()).is_err());
        }
        for game in &mut windows {
            let progress = game.daily().unwrap();
            assert_eq!((progress.found, progress.streak), (12, 1));
            assert_eq!(game.profile().won_and_played(Game::Daily), (0, 1));
            assert_eq!(game.player().unwrap().as_str(), "Zoë");
        }
    });
    shared.0.borrow().1
}

#[test]
fn two_windows_share_a_board_and_each_reads_an_entry_once() {
    assert_eq!(share_a_board(1 << 15), 2 * (1 + 12));
}

#[test]
fn with_a_small_pool_they_read_it_again() {
    assert!(share_a_board(512) > 2 * (1 + 12));
}
