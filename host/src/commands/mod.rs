//! One file for each command: its arguments, and what it does with them.

pub(crate) mod best;
pub(crate) mod boggle;
pub(crate) mod class;
pub(crate) mod compare;
pub(crate) mod define;
pub(crate) mod goblin;
pub(crate) mod judge;
pub(crate) mod make;
pub(crate) mod manual;
pub(crate) mod menu;
pub(crate) mod pack;
pub(crate) mod par;
pub(crate) mod play;
pub(crate) mod prove;
pub(crate) mod roll;
pub(crate) mod score;
pub(crate) mod serve;
pub(crate) mod sheet;
pub(crate) mod solve;
pub(crate) mod stats;
pub(crate) mod words;
