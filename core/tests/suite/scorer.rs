//! The scorer against the plain solver, at every level that this processor has.

use proptest::{collection::vec, prelude::*};
use wordhoard_core::{
    boggle::{Board, Level, Path, Rules, Scorer, Scoring, ScoringNode, ScoringTrie, Solver},
    dictionary::Sorted,
    word::Word,
};

use crate::{
    common::{list, seeded, words},
    naive::{ANY_TILE, board},
};

fn rules() -> impl Strategy<Value = Rules> {
    let scoring = proptest::sample::select(&[Scoring::Standard, Scoring::Linear, Scoring::Super]);
    let list = vec(prop_oneof![Just(0), any::<u16>()], 0..4);
    (1..5_usize, scoring, list).prop_map(|(shortest, scoring, list)| {
        let rules = Rules::new(shortest, scoring);
        rules.with_point_list(&list).unwrap_or(rules)
    })
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels.push(best);
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

fn note_in(found: &mut Vec<(String, Path)>) -> impl FnMut(Word<'_>, &Path) {
    |word, path| found.push((word.to_string(), path.clone()))
}

fn agrees_with_the_plain_solver(list: &[String], boards: &[Board], rules: Rules) {
    let mut list = words(list);
    let sorted = Sorted::build(&mut list);
    let mut nodes = vec![ScoringNode::default(); ScoringTrie::nodes_needed(sorted)];
    let mut index = vec![u32::MAX; nodes.len()];
    let trie = ScoringTrie::build(sorted, rules, &mut nodes).unwrap();
    let trie = trie.indexed(&mut index).unwrap();
    // Not zeroed, since nothing may rely on that.
    let mut scratch = vec![0x0101_0101_0101_0101; Scorer::scratch_len(&trie)];
    let expected: Vec<_> = boards
        .iter()
        .map(|board| {
            let mut found = Vec::new();
            let score = sorted.solve(board, rules, &mut note_in(&mut found));
            (score, found)
        })
        .collect();
    for level in levels() {
        let mut scorer = Scorer::new(trie, &mut scratch, level).unwrap();
        for (board, expected) in boards.iter().zip(&expected) {
            assert_eq!(scorer.score(board), expected.0, "{board} at {level:?}");
            let mut found = Vec::new();
            let score = scorer.solve(board, &mut note_in(&mut found));
            assert_eq!((score, found), *expected, "{board} at {level:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn long_words_of_few_letters_score_as_with_the_plain_solver(
        list in list("([abjqz]|qu){1,7}", 400), rules in rules(),
        boards in vec(prop_oneof![
            board("[abjqz]", (4, 4)), board("[abjqz]", (8, 8)), board("[abq]", (1, 66)),
            board("[abz]", (66, 1)), board("[abj.]|\\[ab\\]|\\[q\\]", (4, 4)),
        ], 12),
    ) {
        agrees_with_the_plain_solver(&list, &boards, rules);
    }

    #[test]
    fn holes_and_long_tiles_score_as_with_the_plain_solver(
        list in list("[abqu]{1,8}", 600), rules in rules(),
        boards in vec(prop_oneof![board(ANY_TILE, (4, 4)), board(ANY_TILE, (5, 8)), board(ANY_TILE, (1, 40))], 12),
    ) {
        agrees_with_the_plain_solver(&list, &boards, rules);
    }

    #[test]
    fn short_words_of_every_letter_score_as_with_the_plain_solver(
        list in list("[a-z]{1,3}", 1500), rules in rules(),
        boards in vec(prop_oneof![board("[a-z]", (4, 4)), board("[a-z]", (2, 17)), board("[a-z]", (9, 9))], 12),
    ) {
        agrees_with_the_plain_solver(&list, &boards, rules);
    }
}

#[test]
fn stamps_wrap_without_forgetting_a_word() {
    let boards = ["te/ax", "xx/xx"].map(|board| board.parse::<Board>().unwrap());
    let rare: Vec<Board> = (0..1100)
        .map(|turn| boards[usize::from(turn % 255 > 0 && turn % 256 > 0)].clone())
        .collect();
    agrees_with_the_plain_solver(&["tea".into()], &rare, Rules::default());
}

#[test]
fn extremes_of_paths_and_points_do_not_overflow() {
    let runs: Vec<String> = (1..=64).map(|len| "a".repeat(len)).collect();
    let lines = [16, 32, 64].map(|cells| "a".repeat(cells) + "/");
    let squares = [9, 16, 36].map(|cells| "a".repeat(cells));
    // No round of this one is too large, but together they spell more words than a column holds.
    let ladder = ["aa/".repeat(5) + &"ab/".repeat(12)];
    let boards = lines.iter().chain(&squares).chain(&ladder);
    let boards = Vec::from_iter(boards.map(|board| board.parse().unwrap()));
    for scoring in [Scoring::Linear, Scoring::Super] {
        agrees_with_the_plain_solver(&runs, &boards, Rules::new(1, scoring));
    }
}

#[test]
fn no_words_score_nothing() {
    let boards = ["qite".parse().unwrap()];
    agrees_with_the_plain_solver(&[], &boards, Rules::default());
    agrees_with_the_plain_solver(&["q".into(), "qi".into()], &boards, Rules::default());
}

#[test]
fn too_little_storage_is_an_error_and_used_storage_will_do() {
    let (mut first, mut second) = (words(&["eat", "tea", "tee"]), words(&["ate"]));
    let (first, second) = (Sorted::build(&mut first), Sorted::build(&mut second));
    let mut nodes = vec![ScoringNode::default(); ScoringTrie::nodes_needed(first)];
    assert!(ScoringTrie::build(first, Rules::default(), &mut nodes[1..]).is_err());

    let trie = ScoringTrie::build(second, Rules::default(), &mut nodes).unwrap();
    let mut scratch = vec![0; Scorer::scratch_len(&trie)];
    assert!(Scorer::new(trie, &mut scratch[1..], Level::new()).is_err());
    let mut scorer = Scorer::new(trie, &mut scratch, Level::new()).unwrap();
    assert_eq!(scorer.score(&"te/ae".parse().unwrap()).unwrap().words, 1);
}

#[test]
fn a_list_with_more_prefixes_than_a_node_can_number_is_still_scored() {
    let mut letters = vec![[b'z'; 64]; 600_000];
    for (number, word) in letters.iter_mut().enumerate() {
        for (place, letter) in (0..5).rev().zip(word) {
            *letter = b'a' + (number >> (4 * place) & 15) as u8;
        }
    }
    let mut list = Vec::from_iter(letters.iter().map(|word| Word::new(word).unwrap()));
    list.push(Word::new("tea").unwrap());
    let trie = ScoringTrie::build(Sorted::build(&mut list), Rules::default(), &mut []).unwrap();
    let mut scratch = vec![0; Scorer::scratch_len(&trie)];
    let mut scorer = Scorer::new(trie, &mut scratch, Level::new()).unwrap();
    assert_eq!(scorer.score(&"te/ax".parse().unwrap()).unwrap().words, 1);
}
