//! The whole dialogue, for a terminal, a pipe or a raw UART.
//!
//! A [`Console`] never reads and never waits. It is fed [`Input`] and the time, writes to an
//! [`embedded_io::Write`], and says when it next wants a [tick](Input::Tick).

mod boggle;
mod clock;
mod command;
mod editor;
mod ending;
mod goblin;
mod picture;
mod screen;
mod session;

use embedded_io::Write;

pub use self::{boggle::BoggleOptions, goblin::GoblinOptions};
use self::{
    editor::{Editor, Key},
    screen::Screen,
    session::Session,
};
use crate::{
    boggle::{Refusal, Score, SolveError, Solver},
    goblin::{GoblinError, Reply, Settings, WordSource},
    pool::Pool,
};

/// After the buzzer, keys that follow one another this closely belong to the lost word.
const TYPING_PAUSE_MS: u32 = 700;

/// What a [`Console`] plays with.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Setup<'a> {
    /// The goblin's words.
    pub words: &'a dyn WordSource,
    /// Boggle's words.
    pub solver: &'a dyn Solver,
    /// Judges rolled boards. It starts as `solver`; set it if that is too slow to run often.
    pub dealer: &'a dyn Solver,
    /// The memory that the games use in turn: at least 256 slots, and 1,664 on a micro:bit.
    pub pool: &'a Pool<'a, u32>,
    /// Decides the games for which the player gives no seed.
    pub seed: u32,
    /// The goblin's [`effort`](Settings::effort).
    pub effort: u32,
    /// Whether the far end is a raw terminal, which needs its keys echoed and CRLF.
    pub echo: bool,
    /// Whether to send ANSI sequences, for colour and a running clock.
    pub colour: bool,
    /// Whether `quit` finishes the console. Firmware has nowhere to go, and stays in the menu.
    pub can_quit: bool,
}

impl<'a> Setup<'a> {
    /// The set-up for firmware on a serial line.
    pub fn new(
        words: &'a dyn WordSource,
        solver: &'a dyn Solver,
        pool: &'a Pool<'a, u32>,
        seed: u32,
    ) -> Self {
        Self {
            words,
            solver,
            dealer: solver,
            pool,
            seed,
            effort: Settings::MICROCONTROLLER_EFFORT,
            echo: true,
            colour: true,
            can_quit: false,
        }
    }
}

/// Something that happened at the far end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A byte arrived.
    Byte(u8),
    /// Some bytes were lost, as in a UART overrun. The line they were in will be rejected.
    Lost,
    /// No more bytes will come.
    End,
    /// Only time has passed.
    Tick,
}

/// What an [`Input`] led to, for logs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// A game of Goblin began, with this many candidates.
    GoblinStarted(usize),
    /// The goblin answered a guess.
    GoblinReplied(Reply),
    /// The player beat the goblin.
    GoblinLost,
    /// The goblin won.
    GoblinWon,
    /// A round of Boggle began, on a board that holds this much.
    BoggleStarted(Score),
    /// A word scored these points.
    WordFound(u32),
    /// A word did not score.
    WordRefused(Refusal),
    /// A round ended, with the player's score and the board's.
    BoggleEnded(Score, Score),
    /// The player was given a hint.
    Hinted,
    /// The player left a game with `/quit`, or the goblin's input ended.
    Left,
    /// The player pressed Ctrl-C.
    Interrupted,
    /// The menu solved a board.
    Solved(Score),
}

/// The menu and both games.
///
/// Times are milliseconds from any start, and may wrap. The crate's front page has an example.
pub struct Console<'a> {
    editor: Editor,
    session: Session<'a>,
    last_key_at: u32,
    /// Whether the player is still typing a word that the clock cut short.
    is_cut_off: bool,
}

impl<'a> Console<'a> {
    /// The menu, to which each game returns.
    pub fn menu(setup: Setup<'a>) -> Self {
        Self {
            editor: Editor::default(),
            session: Session::new(setup),
            last_key_at: 0,
            is_cut_off: false,
        }
    }

    /// One game of Goblin, after which the console is finished.
    pub fn goblin(setup: Setup<'a>, options: GoblinOptions) -> Result<Self, GoblinError> {
        let mut console = Self::menu(setup);
        console.session.start_goblin(options)?;
        console.session.has_menu = false;
        Ok(console)
    }

