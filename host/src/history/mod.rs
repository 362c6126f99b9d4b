//! The player's history, in the platform's data folder.

pub(crate) mod file;
mod ledger;
mod line;

use std::{fmt::Display, io};

use chrono::{Datelike, Local};
use wordhoard_core::{
    boggle::Board,
    play::{Date, Journal, Preferences, Profile, Record},
    word::Word,
};

pub(crate) use self::{
    ledger::Ledger,
    line::{Entry, name_of_game},
};

pub(crate) fn today() -> Option<Date> {
    let now = Local::now();
    Date::new(now.year().try_into().ok()?, now.month(), now.day()).ok()
}

/// It touches no file until `play` asks it something.
#[derive(Default)]
pub(crate) struct History {
    ledger: Option<Ledger>,
    fault: Option<String>,
}

impl History {
    fn ledger(&mut self) -> &mut Ledger {
        self.ledger.get_or_insert_with(|| {
            let mut ledger = Ledger::default();
            let read = file::read(|entry| _ = ledger.add(&entry));
            // A player should know before a game that it will not be kept.
            self.fault = read.and_then(|_| file::open()).err().map(describe);
            ledger
        })
    }

    fn add(&mut self, entry: &Entry<'_>) {
        self.ledger().add(entry);
        if let Err(error) = file::append(entry) {
            self.fault = Some(describe(error));
        }
    }
}

impl Journal for History {
    fn profile(&mut self) -> Profile {
        self.ledger().profile()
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
        let daily = self.ledger().daily(Some(date), &board.to_string())?;
        daily.words.split(' ').flat_map(Word::new).for_each(visit);
        Some(daily.record)
    }

    fn today(&self) -> Option<Date> {
        today()
    }

    fn fault(&self) -> Option<&dyn Display> {
        Some(self.fault.as_ref()?)
    }
}

fn describe(error: io::Error) -> String {
    format!("your history cannot be saved: {error}")
}
