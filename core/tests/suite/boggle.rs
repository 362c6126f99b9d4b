//! The solvers against a naive search, and the rules of a round.

use std::collections::BTreeSet;

use proptest::prelude::*;
use wordhoard_core::{
    boggle::{
        Board, BruteForce, Dice, Refusal, Round, Rules, Score, Scoring, Shape, Size, SolveError,
        Solver,
    },
    dictionary::{Hashed, Sorted, Trie, TrieNode},
    play::{BoggleOptions, Kit},
    random::Random,
};

use crate::{
    common::{list, seeded, with_pool, words},
    naive::{ANY_TILE, board, can_follow, is_on, tile},
};

fn rules() -> impl Strategy<Value = Rules> {
    let scoring = prop_oneof![
        Just(Scoring::Standard),
        Just(Scoring::Linear),
        Just(Scoring::Super)
    ];
    (1..5_usize, scoring).prop_map(|(shortest, scoring)| Rules::new(shortest, scoring))
}

/// The words, having checked each one's path and the total.
fn solve(solver: &dyn Solver, board: &Board, rules: Rules) -> Vec<String> {
    let (mut found, mut points) = (Vec::new(), 0);
    let score = solver.solve(board, rules, &mut |word, path| {
        let path: Vec<usize> = path.cells().collect();
        assert!((0..path.len()).all(|step| can_follow(board, &path[..step], path[step])));
        assert_eq!(
            path.iter()
                .map(|&cell| tile(board, cell))
                .collect::<String>(),
            word.as_str()
        );
        found.push(word.to_string());
        points += rules.points(word.len());
    });
    assert_eq!(
        score,
        Ok(Score {
            words: found.len() as u32,
            points
        })
    );
    found
}

fn naive(list: &[String], board: &Board, rules: Rules) -> Vec<String> {
    let mut found = list.to_vec();
    found.retain(|word| word.len() >= rules.min_length && is_on(board, word, &[]));
    found.sort();
    found
}

fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![
        board("[abcqu]", (5, 5)),
        board("[a-equ]", (11, 11)),
        board("[abq]", (1, 128)),
        board("[abq]", (64, 2)),
        board(ANY_TILE, (3, 3)),
        board(ANY_TILE, (6, 6)),
        board(r"[a-e.]|\[(ab|aa|bca|q)\]", (11, 11))
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn prefix_solvers_find_what_a_naive_search_does(list in list("([abcqu]|qu){1,6}", 100), board in any_board(), rules in rules()) {
        let mut arena = vec![TrieNode::EMPTY; Trie::nodes_needed(words(&list))];
        let expected = naive(&list, &board, rules);
        assert_eq!(solve(&Trie::build(words(&list), &mut arena).unwrap(), &board, rules), expected);
        assert_eq!(solve(&Sorted::build(&mut words(&list)), &board, rules), expected);
    }

    #[test]
    fn long_words_in_mazes_are_settled_rightly(list in list("a{4,13}b?a{0,3}", 12), board in prop_oneof![board("a|a|a|b|c", (4, 4)), board(r"a|a|b|\.|\[(aa|ab|aaa)\]", (4, 3))]) {
        let rules = Rules::default();
        assert_eq!(solve(&Sorted::build(&mut words(&list)), &board, rules), naive(&list, &board, rules));
    }

    #[test]
    fn brute_force_does_too(list in list("([abqu]|qu){1,5}", 100), board in board(ANY_TILE, (3, 3)), rules in rules()) {
        let mut table = vec![None; Hashed::slots_needed(list.len())];
        let hashed = Hashed::build(words(&list), &mut table).unwrap();
        assert_eq!(with_pool(128, |pool| solve(&BruteForce::new(hashed, pool), &board, rules)), naive(&list, &board, rules));
    }

    #[test]
    fn a_prefix_is_traced_into_its_last_tile_and_no_further(list in list("[abqu]{1,5}", 30), board in board(ANY_TILE, (3, 3))) {
        let endings = ["", "a", "b", "q", "u"];
        for typed in words(&list) {
            let goes_on = |one| endings.iter().any(|two| is_on(&board, &format!("{typed}{one}{two}"), &[]));
            let path = board.trace_prefix(typed).unwrap();
            assert_eq!(path.is_some(), endings.iter().any(goes_on), "{typed}");
            if let Some(path) = path {
                let tiles: Vec<String> = path.cells().map(|cell| tile(&board, cell)).collect();
                assert!(tiles.concat().starts_with(typed.as_str()));
                assert!(tiles[..tiles.len() - 1].concat().len() < typed.len());
            }
        }
    }

    #[test]
    fn mirror_images_share_a_canonical_form(board in prop_oneof![board("[a-c]", (4, 4)), board(ANY_TILE, (4, 4))]) {
        let tiles: Vec<String> = board.tiles().map(|tile| tile.to_string()).collect();
        let rows = tiles.chunks(board.size().columns()).map(|row| row.concat() + "/");
        let upside_down: Board = rows.rev().collect::<String>().parse().unwrap();
        let shape = Shape::from(board.size());
        assert_eq!(shape.canonical(&upside_down), shape.canonical(&board));
        assert!(shape.canonical(&board) <= board);
    }
}

#[test]
fn boards_of_one_letter_are_quick_to_settle() {
    let runs: Vec<String> = (3..=64).map(|len| "a".repeat(len)).collect();
    let mut runs = words(&runs);
    let runs = Sorted::build(&mut runs);
    let longest = |board: String| {
        solve(&runs, &board.parse().unwrap(), Rules::default())
            .last()
            .unwrap()
            .len()
    };
    assert_eq!(longest("a".repeat(36)), 36);
    assert_eq!(longest("a".repeat(121)), 64);
    assert_eq!(longest("aaaaabaaaaa/".repeat(11)), 55);
}

