//! The pages of a [party](crate::play::Party): one for the room, and one for each phone.

mod big_screen;
mod common;
mod phone;

pub use big_screen::BigScreenPage;
pub use common::describe_cut_off;
pub use phone::PhonePage;
