//! Makes a board from a short list, with no unwanted word on it.

use super::{
    Board, Dice, Rules, Size, SolveError, Solver, from_list::build_board, make::is_inside,
    solve::words_and_their_cells,
};
use crate::{alphabet::Alphabet, random::Random};

/// How many boards are made, if being rid of the unwanted words costs each one all its own.
const BOARDS: u32 = 10;
const CHANGES: u32 = 1000;

/// As [`board_from_list`](super::board_from_list), or else a roll. It spells an `unwanted` word only inside one of `words`.
pub(crate) fn board_without(
    alphabet: &Alphabet,
    unwanted: Option<&dyn Solver>,
    words: &dyn Solver,
    rules: Rules,
    (dice, size): (Dice, Size),
    random: &mut Random,
) -> Result<Board, SolveError> {
    let mut board = dice.roll_in(alphabet, size, random);
    for _ in 0..BOARDS {
        board = build_board(alphabet, words, rules, size, random).unwrap_or(board);
        for _ in 0..CHANGES {
            let Some(cell) = cell_to_change(&board, unwanted, words, rules, random)? else {
                break;
            };
            let other = dice.roll_in(alphabet, size, random);
            let tile_in = |at: usize| {
                Some(if at == cell {
                    other.tile(at)
                } else {
                    board.tile(at)
                })
            };
            board = Board::from_tiles(size, board.qu, tile_in).unwrap_or(other);
        }
        if words_and_their_cells(words, &board, rules)?.0 > 0 {
            break;
        }
    }
    Ok(board)
}

/// A cell of an unwanted word: if there is one, a cell that none of `words` needs.
fn cell_to_change(
    board: &Board,
    unwanted: Option<&dyn Solver>,
    words: &dyn Solver,
    rules: Rules,
    random: &mut Random,
) -> Result<Option<usize>, SolveError> {
    let (Some(unwanted), mut chosen) = (unwanted, None) else {
        return Ok(None);
    };
    let (_, in_use) = words_and_their_cells(words, board, rules)?;
    // A word that is too short to score can still be read.
    unwanted.solve(board, Rules::new(1, rules.scoring), &mut |word, path| {
        let mut is_excused = false;
        words.list_words(&mut |given, _| is_excused |= is_inside(word, given));
        if !is_excused {
            let spare = path.cells().find(|&cell| !in_use.contains(cell as u8));
            chosen = spare.or(path.cells().nth(random.index(path.cells().count())));
        }
    })?;
    Ok(chosen)
}
