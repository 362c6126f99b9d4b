//! Sends a word another way across a board. One that fills most of it survives no other change.

use super::{
    Board, Path, Shape,
    cells::{Cells, Geometry, members, only},
};
use crate::random::Random;

/// `board` with the tiles of `path` moved to a path like it, and those that were in the way
/// moved to the cells that it left. `None` if the new path came to a dead end.
pub(super) fn reroute(
    board: &Board,
    shape: Shape,
    path: &Path,
    random: &mut Random,
) -> Option<Board> {
    let mut old = path.backwards.clone();
    if random.below(2) == 0 {
        old.reverse();
    }
    let (a, b) = (random.index(old.len()), random.index(old.len()));
    let (first, last) = (a.min(b), a.max(b));
    let mut new = old.clone();
    match random.below(4) {
        0 | 1 => new[first..=last].reverse(),
        2 => new.truncate(a),
        // It slides along itself.
        _ => drop(new.drain(..=first / 2)),
    }
    let geometry = Geometry::of(shape.size());
    while new.len() < old.len() {
        let near = new
            .last()
            .map_or(Cells::MAX, |&cell| geometry.around(only(cell)));
        let options = near & shape.open & !set_of(&new);
        let choice = random.index((options.count_ones() as usize).max(1));
        new.extend([members(options).nth(choice)?]);
    }
    let touch = |pair: &[u8]| geometry.around(only(pair[0])) & only(pair[1]) != 0;
    if new == old || !new.windows(2).all(touch) {
        return None;
    }

    let (taken, left) = (set_of(&new) & !set_of(&old), set_of(&old) & !set_of(&new));
    let moves = old
        .into_iter()
        .zip(new)
        .chain(members(taken).zip(members(left)));
    let mut changed = board.clone();
    for (from, to) in moves {
        changed.letters_mut()[usize::from(to)] = board.letters()[usize::from(from)];
    }
    Some(changed)
}

fn set_of(route: &[u8]) -> Cells {
    route.iter().copied().map(only).sum()
}
