//! A terminal: its bytes as keys and lines, and the screen's widgets as ANSI.

mod canvas;
mod decoder;
mod editor;
mod figures;
mod full_screen;
mod key;
mod painter;

pub(crate) use decoder::Decoder;
pub(crate) use editor::Editor;
pub use full_screen::FullScreen;
pub(crate) use full_screen::{LEAVE, Window};
pub(crate) use key::Key;
