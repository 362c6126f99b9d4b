//! A shape's open cells, numbered from 0: which touch, and how they mirror.

use heapless::Vec;

use super::rack::MOST_TILES;
use crate::{
    alphabet::Qu,
    boggle::{Board, Shape, Tile, cells::members},
};

/// A bit for each open cell.
pub(super) type Places = u32;

/// A bit for each of a layout's mirrorings.
pub(super) type Mirrors = u8;

pub(super) struct Layout {
    pub(super) shape: Shape,
    pub(super) tiles: usize,
    neighbours: [Places; MOST_TILES],
    /// The rotations and mirrorings that keep to the shape, as where each place goes.
    mirrors: Vec<[Places; MOST_TILES], 7>,
}

impl Layout {
    /// `None` if `shape` has too many cells.
    pub(super) fn of(shape: Shape) -> Option<Self> {
        let (size, tiles) = (shape.size(), shape.tiles());
        let cells = || members(shape.open).map(usize::from);
        let place_of = |cell: usize| Some(1 << cells().position(|open| open == cell)?);
        let for_each_cell = |places: &dyn Fn(usize) -> Option<Places>| {
            let mut all = [0; MOST_TILES];
            for (place, cell) in cells().enumerate() {
                *all.get_mut(place)? = places(cell)?;
            }
            Some(all)
        };
        let around = |cell: usize| {
            let touching = cells().filter(|&other| size.are_neighbours(cell, other));
            touching.map(place_of).sum()
        };
        let neighbours = (tiles <= MOST_TILES).then(|| for_each_cell(&around))??;
        let mirrors = (1..size.symmetries())
            .filter_map(|symmetry| for_each_cell(&|cell| place_of(size.mirrored(symmetry, cell))));
        Some(Self {
            shape,
            tiles,
            neighbours,
            mirrors: mirrors.collect(),
        })
    }

    pub(super) fn all_mirrors(&self) -> Mirrors {
        (1 << self.mirrors.len()) - 1
    }

    pub(super) fn around(&self, places: Places) -> Places {
        image(places, &self.neighbours)
    }

    /// Those of `mirrors` that leave `places` as they are. `None` if one moves them to lower
    /// places, where the same boards are found.
    pub(super) fn keeping(&self, places: Places, mirrors: Mirrors) -> Option<Mirrors> {
        each(mirrors.into()).try_fold(0, |kept, mirror| {
            let moved = image(places, &self.mirrors[mirror]);
            (moved >= places).then_some(kept | Mirrors::from(moved == places) << mirror)
        })
    }

    pub(super) fn board(&self, qu: Qu, tile_in: impl Fn(usize) -> Tile) -> Board {
        let mut places = 0..;
        (self.shape).filled(qu, |_| tile_in(places.next().unwrap_or(0)))
    }
}

/// The numbers of the bits that are set.
pub(super) fn each(mut bits: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(bit)
    })
}

fn image(places: Places, table: &[Places; MOST_TILES]) -> Places {
    each(places).fold(0, |image, place| image | table[place])
}
