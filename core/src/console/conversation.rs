//! Routes each key to the menu, the match in progress or the full screen.

use super::menu::{self, Menu, PROMPT};
use crate::{
    late_keys::LateKeys,
    lines::{self, Output},
    options::SpelledLine,
    play::Wordhoard,
    terminal::{Editor, Key, Window},
};

type Update = fn(&mut Window, &mut Wordhoard<'_>, Option<(u32, Option<Key>)>, &mut Output<'_>);

pub(super) struct Conversation<'a> {
    pub(super) game: Wordhoard<'a>,
    pub(super) menu: Menu<'a>,
    /// A pointer, so that the linker drops the full screen from firmware that does not add it.
    update_window: Update,
    /// Whether a finished match returns to the menu.
    pub(super) has_menu: bool,
    can_quit: bool,
    /// How a shell starts a round like this one, if a shell did.
    pub(super) command: Option<&'a str>,
    pub(super) is_finished: bool,
    editor: Editor,
    /// They follow the buzzer, and hold back the prompt.
    late_keys: LateKeys,
}

impl<'a> Conversation<'a> {
    pub(super) fn new(game: Wordhoard<'a>, can_quit: bool) -> Self {
        Self {
            game,
            menu: Menu::default(),
            update_window: |_, _, _, _| {},
            has_menu: true,
            can_quit,
            command: None,
            is_finished: false,
            editor: Editor::default(),
            late_keys: LateKeys::None,
        }
    }

    pub(super) fn add_window(&mut self, window: &'a mut Window) {
        (self.menu.window, self.update_window) = (Some(window), Window::update);
    }

    pub(super) fn greet(&mut self, out: &mut Output<'_>) {
        self.late_keys.end();
        if self.game.current().is_none() && !self.is_on_screen() {
            menu::welcome(out);
            self.menu.say_how_to_start(out);
        }
        self.open(out);
        self.editor.redraw(out);
    }

    /// Lets time pass, and then takes the key if there is one.
    pub(super) fn step(&mut self, key: Option<Key>, now: u32, out: &mut Output<'_>) {
        if self.is_on_screen() {
            return self.update_screen(Some((now, key)), out);
        }
        if lines::tick(&mut self.game, now, self.editor.len(), out) {
            self.editor.clear();
            self.conclude(out);
            self.late_keys = LateKeys::Expected;
        } else if self.late_keys.tick(now) {
            self.go_back(out);
        }
        match key {
            Some(_) if self.is_finished => {}
            Some(key) if self.late_keys.are_dropped() && key != Key::INTERRUPT => {
                self.late_keys = LateKeys::LastAt(now)
            }
            Some(key) => self.press(key, out),
            None => {}
        }
    }

    /// No more keys will come: it finishes the line, the match and itself.
    pub(super) fn end_input(&mut self, now: u32, out: &mut Output<'_>) {
        self.step((self.editor.len() > 0).then_some(Key::Enter), now, out);
        (self.has_menu, self.can_quit) = (false, true);
        if self.late_keys.end() {
            self.go_back(out);
        }
        let key = match self.is_on_screen() {
            true => Key::INTERRUPT,
            false => Key::END_OF_INPUT,
        };
        self.step(Some(key), now, out);
    }

    pub(super) fn lose_keys(&mut self) {
        if !self.is_on_screen() && !self.late_keys.are_dropped() {
            self.editor.spoil();
        }
    }

    /// Shows where things stand, on a terminal that something else has written to.
    pub(super) fn redraw(&mut self, out: &mut Output<'_>) {
        match self.game.current() {
            _ if self.is_on_screen() => self.open(out),
            Some(current) => lines::redraw(current, out),
            None if self.is_finished || self.late_keys.are_dropped() => {}
            None => out.put(PROMPT),
        }
        self.editor.redraw(out);
    }

    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        match &self.menu.window {
            Some(window) if self.is_on_screen() => window.next_tick_in(&self.game, now),
            _ => (self.game.next_tick_in(now)).or(self.late_keys.next_tick_in(now)),
        }
    }

    pub(super) fn is_on_screen(&self) -> bool {
        (self.menu.window.as_ref()).is_some_and(|window| window.screen.is_open())
    }

    fn update_screen(&mut self, input: Option<(u32, Option<Key>)>, out: &mut Output<'_>) {
        if let Some(window) = &mut self.menu.window {
            if input.is_none() {
                window.distrust();
            }
            (self.update_window)(window, &mut self.game, input, out);
        }
        if !self.is_on_screen() {
            self.go_back(out);
        }
    }

    fn press(&mut self, key: Key, out: &mut Output<'_>) {
        let is_playing = self.game.current().is_some();
        match key {
            Key::Enter if is_playing => {
                out.echo("\n");
                lines::enter(&mut self.game, self.editor.line(), out);
                self.follow_move(out);
            }
            Key::Enter => {
                out.echo("\n");
                self.run(out);
            }
            Key::END_OF_INPUT if self.editor.len() > 0 => return,
            Key::END_OF_INPUT if is_playing => {
                lines::hang_up(&mut self.game, out);
                self.follow_move(out);
            }
            Key::END_OF_INPUT => {
                out.put("\n");
                self.quit(out);
            }
            Key::INTERRUPT => {
                out.echo("^C");
                out.put("\n");
                self.late_keys.end();
                self.game.interrupt();
                self.go_back(out);
            }
            Key::REDRAW if out.echo => {
                out.clear();
                return self.redraw(out);
            }
            _ => return self.editor.edit(key, out),
        }
        self.editor.clear();
    }

    /// Runs the line at the menu.
    #[inline(never)] // Keeps the menu's locals off a small stack during the goblin's search.
    fn run(&mut self, out: &mut Output<'_>) {
        out.end_unechoed_line();
        match self.editor.line() {
            Err(cause) => out.apologise(&cause),
            Ok(typed) => {
                let line = SpelledLine::new(&self.game, typed);
                match self.menu.run(line.bytes(), &mut self.game, out) {
                    Ok(true) => return self.quit(out),
                    Ok(false) => {}
                    Err(mistake) => out.apologise(&mistake),
                }
            }
        }
        self.open(out);
    }

    /// Shows the start of whatever has begun, or else the menu's prompt.
    fn open(&mut self, out: &mut Output<'_>) {
        if self.is_on_screen() {
            self.update_screen(None, out);
        } else if self.game.current().is_some() {
            self.menu.tell_news(&mut self.game, out);
            lines::greet(&self.game, out);
            self.follow_move(out);
        } else {
            out.put(PROMPT);
        }
    }

    fn follow_move(&mut self, out: &mut Output<'_>) {
        if self.game.winner().is_some() {
            self.conclude(out);
        }
        if self.game.current().is_none() {
            self.go_back(out);
        }
    }

    fn conclude(&mut self, out: &mut Output<'_>) {
        if let Some(ended) = self.game.current() {
            lines::conclude(ended, self.command, out);
        }
        self.game.leave();
    }

    /// Goes back to where the match, or the screen, was started from.
    fn go_back(&mut self, out: &mut Output<'_>) {
        self.menu.tell_news(&mut self.game, out);
        if self.has_menu {
            menu::show_tally(self.game.tally(), out);
            out.put(PROMPT);
        } else {
            self.is_finished = true;
        }
    }

    fn quit(&mut self, out: &mut Output<'_>) {
        if self.can_quit {
            self.is_finished = true;
        } else {
            self.menu.say_how_to_start(out);
            out.put(PROMPT);
        }
    }
}
