//! Rolls until a board is worth playing.

use super::{Board, Dice, MAX_CELLS, Path, Rules, Size, SolveError, Solver};
use crate::{random::Random, word::Word};

/// Enough for the fair number of words, which about one 4×4 roll in three reaches.
const USUAL_TRIES: u32 = 60;
/// Enough for a number that one roll in several hundred reaches.
const DEMANDING_TRIES: u32 = 3000;

/// A board from [`deal`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The board.
    pub board: Board,
    /// The number of words on it.
    pub words: u32,
    /// Whether it has enough words and no idle cell. If not, it is the best of the tries.
    pub is_good: bool,
}

/// Rolls until a board has enough words and every cell is used by one, for a bounded
/// number of tries. Without `min_words`, enough is a fair number for the size and rules.
pub fn deal(
    solver: &dyn Solver,
    rules: Rules,
    (dice, size): (Dice, Size),
    min_words: Option<u32>,
    random: &mut Random,
) -> Result<Deal, SolveError> {
    let (wanted, tries) = match min_words {
        Some(wanted) => (wanted, DEMANDING_TRIES),
        None => (fair_number(size, rules), USUAL_TRIES),
    };
    let mut roll = || {
        let board = dice.roll(size, random);
        let mut used = [false; MAX_CELLS];
        let mark = &mut |_: Word<'_>, path: &Path| {
            path.cells().for_each(|cell| used[cell] = true);
        };
        let words = solver.solve(&board, rules, mark)?.words;
        let is_good = words >= wanted && used[..size.cells()].iter().all(|&used| used);
        Ok::<_, SolveError>(Deal {
            board,
            words,
            is_good,
        })
    };
    let mut best = roll()?;
    for _ in 1..tries {
        if best.is_good {
            break;
        }
        let next = roll()?;
        if next.is_good || next.words > best.words {
            best = next;
        }
    }
    Ok(best)
}

/// Five words a cell from 4×4 up, fewer on cramped boards, and a third fewer for each
/// letter that the shortest word has over three.
fn fair_number(size: Size, rules: Rules) -> u32 {
    let breadth = size.rows().min(size.columns()).min(4);
    let words = size.cells() * breadth * breadth * 5 / 16;
    (3..rules.min_length.min(16)).fold(words, |words, _| words * 2 / 3) as u32
}
