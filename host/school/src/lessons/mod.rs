//! The pages on which lessons are made, shared, printed, handed in and marked.
//!
//! A [`Desk`] stands beside the core's pages, and works as they do: actions go in, and nodes come
//! out. What only a front end can do comes out as a [`Task`].

mod buttons;
mod cupboard;
mod desk;
mod device;
mod draft;
mod handing_in;
mod link;
mod marks;
mod overview;
mod page;
mod printing;
mod shelving;
mod words;

pub use desk::Desk;
pub use device::{Device, File, Task};
