//! The history's lines, in the browser's storage.

use std::{
    cell::{Ref, RefCell},
    io::{self, Cursor, ErrorKind, Read, Seek},
    rc::Rc,
};

use wordhoard_core::pages::{Errand, Pages};
use wordhoard_history::{Store, merge};

use crate::browser::ask;

/// What the browser's answer starts with, if the lines before it have gone.
const AFRESH: &[u8] = b"\0";

struct Borrowed<'a>(Ref<'a, [u8]>);

impl AsRef<[u8]> for Borrowed<'_> {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// Clones share their lines.
#[derive(Clone, Default)]
pub(crate) struct Storage {
    /// What the browser has handed over, so that it need only hand over what is new.
    stored: Rc<RefCell<Vec<u8>>>,
    /// What the browser refused to keep, which can still be exported.
    unsaved: Rc<RefCell<Vec<u8>>>,
}

impl Storage {
    pub(crate) fn all_lines(&self) -> Vec<u8> {
        [&self.stored()[..], &self.unsaved.borrow()].concat()
    }

    fn stored(&self) -> Ref<'_, [u8]> {
        let new = ask("history", b"");
        match new.strip_prefix(AFRESH) {
            Some(all) => *self.stored.borrow_mut() = all.into(),
            None => self.stored.borrow_mut().extend(new),
        }
        Ref::map(self.stored.borrow(), Vec::as_slice)
    }

    pub(crate) fn import(&self, file: &[u8], pages: &mut Pages) {
        pages.report(match &merge(&self.all_lines(), file) {
            Some(new) if Self::save(&new.lines).is_ok() => {
                Errand::Imported(new.games, &new.players)
            }
            Some(_) => Errand::NotStored,
            None => Errand::NotAHistory,
        });
    }

    fn save(lines: &[u8]) -> io::Result<()> {
        match &ask("save", lines)[..] {
            b"" => Ok(()),
            b"full" => Err(ErrorKind::StorageFull.into()),
            _ => Err(ErrorKind::PermissionDenied.into()),
        }
    }
}

impl Store for Storage {
    fn open(&mut self) -> io::Result<Option<impl Read + Seek>> {
        Ok(Some(Cursor::new(Borrowed(self.stored()))))
    }

    fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        Self::save(lines).inspect_err(|_| self.unsaved.borrow_mut().extend(lines))
    }
}
