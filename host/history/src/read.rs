//! Reads a whole history.

use std::io::{self, Read, Seek};

use wordhoard_core::history::Entry;

use crate::{events::Events, lines::Reading};

/// Visits each line that is understood, oldest first, under the name that its player has now.
pub fn read(
    mut stored: impl Read + Seek,
    visit: &mut dyn FnMut(&Entry<'_>),
) -> io::Result<Reading> {
    let mut events = Events::default();
    let len = events.scan(&mut stored)?;
    stored.rewind()?;
    events.read(stored.take(len), 0, visit)
}
