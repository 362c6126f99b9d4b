//! Boggle: words that run through neighbouring cells of a board.
//!
//! A [`Board`] is parsed, or rolled from [`Dice`] and [dealt](Dealer). A [`Solver`] lists
//! its words, and a [`Round`] keeps a player's score. To score boards by the million, build a
//! [`ScoringTrie`] and run a [`Scorer`]; [`Annealer`] uses one to search for the best board,
//! and a [`Proof`] shows that none is better.
//!
//! At the table, a [`Judge`] scores players' sheets, and a [`Maker`] makes a board to order.

mod anneal;
mod best_missed;
mod board;
mod brute;
mod cell_set;
mod cells;
mod dealer;
mod dice;
mod from_list;
mod judge;
mod make;
mod mend;
mod parse;
mod path;
#[cfg(feature = "scorer")]
mod proof;
mod recall;
mod reroute;
mod retrace;
mod round;
mod rules;
#[cfg(feature = "scorer")]
mod scorer;
mod shape;
mod size;
mod solve;
mod solve_error;
mod tile;
mod trail;
mod within;

pub use anneal::Annealer;
pub(crate) use best_missed::BestMissed;
pub use board::Board;
pub use brute::BruteForce;
pub(crate) use dealer::Wanted;
pub use dealer::{Deal, Dealer};
pub use dice::{Dice, Tray};
pub use from_list::board_from_list;
pub use judge::{Judge, Marker, Verdict};
pub use make::{Made, MakeError, Maker};
pub(crate) use mend::{COARSE, MATURE, is_coarse};
pub use path::Path;
#[cfg(feature = "scorer")]
pub use proof::{Class, Proof, Spelling};
pub use recall::Recall;
pub use round::{Find, Refusal, Round};
pub(crate) use rules::HAS_POINT_LISTS;
pub use rules::{Rules, Score, Scoring};
#[cfg(feature = "scorer")]
pub use scorer::{Level, Scorer, ScoringNode, ScoringTrie};
pub use shape::Shape;
pub use size::{BoardError, MAX_CELLS, Size};
pub use solve::Solver;
pub use solve_error::SolveError;
pub use tile::Tile;
pub(crate) use within::Within;
