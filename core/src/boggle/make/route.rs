//! Finds a cheap path for one word, where each tile has a price in each cell.

use super::plan::Grid;
use crate::{
    boggle::{
        MAX_CELLS,
        cells::{Cells, members, only},
        path::Route,
    },
    word::MAX_LETTERS,
};

/// The search's steps for each tile. Cheap is enough: it need not be the cheapest.
const STEPS_PER_TILE: usize = 16;

pub(super) struct Router<'a> {
    grid: &'a Grid,
    /// For each tile of the word and each cell.
    prices: [[u16; MAX_CELLS]; MAX_LETTERS],
    /// The least that the word could cost from there on, if it might use a cell twice.
    bounds: [[u16; MAX_CELLS]; MAX_LETTERS],
    len: usize,
    steps: usize,
    route: Route,
    best: Option<(u16, Route)>,
}

impl<'a> Router<'a> {
    /// The most that a price may be.
    pub(super) const DEAREST: u16 = u16::MAX / MAX_LETTERS as u16;

    pub(super) fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            prices: [[0; _]; _],
            bounds: [[0; _]; _],
            len: 0,
            steps: 0,
            route: Route::new(),
            best: None,
        }
    }

    /// A cheap route for tiles of these kinds, unless the search ends in corners.
    pub(super) fn route(
        &mut self,
        kinds: &[usize],
        mut price: impl FnMut(usize, usize) -> u16,
    ) -> Option<Route> {
        let (rows, columns) = (self.grid.size.rows(), self.grid.size.columns());
        let mut onward = [0; MAX_CELLS];
        for (index, &kind) in kinds.iter().enumerate().rev() {
            for (cell, onward) in onward[..rows * columns].iter().enumerate() {
                self.prices[index][cell] = match self.grid.all & only(cell as u8) {
                    0 => Self::DEAREST,
                    _ => price(kind, cell),
                };
                self.bounds[index][cell] = self.prices[index][cell] + onward;
            }
            least_of_neighbours(&self.bounds[index][..rows * columns], columns, &mut onward);
        }
        (self.len, self.steps) = (kinds.len(), STEPS_PER_TILE * kinds.len());
        self.search(self.grid.all, 0, 0);
        self.best.take().map(|(_, route)| route)
    }

    /// Branch and bound, trying the most hopeful of `options` first.
    fn search(&mut self, mut options: Cells, used: Cells, cost: u16) {
        let index = self.route.len();
        if index == self.len {
            self.best = Some((cost, self.route.clone()));
            return;
        }
        let bounds = |router: &Self, cell: u8| router.bounds[index][usize::from(cell)];
        while let Some(cell) = members(options).min_by_key(|&cell| bounds(self, cell)) {
            let best = self.best.as_ref().map_or(u16::MAX, |&(best, _)| best);
            if self.steps == 0 || cost + bounds(self, cell) >= best {
                return;
            }
            self.steps -= 1;
            options ^= only(cell);
            self.route.extend([cell]);
            let price = self.prices[index][usize::from(cell)];
            self.search(
                self.grid.neighbours(cell) & !used,
                used | only(cell),
                cost + price,
            );
            self.route.pop();
        }
    }
}

/// For each cell, the least of the `values` in the cells around it.
fn least_of_neighbours(values: &[u16], columns: usize, least: &mut [u16]) {
    let mut beside = [u16::MAX; MAX_CELLS];
    for (row, beside) in values.chunks(columns).zip(beside.chunks_mut(columns)) {
        for column in 1..columns {
            beside[column - 1] = beside[column - 1].min(row[column]);
            beside[column] = row[column - 1];
        }
    }
    least[..values.len()].copy_from_slice(&beside[..values.len()]);
    for (above, below) in (0..).zip(columns..values.len()) {
        least[above] = least[above].min(values[below]).min(beside[below]);
        least[below] = least[below].min(values[above]).min(beside[above]);
    }
}
