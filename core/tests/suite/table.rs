//! The judge, and boards made from words, against naive models.

use std::cmp::Reverse;

use proptest::{collection::vec, prelude::*};
use wordhoard_core::{
    boggle::{
        Board, Judge, Made, MakeError, Maker, Refusal, Rules, Size, Solver, Verdict,
        board_from_list,
    },
    dictionary::Sorted,
    random::Random,
};

use crate::{
    common::{list, seeded, with_pool, words},
    naive::{ANY_TILE, board, is_on},
};

const SPELLING: [&str; 10] = [
    "because",
    "february",
    "wednesday",
    "necessary",
    "separate",
    "library",
    "believe",
    "island",
    "rhythm",
    "tomorrow",
];

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn naive_verdict(
    board: &Board,
    list: &[String],
    sheets: &[Vec<String>],
    player: usize,
    line: usize,
) -> Verdict {
    let word = &sheets[player][line];
    if word.len() < 3 {
        Verdict::Refused(Refusal::TooShort)
    } else if !is_on(board, word, &[]) {
        Verdict::Refused(Refusal::NotOnTheBoard)
    } else if !list.contains(word) {
        Verdict::Refused(Refusal::NotInTheDictionary)
    } else if sheets[player][..line].contains(word) {
        Verdict::Refused(Refusal::AlreadyFound)
    } else if sheets.iter().filter(|sheet| sheet.contains(word)).count() > 1 {
        Verdict::Shared
    } else {
        Verdict::Scores(Rules::default().points(word.len()))
    }
}

/// Makes a board of `size`, or else the smallest, and checks that it holds the words.
fn make(
    given: &[&str],
    size: Option<Size>,
    wanted: &[&str],
    unwanted: &[&str],
    seed: u32,
) -> Result<Made, MakeError> {
    let (order, mut wanted, mut unwanted) = (words(given), words(wanted), words(unwanted));
    let (wanted, unwanted) = (Sorted::build(&mut wanted), Sorted::build(&mut unwanted));
    let maker = Maker::new(&order, &wanted, &unwanted, Rules::default())?;
    let made = match size {
        Some(size) => maker.of_size(size, &mut Random::new(seed)),
        None => maker.smallest(&mut Random::new(seed), &mut |_| {}),
    }?;
    assert!(
        given.iter().all(|word| is_on(&made.board, word, &[])),
        "{made:?}"
    );
    assert!(made.board.tiles().all(|tile| !tile.is_hole()), "{made:?}");
    assert_eq!(made.board.to_string().parse().as_ref(), Ok(&made.board));
    Ok(made)
}

