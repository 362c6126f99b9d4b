//! What a console is made from.

use crate::{
    boggle::Solver,
    dictionary::Vocabulary,
    goblin::{Settings, WordSource},
    play::{Kit, Session},
    pool::Pool,
};

/// What a [`Console`](super::Console) plays with.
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
    /// The vocabulary of games that name none.
    pub vocabulary: Option<Vocabulary>,
    /// Whether to ignore the words' grades unless a game has a vocabulary.
    pub is_own_list: bool,
    /// Asked during a long search or deal. Make it true while a Ctrl-C is kept waiting.
    pub should_stop: &'a dyn Fn() -> bool,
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
            vocabulary: None,
            is_own_list: false,
            should_stop: &|| false,
            echo: true,
            colour: true,
            can_quit: false,
        }
    }

    pub(super) fn session(&self) -> Session<'a> {
        let kit = Kit {
            words: self.words,
            solver: self.solver,
            dealer: self.dealer,
            pool: self.pool,
            effort: self.effort,
            is_own_list: self.is_own_list,
            should_stop: self.should_stop,
        };
        Session::new(kit, self.vocabulary, self.seed)
    }
}
