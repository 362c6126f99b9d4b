//! Runs the core's console on standard input and output.

use std::{
    io::{self, IsTerminal, Read, Write},
    process::{self, ExitCode},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use embedded_io_adapters::std::FromStd;
use wordhoard_core::{
    boggle::Solver,
    console::{Console, Event, Input, Setup},
    dictionary::Sorted,
    goblin::{self, Settings},
    word::Word,
};
use wordhoard_formats::word_list::WordList;

use crate::{
    engines::{Engine, with_pool},
    options::seed_or_random,
};

/// 8 MiB, for what the goblin's search has proved.
const CACHE_SLOTS: usize = 1 << 21;
/// As a shell reports a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Sets up the games on `list`, and plays the console that `open` makes of them.
/// Only Boggle needs an `engine`.
pub(crate) fn play(
    list: &WordList,
    engine: Option<Engine>,
    open: impl FnOnce(Setup<'_>) -> Result<Console<'_>>,
) -> Result<ExitCode> {
    let words: Vec<Word<'_>> = list.iter().collect();
    let words = words.as_slice();
    let play = |solver: &dyn Solver, dealer: &dyn Solver| {
        with_pool(goblin::pool_slots(list.iter(), CACHE_SLOTS), |pool| {
            let mut setup = Setup::new(&words, solver, pool, seed_or_random(None)?);
            setup.dealer = dealer;
            setup.effort = Settings::DESKTOP_EFFORT;
            setup.echo = io::stdin().is_terminal() && io::stdout().is_terminal();
            setup.colour = has_colour();
            setup.can_quit = true;
            let console = open(setup)?;
            let _raw_mode = setup.echo.then(RawMode::enter).transpose()?;
            converse(console)
        })
    };
    let Some(engine) = engine else {
        let no_words = Sorted::build(&mut []);
        return play(&no_words, &no_words);
    };
    engine.with(list, |solver, _| match engine {
        // Dealing solves many boards, and every engine would deal the same one.
        Engine::Brute => Engine::Trie.with(list, |dealer, _| play(solver, dealer)),
        _ => play(solver, solver),
    })
}

fn has_colour() -> bool {
    // On Windows, making the stream is also what turns ANSI sequences on.
    AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
}

fn converse(mut console: Console<'_>) -> Result<ExitCode> {
    let (keys, start) = (read_in_background()?, Instant::now());
    let now = || start.elapsed().as_millis() as u32;
    let mut out = FromStd::new(io::stdout().lock());
    let mut last_event = None;
    console.greet(&mut out)?;
    while !console.is_finished() {
        out.inner_mut().flush()?;
        let wait = console.next_tick_in(now()).map(u64::from);
        let (bytes, then) =
            match keys.recv_timeout(wait.map_or(Duration::MAX, Duration::from_millis)) {
                Ok(bytes) => (bytes.context("cannot read standard input")?, Input::Tick),
                Err(RecvTimeoutError::Timeout) => (Vec::new(), Input::Tick),
                Err(RecvTimeoutError::Disconnected) => (Vec::new(), Input::End),
            };
        let mut time = now();
        for input in bytes.into_iter().map(Input::Byte).chain([then]) {
            if let Some(event) = console.handle(input, time, &mut out)? {
                (last_event, time) = (Some(event), now());
            }
        }
        if !console.is_finished() {
            last_event = None;
        }
    }
    out.inner_mut().flush()?;
    Ok(match last_event {
        Some(Event::Interrupted) => ExitCode::from(INTERRUPTED),
        _ => ExitCode::SUCCESS,
    })
}

/// Standard input has no portable read with a timeout, so a thread does the waiting.
fn read_in_background() -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        loop {
            let read = match io::stdin().read(&mut buffer) {
                Ok(0) => return,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                read => read.map(|len| buffer[..len].to_vec()),
            };
            if sender.send(read).is_err() {
                return;
            }
        }
    })?;
    Ok(receiver)
}

/// While this lives, keys arrive one by one and unechoed, as they do over a UART.
struct RawMode;

impl RawMode {
    fn enter() -> Result<Self> {
        ctrlc::set_handler(|| {
            drop(Self);
            process::exit(INTERRUPTED.into());
        })?;
        enable_raw_mode().context("cannot set the terminal up")?;
        Ok(Self)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        let _ = disable_raw_mode();
    }
}
