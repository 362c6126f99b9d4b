//! Answers questions about a board, for a SIMD vector of paths at a time.
//!
//! A cell is one bit, and a set of letters has a bit for each rank. Both lookups are shuffles
//! of bytes within 16-byte blocks, which are cheap at every width of vector.
//!
//! A cell answers to its tile's first letter. A hole answers to none, so no path enters it.

use fearless_simd::prelude::*;

use super::{column::Vector, look_up::look_up};
use crate::{
    boggle::{
        Board, Tile,
        cells::{Geometry, spread},
    },
    word::rank,
};

const BLOCK: usize = 16;
/// In an ending, the place of a letter that the tile does not have.
pub(super) const NO_RANK: u8 = u8::MAX;

/// A board of up to `CELLS` cells: 16 or 32 in 32-bit lanes, or 64 in 64-bit lanes.
pub(super) struct Grid<S, V, const CELLS: usize> {
    simd: S,
    row_step: u32,
    not_first_column: V,
    /// The rank of each cell's letter, in the order of the cells' hashes, a block at a time.
    ranks: [V; 64 / BLOCK],
    probes: [Probe<V>; 8],
    /// What [`work_out`](Self::work_out) gives for the first 16 cells, to [`look_up`].
    known: [V; 2],
    /// The cells whose tiles have several letters.
    pub(super) long: u64,
    /// The ranks of those tiles' further letters, by the cells' hashes.
    pub(super) endings: [[u8; Tile::MAX_LETTERS - 1]; CELLS],
}

/// Asks a set of letters about as many cells as a lane has bytes.
#[derive(Clone, Copy)]
struct Probe<V> {
    /// For each of those cells, the byte of the set that has its letter.
    bytes: V,
    /// The letter's bit in that byte.
    bits: V,
}

impl<S: Simd, V: Vector<S>, const CELLS: usize> Grid<S, V, CELLS> {
    const LANE_BYTES: usize = size_of::<V::Element>();
    const PROBES: usize = CELLS / Self::LANE_BYTES;
    /// Each cell's bit shifts a different hash to the top of a de Bruijn sequence.
    const DE_BRUIJN: u64 = match CELLS {
        16 => 0x09af_0000,
        32 => 0x077c_b531,
        _ => 0x03f7_9d71_b4cb_0a89,
    };
    const HASH_AT: u32 = 8 * Self::LANE_BYTES as u32 - CELLS.ilog2();
    /// The bits with which the first probe answers, each for the cell of that number. Sixteen
    /// cells fill only half a lane, so the top half answers too, and is then folded down.
    const ANSWERS: u64 = match CELLS {
        16 => 0x1010_0101,
        _ => 0x0101_0101_0101_0101,
    };

