//! What both views share of a terminal: its keys, and one writer.

mod decoder;
mod hush;
mod key;
mod output;

pub(crate) use decoder::Decoder;
pub(crate) use hush::Hush;
pub(crate) use key::{Key, Sequence};
pub(crate) use output::{Output, Style, Typed, visible};
