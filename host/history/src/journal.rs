//! The core's journal, on lines that others may be adding to.

use std::{
    fmt::{self, Display},
    io::{self, Read, Seek, SeekFrom},
};

use wordhoard_core::{
    alphabet::Alphabet,
    boggle::Board,
    play::{Date, Journal, Name, Preferences, Profile, Record},
    word::Word,
};

use crate::{
    ledger::Ledger,
    line::{Entry, spell},
    read::read,
};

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
    /// One for each player, in the order that they came.
    ledgers: Vec<(Option<Name>, Ledger)>,
    player: Option<Name>,
    alphabet: Alphabet,
    /// What a player with no lines has.
    empty: Ledger,
    /// The bytes that the ledgers have had, once the store has been opened.
    read_to: Option<u64>,
    fault: Option<String>,
}

impl<S: Store> History<S> {
    /// The history in `store`.
    pub fn new(store: S) -> Self {
        Self {
            store,
            ledgers: Vec::new(),
            player: None,
            alphabet: Alphabet::ENGLISH,
            empty: Ledger::default(),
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
        let own = self.ledgers.iter().find(|(name, _)| *name == self.player);
        own.map_or(&self.empty, |(_, ledger)| ledger)
    }

    fn catch_up(&mut self) -> io::Result<()> {
        let read_to = self.read_to.get_or_insert(0);
        let Some(mut stored) = self.store.open()? else {
            return Ok(());
        };
        let len = stored.seek(SeekFrom::End(0))?;
        if len < *read_to {
            // The player has started afresh.
            (self.ledgers, *read_to) = (Vec::new(), 0);
        }
        stored.seek(SeekFrom::Start(*read_to))?;
        let new = stored.take(len - *read_to);
        *read_to += read(new, |line| {
            enter(&mut self.ledgers, line.player, &line.entry);
        })?
        .settled;
        Ok(())
    }

    /// The ledger has the entry by reading it back or, if it cannot be stored, directly.
    fn add(&mut self, entry: &Entry<'_>) {
        let player = self.player();
        let line = fmt::from_fn(|out| entry.write(out, player.as_ref())).to_string();
        if let Err(error) = self.store.append(line.as_bytes()) {
            enter(&mut self.ledgers, player, entry);
            self.fail(&error);
        }
    }

    fn fail(&mut self, error: &io::Error) {
        self.fault = Some(format!("your history cannot be saved: {error}"));
    }
}

/// Returns whether the entry is a new game.
pub(crate) fn enter(
    ledgers: &mut Vec<(Option<Name>, Ledger)>,
    player: Option<Name>,
    entry: &Entry<'_>,
) -> bool {
    let place = ledgers.iter().position(|(name, _)| *name == player);
    let place = place.unwrap_or_else(|| {
        ledgers.push((player, Ledger::default()));
        ledgers.len() - 1
    });
    ledgers[place].1.add(entry)
}

impl<S: Store> Journal for History<S> {
    fn profile(&mut self) -> Profile {
        let today = self.store.today();
        self.ledger().profile(today)
    }

    fn write(&mut self, record: &Record, board: Option<&Board>) {
        self.add(&Entry::Game(
            *record,
            board.map(|board| board.shown_in(&self.alphabet).to_string().into()),
            self.alphabet.clone().into(),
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
        let board = board.shown_in(&self.alphabet).to_string();
        let (record, words) = self.ledger().daily(Some(date), &board)?;
        words.for_each(visit);
        Some(record)
    }

    fn use_alphabet(&mut self, alphabet: &Alphabet) {
        self.alphabet.clone_from(alphabet);
    }

    fn today(&self) -> Option<Date> {
        self.store.today()
    }

    fn has_players(&self) -> bool {
        true
    }

    fn choose_player(&mut self, name: Option<&Name>) -> bool {
        self.player = name.cloned();
        true
    }

    fn player(&mut self) -> Option<Name> {
        self.ledger();
        let mut names = self.ledgers.iter().map(|(name, _)| name);
        names
            .find(|&name| *name == self.player)
            .unwrap_or(&self.player)
            .clone()
    }

    fn for_each_player(&mut self, visit: &mut dyn FnMut(&Name)) {
        self.ledger();
        self.ledgers
            .iter()
            .flat_map(|(name, _)| name)
            .for_each(visit);
    }

    fn for_each_hard_word(&mut self, visit: &mut dyn FnMut(Word<'_>)) {
        let alphabet = self.alphabet.clone();
        let words = self
            .ledger()
            .hard_words()
            .filter_map(|text| spell(&alphabet, text));
        words.for_each(|word| visit(word.as_word()));
    }

    fn print(&mut self, out: &mut dyn fmt::Write) -> bool {
        let print = |stored| {
            read(stored, |line| {
                _ = line.entry.write(out, line.player.as_ref())
            })
        };
        if let Err(error) = self
            .store
            .open()
            .and_then(|stored| stored.map(print).transpose())
        {
            self.fail(&error);
        }
        true
    }

    fn fault(&self) -> Option<&dyn Display> {
        Some(self.fault.as_ref()?)
    }
}
