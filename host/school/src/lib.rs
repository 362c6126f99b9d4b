//! What a teacher uses, in the command and the page alike. It needs a heap, so it is not in the
//! core, but it does no I/O.

#![forbid(unsafe_code)]

pub mod class;
pub mod lessons;
pub mod sheet;
