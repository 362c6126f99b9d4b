//! The [pages](crate::pages) in cells, for a terminal or a panel: [actions](Action) go in, and
//! [widgets](Widget) come out.
//!
//! One layout serves every page. A painter decides how each widget looks.
//!
//! ```
//! # use wordhoard_core::{dictionary::Packed, pool::{Pool, ledger_len}};
//! use wordhoard_core::play::{Kit, Wordhoard};
//! use wordhoard_core::screen::{Action, Kind, Screen, Surface};
//!
//! # let words = Packed::open(include_bytes!("../../tests/golden/v1.pack"))?;
//! # let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
//! # let pool = Pool::new(&mut slots, &mut ledger);
//! let mut game = Wordhoard::new(Kit::new(&words, &words, &pool), 42);
//! let mut screen = Screen::new();
//! screen.resize(&mut game, Surface::new(40, 20, (8, 12)));
//! screen.open(&mut game, "boggle hun/ret");
//!
//! let mut tiles = Vec::new();
//! screen.draw(&mut game, &mut |widget| {
//!     if let Kind::Tile { .. } = widget.kind {
//!         tiles.push(widget.area.middle());
//!     }
//! });
//! screen.act(&mut game, Action::Press(tiles[0]), 0);
//! for tile in [1, 2, 5] {
//!     screen.act(&mut game, Action::Drag(tiles[tile]), 0);
//! }
//! screen.act(&mut game, Action::Release, 0);
//! assert_eq!(game.boggle().map(|boggle| boggle.round().score().words), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod figures;
mod frame;
mod grid;
mod layout;
mod lists;
mod pair;
mod pane;
mod surface;
mod view;
mod widget;
mod wrap;

pub(crate) use grid::Grid;
pub use surface::{Area, Surface};
pub use view::Screen;
pub use widget::{Align, Kind, Widget};
pub(crate) use wrap::for_each_line;
pub use wrap::wrap;

pub use crate::{
    action::{Action, Point},
    pages::{Ink, Mood},
};
