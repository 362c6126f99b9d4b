//! How letters are written.
//!
//! The engines know a letter only by its place in the alphabet, and keep it as a byte: the first
//! is `b'a'`, whatever it looks like. An [`Alphabet`] [spells](Alphabet::spell) text as such
//! bytes, and [shows](Alphabet::show) them as text. In English the two are the same.
//!
//! ```
//! use wordhoard_core::alphabet::{Alphabet, Language};
//!
//! let spanish = Alphabet::of(Language::Spanish);
//! let letters = Vec::from_iter(spanish.spell("ÑANDÚ".as_bytes()));
//! assert_eq!(letters, b"oandv");
//! assert_eq!(spanish.show(&letters).to_string(), "ñandu");
//! ```

mod dice;
mod endings;
mod language;
#[cfg(feature = "alphabets")]
mod making;
mod own;
mod qu;
mod record;
mod value;

pub use language::Language;
#[cfg(feature = "alphabets")]
pub use making::AlphabetError;
#[doc(hidden)]
pub use own::takes_one_cell;
pub(crate) use qu::Qu;
pub use value::Alphabet;
