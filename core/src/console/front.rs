//! The console as its caller sees it: bytes and the time in, bytes and events out.

use embedded_io::Write;

use super::{
    conversation::Conversation,
    stage::{Panel, Stage},
};
use crate::{
    commands::{Command, Mistake, Topic},
    lines::Output,
    play::{Event, Wordhoard},
    screen::{Action, Screen, Surface, Widget},
    terminal::{Decoder, LEAVE},
};
#[cfg(feature = "play")]
use crate::{play::Journal, terminal::FullScreen};

/// What is at the far end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Connection {
    /// Whether it is a raw terminal, which needs its keys echoed and CRLF.
    pub echo: bool,
    /// Whether to send ANSI sequences, for colour and a running clock.
    pub colour: bool,
    /// Whether `quit` finishes the console. Firmware has nowhere to go, and stays in the menu.
    pub can_quit: bool,
}

impl Connection {
    /// A terminal on firmware's serial line.
    pub const SERIAL: Self = Self {
        echo: true,
        colour: true,
        can_quit: false,
    };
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
    /// The terminal is back, after something else had it. The console shows where it stands.
    Redraw,
}

/// The menu and both games.
///
/// Times are milliseconds from any start, and may wrap. The crate's front page has an example.
pub struct Console<'a> {
    decoder: Decoder,
    conversation: Conversation<'a>,
    connection: Connection,
}

impl<'a> Console<'a> {
    /// What gives the terminal back, if the program must stop while it
    /// [has the full screen](Self::is_full_screen). [`Input::Redraw`] takes it again.
    pub const LEAVE_FULL_SCREEN: &'static str = LEAVE;

    /// The menu, to which each match returns. Its matches stay out of any history.
    pub fn new(game: Wordhoard<'a>, connection: Connection) -> Self {
        Self {
            decoder: Decoder::default(),
            conversation: Conversation::new(game, connection.can_quit),
            connection,
        }
    }

