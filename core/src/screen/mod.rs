//! The full screen, for any display: [actions](Action) go in, and [shapes](Shape) come out.
//!
//! A page says what each thing is and where it lies, in cells. A painter decides how it looks.
//! So a front end only turns its input into actions, and paints.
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
//! screen.draw(&mut game, &mut |shape| {
//!     if let Kind::Tile { .. } = shape.kind {
//!         tiles.push(shape.area.middle());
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

mod action;
mod date_prompt;
mod entry;
mod errand;
mod frame;
mod goblin;
mod home;
mod layout;
mod letter_keys;
mod pane;
mod phrase;
mod players;
mod reading;
mod results;
mod round;
mod scoreboard;
mod settings;
mod shape;
mod statistics;
mod surface;
mod view;

pub use action::Action;
pub use errand::Errand;
pub use phrase::wrap;
pub use shape::{Align, Ink, Kind, Mood, Shape};
pub use surface::{Area, Point, Surface};
pub use view::Screen;
