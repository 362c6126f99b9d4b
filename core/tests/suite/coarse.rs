//! What `play` keeps off its boards, and never says. Common words stand in for the coarse ones.

use std::ops::ControlFlow;

use wordhoard_core::{
    boggle::Board,
    dictionary::{Dictionary, PrefixDictionary, Sorted, Vocabulary},
    play::{Daily, Date, Kit, MemoryJournal, Sifted, Wordhoard},
    word::{Letters, Word},
};

use crate::{
    common::{Graded, run, with_pool, words, words_to_find},
    naive::is_on,
};

/// No list has the last.
const COARSE: [&str; 4] = ["ten", "toe", "sit", "tsa"];
const MATURE: [&str; 2] = ["tea", "one"];

struct Unfit<'a>(Sorted<'a>);

impl Dictionary for Unfit<'_> {
    fn grade(&self, word: Word<'_>) -> Option<Vocabulary> {
        let mature = MATURE.contains(&word.as_str()).then_some(Vocabulary::Clean);
        mature.or(self.0.grade(word))
    }
}

impl PrefixDictionary for Unfit<'_> {
    fn walk_graded(
        &self,
        first: Letters,
        shortest: usize,
        mut guide: impl FnMut(Word<'_>, Option<Vocabulary>) -> ControlFlow<(), Letters>,
    ) {
        (self.0).walk(first, shortest, |prefix, _| {
            guide(prefix, self.grade(prefix))
        });
    }
}