    /// One round of Boggle, after which the console is finished. `command` is how a shell
    /// starts such a round; the ending adds the options that replay this one.
    pub fn boggle(
        setup: Setup<'a>,
        options: BoggleOptions,
        command: &'a str,
    ) -> Result<Self, SolveError> {
        let mut console = Self::menu(setup);
        console.session.start_boggle(options, Some(command))?;
        console.session.has_menu = false;
        Ok(console)
    }

    /// Writes the opening lines and the first prompt. Call it once, before any input.
    pub fn greet<W: Write>(&mut self, out: &mut W) -> Result<(), W::Error> {
        self.on_screen(out, |console, screen| {
            console.session.greet(screen);
        })
    }

    /// Takes one input, and writes all that follows from it. It does not flush `out`.
    pub fn handle<W: Write>(
        &mut self,
        input: Input,
        now: u32,
        out: &mut W,
    ) -> Result<Option<Event>, W::Error> {
        self.on_screen(out, |console, screen| console.step(input, now, screen))
    }

    /// How many milliseconds from `now` the console wants a [tick](Input::Tick), if no other
    /// input comes first. Ticks at other times are harmless.
    pub fn next_tick_in(&self, now: u32) -> Option<u32> {
        match self.is_cut_off {
            true => Some(TYPING_PAUSE_MS.saturating_sub(now.wrapping_sub(self.last_key_at))),
            false => self.session.next_tick_in(now),
        }
    }

    /// Mixes `noise`, such as the microsecond at which a key came, into the unseeded games.
    pub fn stir(&mut self, noise: u32) {
        self.session.stir(noise);
    }

    /// Whether the player has left, or the one game is over.
    pub fn is_finished(&self) -> bool {
        self.session.is_finished() && !self.is_cut_off
    }

    /// Keeps the writer's type out of the dialogue, which is then compiled only once.
    fn on_screen<W: Write, T>(
        &mut self,
        out: &mut W,
        act: impl FnOnce(&mut Self, &mut Screen<'_>) -> T,
    ) -> Result<T, W::Error> {
        let mut written = Ok(());
        let mut sink = |bytes: &[u8]| {
            if written.is_ok() {
                written = out.write_all(bytes);
            }
        };
        let Setup { echo, colour, .. } = self.session.setup;
        let outcome = act(self, &mut Screen::new(&mut sink, echo, colour));
        written.map(|()| outcome)
    }

    fn step(&mut self, input: Input, now: u32, screen: &mut Screen<'_>) -> Option<Event> {
        let timed_out = self.session.tick(now, self.editor.len(), screen);
        if timed_out.is_some() {
            self.is_cut_off = self.editor.len() > 0;
            self.editor.clear();
        }
        self.is_cut_off &= now.wrapping_sub(self.last_key_at) < TYPING_PAUSE_MS;
        let event = match input {
            Input::Byte(byte) => {
                self.last_key_at = now;
                self.type_byte(byte, screen)
            }
            Input::Lost => {
                self.editor.spoil();
                None
            }
            Input::End => self.end_input(screen),
            Input::Tick => None,
        };
        timed_out.or(event)
    }

    fn type_byte(&mut self, byte: u8, screen: &mut Screen<'_>) -> Option<Event> {
        if self.is_cut_off || self.session.is_finished() {
            let key = self
                .editor
                .feed(byte, &mut Screen::new(&mut |_| {}, false, false));
            self.is_cut_off &= key.is_none();
            self.editor.clear();
            return None;
        }
        let event = match self.editor.feed(byte, screen)? {
            Key::Enter => self.session.enter(self.editor.line(), screen),
            Key::Interrupt => self.session.interrupt(screen),
            Key::EndOfInput => self.session.end_of_input(screen),
        };
        self.editor.clear();
        event
    }

    fn end_input(&mut self, screen: &mut Screen<'_>) -> Option<Event> {
        self.is_cut_off = false;
        let mut event = None;
        if self.editor.len() > 0 {
            event = self.type_byte(b'\r', screen);
        }
        self.session.has_menu = false;
        self.session.setup.can_quit = true;
        self.session.end_of_input(screen).or(event)
    }
}
