//! The core's journal, on lines that others may be adding to.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};

use wordhoard_core::{
    history::{Bookmark, Entry, Fact, Fault, Handover, Journal},
    play::Name,
};

use crate::events::{Events, line_of};

/// Where the lines are kept.
pub trait Store {
    /// All that is stored, if anything is.
    fn open(&mut self) -> io::Result<Option<impl Read + Seek>>;

    /// Adds whole lines, after ending any that a crash tore. With none, it only checks that it could.
    fn append(&mut self, lines: &[u8]) -> io::Result<()>;

    /// Why its lines may not last, if it learns that only after it has taken them.
    fn late_fault(&self) -> Option<Fault> {
        None
    }
}

/// A [`Journal`] of JSON Lines. It touches nothing until it is asked.
pub struct JsonJournal<S> {
    store: S,
    /// The lines that the store refused, which are replayed after its own.
    unsaved: Vec<u8>,
    events: Events,
    is_checked: bool,
    fault: Option<Fault>,
}

impl<S: Store> JsonJournal<S> {
    /// The journal in `store`.
    pub fn new(store: S) -> Self {
        Self {
            store,
            unsaved: Vec::new(),
            events: Events::default(),
            is_checked: false,
            fault: None,
        }
    }

    fn save(&mut self, lines: &[u8]) {
        self.is_checked = true;
        if let Err(error) = self.store.append(lines) {
            self.unsaved.extend(lines);
            self.fault = Some(fault_of(error));
        }
    }

    /// The bookmark counts the stored bytes that have been read, and the unsaved ones.
    fn read_stored(
        &mut self,
        bookmark: &mut Bookmark,
        visit: &mut dyn FnMut(&Entry<'_>),
    ) -> io::Result<()> {
        let Some(mut stored) = self.store.open()? else {
            return Ok(());
        };
        let len = self.events.scan(&mut stored)?;
        let missed = self.events.handovers_from(bookmark.0);
        if len < bookmark.0 || bookmark.0 > 0 && !missed.is_empty() {
            *bookmark = Bookmark::default();
            Handover::announce(missed, visit);
        }
        stored.seek(SeekFrom::Start(bookmark.0))?;
        let rest = stored.take(len - bookmark.0);
        bookmark.0 += self.events.read(rest, bookmark.0, visit)?.settled;
        Ok(())
    }
}

impl<S: Store> Journal for JsonJournal<S> {
    fn append(&mut self, entry: &Entry<'_>) -> Result<(), Fault> {
        let line = line_of(entry);
        if let Fact::Handover(_) = entry.fact {
            return self.store.append(line.as_bytes()).map_err(fault_of);
        }
        self.save(line.as_bytes());
        Ok(())
    }

    fn replay(
        &mut self,
        bookmark: &mut Bookmark,
        visit: &mut dyn FnMut(&Entry<'_>),
    ) -> Result<(), Fault> {
        // A player should know before a game that it will not be kept.
        if !self.is_checked {
            self.save(b"");
        }
        self.fault = self.fault.or(self.store.late_fault());
        let stored = self.read_stored(bookmark, visit);
        let unsaved = &self.unsaved[bookmark.1 as usize..];
        bookmark.1 += (Events::default()
            .read(unsaved, 0, visit)
            .map_err(fault_of)?)
        .settled;
        self.fault.map_or(stored.map_err(fault_of), Err)
    }

    fn last_player(&mut self) -> Option<Name> {
        self.events.scan(&mut self.store.open().ok()??).ok()?;
        self.events.chosen.clone()
    }
}

fn fault_of(error: io::Error) -> Fault {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Fault::Full,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Fault::Forbidden,
        _ => Fault::Failed,
    }
}
