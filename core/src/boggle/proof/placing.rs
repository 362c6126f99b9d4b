//! Lays a rack out a letter at a time, and drops the words whose letters can no longer meet.

use core::ops::ControlFlow;

use fearless_simd::{Level, dispatch};
use heapless::{LinearMap, Vec};

use super::{
    layout::{Layout, Mirrors, Places, each},
    rack::{Kind, MOST_TILES, Rack},
    spelling::Spelling,
    tour::{Tour, Work},
};
use crate::word::LETTER_KINDS;

/// A bit for each of 256 words, which is one vector. The words of a lane are worth the same.
type Block = [u64; LANES];
const LANES: usize = 4;
/// Points go by length, and a word of Qu tiles has this many letters at most.
const MOST_WORTHS: usize = 2 * MOST_TILES;
/// The letters' pairs, in either order.
const PAIRS: usize = MOST_TILES * (MOST_TILES + 1) / 2;

/// Takes the kind of tile in each place.
type Visit<'v> = dyn FnMut(&[Kind; MOST_TILES]) -> ControlFlow<()> + 'v;

/// Here a letter is its number among the rack's distinct ones, the commonest first.
pub(super) struct Placing<'a> {
    layout: &'a Layout,
    level: Level,
    /// Each letter's kind, and how many the rack has.
    letters: Vec<(Kind, usize), MOST_TILES>,
    /// Each letter's places, and the places next to those.
    placed: [(Places, Places); MOST_TILES],
    /// The length of a set of words.
    blocks: usize,
    worths: &'a [Block],
    /// For each pair of letters, the words that have them side by side.
    pairs: &'a [Block],
    /// For each number of letters placed, the words that may still be on the board.
    alive: &'a mut [Block],
}

/// What has been settled by the letters before one.
#[derive(Clone, Copy)]
struct Stage {
    letter: usize,
    free: Places,
    /// Those that map the board so far onto itself.
    mirrors: Mirrors,
    least: u32,
}

const fn pair(a: usize, b: usize) -> usize {
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    high * (high + 1) / 2 + low
}

impl<'a> Placing<'a> {
    pub(super) fn scratch_len(words: usize) -> usize {
        let lanes = words / u64::BITS as usize + MOST_WORTHS;
        (1 + PAIRS + MOST_TILES + 1) * lanes.next_multiple_of(LANES)
    }

