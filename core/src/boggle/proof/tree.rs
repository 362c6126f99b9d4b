//! A class's orderly tree, and the merged trees that branching makes of it. Nodes are made only
//! when they are first wanted.

use core::ops::Range;

use bytemuck::{cast, cast_slice, cast_slice_mut, from_bytes};

use super::{
    bound::{Worth, Worths},
    key::{CODES, Code, Key, MOST_PLACES, code_at, first_place, from, put},
};

/// For each code, a bound on the words that need it at one place, and need no earlier place.
pub(super) type Row = [Worth; CODES];

/// Where a node starts in the memory. It holds the words that are complete, and a [`Row`] for each
/// place still open. A board is worth at most those words and the best of each row.
pub(super) type Node = u32;
const NO_NODE: Node = 0;

// A node's cells: what it is made of, and then its rows from the last place back.
const POINTS: usize = 0;
/// How many tiles had been chosen when it was merged. With none, it is made of keys.
const DEPTH: usize = 1;
/// The two nodes that it is the sum of, or the start and the end of its keys.
const PARTS: usize = 2;
const HEAD_LEN: usize = 4;
/// After the bounds comes the start of the row's children, once there are any.
const BOUNDS_LEN: usize = size_of::<Row>() / size_of::<u32>();
const ROW_LEN: usize = BOUNDS_LEN + 1;

/// A node of more keys keeps the children that it was bounded by. The others' keys are read again.
const FEW_KEYS: usize = 64;

/// The memory for one depth has run out.
pub(super) struct Crowded;

pub(super) struct Tree<'a> {
    keys: &'a [Key],
    worths: Worths,
    places: usize,
    memory: &'a mut [u32],
    /// Where each depth's share starts, and how much of it is used.
    shares: [usize; MOST_PLACES + 2],
    used: [usize; MOST_PLACES + 1],
}

impl<'a> Tree<'a> {
    /// The tree of some sorted keys, and its root.
    pub(super) fn new(
        keys: &'a [Key],
        worths: Worths,
        places: usize,
        memory: &'a mut [u64],
    ) -> Result<(Self, Node), Crowded> {
        let memory = cast_slice_mut(memory);
        let len = memory.len().min(Node::MAX as usize);
        let mut tree = Self {
            keys,
            worths,
            places,
            // A half, a sixth, a twelfth and so on, since deeper trees are smaller.
            shares: core::array::from_fn(|depth| len - len / (depth + 1)),
            memory,
            used: [0; _],
        };
        // So that no node is at 0.
        tree.take(0, 1)?;
        let root = tree.grow(0..keys.len(), 0)?;
        Ok((tree, root))
    }

    pub(super) fn row(&self, node: Node, place: usize) -> &Row {
        from_bytes(cast_slice(
            &self.memory[self.row_at(node, place)..][..BOUNDS_LEN],
        ))
    }

    /// The most that `node` is worth, but for its rows before `place`.
    pub(super) fn bound(&self, node: Node, place: usize) -> Worth {
        let best = |place| self.row(node, place).iter().copied().fold(0, Worth::max);
        let points = self.memory[node as usize + POINTS] as Worth;
        (place..self.places)
            .map(best)
            .fold(points, Worth::saturating_add)
    }

    /// What `node` becomes with `code` at `place`, all earlier places being settled. That ends the
    /// life of what any earlier choice at this place made.
    pub(super) fn choose(&mut self, node: Node, place: usize, code: Code) -> Result<Node, Crowded> {
        self.used[place + 1] = 0;
        let child = self.child(node, place, code)?;
        match child {
            NO_NODE => Ok(node),
            _ => self.merge([node, child], place + 1, place + 1),
        }
    }

    /// The words of `node` that need `code` at `place` first, as a node of the later places.
    fn child(&mut self, node: Node, place: usize, code: Code) -> Result<Node, Crowded> {
        if self.row(node, place)[code] == 0 {
            return Ok(NO_NODE);
        }
        let slot = self.slot(node, place, code)?;
        if self.memory[slot] != NO_NODE {
            return Ok(self.memory[slot]);
        }
        let head = &self.memory[node as usize..][..HEAD_LEN];
        let (depth, first, second) = (head[DEPTH] as usize, head[PARTS], head[PARTS + 1]);
        let child = if depth == 0 {
            let keys = self.keys_of(first as usize..second as usize, place, code);
            self.grow(keys, place + 1)?
        } else {
            let first = self.child(first, place, code)?;
            match [first, self.child(second, place, code)?] {
                [NO_NODE, only] | [only, NO_NODE] => only,
                both => self.merge(both, place + 1, depth)?,
            }
        };
        self.memory[slot] = child;
        // The parts' best tiles may differ, so this is lower than their sum. Later merges gain by it.
        if depth > 0 {
            self.set_bound(node, place, code, self.bound(child, place + 1));
        }
        Ok(child)
    }

