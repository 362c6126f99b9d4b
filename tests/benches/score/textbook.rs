//! The baseline: a trie with 26 pointers a node, depth-first search, and a stamp on each word.

use std::{
    cell::Cell,
    fs,
    io::{self, BufRead, BufWriter, Write},
};

use wordhoard_core::boggle::Rules;

#[derive(Default)]
struct Node {
    points: u32,
    stamp: Cell<u32>,
    children: [Option<Box<Node>>; 26],
}

#[derive(Default)]
struct Search {
    letters: Vec<usize>,
    neighbours: Vec<Vec<usize>>,
    stamp: u32,
}

impl Search {
    fn visit(&self, node: &Node, cell: usize, used: u64, total: &mut (u32, u32)) {
        if node.points > 0 && node.stamp.replace(self.stamp) != self.stamp {
            *total = (total.0 + 1, total.1 + node.points);
        }
        for &next in &self.neighbours[cell] {
            if let (Some(child), 0) = (&node.children[self.letters[next]], used >> next & 1) {
                self.visit(child, next, used | 1 << next, total);
            }
        }
    }
}

/// Scores square boards from standard input, with a clean list of lower-case words.
pub(crate) fn score(list: &str) -> io::Result<()> {
    // Leaked, since freeing it node by node would only pad the baseline's time.
    let root: &mut Node = Box::leak(Box::default());
    for word in fs::read_to_string(list)?.lines() {
        if word
            .match_indices('q')
            .all(|(at, _)| word[at..].starts_with("qu"))
        {
            let cells = word.replace("qu", "q").into_bytes().into_iter();
            let end = cells.fold(&mut *root, |node, letter| {
                node.children[usize::from(letter - b'a')].get_or_insert_default()
            });
            end.points = Rules::default().points(word.len());
        }
    }
    let (mut search, mut out) = (Search::default(), BufWriter::new(io::stdout().lock()));
    for board in io::stdin().lock().lines() {
        let board = board?;
        let (cells, side) = (board.len(), board.len().isqrt());
        if search.neighbours.len() != cells {
            let touch = |a: usize, b: usize| {
                (a / side)
                    .abs_diff(b / side)
                    .max((a % side).abs_diff(b % side))
                    == 1
            };
            search.neighbours = (0..cells)
                .map(|a| (0..cells).filter(|&b| touch(a, b)).collect())
                .collect();
        }
        search.letters = board
            .bytes()
            .map(|letter| usize::from(letter - b'a'))
            .collect();
        search.stamp += 1;
        let mut total = (0, 0);
        for (cell, &letter) in search.letters.iter().enumerate() {
            if let Some(child) = &root.children[letter] {
                search.visit(child, cell, 1 << cell, &mut total);
            }
        }
        writeln!(out, "{board}\t{}\t{}", total.0, total.1)?;
    }
    out.flush()
}
