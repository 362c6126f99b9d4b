//! Sheets to print, as HTML: each a board that holds a list's words, and the answers.

mod boards;
mod order;
mod page;

pub use order::{Entry, Key, Order, SheetError};
use wordhoard_core::random::Random;

/// A set of sheets.
#[derive(Debug)]
pub struct Sheets {
    /// The whole document.
    pub html: String,
    /// Each coarse word that any board must spell, and the entry that it lies inside.
    pub forced: Vec<(String, String)>,
}

/// Makes the sheets. `on_board` hears the number of each board as it is tried.
pub fn make(order: &Order<'_>, on_board: &dyn Fn(usize)) -> Result<Sheets, SheetError> {
    let boards = boards::for_order(order, &mut Random::new(order.seed), on_board)?;
    Ok(Sheets {
        html: page::render(order, &boards),
        forced: boards::forced(order, &boards[0]),
    })
}
