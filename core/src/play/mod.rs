//! The game: everything between the engines and the text.
//!
//! [`Wordhoard`] is all of it. You can also use its parts alone:
//!
//! | Item | Decides |
//! | --- | --- |
//! | [`BoggleMatch`] | The deal, the clock, hints, the rival and who won |
//! | [`GoblinMatch`] | The number of guesses, how the goblin cheats and who won |
//! | [`Lesson`] | What is [practised](Practice), with the spellings and clues of a teacher's list |
//! | `Party` | Rounds that many play at once, and their standings. It needs the feature `desk`. |
//! | [`Profile`] | What a player's [records](Record) add up to, and the next opponent |
//!
//! Nothing here reads keys or writes text. Times are milliseconds from any start, and may wrap.
//!
//! ```
//! # use wordhoard_core::{dictionary::Packed, pool::{Pool, ledger_len}};
//! use wordhoard_core::play::{BoggleOptions, Kit, MemoryJournal, Request, Winner, Wordhoard};
//!
//! # let words = Packed::open(include_bytes!("../../tests/golden/v1.pack"))?;
//! # let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
//! # let pool = Pool::new(&mut slots, &mut ledger);
//! let mut journal = MemoryJournal::new();
//! let mut game = Wordhoard::new(Kit::new(&words, &words, &pool), 42);
//! game.keep_history_in(&mut journal);
//!
//! let mut options = BoggleOptions::default();
//! options.board = Some("hun/ret".parse()?);
//! game.start(Request::Boggle(options))?;
//! game.tick(0);
//! assert_eq!(game.play(b"hunter")?.points, 3);
//! game.tick(180_000);
//! assert_eq!(game.winner(), Some(Winner::Player));
//! assert_eq!(game.profile().preferences.rival, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boggle;
mod challenge;
mod clock;
mod current;
mod daily;
mod deal;
mod dispatch;
mod event;
mod fingerprint;
#[cfg(feature = "desk")]
mod form;
mod game;
mod goblin;
#[cfg(feature = "desk")]
mod guest;
mod kit;
mod lesson;
mod lesson_kit;
mod meaning;
mod notation;
#[cfg(feature = "desk")]
mod party;
mod player;
mod practice;
mod rank;
mod recording;
mod rival;
mod saved;
mod saving;
mod short_list;
mod sifted;
mod spelling;
mod start;
mod tally;
mod teaching;
mod together;

pub use boggle::{BoggleMatch, Listing, WordHint};
pub use challenge::Challenge;
pub(crate) use current::{Match, Series};
pub use daily::{Daily, DailyProgress};
pub use event::Event;
#[cfg(feature = "desk")]
pub use form::Form;
pub use game::Wordhoard;
pub use goblin::GoblinMatch;
#[cfg(feature = "desk")]
pub use guest::{Guest, Token};
pub use kit::{Kit, Languages};
pub use lesson::{Lesson, LessonError};
pub use lesson_kit::LessonKit;
#[cfg(feature = "desk")]
pub use party::{Party, Stage};
pub use practice::Practice;
pub use rank::Rank;
pub use sifted::Sifted;
pub use spelling::{Attempt, Spelling};
pub(crate) use tally::percent;
pub use together::Together;

pub use crate::{
    commands::{BoggleOptions, DailyOptions, GoblinOptions, Preferences, Request, StartError},
    date::{Date, DateError},
    flash::MemoryJournal,
    history::{Game, Journal, Profile, Record, Shelf, Winner},
    name::{JoinError, Name, NameError},
};
