//! Proofs, against scoring every board.

use std::{collections::BTreeSet, ops::ControlFlow};

use proptest::prelude::*;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Level, Proof, RackNode, Rules, Scoring, Shape, Solver, Spelling, Spellings},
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
    test: impl FnOnce(&Proof<'_>, &mut [u64]) -> T,
) -> T {
    let mut room = vec![Spelling::default(); list.len()];
    let spellings = Spellings::new(&Alphabet::ENGLISH, words(list), rules, &mut room).unwrap();
    let mut nodes = vec![RackNode::default(); spellings.nodes_needed()];
    let proof = Proof::new(spellings, shape, least, &mut nodes, Level::new()).unwrap();
    test(&proof, &mut vec![0; proof.scratch_len()])
}

fn survivors(proof: &Proof<'_>, scratch: &mut [u64]) -> Vec<Board> {
    let (mut classes, mut boards) = (Vec::new(), Vec::new());
    let listed = proof.classes(scratch, &mut |class| classes.push(class));
    listed.unwrap();
    for class in classes {
        let flow = proof.search(class, scratch, &mut |board| {
            boards.push(proof.shape().canonical(board));
            ControlFlow::Continue(())
        });
        assert!(flow.unwrap().is_continue());
    }
    boards
}

fn rules() -> impl Strategy<Value = Rules> {
    let scorings = [Scoring::Standard, Scoring::Linear, Scoring::Super];
    (1..5_usize, 0..4_usize).prop_map(move |(shortest, scoring)| match scorings.get(scoring) {
        Some(&scoring) => Rules::new(shortest, scoring),
        None => (Rules::new(shortest, Scoring::Standard).with_point_list(&[9, 0, 400, 2])).unwrap(),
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

        let mut found = with_proof(&list, rules, shape, least, survivors);
        found.retain(|board| board.to_string().chars().all(|c| "abcquz./".contains(c)));
        found.retain(|board| points(board) >= least);
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(expected));
    }
}

#[test]
fn samples_tell_the_work_of_the_whole_search() {
    let list = ["tea", "eat", "seat", "sate", "east", "tease"].map(String::from);
    let shape = Shape::of(&"xxx/xxx".parse().unwrap()).unwrap();
    with_proof(&list, Rules::default(), shape, 3, |proof, scratch| {
        let mut sample = |breadth, seed| {
            let go_on = &mut |_: &Board| ControlFlow::Continue(());
            (proof.sample(breadth, Random::new(seed), scratch, go_on)).unwrap()
        };
        let whole = sample(u32::MAX, 0);
        assert_eq!(whole.done, whole.whole);
        assert!(sample(20, 0).done < whole.done / 10.0);
        let mean = (0..200).map(|seed| sample(20, seed).whole).sum::<f64>() / 200.0;
        assert!((0.8..1.25).contains(&(mean / whole.whole)), "{mean}");
    });
}
