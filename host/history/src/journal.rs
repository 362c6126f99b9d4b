//! The core's journal, on lines that others may be adding to.

use std::{
    fmt::Display,
    io::{self, Read, Seek, SeekFrom},
};

use wordhoard_core::{
    boggle::Board,
    play::{Date, Journal, Preferences, Profile, Record},
    word::Word,
};

use crate::{ledger::Ledger, line::Entry, read::read};

/// Where the lines are kept.
pub trait Store {
    /// All that is stored, if anything is.
    fn open(&mut self) -> io::Result<Option<impl Read + Seek>>;

    /// Adds whole lines, after ending any that a crash tore. With none, it only checks that it could.
    fn append(&mut self, lines: &[u8]) -> io::Result<()>;

    /// The local date.
    fn today(&self) -> Option<Date>;
}

/// It touches nothing until `play` asks it something, and then answers from the store as it stands.
pub struct History<S> {
    store: S,
    ledger: Ledger,
    /// The bytes that the ledger has had, once the store has been opened.
    read_to: Option<u64>,
    fault: Option<String>,
}

impl<S: Store> History<S> {
    /// The history in `store`.
    pub fn new(store: S) -> Self {
        Self {
            store,
            ledger: Ledger::default(),
            read_to: None,
            fault: None,
        }
    }

    fn ledger(&mut self) -> &Ledger {
        // A player should know before a game that it will not be kept.
        let is_writable = match self.read_to {
            None => self.store.append(b""),
            Some(_) => Ok(()),
        };
        if let Err(error) = is_writable.and(self.catch_up()) {
            self.fail(&error);
        }
        &self.ledger
    }

    fn catch_up(&mut self) -> io::Result<()> {
        let read_to = self.read_to.get_or_insert(0);
        let Some(mut stored) = self.store.open()? else {
            return Ok(());
        };
        let len = stored.seek(SeekFrom::End(0))?;
        if len < *read_to {
            // The player has started afresh.
            (self.ledger, *read_to) = (Ledger::default(), 0);
        }
        stored.seek(SeekFrom::Start(*read_to))?;
        let new = stored.take(len - *read_to);
        *read_to += read(new, |entry| _ = self.ledger.add(&entry))?.settled;
        Ok(())
    }

    /// The ledger has the entry by reading it back or, if it cannot be stored, directly.
    fn add(&mut self, entry: &Entry<'_>) {
        self.ledger();
        let line = entry.to_line().map_err(io::Error::from);
        if let Err(error) = line.and_then(|line| self.store.append(&line)) {
            self.ledger.add(entry);
            self.fail(&error);
        }
    }

    fn fail(&mut self, error: &io::Error) {
        self.fault = Some(format!("your history cannot be saved: {error}"));
    }
}

impl<S: Store> Journal for History<S> {
    fn profile(&mut self) -> Profile {
        let today = self.store.today();
        self.ledger().profile(today)
    }

    fn write(&mut self, record: &Record, board: Option<&Board>) {
        self.add(&Entry::Game(
            *record,
            board.map(|board| board.to_string().into()),
        ));
    }

    fn write_preferences(&mut self, preferences: Preferences) {
        self.add(&Entry::Settings(preferences));
    }

    fn daily(
        &mut self,
        date: Date,
        board: &Board,
        visit: &mut dyn FnMut(Word<'_>),
    ) -> Option<Record> {
        let (record, words) = self.ledger().daily(Some(date), &board.to_string())?;
        words.for_each(visit);
        Some(record)
    }

    fn today(&self) -> Option<Date> {
        self.store.today()
    }

    fn fault(&self) -> Option<&dyn Display> {
        Some(self.fault.as_ref()?)
    }
}
