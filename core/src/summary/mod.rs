//! What both views say at any length: each is text that a view only has to show.

mod endings;
mod fault;
mod meaning;
mod rules;
mod statistics;

pub(crate) use endings::{ShareLine, practice_results, table_results};
pub(crate) use meaning::{clue, meaning};
pub(crate) use rules::{BOGGLE_RULES, DAILY_RULES, GOBLIN_RULES, how_to_play};
pub use statistics::Statistics;
pub(crate) use statistics::{WEEKDAYS, hard_words};
