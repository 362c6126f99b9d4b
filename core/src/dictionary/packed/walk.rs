//! Walks a pack's word graph depth first, on a stack of fixed size.

use core::ops::ControlFlow;

use super::{
    code::Code,
    format::LAST,
    graph::{Edge, Graph},
};
use crate::word::{Letters, MAX_LETTERS, Word, letter_at, rank};

/// What is left to do in a node.
#[derive(Clone, Copy)]
struct Cursor<'g> {
    /// The position of its next edge.
    at: u32,
    /// The code that this edge is in.
    code: &'g Code,
    /// The letters still to look for.
    wanted: Letters,
}

impl<'g> Cursor<'g> {
    /// Reads the next edge, and moves past it.
    #[inline(always)]
    fn step(&mut self, graph: &'g Graph<'_>) -> Option<Edge<'g>> {
        let edge = graph.edge(self.at, self.code)?;
        let letter = edge.symbol.letter();
        if edge.symbol.has(LAST) {
            self.wanted = Letters::NONE;
        } else {
            // Keeping only later letters ends a node early, and keeps any bytes in order.
            self.wanted.0 &= !1 << letter;
            (self.at, self.code) = (graph.sibling(edge)?, graph.code_after(letter));
        }
        Some(edge)
    }
}

/// Walks as [`PrefixDictionary`](crate::dictionary::PrefixDictionary) says, reading no more than
/// `fuel` edges, so that a cycle in the graph ends too. `None` means bad bytes.
pub(super) fn walk(
    graph: &Graph<'_>,
    mut fuel: u32,
    first: Letters,
    shortest: usize,
    mut guide: impl FnMut(Word<'_>, Edge<'_>) -> ControlFlow<(), Letters>,
) -> Option<()> {
    let mut prefix = [0; MAX_LETTERS];
    let mut ancestors = [(0, Letters::NONE); MAX_LETTERS];
    let mut node = Cursor {
        at: graph.root()?,
        code: graph.first_code(),
        wanted: first,
    };
    let mut depth = 0;
    loop {
        while !node.wanted.is_empty() {
            fuel = fuel.checked_sub(1)?;
            let wanted = node.wanted;
            let edge = node.step(graph)?;
            let letter = edge.symbol.letter();
            if wanted.0 >> letter & 1 == 0 || !edge.symbol.reaches(depth + 1, shortest) {
                continue;
            }
            *prefix.get_mut(depth)? = letter_at(letter.into());
            let word = Word::trusted(&prefix[..depth + 1]);
            let ControlFlow::Continue(wanted) = guide(word, edge) else {
                return Some(());
            };
            if !wanted.is_empty()
                && let Some(at) = graph.child(edge)?
            {
                ancestors[depth] = (node.at, node.wanted);
                node = Cursor {
                    at,
                    code: graph.first_code(),
                    wanted,
                };
                depth += 1;
            }
        }
        // Go back up to the nearest node that has more to visit.
        loop {
            let Some(parent) = depth.checked_sub(1) else {
                return Some(());
            };
            depth = parent;
            let (at, wanted) = *ancestors.get(depth)?;
            if !wanted.is_empty() {
                node = Cursor {
                    at,
                    code: graph.code_after(rank(prefix[depth]) as u8),
                    wanted,
                };
                break;
            }
        }
    }
}
