//! Fits words together by negotiation, as chip designers route wires.
//!
//! Every word always has a route, and at first some want different tiles in one cell. Each in
//! turn is lifted and takes the cheapest route left to it. A cell grows dearer for as long as
//! it is disputed, until the words that can best do without it have moved away.

use super::{
    plan::{Grid, KINDS, spelling, tile_of},
    route::Router,
};
use crate::{
    alphabet::Qu,
    boggle::{Board, MAX_CELLS, Shape, Tile, path::Route},
    random::Random,
    word::Word,
};

/// The most words that a board can be made from.
pub(super) const MAX_WORDS: usize = 256;

/// The price of disputing a cell that has been at peace.
const BASE_PRICE: u16 = 100;
/// What a round of dispute adds to it. A sixteenth of all that was added fades each round.
const RISE: u16 = 32;
const FADE: u16 = 16;
/// Up to this much is added to each price at random, to break ties and stalemates.
const NOISE: u16 = 40;
const _: () = assert!(BASE_PRICE + (RISE + 1) * FADE + NOISE <= Router::DEAREST);

pub(super) struct Negotiation<'a> {
    words: &'a [Word<'a>],
    qu: Qu,
    grid: &'a Grid,
    router: Router<'a>,
    routes: [Route; MAX_WORDS],
    cells: [Claims; MAX_CELLS],
}

#[derive(Clone, Copy)]
struct Claims {
    /// How many words want each kind of tile here, and a bit for each kind that any wants.
    claims: [u16; KINDS],
    kinds: u64,
    surcharge: u16,
}

impl Claims {
    const EMPTY: Self = Self {
        claims: [0; KINDS],
        kinds: 0,
        surcharge: 0,
    };

    fn price(&self, kind: usize) -> u16 {
        let full = BASE_PRICE + self.surcharge;
        match self.kinds {
            0 => full / 2,
            kinds if kinds == 1 << kind => 0,
            kinds if kinds & 1 << kind != 0 => full / 4,
            _ => full,
        }
    }

    fn is_disputed(&self) -> bool {
        self.kinds.count_ones() > 1
    }
}

impl<'a> Negotiation<'a> {
    pub(super) fn new(words: &'a [Word<'a>], qu: Qu, grid: &'a Grid) -> Self {
        Self {
            words,
            qu,
            grid,
            router: Router::new(grid),
            routes: [const { Route::new() }; _],
            cells: [Claims::EMPTY; _],
        }
    }

    /// Forgets everything, to start afresh.
    pub(super) fn clear(&mut self) {
        self.routes.iter_mut().for_each(Route::clear);
        self.cells.fill(Claims::EMPTY);
    }

    /// Routes each word again, and says whether they then agree.
    pub(super) fn negotiate(&mut self, random: &mut Random) -> bool {
        let mut is_settled = true;
        for word in 0..self.words.len() {
            self.lift(word);
            let kinds = spelling(self.words[word], self.qu);
            let price = |kind, cell: usize| {
                self.cells[cell].price(kind) + random.below(NOISE.into()) as u16
            };
            self.routes[word] = self.router.route(&kinds, price).unwrap_or_default();
            is_settled &= !self.routes[word].is_empty();
            for (&cell, kind) in self.routes[word].iter().zip(kinds) {
                let cell = &mut self.cells[usize::from(cell)];
                cell.claims[kind] += 1;
                cell.kinds |= 1 << kind;
            }
        }
        for cell in &mut self.cells[..self.grid.size.cells()] {
            cell.surcharge -= cell.surcharge.div_ceil(FADE);
            if cell.is_disputed() {
                cell.surcharge += RISE;
                is_settled = false;
            }
        }
        is_settled
    }

    /// Lifts every word that runs through `cell`, so that the next round finds them new ways.
    pub(super) fn disturb(&mut self, cell: usize) {
        for word in 0..self.words.len() {
            if self.routes[word].contains(&(cell as u8)) {
                self.lift(word);
            }
        }
    }

    /// The board that was settled on, with holes where no word runs.
    pub(super) fn board(&self) -> Board {
        Shape::from(self.grid.size).filled(self.qu, |cell| match self.cells[cell].kinds {
            0 => Tile::HOLE,
            kinds => tile_of(kinds.trailing_zeros() as usize, self.qu),
        })
    }

    fn lift(&mut self, word: usize) {
        for (&cell, kind) in self.routes[word]
            .iter()
            .zip(spelling(self.words[word], self.qu))
        {
            let cell = &mut self.cells[usize::from(cell)];
            cell.claims[kind] -= 1;
            if cell.claims[kind] == 0 {
                cell.kinds &= !(1 << kind);
            }
        }
        self.routes[word].clear();
    }
}
