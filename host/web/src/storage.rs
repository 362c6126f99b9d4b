//! The history's lines, in the browser's storage. `script/storage.js` is the other half.

use std::{
    cell::{Ref, RefCell},
    io::{self, Cursor, Read, Seek},
    rc::Rc,
};

use wordhoard_core::history::Fault;
use wordhoard_history::Store;

use crate::browser::ask;

/// What the browser has handed over, so that it need only hand over what is new. Clones share it.
#[derive(Clone, Default)]
pub(crate) struct Storage(Rc<RefCell<Vec<u8>>>);

impl Storage {
    /// Those that the browser could not keep are among them, so they can still be exported.
    pub(crate) fn lines(&self) -> Ref<'_, [u8]> {
        self.0.borrow_mut().extend(ask("history", b""));
        Ref::map(self.0.borrow(), Vec::as_slice)
    }
}

impl Store for Storage {
    fn open(&mut self) -> io::Result<Option<impl Read + Seek>> {
        Ok(Some(Cursor::new(Borrowed(self.lines()))))
    }

    fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        ask("save", lines);
        Ok(())
    }

    fn late_fault(&self) -> Option<Fault> {
        match &ask("fault", b"")[..] {
            b"" => None,
            b"full" => Some(Fault::Full),
            b"forbidden" => Some(Fault::Forbidden),
            _ => Some(Fault::Failed),
        }
    }
}

struct Borrowed<'a>(Ref<'a, [u8]>);

impl AsRef<[u8]> for Borrowed<'_> {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}
