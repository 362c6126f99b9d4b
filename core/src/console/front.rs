//! The console as its caller sees it: bytes and the time in, bytes and events out.

use embedded_io::Write;

use super::{arcade::Arcade, lobby::Lobby, setup::Setup};
use crate::{
    boggle::SolveError,
    goblin::GoblinError,
    play::{BoggleOptions, Event, GoblinOptions, Journal, Request, StartError},
    screen,
    terminal::{Decoder, Output},
};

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
    /// The terminal is back, after something else had it. The console shows where it stands.
    Redraw,
}

/// The menu and both games.
///
/// Times are milliseconds from any start, and may wrap. The crate's front page has an example.
pub struct Console<'a> {
    decoder: Decoder,
    lobby: Lobby<'a>,
    echo: bool,
    colour: bool,
}

impl<'a> Console<'a> {
    /// What gives the terminal back, if the program must stop while it
    /// [has the full screen](Self::is_full_screen). [`Input::Redraw`] takes it again.
    pub const LEAVE_FULL_SCREEN: &'static str = screen::LEAVE;

    /// The menu, to which each game returns.
    pub fn menu(setup: Setup<'a>) -> Self {
        Self {
            decoder: Decoder::default(),
            lobby: Lobby::new(setup.session(), setup.can_quit),
            echo: setup.echo,
            colour: setup.colour,
        }
    }

    /// One game of Goblin, after which the console is finished.
    pub fn goblin(setup: Setup<'a>, options: GoblinOptions) -> Result<Self, GoblinError> {
        let mut console = Self::menu(setup);
        console.lobby.session.start_goblin(options)?;
        console.lobby.has_menu = false;
        Ok(console)
    }

    /// One round of Boggle, after which the console is finished. `command` is how a shell
    /// starts such a round; the ending adds the options that replay this one.
    pub fn boggle(
        setup: Setup<'a>,
        mut options: BoggleOptions,
        command: &'a str,
    ) -> Result<Self, SolveError> {
        let mut console = Self::menu(setup);
        console.lobby.session.start_boggle(&mut options)?;
        (console.lobby.has_menu, console.lobby.command) = (false, Some(command));
        Ok(console)
    }

    /// `play`, at its home or straight into a match. Leaving it finishes the console.
    /// `command` is as for [`boggle`](Self::boggle).
    pub fn play<J: Journal + 'static>(
        setup: Setup<'a>,
        arcade: &'a mut Arcade<J>,
        request: Option<Request>,
        command: &'a str,
    ) -> Result<Self, StartError> {
        let mut console = Self::menu(setup);
        let lobby = &mut console.lobby;
        let is_home = request.is_none();
        arcade.enter(request, &mut lobby.session)?;
        lobby.attachment = Some(arcade);
        // In lines, the menu stands in for the home screen.
        lobby.has_menu = is_home && !lobby.is_on_screen();
        lobby.command = (!lobby.has_menu).then_some(command);
        Ok(console)
    }

    /// Gives the menu its `play` command.
    pub fn attach<J: Journal + 'static>(&mut self, arcade: &'a mut Arcade<J>) {
        self.lobby.attachment = Some(arcade);
    }

    /// Writes the opening lines and the first prompt. Call it before any input, and again
    /// if another terminal comes on the line.
    pub fn greet<W: Write>(&mut self, out: &mut W) -> Result<(), W::Error> {
        self.greet_with(out, &mut |_| {})
    }

    /// As [`greet`](Self::greet), and `tell` hears of a game that has begun.
    pub fn greet_with<W: Write>(
        &mut self,
        out: &mut W,
        tell: &mut dyn FnMut(Event),
    ) -> Result<(), W::Error> {
        self.write_to(out, tell, |console, out| console.lobby.greet(out))
    }

    /// As [`handle_with`](Self::handle_with), but it returns only the last event.
    pub fn handle<W: Write>(
        &mut self,
        input: Input,
        now: u32,
        out: &mut W,
    ) -> Result<Option<Event>, W::Error> {
        let mut last = None;
        self.handle_with(input, now, out, &mut |event| last = Some(event))?;
        Ok(last)
    }

    /// Takes one input, writes all that follows from it, and gives `tell` each event in turn.
    /// It does not flush `out`.
    pub fn handle_with<W: Write>(
        &mut self,
        input: Input,
        now: u32,
        out: &mut W,
        tell: &mut dyn FnMut(Event),
    ) -> Result<(), W::Error> {
        self.write_to(out, tell, |console, out| console.step(input, now, out))
    }

    /// How many milliseconds from `now` the console wants a [tick](Input::Tick), if no other
    /// input comes first. Ticks at other times are harmless.
    pub fn next_tick_in(&self, now: u32) -> Option<u32> {
        let waits = [self.decoder.next_tick_in(now), self.lobby.next_tick_in(now)];
        waits.into_iter().flatten().min()
    }

    /// Says how large the window is. The full screen follows at the next input.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        if let Some(attached) = &mut self.lobby.attachment {
            attached.resize(columns, rows);
        }
    }

    /// Mixes `noise`, such as the microsecond at which a key came, into the unseeded games.
    pub fn stir(&mut self, noise: u32) {
        self.lobby.session.stir(noise);
    }

    /// Whether the player has left, or the one game is over.
    pub fn is_finished(&self) -> bool {
        self.lobby.is_finished
    }

    /// Whether it has taken over the terminal's window and mouse.
    pub fn is_full_screen(&self) -> bool {
        self.lobby.is_on_screen()
    }

    /// Keeps the writer's type out of the dialogue, which is then compiled only once.
    fn write_to<W: Write>(
        &mut self,
        out: &mut W,
        tell: &mut dyn FnMut(Event),
        act: impl FnOnce(&mut Self, &mut Output<'_>),
    ) -> Result<(), W::Error> {
        let mut written = Ok(());
        let sink = &mut |bytes: &[u8]| {
            if written.is_ok() {
                written = out.write_all(bytes);
            }
        };
        let Self { echo, colour, .. } = *self;
        act(
            self,
            &mut Output {
                sink,
                tell,
                echo,
                colour,
            },
        );
        written
    }

    #[inline(never)]
    fn step(&mut self, input: Input, now: u32, out: &mut Output<'_>) {
        let [first, second] = match input {
            Input::Byte(byte) => self.decoder.feed(byte, now),
            Input::Tick => [None, self.decoder.expire(now)],
            Input::End => [None, self.decoder.cut_short()],
            Input::Lost => {
                self.decoder.cut_short();
                self.lobby.lose_keys();
                [None; 2]
            }
            Input::Redraw => return self.lobby.redraw(out),
        };
        if first.is_some() {
            self.lobby.step(first, now, out);
        }
        self.lobby.step(second, now, out);
        if input == Input::End {
            self.lobby.end_input(now, out);
        }
    }
}
