//! Routes each key to the menu, the match in progress or the full screen.

use super::stage::Stage;
use crate::{
    alphabet::Alphabet,
    commands::{HAS_PLAY, Topic},
    late_keys::LateKeys,
    lines::{self, Output},
    play::Wordhoard,
    terminal::{Editor, Key},
};

const PROMPT: &str = "wordhoard> ";

pub(super) struct Conversation<'a> {
    pub(super) game: Wordhoard<'a>,
    pub(super) stage: Option<Stage<'a>>,
    /// What it shows first, if it does not start at the menu.
    pub(super) opening: Option<Topic>,
    /// Whether a finished match returns to the menu.
    pub(super) has_menu: bool,
    /// Whether the menu stands in for the home screen, so that all of its matches are `play`'s.
    is_home: bool,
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
            stage: None,
            opening: None,
            has_menu: true,
            is_home: false,
            can_quit,
            is_finished: false,
            editor: Editor::default(),
            late_keys: LateKeys::None,
        }
    }

    pub(super) fn greet(&mut self, out: &mut Output<'_>) {
        self.late_keys.end();
        let is_at_menu = self.has_menu && !self.is_in_lines() && !self.is_on_screen();
        if is_at_menu {
            lines::welcome(out);
        }
        if let Some(topic) = self.opening.take().or(is_at_menu.then_some(Topic::Advice)) {
            self.show(topic, out);
        }
        self.open(out);
        self.editor.redraw(self.alphabet(), out);
    }

    /// Lets time pass, and then takes the key if there is one.
    pub(super) fn step(&mut self, key: Option<Key>, now: u32, out: &mut Output<'_>) {
        if self.is_on_screen() {
            return self.update_screen(Some((now, key)), out);
        }
        let seconds_left = |game: &Wordhoard<'_>| game.boggle()?.seconds_left();
        let before = seconds_left(&self.game);
        if self.is_in_lines() && lines::tick(&mut self.game, now, self.editor.len(), out) {
            self.editor.clear();
            lines::conclude(&mut self.game, out);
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
        // The menu or the lines may have changed the game behind a panel's back.
        if HAS_PLAY && let Some(Stage::Panel(panel)) = &mut self.stage {
            let has_ticked = seconds_left(&self.game) != before;
            panel.screen.pages.has_changed |=
                has_ticked || matches!(key, Some(Key::Enter | Key::Control(_)));
        }
    }

    /// No more keys will come: it finishes the line, the match and itself. A terminal has hung
    /// up, which leaves one of `play`'s matches unfinished.
    pub(super) fn end_input(&mut self, now: u32, out: &mut Output<'_>) {
        self.step((self.editor.len() > 0).then_some(Key::Enter), now, out);
        (self.has_menu, self.can_quit) = (false, true);
        if self.late_keys.end() {
            self.move_on(out);
        }
        let is_cut_short =
            self.is_on_screen() || out.echo && self.is_in_lines() && self.game.is_plays();
        match is_cut_short {
            true => self.step(Some(Key::INTERRUPT), now, out),
            false => self.step(Some(Key::END_OF_INPUT), now, out),
        }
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
        if self.is_on_screen() {
            self.open(out);
        } else if self.is_in_lines() {
            lines::redraw(&self.game, out);
        } else if !self.is_finished && !self.late_keys.are_dropped() {
            out.put(PROMPT);
        }
        self.editor.redraw(self.alphabet(), out);
    }

    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        match &self.stage {
            Some(stage) if self.is_on_screen() => stage.next_tick_in(&self.game, now),
            _ => (self.game.next_tick_in(now)).or(self.late_keys.next_tick_in(now)),
        }
    }

    pub(super) fn is_on_screen(&self) -> bool {
        HAS_PLAY && self.stage.as_ref().is_some_and(Stage::has_keys)
    }

    /// Whether there is a match, and neither a window nor a panel is playing it.
    pub(super) fn is_in_lines(&self) -> bool {
        let is_panels = self.game.is_plays() && matches!(self.stage, Some(Stage::Panel(_)));
        self.game.current.is_some() && !is_panels && !self.is_on_screen()
    }

    /// What typing is shown in. A spelling is shown as it is.
    fn alphabet(&self) -> Option<&'a Alphabet> {
        (self.game.practice().is_none()).then_some(self.game.kit().alphabet)
    }

    fn update_screen(&mut self, input: Option<(u32, Option<Key>)>, out: &mut Output<'_>) {
        if let Some(stage) = &mut self.stage {
            stage.update(&mut self.game, input, out);
        }
        if !self.is_on_screen() {
            self.go_back(out);
        }
    }

    fn press(&mut self, key: Key, out: &mut Output<'_>) {
        let (is_playing, serial) = (self.is_in_lines(), self.game.serial());
        match key {
            Key::Enter if is_playing => {
                out.echo("\n");
                lines::enter(&mut self.game, self.editor.line(), out);
                self.follow_move(serial, out);
            }
            Key::Enter => {
                out.echo("\n");
                out.end_unechoed_line();
                match lines::obey(&mut self.game, self.editor.line(), self.is_home, out) {
                    Ok(topic) => self.show(topic, out),
                    Err(mistake) => out.apologise(&mistake),
                }
                self.open(out);
            }
            Key::END_OF_INPUT if self.editor.len() > 0 => return,
            Key::END_OF_INPUT if is_playing => {
                lines::hang_up(&mut self.game, out);
                self.follow_move(serial, out);
            }
            Key::END_OF_INPUT => {
                out.put("\n");
                self.show(Topic::Quit, out);
                self.open(out);
            }
            Key::INTERRUPT => {
                out.echo("^C");
                out.put("\n");
                self.late_keys.end();
                if is_playing || self.game.current.is_none() {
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
            _ => return self.editor.edit(self.alphabet(), key, out),
        }
        self.editor.clear();
    }

    /// Gives a topic to the stage if it belongs there, and else to the lines.
    fn show(&mut self, topic: Topic, out: &mut Output<'_>) {
        // The command may have changed the player, or their setting.
        out.language = self.game.messages();
        match (topic, self.stage.as_mut().filter(|_| HAS_PLAY)) {
            (Topic::Quit, _) if self.can_quit => self.has_menu = false,
            (Topic::Match, Some(_)) if !self.game.is_plays() => {}
            (Topic::Home | Topic::Match | Topic::Date, Some(stage)) => {
                stage.show(&mut self.game, topic)
            }
            _ => {
                self.is_home |= topic == Topic::Home;
                lines::show(&mut self.game, topic, self.is_home, out);
            }
        }
    }

    /// Shows the start of whatever has begun, or else the menu's prompt.
    fn open(&mut self, out: &mut Output<'_>) {
        if self.is_on_screen() {
            self.update_screen(None, out);
        } else if self.is_in_lines() {
            lines::greet(&mut self.game, out);
            self.follow_move(self.game.serial(), out);
        } else if self.has_menu {
            out.put(PROMPT);
        } else {
            self.is_finished = true;
        }
    }

    /// Follows a move in the match that had this serial number.
    fn follow_move(&mut self, serial: Option<u32>, out: &mut Output<'_>) {
        if self.game.current.is_none() {
            self.go_back(out);
        } else if self.game.winner().is_some() || self.game.serial() != serial {
            lines::conclude(&mut self.game, out);
            self.move_on(out);
        }
    }

    /// Follows a match that has been concluded.
    fn move_on(&mut self, out: &mut Output<'_>) {
        match self.game.current {
            Some(_) => lines::greet(&mut self.game, out),
            None => self.go_back(out),
        }
    }

    /// Goes back to where the match, or the screen, was started from.
    fn go_back(&mut self, out: &mut Output<'_>) {
        lines::part(&mut self.game, self.has_menu, out);
        self.open(out);
    }
}
