//! Routes each key to the menu, the match in progress or the full screen.

use super::menu::{self, Menu, PROMPT};
use crate::{
    late_keys::LateKeys,
    lines::{self, Output},
    options::SpelledLine,
    play::{Match, Wordhoard},
    terminal::{Editor, Key},
};

pub(super) struct Conversation<'a> {
    pub(super) game: Wordhoard<'a>,
    pub(super) menu: Menu<'a>,
    /// Whether a finished match returns to the menu.
    pub(super) has_menu: bool,
    can_quit: bool,
    pub(super) is_finished: bool,
    pub(super) editor: Editor,
    /// They follow the buzzer, and hold back the prompt.
    late_keys: LateKeys,
}

impl<'a> Conversation<'a> {
    pub(super) fn new(game: Wordhoard<'a>, can_quit: bool) -> Self {
        Self {
            game,
            menu: Menu::new(),
            has_menu: true,
            can_quit,
            is_finished: false,
            editor: Editor::default(),
            late_keys: LateKeys::None,
        }
    }

    pub(super) fn greet(&mut self, out: &mut Output<'_>) {
        self.late_keys.end();
        if self.match_in_lines().is_none() && !self.is_on_screen() {
            menu::welcome(out);
            self.menu.say_how_to_start(&mut self.game, out);
        }
        self.open(out);
        self.editor.redraw(self.game.kit().alphabet, out);
    }

    /// Lets time pass, and then takes the key if there is one.
    pub(super) fn step(&mut self, key: Option<Key>, now: u32, out: &mut Output<'_>) {
        if self.is_on_screen() {
            return self.update_screen(Some((now, key)), out);
        }
        if self.match_in_lines().is_some()
            && lines::tick(&mut self.game, now, self.editor.len(), out)
        {
            self.editor.clear();
            self.menu.dialogue.conclude(&mut self.game, out);
            self.late_keys = LateKeys::Expected;
        } else if self.late_keys.tick(now) {
            self.move_on(out);
        }
        match key {
            Some(_) if self.is_finished => {}
            Some(key) if self.late_keys.are_dropped() && key != Key::INTERRUPT => {
                self.late_keys = LateKeys::LastAt(now)
            }
            Some(key) => self.press(key, out),
            None => {}
        }
        if let Some(stage) = &mut self.menu.stage {
            stage.notice(&self.game, key);
        }
    }

    /// No more keys will come: it finishes the line, the match and itself.
    pub(super) fn end_input(&mut self, now: u32, out: &mut Output<'_>) {
        self.step((self.editor.len() > 0).then_some(Key::Enter), now, out);
        (self.has_menu, self.can_quit) = (false, true);
        if self.late_keys.end() {
            self.move_on(out);
        }
        let key = match self.is_on_screen() {
            true => Key::INTERRUPT,
            false => Key::END_OF_INPUT,
        };
        self.step(Some(key), now, out);
        // That ends only one player's turn.
        while self.game.together().is_some() && !self.is_finished {
            self.press(Key::END_OF_INPUT, out);
        }
    }

    pub(super) fn lose_keys(&mut self) {
        if !self.is_on_screen() && !self.late_keys.are_dropped() {
            self.editor.spoil();
        }
    }

    /// Shows where things stand, on a terminal that something else has written to.
    pub(super) fn redraw(&mut self, out: &mut Output<'_>) {
        match self.match_in_lines() {
            _ if self.is_on_screen() => self.open(out),
            Some(_) => lines::redraw(&self.game, out),
            None if self.is_finished || self.late_keys.are_dropped() => {}
            None => out.put(PROMPT),
        }
        self.editor.redraw(self.game.kit().alphabet, out);
    }

    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        match &self.menu.stage {
            Some(stage) if stage.has_keys() => stage.next_tick_in(&self.game, now),
            _ => (self.game.next_tick_in(now)).or(self.late_keys.next_tick_in(now)),
        }
    }

    pub(super) fn is_on_screen(&self) -> bool {
        (self.menu.stage.as_ref()).is_some_and(|stage| stage.has_keys())
    }

    /// The game's match, unless a panel is playing it while the keys stay at the menu.
    pub(super) fn match_in_lines(&self) -> Option<&Match<'a>> {
        let has_panel = (self.menu.stage.as_ref()).is_some_and(|stage| stage.is_panel());
        (self.game.current()).filter(|_| !has_panel || self.game.is_casual())
    }

    fn update_screen(&mut self, input: Option<(u32, Option<Key>)>, out: &mut Output<'_>) {
        if let Some(stage) = &mut self.menu.stage {
            stage.update(&mut self.game, input, out);
        }
        if !self.is_on_screen() {
            self.go_back(out);
        }
    }

    fn press(&mut self, key: Key, out: &mut Output<'_>) {
        let is_playing = self.match_in_lines().is_some();
        match key {
            Key::Enter if is_playing => {
                out.echo("\n");
                (self.menu.dialogue).enter(&mut self.game, self.editor.line(), out);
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
                if is_playing || self.game.current().is_none() {
                    self.game.interrupt();
                    self.go_back(out);
                } else {
                    out.put(PROMPT);
                }
            }
            Key::REDRAW if out.echo => {
                out.clear();
                return self.redraw(out);
            }
            _ => return self.editor.edit(self.game.kit().alphabet, key, out),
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
                self.menu.follow_language(typed, &mut self.game);
                let line = SpelledLine::command(self.game.kit().alphabet, typed);
                match (self.menu.run)(&mut self.menu, [line.bytes(), typed], &mut self.game, out) {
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
        } else if self.match_in_lines().is_some() {
            self.menu.dialogue.greet(&mut self.game, out);
            self.follow_move(out);
        } else {
            out.put(PROMPT);
        }
    }

    fn follow_move(&mut self, out: &mut Output<'_>) {
        if self.game.winner().is_some() {
            self.menu.dialogue.conclude(&mut self.game, out);
            self.move_on(out);
        } else if self.game.current().is_none() {
            self.go_back(out);
        }
    }

    /// Follows a match that has been concluded.
    fn move_on(&mut self, out: &mut Output<'_>) {
        match self.game.current() {
            Some(_) => self.menu.dialogue.greet(&mut self.game, out),
            None => self.go_back(out),
        }
    }

    /// Goes back to where the match, or the screen, was started from.
    fn go_back(&mut self, out: &mut Output<'_>) {
        self.menu.dialogue.part(&mut self.game, out);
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
            self.menu.say_how_to_start(&mut self.game, out);
            out.put(PROMPT);
        }
    }
}