/// On a list of one's own, or else on the built-in one.
pub(crate) fn with_kit(list: &[&str], test: impl FnOnce(Kit<'_>)) {
    let (mut own, mut unfit) = (words(list), [words(&COARSE), words(&MATURE)].concat());
    let (own, unfit) = (Sorted::build(&mut own), Unfit(Sorted::build(&mut unfit)));
    with_pool(1 << 14, |pool| {
        let mut kit = match list {
            [] => Kit::new(Graded::built_in(), Graded::built_in(), pool),
            _ => Kit::new(&own, &own, pool),
        };
        kit.coarse = Some(&unfit);
        kit.is_own_list = !list.is_empty();
        let sifted = Sifted::of(&kit);
        (kit.words, kit.solver) = (&sifted, &sifted);
        test(kit);
    });
}

fn without_coarse(mut kit: Kit<'_>) -> Kit<'_> {
    kit.coarse = None;
    kit
}

fn dealt(game: &mut Wordhoard<'_>, line: &str) -> Board {
    run(game, line).unwrap();
    game.boggle().unwrap().round().board().clone()
}

fn spells(board: &Board, list: &[&str]) -> bool {
    list.iter().any(|word| is_on(board, word, &[]))
}

fn days() -> impl Iterator<Item = Date> {
    (1..=20).map(|day| Date::new(2027, 3, day).unwrap())
}

#[test]
fn a_deal_changes_just_when_it_spells_what_its_vocabulary_shuns() {
    let both = [&COARSE[..], &MATURE].concat();
    with_kit(&[], |kit| {
        let mut game = Wordhoard::new(kit, 1);
        let mut honest = Wordhoard::new(without_coarse(kit), 1);
        for (vocabulary, shunned) in [("basic", &both[..]), ("clean", &COARSE), ("full", &[])] {
            let sizes = ["4x4"; 12].into_iter().chain(["6x6 dice super", "11x11"]);
            for (seed, size) in sizes.enumerate() {
                let line = format!("boggle {seed} vocabulary {vocabulary} size {size}");
                let (board, old) = (dealt(&mut game, &line), dealt(&mut honest, &line));
                assert!(!spells(&board, shunned), "{line}: {board}");
                assert_eq!(board != old, spells(&old, shunned), "{line}");
            }
        }
    });
}

#[test]
fn the_plain_boggle_rolls_honest_dice_and_a_handicap_minds_the_youngest() {
    with_kit(&[], |kit| {
        let (mut journal, mut game) = (MemoryJournal::new(), Wordhoard::new(kit, 1));
        game.keep_history_in(&mut journal);
        let plain = game.read(b"boggle 1 size 9x9", false).unwrap();
        game.run(&plain).unwrap();
        assert!(spells(game.boggle().unwrap().round().board(), &COARSE));

        for line in ["player Bo", "settings vocabulary basic", "player Ann"] {
            run(&mut game, line).unwrap();
        }
        let board = dealt(&mut game, "together Ann Bo handicap seed 1 size 9x9");
        assert!(!spells(&board, &COARSE) && !spells(&board, &MATURE));
    });
}

#[test]
fn a_daily_board_is_clean_and_a_childs_differs_only_if_it_must() {
    with_kit(&[], |kit| {
        let mut game = Wordhoard::new(kit, 1);
        for day in days() {
            let [old, board] =
                [without_coarse(kit), kit].map(|kit| Daily::board(&kit, day).unwrap());
            assert!(!spells(&board, &COARSE), "{day}");
            assert_eq!(board != old, spells(&old, &COARSE), "{day}");
            assert_eq!(dealt(&mut game, &format!("daily date {day}")), board);
            assert!((30..=90).contains(&words_to_find(&game).len()), "{day}");

            let childs = dealt(&mut game, &format!("daily date {day} vocabulary basic"));
            assert!(!spells(&childs, &COARSE) && !spells(&childs, &MATURE));
            assert_eq!(childs != board, spells(&board, &MATURE), "{day}");
        }
    });
}

#[test]
fn a_daily_board_that_was_begun_is_kept_with_its_words() {
    with_kit(&[], |kit| {
        let (mut journal, mut kept) = (MemoryJournal::new(), 0);
        for line in days().map(|day| format!("daily date {day}")) {
            let mut before = Wordhoard::new(without_coarse(kit), 1);
            before.keep_history_in(&mut journal);
            let board = dealt(&mut before, &line);
            before.play(words_to_find(&before)[0].as_bytes()).unwrap();
            drop(before);

            let mut game = Wordhoard::new(kit, 1);
            game.keep_history_in(&mut journal);
            assert_eq!(dealt(&mut game, &line), board);
            assert_eq!(game.daily().unwrap().found, 1);
            kept += u32::from(spells(&board, &COARSE));
        }
        assert!(kept > 3);
    });
}

#[test]
fn a_short_lists_board_spells_a_shunned_word_only_inside_one_that_it_holds() {
    with_kit(&["net", "note", "seat", "stain", "tent", "toe"], |kit| {
        let mut game = Wordhoard::new(kit, 1);
        let lines = days().flat_map(|day| [format!("daily date {day}"), "boggle".into()]);
        for line in lines {
            let board = dealt(&mut game, &line);
            assert!(!spells(&board, &["toe", "sit", "tea", "one"]), "{board}");
            assert!(!spells(&board, &["ten"]) || spells(&board, &["tent", "net"]));
            assert!(!words_to_find(&game).is_empty());
        }
    });
}

#[test]
fn play_says_no_coarse_word_of_ones_own_list_unless_the_vocabulary_is_full() {
    with_kit(&["net", "ten", "toe"], |kit| {
        let (mut journal, mut game) = (MemoryJournal::new(), Wordhoard::new(kit, 1));
        game.keep_history_in(&mut journal);
        for (vocabulary, said) in [("everyday", 1), ("full", 3)] {
            run(&mut game, &format!("settings vocabulary {vocabulary}")).unwrap();
            run(&mut game, "boggle te/no rival 10").unwrap();
            let mut listed = 0;
            game.boggle().unwrap().review(&mut |_| listed += 1).unwrap();
            run(&mut game, "goblin 3").unwrap();
            game.tick(0);
            let held = game.goblin().unwrap().goblin().candidate_count();
            assert_eq!([listed, held], [said; 2]);
        }
        let plain = game.read(b"boggle te/no", false).unwrap();
        game.run(&plain).unwrap();
        assert_eq!(words_to_find(&game), ["net", "ten", "toe"]);
    });
}
