//! Proofs, against scoring every board.

use std::{cell::Cell, collections::BTreeSet, ops::ControlFlow};

use proptest::prelude::*;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Proof, Rules, Scoring, Shape, Solver, Spelling},
    dictionary::Sorted,
    random::Random,
};

use crate::common::{list, seeded, words};

/// Every board with these letters where `pattern` has an x.
fn boards(pattern: &str, letters: &str) -> Vec<String> {
    pattern.chars().fold(vec![String::new()], |starts, cell| {
        let own = cell.to_string();
        let choices = if cell == 'x' { letters } else { &own };
        let longer = |start| choices.chars().map(move |c| format!("{start}{c}"));
        starts.iter().flat_map(longer).collect()
    })
}

fn with_proof<T>(
    list: &[String],
    rules: Rules,
    shape: Shape,
    least: u32,
    test: impl FnOnce(&Proof<'_>) -> T,
) -> T {
    let mut room = vec![Spelling::default(); list.len()];
    test(
        &Proof::new(
            &Alphabet::ENGLISH,
            words(list),
            rules,
            shape,
            least,
            &mut room,
        )
        .unwrap(),
    )
}

fn survivors(proof: &Proof<'_>, scratch_len: usize) -> Vec<Board> {
    let (mut scratch, mut boards) = (vec![0; scratch_len], Vec::new());
    for class in proof.classes() {
        let flow = proof.search(class, &mut scratch, &mut |board| {
            boards.push(proof.shape().canonical(board));
            ControlFlow::Continue(())
        });
        assert!(flow.is_continue());
    }
    boards
}

fn rules() -> impl Strategy<Value = Rules> {
    let scorings = [Scoring::Standard, Scoring::Linear, Scoring::Super];
    (1..5_usize, 0..5_usize).prop_map(move |(shortest, scoring)| match scorings.get(scoring) {
        Some(&scoring) => Rules::new(shortest, scoring),
        None => {
            // The second is worth more than a bound can hold.
            let points = [[9, 0, 400, 2], [1001, 65_535, 7, 30_000]][scoring - scorings.len()];
            (Rules::new(shortest, Scoring::Standard).with_point_list(&points)).unwrap()
        }
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_board_is_missed_or_given_twice(
        list in list("([abc]|qu|q){1,6}", 700),
        pattern in prop::sample::select(
            &["x", "xx/xx", "xxxxx/", "xxx/xxx", ".x./xxx/.x.", "xx./xxx/.x.", "x.x/xxx/..x", "xx.x/x..x"][..],
        ),
        rules in rules(),
        share in 50..=100_u32,
        // With less, trees run out of room and classes are split.
        scratch_len in prop::sample::select(&[1 << 12, 1 << 14, 1 << 20][..]),
    ) {
        let shape = Shape::of(&pattern.parse().unwrap()).unwrap();
        let mut sorted = words(&list);
        let sorted = Sorted::build(&mut sorted);
        let points = |board: &Board| sorted.solve(board, rules, &mut |_, _| {}).unwrap().points;
        // Z stands for every letter that is in no word.
        let all = boards(pattern, "abcquz").into_iter().map(|board| board.parse().unwrap());
        let all = Vec::from_iter(all.map(|board| (points(&board), board)));
        let least = 1.max(all.iter().map(|(points, _)| points).max().unwrap() * share / 100);
        let enough = all.iter().filter(|(points, _)| *points >= least);
        let expected = BTreeSet::from_iter(enough.map(|(_, board)| shape.canonical(board)));

        let mut found = with_proof(&list, rules, shape, least, |proof| survivors(proof, scratch_len));
        found.retain(|board| board.to_string().chars().all(|c| "abcquz./".contains(c)));
        found.retain(|board| points(board) >= least);
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(expected));
    }
}

#[test]
fn with_no_memory_it_still_misses_nothing() {
    let (list, shape) = (["at".into()], Shape::of(&"xx/".parse().unwrap()).unwrap());
    let all = with_proof(&list, Rules::new(2, Scoring::Standard), shape, 1, |proof| {
        survivors(proof, 0)
    });
    assert_eq!(
        (BTreeSet::from_iter(&all).len(), all.len()),
        (26 * 27 / 2, 26 * 27 / 2)
    );
}

#[test]
fn samples_tell_the_work_of_the_whole_search() {
    let list = ["tea", "eat", "seat", "sate", "east", "tease"].map(String::from);
    let shape = Shape::of(&"xxx/xxx".parse().unwrap()).unwrap();
    with_proof(&list, Rules::default(), shape, 3, |proof| {
        // Each board takes a tenth of a second, so samples are soon in a hurry.
        let (boards, mut random, mut scratch) = (Cell::new(0.0), Random::new(1), vec![0; 1 << 16]);
        let (clock, visit) = (|| boards.get() / 10.0, &mut |_: &Board| {
            boards.set(boards.get() + 1.0)
        });
        let classes = (0..100).flat_map(|_| proof.classes());
        let sum: f64 = classes
            .map(|it| proof.sample(it, &mut scratch, &mut random, &clock, visit))
            .sum();
        let all = survivors(proof, 1 << 16).len() as f64;
        assert!(boards.get() / 100.0 < all / 4.0, "{boards:?} of {all}");
        assert!((0.9..1.1).contains(&(sum / 10.0 / all)), "{sum} for {all}");
    });
}
