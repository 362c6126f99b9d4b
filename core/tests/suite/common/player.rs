//! Somebody at a console, with a make-believe clock.

use wordhoard_core::{
    console::{Connection, Console, Input},
    play::{Event, Kit, Wordhoard},
};

pub(crate) const MENU: &str = "wordhoard> ";

pub(crate) fn console(kit: Kit<'_>, echo: bool, colour: bool) -> Console<'_> {
    let mut connection = Connection::SERIAL;
    (connection.echo, connection.colour) = (echo, colour);
    Console::new(Wordhoard::new(kit, 1), connection)
}

pub(crate) struct Player<'a> {
    pub(crate) console: Console<'a>,
    pub(crate) events: Vec<Event>,
    pub(crate) now: u32,
}

impl<'a> Player<'a> {
    pub(crate) fn new(console: Console<'a>) -> Self {
        // The clock wraps during every timed test.
        Self {
            console,
            events: Vec::new(),
            now: u32::MAX - 500,
        }
    }

    pub(crate) fn greet(&mut self) -> String {
        let mut out = Vec::new();
        self.console.greet(&mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    pub(crate) fn input(&mut self, inputs: impl IntoIterator<Item = Input>) -> String {
        let mut out = Vec::new();
        for input in inputs {
            self.console
                .handle_with(input, self.now, &mut out, &mut |event| {
                    self.events.push(event)
                })
                .unwrap();
        }
        String::from_utf8(out).unwrap()
    }

    pub(crate) fn keys(&mut self, keys: impl AsRef<[u8]>) -> String {
        self.input(keys.as_ref().iter().copied().map(Input::Byte))
    }

    /// Lets time pass, with ticks only when the console asks for them.
    pub(crate) fn wait(&mut self, mut millis: u32) -> String {
        let mut out = String::new();
        while let Some(pause) = self.next_tick_in().filter(|&pause| pause <= millis) {
            (self.now, millis) = (self.now.wrapping_add(pause), millis - pause);
            out += &self.input([Input::Tick]);
        }
        self.now = self.now.wrapping_add(millis);
        out
    }

    pub(crate) fn next_tick_in(&self) -> Option<u32> {
        self.console.next_tick_in(self.now)
    }
}
