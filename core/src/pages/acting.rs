//! Gives actions and the time to the page that is showing.

use core::mem;

use super::{
    book::{Page, Pages},
    keys::Keys,
    settings,
};
use crate::{
    action::{Action, Button},
    commands::{Command, DailyOptions, Request, Topic},
    late_keys::LateKeys,
    play::Wordhoard,
};

/// How often a page that shows the day looks at the calendar.
const CALENDAR_MS: u32 = 30_000;

impl Pages {
    /// Lets time pass up to `now`, and then takes an action.
    pub fn act(&mut self, game: &mut Wordhoard<'_>, action: Action, now: u32) {
        self.pass_time(game, now);
        let mut keys = Keys::new(action);
        if !matches!(
            action,
            Action::Touch(_) | Action::Slide(_) | Action::Release
        ) {
            self.describe(game, &mut |node| keys.read(node));
        }
        // Only a word is finished by letting go, and other pages may be slow to show again.
        self.has_changed |= action != Action::Release || matches!(self.page, Page::Round(_));
        let is_tap = matches!(action, Action::Button(_) | Action::Touch(_));
        let action = match (keys.meaning, keys.moved_from(self.chosen), action) {
            (None, ..) if self.has_dialog => return,
            (None, Some(place), _) => return self.chosen = place,
            (None, _, Action::Button(_) | Action::Choose(..) | Action::Finish) => return,
            (None, _, Action::Enter | Action::Type(' ')) if keys.has_menu => {
                Action::Pick(self.chosen)
            }
            (meaning, ..) => meaning.unwrap_or(action),
        };
        let cells = game
            .boggle()
            .map_or(0, |it| it.round().board().size().cells());
        match action {
            Action::Pick(place) | Action::Choose(place, _) if place < keys.stops => {
                self.chosen = place;
                self.notice.1.clear();
            }
            Action::Pick(_) => return,
            Action::Touch(Some(cell)) | Action::Slide(cell) if cell >= cells => return,
            Action::Slide(_) | Action::Release => {}
            // Only typing makes the wait longer, so that steady tapping gets through.
            _ if self.late_keys.are_dropped() && is_tap => return,
            _ if self.late_keys.are_dropped() => return self.late_keys = LateKeys::LastAt(now),
            _ => self.notice.1.clear(),
        }
        let was_over = game.winner().is_some();
        let command = match (&mut self.page, action) {
            (Page::Closed, _) => None,
            (_, Action::Button(Button::Share | Button::ShareSoFar)) => {
                return (self.is_sharing, self.has_turned) = (true, true);
            }
            _ if self.is_sharing => {
                self.is_sharing = !matches!(action, Action::Button(Button::Back) | Action::Enter);
                return self.has_turned |= !self.is_sharing;
            }
            (_, Action::Button(Button::Again)) => Some(Command::Again),
            (_, Action::Button(Button::NewBoard)) => {
                Some(Command::Start(Request::Daily(DailyOptions::default())))
            }
            (_, Action::Button(Button::Quit)) => Some(Command::Show(Topic::Quit)),
            (Page::Goblin(page), _) if !was_over => page.act(game, action, now),
            (_, Action::Button(Button::Home | Button::Leave)) => Some(Command::Show(Topic::Home)),
            (Page::Round(page), _) => page.act(game, action, now),
            (Page::Practice(page), _) => {
                self.has_turned |= page.act(game, action);
                None
            }
            (Page::Home(page), _) => page.act(game, action, self.abilities),
            (Page::Results(page), Action::Button(Button::Meaning | Button::Back)) => {
                page.is_explaining ^= true;
                return self.has_turned = true;
            }
            _ if keys.meaning.is_none()
                && keys.is_way_out()
                && !matches!(action, Action::Pick(_)) =>
            {
                Some(Command::Show(Topic::Home))
            }
            #[cfg(feature = "desk")]
            (Page::Challenge(page), _) => {
                let Some(code) = page.act(action) else { return };
                return self.run(game, &Command::Challenge(code.as_bytes()));
            }
            #[cfg(feature = "desk")]
            (Page::Table(page), _) => return page.act(game.kit(), action, &mut self.chosen),
            (Page::Date(page), _) => page.act(action),
            (Page::Players(page), _) => page.act(game, action).unwrap_or_else(|mistake| {
                self.apologise(mistake);
                None
            }),
            (Page::Settings, Action::Choose(row, option)) => {
                settings::change(game.kit(), row, option)
            }
            _ => None,
        };
        match command {
            Some(command) => self.run(game, &command),
            // No key can be late for a round that a button has ended.
            None if is_tap && matches!(action, Action::Button(Button::End | Button::GiveUp)) => {
                self.follow(game)
            }
            None => self.follow_move(was_over, game),
        }
    }

    /// Lets time pass up to `now`. Call it only while no action is waiting.
    pub fn tick(&mut self, game: &mut Wordhoard<'_>, now: u32) {
        self.pass_time(game, now);
        if let (Page::Goblin(page), false) = (&mut self.page, self.late_keys.are_dropped()) {
            self.has_changed |= page.tick(game, now);
        }
    }

    /// How long from `now` until they want a [tick](Self::tick). Others are harmless.
    pub fn next_tick_in(&self, game: &Wordhoard<'_>, now: u32) -> Option<u32> {
        let own = match &self.page {
            Page::Round(page) => page.input.next_tick_in(now),
            Page::Goblin(page) if !self.late_keys.are_dropped() => page.next_tick_in(game, now),
            _ => None,
        };
        let shows_day = game.daily().is_some() || matches!(self.page, Page::Home(_));
        let midnight = (game.kit().calendar)()
            .filter(|_| shows_day)
            .map(|_| CALENDAR_MS);
        let others = [
            game.next_tick_in(now).filter(|_| !self.is_waiting()),
            self.late_keys.next_tick_in(now),
            midnight,
        ];
        others.into_iter().flatten().chain(own).min()
    }

    /// Moves the arrow keys' place by so many, or as far as it goes.
    pub(crate) fn step(&mut self, game: &mut Wordhoard<'_>, places: isize) {
        let mut keys = Keys::new(Action::Last);
        self.describe(game, &mut |node| keys.read(node));
        let last = keys.moved_from(self.chosen).unwrap_or(0);
        self.chosen = self.chosen.saturating_add_signed(places).min(last);
    }

    fn pass_time(&mut self, game: &mut Wordhoard<'_>, now: u32) {
        self.follow(game);
        self.late_keys.tick(now);
        let seconds_left = |game: &Wordhoard<'_>| game.boggle()?.seconds_left();
        let (before, was_over) = (seconds_left(game), game.winner().is_some());
        if !self.is_waiting() {
            game.tick(now);
        }
        let day = game.today().map_or(0, |today| today.ordinal());
        self.has_changed |= mem::replace(&mut self.day, day) != day;
        if let Page::Round(page) = &mut self.page {
            self.has_changed |= page.input.tick(now) || seconds_left(game) != before;
        }
        self.follow_move(was_over, game);
    }

    fn is_waiting(&self) -> bool {
        matches!(&self.page, Page::Round(page) if page.is_waiting)
    }

    fn follow_move(&mut self, was_over: bool, game: &mut Wordhoard<'_>) {
        if game.winner().is_some() && !was_over || self.serial != game.serial() {
            self.late_keys = LateKeys::Expected;
        }
        self.follow(game);
    }
}