    /// Gives the menu `play`, in lines: levels, settings, the daily board, and a history in `journal`.
    #[cfg(feature = "play")]
    pub fn add_play(&mut self, journal: &'a mut (dyn Journal + 'static)) {
        self.conversation.game.keep_history_in(journal);
    }

    /// Saves [`play`](Self::add_play)'s matches on `shelf`.
    #[cfg(feature = "shelf")]
    pub fn add_shelf(&mut self, shelf: &'a mut (dyn crate::play::Shelf + 'static)) {
        self.conversation.game.keep_match_on(shelf);
    }

    /// Puts [`play`](Self::add_play) on the full screen.
    ///
    /// ```
    /// # use wordhoard_core::{dictionary::Packed, pool::{Pool, ledger_len}};
    /// use wordhoard_core::console::{Connection, Console, FullScreen, Input};
    /// use wordhoard_core::play::{Kit, MemoryJournal, Wordhoard};
    ///
    /// # let words = Packed::open(include_bytes!("../../tests/golden/v1.pack"))?;
    /// # let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
    /// # let pool = Pool::new(&mut slots, &mut ledger);
    /// let (mut journal, mut screen): (_, FullScreen) = (MemoryJournal::new(), FullScreen::new());
    /// let game = Wordhoard::new(Kit::new(&words, &words, &pool), 42);
    /// let mut console = Console::new(game, Connection::SERIAL);
    /// console.add_play(&mut journal);
    /// console.add_full_screen(&mut screen);
    /// for key in "play\r".bytes() {
    ///     console.handle(Input::Byte(key), 0, &mut Vec::new())?;
    /// }
    /// assert!(console.is_full_screen());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "play")]
    pub fn add_full_screen<const CELLS: usize>(&mut self, screen: &'a mut FullScreen<CELLS>) {
        self.conversation.stage = Some(Stage::Window(&mut screen.0));
    }

    /// Puts [`play`](Self::add_play) on a panel instead, and opens that at home. The panel and the
    /// menu share one game, and each goes on while the other is in use.
    pub fn add_panel(&mut self, screen: &'a mut Screen, surface: Surface) {
        screen.resize(&mut self.conversation.game, surface);
        screen.open(&mut self.conversation.game, "");
        self.conversation.stage = Some(Stage::Panel(Panel {
            screen,
            has_keys: false,
            has_taken_keys: false,
        }));
    }

    /// Takes an action of the [panel](Self::add_panel)'s pointer. A match in lines is only shown
    /// there, until an action moves it there.
    pub fn act_on_panel(&mut self, action: Action, now: u32) {
        let (is_in_lines, talk) = (self.conversation.is_in_lines(), &mut self.conversation);
        if let Some(Stage::Panel(panel)) = &mut talk.stage {
            if is_in_lines {
                talk.editor.clear();
                (panel.has_keys, panel.has_taken_keys) = (true, true);
            }
            panel.screen.act(&mut talk.game, action, now);
        }
    }

    /// Lets time pass on the [panel](Self::add_panel). Then, if its page may have changed, gives
    /// `paint` every widget and returns true. Call it after each input and each action.
    pub fn draw_panel(&mut self, now: u32, paint: &mut dyn FnMut(Widget<'_>)) -> bool {
        let (is_in_lines, talk) = (self.conversation.is_in_lines(), &mut self.conversation);
        let Some(Stage::Panel(Panel { screen, .. })) = &mut talk.stage else {
            return false;
        };
        // Lines keep their own time, and a page is drawn before any search that waits for a tick.
        if !is_in_lines && !screen.has_changed() {
            screen.tick(&mut talk.game, now);
        }
        let has_changed = screen.has_changed();
        if has_changed {
            screen.draw(&mut talk.game, paint);
        }
        has_changed
    }

    /// Skips the menu for one command. Once that is done with, the console is finished. `shell`
    /// is how a shell starts a round; its ending adds the options that replay it.
    pub fn start(&mut self, command: &Command<'_>, shell: &'a str) -> Result<(), Mistake<'static>> {
        let talk = &mut self.conversation;
        talk.opening = Some(talk.game.run(command)?);
        // In lines, the menu stands in for the home screen.
        talk.has_menu = talk.opening == Some(Topic::Home) && talk.stage.is_none();
        talk.game.shell = (!talk.has_menu).then_some(shell);
        Ok(())
    }

    /// Writes the opening lines and the first prompt. Call it before any input, and again
    /// if another terminal comes on the line.
    pub fn greet<W: Write>(&mut self, out: &mut W) -> Result<(), W::Error> {
        self.write_to(out, &mut |_| {}, |console, out| {
            console.conversation.greet(out)
        })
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
        self.write_to(out, tell, |console, out| {
            console.step(input, now, out);
            out.tell_events(&mut console.conversation.game);
        })
    }

    /// How many milliseconds from `now` the console wants a [tick](Input::Tick), if no other
    /// input comes first. Ticks at other times are harmless.
    pub fn next_tick_in(&self, now: u32) -> Option<u32> {
        let waits = [
            self.decoder.next_tick_in(now),
            self.conversation.next_tick_in(now),
        ];
        waits.into_iter().flatten().min()
    }

    /// Says how large the window is. The full screen follows at the next input.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        if let Some(Stage::Window(window)) = &mut self.conversation.stage {
            window.resize(columns, rows);
        }
    }

    /// Mixes `noise`, such as the microsecond at which a key came, into the unseeded games.
    pub fn stir(&mut self, noise: u32) {
        self.conversation.game.stir(noise);
    }

    /// Whether the player has left, or the one game is over.
    pub fn is_finished(&self) -> bool {
        self.conversation.is_finished
    }

    /// Whether it has taken over the terminal's window and mouse.
    pub fn is_full_screen(&self) -> bool {
        self.conversation.is_on_screen()
            && matches!(self.conversation.stage, Some(Stage::Window(_)))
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
        let Connection { echo, colour, .. } = self.connection;
        let out = &mut Output {
            sink,
            tell,
            echo,
            colour,
            language: self.conversation.game.messages(),
        };
        act(self, out);
        written
    }

    fn step(&mut self, input: Input, now: u32, out: &mut Output<'_>) {
        let [first, second] = match input {
            Input::Byte(byte) => self.decoder.feed(byte, now),
            Input::Tick => [None, self.decoder.expire(now)],
            Input::End => [None, self.decoder.cut_short()],
            Input::Lost => {
                self.decoder.cut_short();
                self.conversation.lose_keys();
                [None; 2]
            }
            Input::Redraw => return self.conversation.redraw(out),
        };
        if first.is_some() {
            self.conversation.step(first, now, out);
        }
        self.conversation.step(second, now, out);
        if input == Input::End {
            self.conversation.end_input(now, out);
        }
    }
}
