//! What passes between the game and the script of `host/web`, as JSON: a [`Frame`] goes out, and
//! [`Input`] comes back. Nothing here depends on how they travel. The script is here too, in the
//! page's [`markup()`].

mod frame;
mod input;
mod markup;
mod qr;
mod texts;

pub use frame::Frame;
pub use input::Input;
pub use markup::{Front, markup};
pub use qr::qr_in_blocks;
pub use texts::Texts;
