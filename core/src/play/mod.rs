//! Matches: everything between the engines and the text.
//!
//! | Item | Decides |
//! | --- | --- |
//! | [`BoggleMatch`] | The deal, the clock, hints, the rival and who won |
//! | [`GoblinMatch`] | The number of guesses, how the goblin cheats and who won |
//! | [`Daily`] | The board of a date |
//! | [`Profile`] | What a player's [records](Record) add up to, and the next opponent |
//!
//! Nothing here reads keys or writes text, so it suits buttons and a display as well as a
//! terminal. Times are milliseconds from any start, and may wrap.
//!
//! ```
//! # use wordhoard_core::{dictionary::Packed, pool::{Pool, ledger_len}};
//! use wordhoard_core::play::{BoggleMatch, BoggleOptions, Kit, Winner};
//!
//! # let words = Packed::open(include_bytes!("../../tests/golden/v1.pack"))?;
//! # let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
//! # let pool = Pool::new(&mut slots, &mut ledger);
//! let mut options = BoggleOptions::default();
//! (options.board, options.seconds, options.rival) = (Some("hun/ret".parse()?), Some(60), Some(1));
//!
//! let mut game = BoggleMatch::new(&Kit::new(&words, &words, &pool), &options, 0)?;
//! game.tick(0);
//! assert_eq!(game.play(b"hunter")?.points, 3);
//! game.tick(60_000);
//! assert_eq!(game.winner(), Some(Winner::Player));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boggle;
mod career;
mod clock;
mod daily;
mod date;
mod deal;
mod event;
mod goblin;
mod journal;
mod kit;
mod options;
mod profile;
mod record;
mod rival;
mod session;
mod tally;

pub use boggle::{BoggleMatch, Clue, Listing};
pub use daily::Daily;
pub use date::{Date, DateError};
pub use event::Event;
pub use goblin::GoblinMatch;
pub use journal::{Journal, MemoryJournal};
pub use kit::Kit;
pub use options::{BoggleOptions, DailyOptions, GoblinOptions, Request};
pub use profile::{Preferences, Profile};
pub use record::{Game, Record, Winner};
pub use session::StartError;

pub(crate) use career::{Career, Standing};
pub(crate) use session::{Match, Session};
pub(crate) use tally::{Tally, percent};