    /// The sum of two nodes, from `place` on.
    fn merge(&mut self, parts: [Node; 2], place: usize, depth: usize) -> Result<Node, Crowded> {
        let len = HEAD_LEN + ROW_LEN * (self.places - place);
        let node = self.take(depth, len)?;
        let (older, newer) = self.memory.split_at_mut(node);
        let [first, second] = parts.map(|part| &older[part as usize..][..len]);
        let (head, rows) = newer[..len].split_at_mut(HEAD_LEN);
        let points = (first[POINTS] as Worth).saturating_add(second[POINTS] as Worth);
        head.copy_from_slice(&[points as u32, depth as u32, parts[0], parts[1]]);
        let [first, second] = [first, second].map(|part| part[HEAD_LEN..].as_chunks::<ROW_LEN>().0);
        let rows = rows.as_chunks_mut::<ROW_LEN>().0;
        for ((sum, [first @ .., _]), [second @ .., _]) in rows.iter_mut().zip(first).zip(second) {
            let [first, second]: [Row; 2] = [cast(*first), cast(*second)];
            let [bounds @ .., children] = sum;
            let row: Row = core::array::from_fn(|code| first[code].saturating_add(second[code]));
            (*bounds, *children) = (cast(row), 0);
        }
        Ok(node as Node)
    }

    /// The node of the keys from `start` to `end`, which agree before `place`.
    fn grow(&mut self, Range { start, end }: Range<usize>, place: usize) -> Result<Node, Crowded> {
        let len = HEAD_LEN + ROW_LEN * (self.places - place);
        let node = self.take(0, len)?;
        self.memory[node..][..len].fill(0);
        self.memory[node + PARTS..][..2].copy_from_slice(&[start as u32, end as u32]);
        let (keys, mut at) = (self.keys, start);
        while let Some(&key) = keys[..end].get(at) {
            let next = first_place(from(place, key));
            // The last key that could agree with this one as far as that.
            let last = key | from(next + 1, Key::MAX);
            let group = &keys[at..end];
            let len = match group.get(FEW_KEYS) {
                Some(&far) if far <= last => group.partition_point(|&other| other <= last),
                _ => group.iter().take_while(|&&other| other <= last).count(),
            };
            if next == MOST_PLACES {
                self.memory[node + POINTS] = self.worths.bound(&group[..len]) as u32;
            } else {
                let code = code_at(key, next);
                let bound = if len > FEW_KEYS {
                    let slot = self.slot(node as Node, next, code)?;
                    self.memory[slot] = self.grow(at..at + len, next + 1)?;
                    self.bound(self.memory[slot], next + 1)
                } else {
                    self.worths.bound(&group[..len])
                };
                self.set_bound(node as Node, next, code, bound);
            }
            at += len;
        }
        Ok(node as Node)
    }

    /// Those among a node's keys that need `code` at `place` first.
    fn keys_of(&self, among: Range<usize>, place: usize, code: Code) -> Range<usize> {
        let (start, keys) = (among.start, &self.keys[among]);
        // The first key needs no earlier open place, or there would be none for this one.
        let lowest = keys[0] ^ from(place, keys[0]) | put(code, place);
        let highest = lowest | from(place + 1, Key::MAX);
        let first = keys.partition_point(|&key| key < lowest);
        let len = keys[first..].partition_point(|&key| key <= highest);
        start + first..start + first + len
    }

    fn set_bound(&mut self, node: Node, place: usize, code: Code, bound: Worth) {
        let row = self.row_at(node, place);
        cast_slice_mut(&mut self.memory[row..][..BOUNDS_LEN])[code] = bound;
    }

    /// Where a child is noted. It lasts as long as `node`.
    fn slot(&mut self, node: Node, place: usize, code: Code) -> Result<usize, Crowded> {
        let children = self.row_at(node, place) + BOUNDS_LEN;
        if self.memory[children] == 0 {
            let start = self.take(self.memory[node as usize + DEPTH] as usize, CODES)?;
            self.memory[start..][..CODES].fill(NO_NODE);
            self.memory[children] = start as u32;
        }
        Ok(self.memory[children] as usize + code)
    }

    fn row_at(&self, node: Node, place: usize) -> usize {
        node as usize + HEAD_LEN + ROW_LEN * (self.places - 1 - place)
    }

    fn take(&mut self, depth: usize, len: usize) -> Result<usize, Crowded> {
        let start = self.shares[depth] + self.used[depth];
        self.used[depth] += len;
        (start + len <= self.shares[depth + 1])
            .then_some(start)
            .ok_or(Crowded)
    }
}