#[test]
fn a_hopeless_maze_is_an_error_not_a_hang() {
    // Three rooms meet at one cell, so a path can use only two of them.
    let rooms = [
        "aaaaabaaaaa/".repeat(5),
        "bbbbbabbbbb/".into(),
        "bbaaaaaaabb/".repeat(4),
    ]
    .concat();
    let run = ["a".repeat(64)];
    let outcome = Sorted::build(&mut words(&run)).solve(
        &rooms.parse().unwrap(),
        Rules::default(),
        &mut |_, _| {},
    );
    assert_eq!(outcome, Err(SolveError::Tangled));
}

#[test]
fn refusals_come_in_order_and_change_nothing() {
    let mut list = words(&["quit", "quite", "tie", "zoo"]);
    let list = Sorted::build(&mut list);
    with_pool(2, |pool| {
        let mut round =
            Round::new(&list, pool, "qi/te".parse().unwrap(), Rules::default()).unwrap();
        let mut play = |typed: &str| round.play(typed.as_bytes()).map(|find| find.points);
        assert_eq!(play("quite"), Ok(2));
        assert_eq!(play("zz"), Err(Refusal::TooShort));
        assert_eq!(play("quite"), Err(Refusal::AlreadyFound));
        assert_eq!(
            [play("zzz"), play("zoo"), play("qit"), play("t1e")],
            [Err(Refusal::NotOnTheBoard); 4]
        );
        assert_eq!(play("tei"), Err(Refusal::NotInTheDictionary));
        assert_eq!(play("quit"), Ok(1));
        assert_eq!(play("tie"), Err(Refusal::Failed(SolveError::PoolExhausted)));
        assert_eq!(
            round.score(),
            Score {
                words: 2,
                points: 3
            }
        );
    });
}

#[test]
fn seeded_rolls_never_change() {
    let roll = |dice: Dice, size: &str| {
        dice.roll(size.parse().unwrap(), &mut Random::new(1))
            .to_string()
    };
    assert_eq!(roll(Dice::New, "4x4"), "hertnoeazvbgpmfl");
    assert_eq!(roll(Dice::Classic, "3x4"), "eeos/hcha/wtbn");
    assert_eq!(
        roll(Dice::Big, "6x6"),
        "iepotfoaesdiuehafbeidvgenthneeflorqi"
    );
}

#[test]
fn a_roll_uses_each_die_once() {
    let mut random = Random::new(2);
    for (dice, size) in [
        (Dice::New, "4x4"),
        (Dice::Classic, "4x4"),
        (Dice::Big, "5x5"),
    ] {
        let boards = (0..3000).map(|_| dice.roll(size.parse().unwrap(), &mut random));
        let most_qs = boards
            .map(|board| {
                board
                    .letters()
                    .iter()
                    .filter(|&&letter| letter == b'q')
                    .count()
            })
            .max();
        assert_eq!(most_qs, Some(1));
    }
}

#[test]
fn the_super_dice_have_one_die_of_pairs_and_one_that_is_half_blank() {
    let (mut random, mut holes, mut pairs) = (Random::new(4), 0, BTreeSet::new());
    for _ in 0..400 {
        let board = Dice::Super.roll(Size::new(6, 6).unwrap(), &mut random);
        assert_eq!(board.to_string().parse(), Ok(board.clone()));
        let long = (0..36)
            .map(|cell| tile(&board, cell))
            .filter(|tile| tile.len() > 1);
        // The die of J, K, Qu, W, X and Z may add a second.
        assert!((1..=2).contains(&long.clone().count()), "{board}");
        pairs.extend(long);
        holes += board.tiles().filter(|tile| tile.is_hole()).count();
        assert!(
            !Dice::Super
                .roll(Size::new(1, 1).unwrap(), &mut random)
                .tile(0)
                .is_hole()
        );
    }
    assert!(pairs.iter().eq(["an", "er", "he", "in", "qu", "th"]));
    assert!((170..230).contains(&holes), "{holes}");
}

#[test]
fn super_scoring_gives_two_points_a_letter_from_nine() {
    let points = [3, 4, 7, 8, 9, 12].map(|len| Rules::new(4, Scoring::Super).points(len));
    assert_eq!(points, [0, 1, 5, 11, 18, 24]);
}

#[test]
fn a_deal_uses_every_cell_or_says_that_it_could_not() {
    let pairs: Vec<String> = ('a'..='m')
        .flat_map(|a| ('a'..='m').map(move |b| format!("{a}{b}")))
        .collect();
    let mut pairs = words(&pairs);
    let (pairs, rules) = (Sorted::build(&mut pairs), Rules::new(2, Scoring::Standard));
    let deal = |wanted| {
        let mut options = BoggleOptions::default();
        (options.size, options.min_words) = (Size::new(2, 2).ok(), Some(wanted));
        options.rules = rules;
        with_pool(256, |pool| {
            let dealer = Kit::new(&pairs, &pairs, pool).dealer_for(&options);
            dealer.best_roll(&mut Random::new(3)).unwrap()
        })
    };
    assert!(deal(1).is_good && deal(1).board.letters().iter().all(|&letter| letter <= b'm'));
    assert_eq!((deal(13).is_good, deal(13).words), (false, 12));
}
