//! Routes each key to the menu, the match in progress or the full screen.

use super::{
    attachment::Attachment,
    command::{self, HOW_TO_START, PROMPT},
};
use crate::{
    lines::{self, Editor},
    options::Arguments,
    play::{Event, Match, Session},
    terminal::{Hush, Key, Output},
};

pub(super) struct Lobby<'a> {
    pub(super) session: Session<'a>,
    pub(super) attachment: Option<&'a mut (dyn Attachment + 'static)>,
    /// Whether a finished game returns to the menu.
    pub(super) has_menu: bool,
    pub(super) can_quit: bool,
    /// How a shell starts a round like this one, if a shell did.
    pub(super) command: Option<&'a str>,
    pub(super) is_finished: bool,
    editor: Editor,
    /// Follows the buzzer, and holds back the prompt.
    hush: Hush,
}

impl<'a> Lobby<'a> {
    pub(super) fn new(session: Session<'a>, can_quit: bool) -> Self {
        Self {
            session,
            attachment: None,
            has_menu: true,
            can_quit,
            command: None,
            is_finished: false,
            editor: Editor::default(),
            hush: Hush::Off,
        }
    }

    pub(super) fn greet(&mut self, out: &mut Output<'_>) {
        self.hush = Hush::Off;
        if self.session.game.is_none() && !self.is_on_screen() {
            command::welcome(out);
            self.say_how_to_start(out);
        }
        self.open(out);
        self.editor.redraw(out);
    }

    /// Lets time pass, and then takes the key if there is one.
    pub(super) fn step(&mut self, key: Option<Key>, now: u32, out: &mut Output<'_>) {
        if let Some(screen) = self
            .attachment
            .as_mut()
            .filter(|attached| attached.is_on_screen())
        {
            screen.show(key, now, &mut self.session, out);
            if !screen.is_on_screen() {
                self.leave_game(out);
            }
            return;
        }
        if let Some(game) = &mut self.session.game
            && lines::tick(game, now, self.editor.len(), out)
        {
            self.editor.clear();
            self.settle(out);
            self.hush = Hush::Starting;
        } else if self.hush.tick(now) {
            self.leave_game(out);
        }
        match key {
            Some(_) if self.is_finished => {}
            Some(key) if self.hush.is_on() && key != Key::INTERRUPT => {
                self.hush = Hush::LastHeardAt(now)
            }
            Some(key) => self.press(key, out),
            None => {}
        }
    }

    /// No more keys will come: it finishes the line, the match and itself.
    pub(super) fn end_input(&mut self, now: u32, out: &mut Output<'_>) {
        self.step((self.editor.len() > 0).then_some(Key::Enter), now, out);
        (self.has_menu, self.can_quit) = (false, true);
        if self.hush.end() {
            self.leave_game(out);
        }
        let key = if self.is_on_screen() {
            Key::INTERRUPT
        } else {
            Key::END_OF_INPUT
        };
        self.step(Some(key), now, out);
    }

    pub(super) fn lose_keys(&mut self) {
        if !self.is_on_screen() && !self.hush.is_on() {
            self.editor.spoil();
        }
    }

