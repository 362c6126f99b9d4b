//! The one reader of word lists, as people really have them.
//!
//! Each format gives a table of cells; for text, `cut` tries several. `column` weighs them by their
//! known words, and `gather` takes each entry, or says in the [`Remark`] why it is left out.

mod column;
mod cut;
mod entry;
mod error;
mod evidence;
#[cfg(feature = "files")]
mod file;
mod gather;
mod header;
mod json;
mod lesson;
mod lines;
mod remark;
mod source;
mod spelling;
mod table;
#[cfg(feature = "files")]
mod workbook;

#[cfg(feature = "files")]
pub use self::file::{contents, parse, parse_lesson, read};
pub use self::{error::ListError, lesson::*, remark::*, spelling::spell};
use crate::alphabet::Lettering;

/// How to read a list.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The letters that its words are written in.
    pub letters: Lettering,
    /// What a file that is not Unicode was saved in, to spare a guess.
    #[cfg(feature = "files")]
    pub encoding: Option<crate::text::Encoding>,
    /// Keep the capitalised entries of a mostly lower-case list.
    pub keep_names: bool,
    /// Where the words are: a column's or a field's name, its number from 1, or `all`.
    pub column: Option<String>,
    /// Read only the rows that have each of these values in its column, as `(column, value)`.
    pub conditions: Vec<(String, String)>,
    /// Keep what became of each line, in [`Remark::fates`].
    pub explain: bool,
}
