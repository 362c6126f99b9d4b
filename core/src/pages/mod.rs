//! Every page of the game, for any front end: [actions](Action) go in, and [nodes](Node) come out.
//!
//! A page says what each thing is, and nothing of where. A browser makes elements of the nodes,
//! and a [`Screen`](crate::screen::Screen) lays them out in cells.
//!
//! ```
//! # use wordhoard_core::{dictionary::Packed, pool::{Pool, ledger_len}};
//! use wordhoard_core::pages::{Action, Node, Pages};
//! use wordhoard_core::play::{Kit, Wordhoard};
//!
//! # let words = Packed::open(include_bytes!("../../tests/golden/v1.pack"))?;
//! # let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
//! # let pool = Pool::new(&mut slots, &mut ledger);
//! let mut game = Wordhoard::new(Kit::new(&words, &words, &pool), 42);
//! let mut pages = Pages::new();
//! pages.open(&mut game, "boggle hun/ret");
//! for key in "hunter ".chars() {
//!     pages.act(&mut game, Action::Type(key), 0);
//! }
//!
//! # use wordhoard_core::alphabet::Language;
//! let mut notices = Vec::new();
//! pages.describe(&mut game, &mut |node| {
//!     if let Node::Notice(_, message) = node {
//!         notices.push(message.in_language(Language::English).to_string());
//!     }
//! });
//! assert_eq!(notices, ["hunter +3"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod acting;
mod book;
#[cfg(feature = "desk")]
mod challenge;
mod date;
mod draft;
mod errand;
mod goblin;
mod home;
mod keys;
mod location;
mod node;
#[cfg(feature = "desk")]
mod party;
mod players;
mod practice;
mod reading;
mod results;
mod round;
mod scoreboard;
mod settings;
mod share;
mod statistics;
#[cfg(feature = "desk")]
mod table;
mod word_input;

pub use book::Pages;
pub use errand::{Abilities, Errand};
pub use node::{Choice, Editor, Ink, Item, Items, List, ListKind, Mood, Node, Nodes, Tiles};
#[cfg(feature = "desk")]
pub use party::{BigScreenPage, PhonePage, describe_cut_off};
pub(crate) use players::name_of;
pub(crate) use practice::{digits, introduction, verdict};
pub(crate) use reading::{explain, rules, summary};
pub(crate) use statistics::{career, statistics};

pub use crate::action::{Action, Button};
