//! The search for the best board, within a shape and around given words.

use proptest::prelude::*;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Annealer, Board, Rules, Shape, Solver},
    dictionary::Sorted,
};

use crate::{
    common::{list, seeded, words},
    naive::{board, is_on},
};

fn holes(board: &Board) -> Vec<bool> {
    board.tiles().map(|tile| tile.is_hole()).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_board_tried_has_the_holes_and_the_words(
        pattern in board("[a-d.]", (4, 5)), kept in list("([abq]|qu){1,5}", 2), seed: u32,
    ) {
        let (shape, kept_words) = (Shape::of(&pattern).unwrap(), words(&kept));
        let mut scored = words(&["tea", "eat", "seat", "bat"]);
        let scored = Sorted::build(&mut scored);
        let first = Annealer::keeping(&Alphabet::ENGLISH, shape, &kept_words, seed);
        prop_assume!(first.is_ok());
        let mut run = first.unwrap().sibling(seed, 1);
        let is_right = |board: &Board| {
            holes(board) == holes(&pattern) && kept.iter().all(|word| is_on(board, word, &[]))
        };
        for _ in 0..150 {
            run.step(|board| {
                assert!(is_right(board), "{board}");
                scored.solve(board, Rules::default(), &mut |_, _| {})
            }).unwrap();
        }
        assert!(run.leaders().all(|(board, _)| is_right(board)));
    }
}
