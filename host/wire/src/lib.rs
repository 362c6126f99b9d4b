//! What passes between the game and the script of `host/web`, as JSON: a [`Frame`] goes out, and
//! [`Input`] comes back. Nothing here depends on how they travel.

mod frame;
mod input;
mod qr;
mod texts;

pub use frame::Frame;
pub use input::Input;
pub use texts::Texts;
