//! Long text, which a front end holds and lends.

use core::fmt::Display;

/// The text of the pages' [editors](crate::pages::Editor), each under its name. It outlasts a page.
pub trait Form {
    /// Lends `visit` the text, if there is any. `visit` may read, but never writes.
    fn read(&self, name: &str, visit: &mut dyn FnMut(&str));

    /// Replaces the text.
    fn write(&self, name: &str, text: &dyn Display);
}