    #[inline(always)]
    pub(super) fn new(simd: S, board: &Board) -> Self {
        let (mut long, mut endings, [q, _]) = (0, [[NO_RANK; _]; CELLS], board.qu.letters());
        let (letters, mut firsts) = (board.letters(), [0; CELLS]);
        firsts[..letters.len()].copy_from_slice(letters);
        // Apart from the loop below, which is unrolled only while it is simple.
        if !board.is_plain() || firsts.iter().fold(false, |has, &first| has | (first == q)) {
            for cell in (0..letters.len()).filter(|&at| letters[at] == q || letters[at] < b'a') {
                let [first, ending @ ..] = board.tile(cell).padded;
                firsts[cell] = first;
                long |= u64::from(ending[0] != 0) << cell;
                let rank_of = |letter| {
                    if letter == 0 {
                        NO_RANK
                    } else {
                        rank(letter) as u8
                    }
                };
                endings[Self::hash_of(cell)] = ending.map(rank_of);
            }
        }

        let (mut ranks, mut bytes, mut bits) = ([0; CELLS], [[0; 8]; 8], [[0; 8]; 8]);
        for (cell, letter) in firsts.into_iter().enumerate() {
            let rank = rank(letter.max(b'a')) as u8;
            ranks[Self::hash_of(cell)] = rank;
            let is_folded = cell % 8 >= Self::PROBES;
            let (probe, at) = (cell % Self::PROBES, cell / 8 + 2 * usize::from(is_folded));
            bytes[probe][at] = rank / 8;
            bits[probe][at] = u8::from(letter != 0) << (rank % 8);
        }

        let (geometry, zero) = (Geometry::of(board.size()), V::all(simd, 0_u32));
        let mut grid = Self {
            simd,
            row_step: geometry.row_step,
            not_first_column: V::all(simd, geometry.not_first_column as u64),
            ranks: [zero; _],
            probes: [Probe {
                bytes: zero,
                bits: zero,
            }; _],
            known: [zero; _],
            long,
            endings,
        };
        for (table, ranks) in grid.ranks.iter_mut().zip(ranks.as_chunks::<BLOCK>().0) {
            *table = V::ByteVector::from_fn(simd, |at| ranks[at % BLOCK]).bitcast();
        }
        let lane_start = |at| (at % BLOCK - at % Self::LANE_BYTES) as u8;
        let lane_starts: V = V::ByteVector::from_fn(simd, lane_start).bitcast();
        for probe in 0..Self::PROBES {
            grid.probes[probe] = Probe {
                bytes: lane_starts | V::all(simd, u64::from_le_bytes(bytes[probe])),
                bits: V::all(simd, u64::from_le_bytes(bits[probe])),
            };
        }
        grid.known = grid.work_out(V::from_fn(simd, |lane| (0x8000_u32 >> lane).into()));
        grid
    }

    /// The rank of one cell's first letter, and the cells around it. Either may be anything for
    /// no cell, and the second may have cells that are off the board.
    #[inline(always)]
    pub(super) fn describe(&self, cell: V) -> [V; 2] {
        let [ranks, around] = self.known;
        match (look_up(ranks, cell), look_up(around, cell)) {
            (Some(rank), Some(around)) if CELLS == 16 => [rank, around],
            _ => self.work_out(cell),
        }
    }

    #[inline(always)]
    fn work_out(&self, cell: V) -> [V; 2] {
        let around = spread(cell, self.not_first_column, self.row_step);
        [self.rank_in(cell), around]
    }

    /// What [`hash`](Self::hash) gives for the cell with this number.
    #[inline(always)]
    fn hash_of(cell: usize) -> usize {
        (Self::DE_BRUIJN << cell >> Self::HASH_AT) as usize % CELLS
    }

    /// A number below `CELLS` that only this cell has.
    #[inline(always)]
    pub(super) fn hash(&self, cell: V) -> V {
        (cell * V::all(self.simd, Self::DE_BRUIJN)) >> Self::HASH_AT
    }

    #[inline(always)]
    fn rank_in(&self, cell: V) -> V {
        let hash = self.hash(cell);
        let (block, place) = (hash >> BLOCK.ilog2(), hash.masked(BLOCK as u32 - 1));
        let mut rank = self.ranks[0].swizzle_dyn_within_blocks(place.to_bytes());
        for other in 1..CELLS / BLOCK {
            let there = self.ranks[other].swizzle_dyn_within_blocks(place.to_bytes());
            let is_there = block.simd_eq(V::all(self.simd, other as u32));
            rank = is_there.select(there, rank);
        }
        rank.masked(0xff)
    }

    /// The cells that hold any of these letters. Bits from `CELLS` up mean nothing.
    #[inline(always)]
    pub(super) fn cells_with(&self, letters: V) -> V {
        let zero = V::all(self.simd, 0_u32);
        let mut cells = zero;
        for (number, probe) in self.probes[..Self::PROBES].iter().enumerate() {
            let found = letters.swizzle_dyn_within_blocks(probe.bytes.to_bytes()) & probe.bits;
            let answers = V::all(self.simd, Self::ANSWERS << number).to_bytes();
            let is_absent = found.to_bytes().simd_eq(zero.to_bytes());
            // Bytes can be added under a mask, but not ORed.
            cells = V::from_bytes(cells.to_bytes() + is_absent.select(zero.to_bytes(), answers));
        }
        match CELLS {
            16 => cells | cells >> 16,
            _ => cells,
        }
    }
}