/// Every 2×3 board of `a`, `b` and `c`.
fn all_small_boards() -> impl Iterator<Item = Board> {
    (0..3_usize.pow(6)).map(|number| {
        let letters: String = (0..6)
            .map(|cell| ['a', 'b', 'c'][number / 3_usize.pow(cell) % 3])
            .collect();
        format!("2 3\n{letters}").parse().unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_judge_follows_the_printed_rules(
        board in board(ANY_TILE, (4, 4)), list in list("[ab]{2,5}", 50), sheets in vec(vec("[ab]{2,4}|[abq?]{0,6}", 0..25), 1..4),
    ) {
        let mut known = words(&list);
        let known = Sorted::build(&mut known);
        with_pool(1024, |pool| {
            let mut judge = Judge::new(&known, pool, board.clone(), Rules::default()).unwrap();
            sheets.iter().for_each(|sheet| judge.hand_in(sheet).unwrap());
            for (player, sheet) in sheets.iter().enumerate() {
                let mut marker = judge.marker().unwrap();
                for (line, word) in sheet.iter().enumerate() {
                    assert_eq!(marker.mark(word.as_bytes()), Ok(naive_verdict(&board, &list, &sheets, player, line)));
                }
            }
            let (mut best, mut expected) = (Vec::new(), list.clone());
            judge.best_missed(&known, &mut |word, _| best.push(word.to_string())).unwrap();
            expected.retain(|word| word.len() > 2 && is_on(&board, word, &[]) && !sheets.concat().contains(word));
            expected.sort_by_key(|word| (Reverse(word.len()), word.clone()));
            expected.truncate(5);
            assert_eq!(best, expected);
        });
    }

    #[test]
    fn a_board_is_made_exactly_when_there_is_one(list in list("[abc]{3,5}", 5), seed: u32) {
        let given: Vec<&str> = list.iter().map(String::as_str).collect();
        let exists = all_small_boards().any(|board| given.iter().all(|word| is_on(&board, word, &[])));
        match make(&given, Some(size("2x3")), &[], &[], seed) {
            Ok(_) => assert!(exists),
            Err(MakeError::Impossible(_) | MakeError::TooManyLetters(..)) => assert!(!exists),
            Err(error) => panic!("{error}"),
        }
    }

    #[test]
    fn any_words_fit_some_square(list in list("([a-eq]|qu){1,6}", 3), seed: u32) {
        let given: Vec<&str> = list.iter().map(String::as_str).collect();
        let size = make(&given, None, &[], &[], seed).unwrap().board.size();
        assert!(size.rows() == size.columns() && size.rows() <= 4);
    }
}

#[test]
fn the_most_points_win_and_ties_are_shared() {
    assert!(Judge::winners(&[3, 7, 0, 7]).eq([1, 3]));
    assert_eq!(Judge::winners(&[0, 0]).count(), 0);
}

#[test]
fn a_week_of_spelling_words_fits_and_a_seed_repeats() {
    let made = make(&SPELLING, Some(size("6x6")), &[], &[], 1).unwrap();
    assert_eq!(make(&SPELLING, Some(size("6x6")), &[], &[], 1), Ok(made));
    let longest = "abcdefghijklmnop".repeat(4);
    assert!(make(&[&longest], Some(size("8x8")), &[], &[], 1).is_ok());
    assert!(make(&[&longest], Some(size("1x64")), &[], &[], 1).is_ok());
}

#[test]
fn words_that_cannot_fit_are_told_from_words_that_did_not() {
    let refusal = |given: &[&str], text| make(given, Some(size(text)), &[], &[], 1).unwrap_err();
    assert_eq!(
        refusal(&["quick", "anna"], "2x2"),
        MakeError::TooManyLetters(size("2x2"), 8)
    );
    assert_eq!(
        refusal(&["ab", "bc", "ca"], "1x3"),
        MakeError::Impossible(size("1x3"))
    );
    assert_eq!(refusal(&["a"; 257], "2x2"), MakeError::TooManyWords);
}

#[test]
fn spare_cells_give_wanted_words_and_nothing_gives_unwanted_ones() {
    for seed in 0..10 {
        let made = make(
            &["tea"],
            Some(size("3x3")),
            &["teas", "team", "tear"],
            &["eat", "ate", "eta", "seat"],
            seed,
        )
        .unwrap();
        assert!(
            ["teas", "team", "tear"]
                .iter()
                .any(|word| is_on(&made.board, word, &[]))
        );
        assert!(
            ["eat", "ate", "eta", "seat"]
                .iter()
                .all(|word| !is_on(&made.board, word, &[]))
        );
    }
}

#[test]
fn a_board_grows_to_lose_an_unwanted_word_but_not_one_inside_a_given_word() {
    let outcome = |size, unwanted| {
        let made = make(&["stop"], size, &[], &[unwanted], 1).unwrap();
        (made.board.size().rows(), made.unwanted)
    };
    assert_eq!(outcome(Some(size("2x2")), "post"), (2, 1));
    assert_eq!(outcome(None, "post"), (3, 0));
    assert_eq!(outcome(None, "pot"), (2, 0));
}

#[test]
fn a_short_list_gives_a_board_with_several_of_its_words() {
    let found = |list: &[&str], text, seed| {
        let mut list = words(list);
        let (list, rules) = (Sorted::build(&mut list), Rules::default());
        let board = board_from_list(&list, rules, size(text), &mut Random::new(seed))?;
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        Some(list.solve(&board, rules, &mut |_, _| {}).unwrap().words)
    };
    for seed in 0..10 {
        assert!(found(&SPELLING, "4x4", seed) >= Some(3));
        assert_eq!(found(&SPELLING, "8x8", seed), Some(10));
        assert_eq!(found(&["iraq", "quiz", "it"], "3x3", seed), Some(2));
        assert_eq!(found(&["uncopyrightables"], "4x4", seed), Some(1));
    }
    assert_eq!(found(&SPELLING, "2x2", 1), None);
}

#[test]
fn a_size_that_fails_names_one_that_would_do() {
    let (given, none) = (
        words(&["happy", "birthday", "anna"]),
        Sorted::build(&mut []),
    );
    let maker = Maker::new(&given, &none, &none, Rules::default()).unwrap();
    let order = |asked| Ok(maker.to_order(asked, 1, &mut |_| {})?.board.size());
    assert_eq!(order(None), Ok(size("4x4")));
    assert_eq!(order(Some(size("3x6"))), Ok(size("3x6")));
    let too_many = MakeError::TooManyLetters(size("3x3"), 13);
    assert_eq!(order(Some(size("3x3"))), Err((too_many, Some(size("4x4")))));
}

#[test]
fn spare_cells_give_everyday_words_if_there_are_some_and_never_coarse_ones() {
    use wordhoard_core::dictionary::Vocabulary::{Basic, Clean, Everyday, Full};
    let filling =
        |clean, chosen| Maker::filling(std::iter::repeat_n(Clean, clean).chain([Basic]), chosen);
    assert_eq!([8, 9].map(|clean| filling(clean, None)), [Everyday, Clean]);
    assert_eq!(
        [Basic, Full].map(|chosen| filling(9, Some(chosen))),
        [Basic, Clean]
    );
}
