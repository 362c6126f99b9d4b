//! A shape's open cells as places, in the order that they are branched on.

use core::cmp::Reverse;

use heapless::Vec;

use super::key::MOST_PLACES;
use crate::{
    alphabet::Qu,
    boggle::{Board, Shape, Tile, cells::members},
};

/// A number for each place.
pub(super) type Places = Vec<u8, MOST_PLACES>;

pub(super) struct Layout {
    pub(super) shape: Shape,
    /// The best connected come first, since most paths run through those.
    cells: Places,
    /// For each place, a bit for each that it touches.
    pub(super) neighbours: [u16; MOST_PLACES],
    /// The rotations and mirrorings that keep to the shape, as where each place's tile comes from.
    pub(super) mirrors: Vec<Places, 7>,
}

impl Layout {
    /// `None` if `shape` has too many cells.
    pub(super) fn of(shape: Shape) -> Option<Self> {
        let size = shape.size();
        let around = |cell: u8| {
            members(shape.open).filter(move |&other| size.are_neighbours(cell.into(), other.into()))
        };
        let reach = |cell| around(cell).count();
        let mut cells =
            (shape.tiles() <= MOST_PLACES).then(|| Places::from_iter(members(shape.open)))?;
        cells.sort_unstable_by_key(|&cell| {
            (
                Reverse((reach(cell), around(cell).map(reach).sum::<usize>())),
                cell,
            )
        });
        let place_of = |cell: u8| Some(cells.iter().position(|&open| open == cell)? as u8);
        let mut neighbours = [0; _];
        for (bits, &cell) in neighbours.iter_mut().zip(&cells) {
            *bits = around(cell)
                .filter_map(place_of)
                .map(|place| 1 << place)
                .sum();
        }
        let mirrors = (1..size.symmetries()).filter_map(|symmetry| {
            let origins = cells
                .iter()
                .map(|&cell| size.mirrored(symmetry, cell.into()));
            origins.map(|origin| place_of(origin as u8)).collect()
        });
        let mirrors = mirrors.collect();
        Some(Self {
            shape,
            cells,
            neighbours,
            mirrors,
        })
    }

    pub(super) fn places(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn touches(&self, place: usize, other: usize) -> bool {
        self.neighbours[place] >> other & 1 != 0
    }

    pub(super) fn around(&self, place: usize) -> impl Iterator<Item = usize> {
        members(self.neighbours[place].into()).map(usize::from)
    }

    pub(super) fn board(&self, qu: Qu, tile_at: impl Fn(usize) -> Tile) -> Board {
        let place_of = |cell| {
            self.cells
                .iter()
                .position(|&open| usize::from(open) == cell)
        };
        (self.shape).filled(qu, |cell| place_of(cell).map_or(Tile::HOLE, &tile_at))
    }
}