    /// Shows where things stand, on a terminal that something else has written to.
    pub(super) fn redraw(&mut self, out: &mut Output<'_>) {
        match (&mut self.attachment, &self.session.game) {
            (Some(screen), _) if screen.is_on_screen() => screen.redraw(&mut self.session, out),
            (_, Some(game)) => lines::redraw(game, out),
            _ if self.is_finished || self.hush.is_on() => {}
            _ => out.put(PROMPT),
        }
        self.editor.redraw(out);
    }

    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        match (&self.attachment, &self.session.game) {
            (Some(screen), _) if screen.is_on_screen() => screen.next_tick_in(now, &self.session),
            (_, Some(Match::Boggle(game))) => game.next_tick_in(now),
            _ => self.hush.next_tick_in(now),
        }
    }

    pub(super) fn is_on_screen(&self) -> bool {
        self.attachment
            .as_ref()
            .is_some_and(|attached| attached.is_on_screen())
    }

    fn press(&mut self, key: Key, out: &mut Output<'_>) {
        match (key, &mut self.session.game) {
            (Key::Enter, None) => {
                out.echo("\n");
                self.run(out);
            }
            (Key::Enter, Some(game)) => {
                out.echo("\n");
                let has_stayed = lines::enter(game, self.editor.line(), out);
                self.follow_move(has_stayed, out);
            }
            (Key::END_OF_INPUT, None) if self.editor.len() == 0 => {
                out.put("\n");
                self.quit(out);
            }
            (Key::END_OF_INPUT, Some(game)) if self.editor.len() == 0 => {
                let has_stayed = lines::hang_up(game, out);
                self.follow_move(has_stayed, out);
            }
            (Key::INTERRUPT, _) => {
                out.echo("^C");
                out.put("\n");
                self.hush.end();
                self.leave_game(out);
                out.tell(Event::Interrupted);
            }
            (Key::REDRAW, _) if out.echo => {
                out.clear();
                return self.redraw(out);
            }
            // To the goblin, é is not one letter.
            (_, Some(Match::Goblin(_))) => return self.editor.edit(key, false, out),
            _ => return self.editor.edit(key, true, out),
        }
        self.editor.clear();
    }

    /// Runs the line at the menu.
    #[inline(never)]
    fn run(&mut self, out: &mut Output<'_>) {
        out.end_unechoed_line();
        let mut arguments = Arguments(self.editor.line().unwrap_or_default());
        let name = arguments
            .take()
            .map(|name| name.strip_prefix(b"/").unwrap_or(name));
        match (self.editor.line(), name) {
            (Err(cause), _) => out.apologise(&cause),
            (_, None) => self.say_how_to_start(out),
            (_, Some(b"quit" | b"exit")) => return self.quit(out),
            (_, Some(name)) => {
                let session = &mut self.session;
                let attached = self
                    .attachment
                    .as_mut()
                    .and_then(|attached| attached.run(name, arguments, session, out));
                if let Err(mistake) =
                    attached.unwrap_or_else(|| command::run(name, arguments, session, out))
                {
                    out.apologise(&mistake);
                }
            }
        }
        self.open(out);
    }

    /// Shows the start of whatever has begun, or else the menu's prompt.
    fn open(&mut self, out: &mut Output<'_>) {
        if let Some(game) = &self.session.game {
            out.tell(game.opening());
        }
        match (&mut self.attachment, &self.session.game) {
            (Some(screen), _) if screen.is_on_screen() => screen.redraw(&mut self.session, out),
            (attached, Some(game)) => {
                if let Some(attached) = attached {
                    attached.introduce(out);
                }
                lines::greet(game, out);
                self.follow_move(true, out);
            }
            _ => out.put(PROMPT),
        }
    }

    fn follow_move(&mut self, has_stayed: bool, out: &mut Output<'_>) {
        if self.settle(out) {
            self.leave_game(out);
        } else if !has_stayed {
            self.leave_game(out);
            out.tell(Event::Left);
        }
    }

    /// Records what is new in the match and, if it is over, says how it ended.
    fn settle(&mut self, out: &mut Output<'_>) -> bool {
        if let Some(attached) = &mut self.attachment {
            attached.keep_up(&self.session);
        }
        let Some(game) = &self.session.game else {
            return false;
        };
        let Some(result) = game.result() else {
            return false;
        };
        lines::conclude(game, self.command, out);
        self.session.close();
        out.tell(result);
        true
    }

    /// Goes back to where the game was started from.
    fn leave_game(&mut self, out: &mut Output<'_>) {
        self.session.close();
        if let Some(attached) = &mut self.attachment {
            attached.see_off(out);
        }
        if self.has_menu {
            command::show_tally(&self.session.tally, out);
            out.put(PROMPT);
        } else {
            self.is_finished = true;
        }
    }

    fn say_how_to_start(&self, out: &mut Output<'_>) {
        let own = self
            .attachment
            .as_ref()
            .and_then(|attached| attached.how_to_start());
        out.put(own.unwrap_or(HOW_TO_START));
    }

    fn quit(&mut self, out: &mut Output<'_>) {
        if self.can_quit {
            self.is_finished = true;
        } else {
            self.say_how_to_start(out);
            out.put(PROMPT);
        }
    }
}