    pub(super) fn new<'w>(
        rack: Rack,
        words: impl Iterator<Item = &'w Spelling> + Clone,
        layout: &'a Layout,
        level: Level,
        scratch: &'a mut [u64],
        tour: &mut Tour,
    ) -> Self {
        let letters = Vec::from_iter(rack.chunk_by(Kind::eq).map(|same| (same[0], same.len())));
        let mut letter_of = [0; LETTER_KINDS];
        (letters.iter().enumerate()).for_each(|(at, &(kind, _))| letter_of[usize::from(kind)] = at);

        // For each worth, how many words have it, and then the next one's bit.
        let mut bits = LinearMap::<u32, usize, MOST_WORTHS>::new();
        for word in words.clone() {
            match bits.get_mut(&word.points) {
                Some(count) => *count += 1,
                None => _ = bits.insert(word.points, 1),
            }
        }
        tour.count(Work::Words(bits.values().sum()));
        let mut end = 0;
        for bit in bits.values_mut() {
            (*bit, end) = (end, (end + *bit).next_multiple_of(64));
        }
        let lanes = (end / 64).next_multiple_of(LANES);

        let (worths, rest) = scratch.split_at_mut(lanes);
        let (pairs, alive) = rest.split_at_mut(pair(0, letters.len()) * lanes);
        pairs.fill(0);
        alive[..lanes].fill(0);
        worths.fill(0);
        for word in words {
            let Some(bit) = bits.get_mut(&word.points) else {
                continue;
            };
            let (lane, mask) = (*bit / 64, 1 << (*bit % 64));
            *bit += 1;
            worths[lane] = word.points.into();
            alive[lane] |= mask;
            for &[a, b] in word.tiles.array_windows() {
                let pair = pair(letter_of[usize::from(a)], letter_of[usize::from(b)]);
                pairs[pair * lanes + lane] |= mask;
            }
        }
        Self {
            layout,
            level,
            letters,
            placed: [(0, 0); _],
            blocks: lanes / LANES,
            worths: worths.as_chunks().0,
            pairs: pairs.as_chunks().0,
            alive: alive.as_chunks_mut().0,
        }
    }

    /// Visits each board whose words may be worth `least`.
    pub(super) fn each(
        &mut self,
        least: u32,
        tour: &mut Tour,
        visit: &mut Visit<'_>,
    ) -> ControlFlow<()> {
        let stage = Stage {
            letter: 0,
            free: (1 << self.layout.tiles) - 1,
            mirrors: self.layout.all_mirrors(),
            least,
        };
        self.place(stage, tour, visit)
    }

    fn place(&mut self, stage: Stage, tour: &mut Tour, visit: &mut Visit<'_>) -> ControlFlow<()> {
        if let Some(&(_, copies)) = self.letters.get(stage.letter) {
            return self.choose(stage, 0, copies, stage.free, tour, visit);
        }
        let mut kinds = [0; MOST_TILES];
        for (&(kind, _), &(places, _)) in self.letters.iter().zip(&self.placed) {
            each(places).for_each(|place| kinds[place] = kind);
        }
        tour.count(Work::Board(self.blocks));
        visit(&kinds)
    }

    /// Tries the letter in `chosen` and each `copies` more of `open`.
    fn choose(
        &mut self,
        stage: Stage,
        chosen: Places,
        copies: usize,
        open: Places,
        tour: &mut Tour,
        visit: &mut Visit<'_>,
    ) -> ControlFlow<()> {
        for place in each(open) {
            let chosen = chosen | 1 << place;
            if copies > 1 {
                self.choose(stage, chosen, copies - 1, open & !1 << place, tour, visit)?;
            } else if let Some(mirrors) = self.layout.keeping(chosen, stage.mirrors) {
                tour.count(Work::Blocks(self.blocks));
                if self.put(stage, chosen) >= stage.least.into() {
                    let next = Stage {
                        letter: stage.letter + 1,
                        free: stage.free & !chosen,
                        mirrors,
                        ..stage
                    };
                    tour.descend(|tour| self.place(next, tour, visit))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Puts the stage's letter in `places`, and gives the points of the words that are left.
    fn put(&mut self, stage: Stage, places: Places) -> u64 {
        let (letter, free) = (stage.letter, stage.free & !places);
        self.placed[letter] = (places, self.layout.around(places));
        // The pairs that have just been parted, as where their words start.
        let mut parted = Vec::<usize, PAIRS>::new();
        for (other, &(_, around)) in self.placed[..=letter].iter().enumerate() {
            if other < letter && around & stage.free == 0 {
                continue;
            }
            if around & places == 0 {
                let _ = parted.push(pair(other, letter) * self.blocks);
            }
            if around & free == 0 {
                let later = letter + 1..self.letters.len();
                parted.extend(later.map(|later| pair(other, later) * self.blocks));
            }
        }
        let (before, after) = self.alive[letter * self.blocks..].split_at_mut(self.blocks);
        dispatch!(self.level, _simd => sift(before, after, self.pairs, &parted, self.worths))
    }
}

/// Leaves in `after` the words of `before` that have no parted pair, and gives their points.
#[inline(always)]
fn sift(
    before: &[Block],
    after: &mut [Block],
    pairs: &[Block],
    parted: &[usize],
    worths: &[Block],
) -> u64 {
    let mut points = [0; LANES];
    for (at, ((before, after), worths)) in before.iter().zip(after).zip(worths).enumerate() {
        *after = parted.iter().fold(*before, |left, start| {
            let lost = &pairs[start + at];
            core::array::from_fn(|lane| left[lane] & !lost[lane])
        });
        for lane in 0..LANES {
            points[lane] += u64::from(after[lane].count_ones()) * u64::from(worths[lane] as u32);
        }
    }
    points.iter().sum()
}
