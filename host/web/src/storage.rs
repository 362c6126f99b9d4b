//! The history's lines, in the browser's storage.

use std::{
    cell::RefCell,
    io::{self, Cursor, Read, Seek},
    rc::Rc,
};

use wordhoard_core::{play::Date, screen::Errand};
use wordhoard_history::{Store, merge};

use crate::browser::{ask, ask_text};

/// Clones share their lines.
#[derive(Clone, Default)]
pub(crate) struct Storage {
    /// What the browser refused to keep, which can still be exported.
    unsaved: Rc<RefCell<Vec<u8>>>,
}

impl Storage {
    pub(crate) fn all_lines(&self) -> Vec<u8> {
        [ask("history", b""), self.unsaved.borrow().clone()].concat()
    }

    pub(crate) fn import(&self, file: &[u8]) -> Errand {
        match merge(&self.all_lines(), file) {
            Some(new) if Self::save(&new.lines).is_ok() => Errand::Imported(new.games),
            Some(_) => Errand::NotStored,
            None => Errand::NotAHistory,
        }
    }

    fn save(lines: &[u8]) -> io::Result<()> {
        match ask_text("save", lines) {
            fault if fault.is_empty() => Ok(()),
            fault => Err(io::Error::other(fault)),
        }
    }
}

impl Store for Storage {
    fn open(&mut self) -> io::Result<Option<impl Read + Seek>> {
        Ok(Some(Cursor::new(ask("history", b""))))
    }

    fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        Self::save(lines).inspect_err(|_| self.unsaved.borrow_mut().extend(lines))
    }

    fn today(&self) -> Option<Date> {
        ask_text("today", b"").parse().ok()
    }
}
