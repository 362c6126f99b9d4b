//! The real images, in emulators. `tests/run` installs what these need, and includes them.

mod budgets;
mod build;
mod common;
mod crashes;
mod handheld;
mod history;
mod play;
mod usb;
