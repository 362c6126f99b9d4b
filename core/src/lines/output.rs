//! The one writer that all dialogue goes through.

use core::fmt;

use crate::{
    alphabet::Language,
    commands::{HAS_PLAY, Mistake},
    messages::{Cause, Message},
    play::{Event, Wordhoard},
};

/// What the player entered: UTF-8 with no surrounding spaces, or why it was rejected whole.
pub(crate) type Line<'a> = Result<&'a [u8], Mistake<'static>>;

/// How some text stands out, where there is colour.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    Strong,
    Faint,
    Good,
    Bad,
    Lit,
}

/// Where a view's text and events go.
pub(crate) struct Output<'a> {
    pub(crate) sink: &'a mut dyn FnMut(&[u8]),
    pub(crate) tell: &'a mut dyn FnMut(Event),
    /// Whether the far end is a raw terminal, which needs its keys echoed and CRLF.
    pub(crate) echo: bool,
    pub(crate) colour: bool,
    pub(crate) language: Language,
}

impl Output<'_> {
    pub(crate) fn tell_events(&mut self, game: &mut Wordhoard<'_>) {
        core::iter::from_fn(|| game.next_event()).for_each(&mut self.tell);
    }

    /// Says why the history cannot be written, the first time that there is a reason.
    pub(crate) fn tell_fault(&mut self, game: &mut Wordhoard<'_>) {
        if HAS_PLAY && let Some(fault) = game.history.take_fault() {
            self.apologise(&fault);
        }
    }

    pub(crate) fn put(&mut self, text: &str) {
        self.put_bytes(text.as_bytes());
    }

    pub(crate) fn put_bytes(&mut self, text: &[u8]) {
        for piece in text.split_inclusive(|&byte| byte == b'\n') {
            match piece {
                [line @ .., b'\n'] if self.echo => {
                    (self.sink)(line);
                    (self.sink)(b"\r\n");
                }
                _ => (self.sink)(piece),
            }
        }
    }

    pub(crate) fn repeat(&mut self, text: &str, times: usize) {
        (0..times).for_each(|_| self.put(text));
    }

    /// Makes `write!` infallible here: the console reports the sink's error afterwards.
    pub(crate) fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        let _ = fmt::write(self, text);
    }

    /// Writes a message, and stays on its line.
    pub(crate) fn prompt(&mut self, message: Message<'_>) {
        let text = message.in_language(self.language);
        write!(self, "{text}");
    }

    /// Writes a message, and ends its line.
    pub(crate) fn say(&mut self, message: Message<'_>) {
        self.prompt(message);
        self.put("\n");
    }

    pub(crate) fn say_in(&mut self, style: Style, message: Message<'_>) {
        self.styled(style, message);
        self.put("\n");
    }

    pub(crate) fn styled(&mut self, style: Style, message: Message<'_>) {
        self.set_style(Some(style));
        self.prompt(message);
        self.set_style(None);
    }

    pub(crate) fn set_style(&mut self, style: Option<Style>) {
        if self.colour {
            self.put(match style {
                None => "\x1b[0m",
                Some(Style::Strong) => "\x1b[1m",
                Some(Style::Faint) => "\x1b[2m",
                Some(Style::Good) => "\x1b[1;32m",
                Some(Style::Bad) => "\x1b[31m",
                Some(Style::Lit) => "\x1b[1;33m",
            });
        }
    }

    pub(crate) fn apologise(&mut self, error: &dyn Cause) {
        self.say_in(Style::Bad, Message::Sorry(error));
    }

    /// Writes over the start of the line and puts the cursor back, if the terminal can.
    pub(crate) fn overwrite(&mut self, text: &dyn fmt::Display) {
        if self.echo && self.colour {
            write!(self, "\x1b7\r{text}\x1b8");
        }
    }

    /// Starts again at the top of a blank window, or else on a new line.
    pub(crate) fn clear(&mut self) {
        let can_clear = self.echo && self.colour;
        self.put(if can_clear { "\x1b[H\x1b[2J" } else { "\n" });
    }

    /// Writes `text` only if keys are echoed.
    pub(crate) fn echo(&mut self, text: impl AsRef<[u8]>) {
        if self.echo {
            self.put_bytes(text.as_ref());
        }
    }

    /// Moves off a prompt when no echo of Enter has.
    pub(crate) fn end_unechoed_line(&mut self) {
        if !self.echo {
            self.put("\n");
        }
    }
}

impl fmt::Write for Output<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text);
        Ok(())
    }
}
