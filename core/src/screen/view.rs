//! Which page is showing, and what it is given.

use core::fmt::{self, Display};

use super::{
    action::Action,
    date_prompt::DatePrompt,
    errand::Errand,
    frame::Frame,
    goblin::GoblinPage,
    home::Home,
    layout::Layout,
    phrase::wrap,
    players::PlayersPage,
    reading::Reading,
    results::{Results, link_to},
    round::RoundPage,
    settings::SettingsPage,
    shape::{Ink, Kind, Shape},
    statistics::StatisticsPage,
    surface::{Area, Point, Surface},
};
use crate::{
    boggle::Size,
    late_keys::LateKeys,
    options::{Arguments, Command, LONGEST_LINE, Mistake, SpelledLine},
    play::{Challenge, Match, StartError, Wordhoard},
    summary::ShareLine,
    text::{Phrase, phrase},
};

/// A tag of its own keeps a closed screen all zeros.
#[repr(u8)]
#[allow(clippy::large_enum_variant, reason = "there is one, and no heap")]
enum Page {
    Closed,
    Home(Home),
    Settings(SettingsPage),
    Players(PlayersPage),
    Statistics(StatisticsPage),
    Reading(Reading),
    AskDate(DatePrompt),
    Round(RoundPage),
    Results(Results),
    Goblin(GoblinPage),
}

/// Every page of the game. The [module](super) has an example.
///
/// Times are milliseconds from any start, and may wrap.
pub struct Screen {
    page: Page,
    surface: Surface,
    /// The match that the page is about.
    serial: Option<u32>,
    has_changed: bool,
    late_keys: LateKeys,
    /// Unless it is empty, it takes the title's place until the page changes.
    notice: Phrase,
    is_good_news: bool,
    challenge: Option<Challenge>,
}

impl Screen {
    /// A closed screen. [Size](Self::resize) it, and then [open](Self::open) it.
    pub const fn new() -> Self {
        Self {
            page: Page::Closed,
            surface: Surface::new(0, 0, (0, 0)),
            serial: None,
            has_changed: false,
            late_keys: LateKeys::None,
            notice: Phrase::new(),
            is_good_news: false,
            challenge: None,
        }
    }

    /// Lays the pages out for `surface`.
    pub fn resize(&mut self, game: &mut Wordhoard<'_>, surface: Surface) {
        self.has_changed |= core::mem::replace(&mut self.surface, surface) != surface;
        self.follow(game);
    }

    /// Opens at a line of `play`'s menu, such as `""` for home, `"daily"` or `"goblin 6 3"`.
    /// A bad line gets home, and a message.
    pub fn open(&mut self, game: &mut Wordhoard<'_>, line: &str) {
        game.follow_language(true);
        let alphabet = game.kit().alphabet;
        let spelled = SpelledLine::command(alphabet, line.as_bytes());
        let command = match line.len() {
            ..=LONGEST_LINE => {
                Command::parse::<true>(alphabet, spelled.bytes(), line.as_bytes(), &mut true)
            }
            _ => Err(Mistake::Other("that line is too long")),
        };
        self.run(command, game);
    }

    /// The line that [opens](Self::open) this page, or another match like its own.
    pub fn location(&self, game: &Wordhoard<'_>) -> impl Display + use<> {
        let other_day = game.daily().filter(|progress| !progress.daily.is_todays);
        match (&self.page, other_day) {
            (Page::Closed | Page::Home(_), _) => phrase(""),
            (Page::Settings(_), _) => phrase("settings"),
            (Page::Statistics(_), _) => phrase("stats"),
            (Page::Players(page), _) if !page.is_together() => phrase("players"),
            _ if game.practice().is_some() => phrase("practice"),
            _ if game.together().is_some() => phrase("together"),
            (Page::Players(_), _) => phrase("together"),
            (Page::Reading(_), _) => phrase("rules"),
            (Page::Goblin(_), _) => phrase("goblin"),
            (_, Some(progress)) => phrase(format_args!("daily {}", progress.daily.date)),
            _ if game.boggle().is_some() && game.daily().is_none() => phrase("boggle"),
            _ => phrase("daily"),
        }
    }

    /// What [`Action::Copy`] is for. After a `#`, it is a line to link to.
    pub fn text_to_copy(&self, game: &Wordhoard<'_>) -> Option<impl Display + use<>> {
        (game.daily().map(|progress| phrase(ShareLine(progress)))).or_else(|| link_to(game))
    }

    /// Tells the player how something went that the front end did.
    pub fn report(&mut self, errand: Errand) {
        (self.notice, self.is_good_news) = (phrase(errand), errand.has_succeeded());
        self.has_changed = true;
    }

    /// False until it is opened, and once the player has quit.
    pub fn is_open(&self) -> bool {
        !matches!(self.page, Page::Closed)
    }

    /// Lets time pass up to `now`, and then takes an action.
    pub fn act(&mut self, game: &mut Wordhoard<'_>, action: Action, now: u32) {
        self.pass_time(game, now);
        let action = match action {
            Action::Press(point) => self.button_at(point, game).unwrap_or(action),
            _ if matches!(&self.page, Page::Players(page) if page.is_naming()) => action,
            Action::Type(glyph) => Action::Type(game.kit().alphabet.unshifted(glyph)),
            _ => action,
        };
        if self.late_keys.are_dropped() && !action.is_movement() {
            self.late_keys = LateKeys::LastAt(now);
            return;
        }
        let (was_over, layout) = (game.winner().is_some(), self.layout(game));
        let has_room = self.has_room(game);
        let command = match (&mut self.page, layout) {
            (Page::Closed, _) => None,
            _ if !has_room => (action == Action::Escape).then_some(Command::Home),
            (Page::Round(page), Some(layout)) => page.act(action, game, &layout, now),
            (Page::Results(page), _) => page.act(action, game.daily().is_some()),
            (Page::Goblin(page), _) => page.act(action, game, now),
            (Page::Players(page), _) => page.act(action, game).unwrap_or_else(|mistake| {
                self.apologise(&mistake);
                None
            }),
            (Page::Reading(page), _) => page.act(action, game),
            (Page::Home(page), _) => page.act(action, game, self.surface),
            (Page::Settings(page), _) => page.act(action, game),
            (Page::AskDate(page), _) => page.act(action, game),
            (Page::Statistics(page), _) => page.act(action),
            (Page::Round(_), None) => None,
        };
        // Only a word is finished by letting go, and the results are slow to draw again.
        self.has_changed |= action != Action::Release || matches!(self.page, Page::Round(_));
        match command {
            Some(Command::Quit) if !self.surface.can_quit => {}
            // The last word of a practice leads to its summary, and that to another.
            Some(Command::Again)
                if matches!(self.page, Page::Goblin(_))
                    && game.practice().is_some()
                    && !game.has_next_turn() =>
            {
                self.turn_to(Page::Reading(Reading::default()))
            }
            Some(command) => self.run(Ok(command), game),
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

    /// How long from `now` until it wants a [tick](Self::tick). Others are harmless.
    pub fn next_tick_in(&self, game: &Wordhoard<'_>, now: u32) -> Option<u32> {
        let own = match &self.page {
            Page::Round(page) => page.next_tick_in(now),
            Page::Goblin(page) if !self.late_keys.are_dropped() => page.next_tick_in(now),
            _ => None,
        };
        let waits = [
            own,
            game.next_tick_in(now),
            self.late_keys.next_tick_in(now),
        ];
        waits.into_iter().flatten().min()
    }

    /// Whether it may look different from when it was last drawn.
    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// Gives `paint` every shape of the page.
    pub fn draw(&mut self, game: &mut Wordhoard<'_>, paint: &mut dyn FnMut(Shape<'_>)) {
        self.follow(game);
        self.has_changed = false;
        let surface = self.surface;
        if !self.has_room(game) {
            return draw_no_room(&mut Frame { surface, paint });
        }
        if let Some(fault) = game.take_fault() {
            self.apologise(&fault);
        }
        let notice = self.notice.clone();
        let ink = if self.is_good_news {
            Ink::Good
        } else {
            Ink::Bad
        };
        let covered = wrap(&notice, surface.columns).count();
        let uncovered = &mut |shape: Shape<'_>| {
            if shape.area.y >= covered || matches!(shape.kind, Kind::Tile { .. }) {
                paint(shape);
            }
        };
        self.draw_page(
            game,
            &mut Frame {
                surface,
                paint: uncovered,
            },
        );
        for (y, line) in wrap(&notice, surface.columns).enumerate() {
            Frame { surface, paint }.centred(Kind::Message, y, ink, line);
        }
    }

    /// Whether `surface` has room for a board of this size.
    pub(crate) fn can_show(surface: Surface, size: Size) -> bool {
        Layout::new(surface, size, 0).is_some()
    }

    /// Opens at the game's match, or else at home.
    pub(crate) fn show(&mut self, game: &mut Wordhoard<'_>) {
        self.serial = game.serial();
        if !self.is_open() {
            self.late_keys.end();
        }
        self.turn_to(match game.current() {
            Some(Match::Goblin(_)) => Page::Goblin(GoblinPage::new(game)),
            Some(Match::Boggle(_)) => Page::Round(RoundPage::new(game)),
            None => Page::Home(Home::new(game)),
        });
    }

    /// The code of the last round, once, to print where it will stay.
    pub(crate) fn take_challenge(&mut self) -> Option<Challenge> {
        self.challenge.take()
    }

    pub(crate) fn ask_date(&mut self, game: &mut Wordhoard<'_>) {
        self.show(game);
        self.turn_to(Page::AskDate(DatePrompt::new(game.likely_date())));
    }

    /// The game may have changed behind its back.
    pub(crate) fn mark_changed(&mut self) {
        self.has_changed = true;
    }

    pub(crate) fn close(&mut self) {
        self.turn_to(Page::Closed);
    }

    fn run(&mut self, command: Result<Command<'_>, Mistake<'_>>, game: &mut Wordhoard<'_>) {
        let rest = command.and_then(|command| command.apply(game));
        if !matches!(rest, Ok(None)) {
            game.leave();
        }
        self.show(game);
        match rest {
            Ok(Some(Command::AskDate)) | Err(Mistake::Start(StartError::NoDate)) => {
                self.ask_date(game)
            }
            Ok(Some(Command::Statistics)) => {
                self.turn_to(Page::Statistics(StatisticsPage::default()))
            }
            Ok(Some(Command::Settings(Arguments([])))) => {
                self.turn_to(Page::Settings(SettingsPage::default()))
            }
            Ok(Some(Command::Player(_))) => self.turn_to(Page::Players(PlayersPage::new(false))),
            Ok(Some(Command::Together(_))) => self.turn_to(Page::Players(PlayersPage::new(true))),
            Ok(Some(Command::Rules | Command::Help)) => {
                self.turn_to(Page::Reading(Reading::default()))
            }
            Ok(Some(Command::Quit)) if self.surface.can_quit => self.close(),
            Ok(None | Some(Command::Home | Command::Quit)) => {}
            Ok(Some(_)) => self.apologise(&"that is only for the menu"),
            Err(mistake) => self.apologise(&mistake),
        }
        self.follow(game);
    }

    fn pass_time(&mut self, game: &mut Wordhoard<'_>, now: u32) {
        self.follow(game);
        self.late_keys.tick(now);
        let seconds_left = |game: &Wordhoard<'_>| game.boggle()?.seconds_left();
        let (before, was_over) = (seconds_left(game), game.winner().is_some());
        game.tick(now);
        if let Page::Round(page) = &mut self.page {
            self.has_changed |= page.tick(now) || seconds_left(game) != before;
        }
        self.follow_move(was_over, game);
    }

    fn follow_move(&mut self, was_over: bool, game: &mut Wordhoard<'_>) {
        if game.winner().is_some() && !was_over {
            self.late_keys = LateKeys::Expected;
        }
        self.follow(game);
    }

    /// Turns to wherever the game is, whoever moved it, and tells it whether the board is in sight.
    fn follow(&mut self, game: &mut Wordhoard<'_>) {
        if matches!(self.page, Page::Round(_)) && game.has_next_turn() {
            // A turn's result would give words away.
            let _ = game.go_on();
        }
        if self.is_open() && self.serial != game.serial() {
            self.show(game);
        }
        match (&self.page, game.boggle()) {
            (Page::Round(_), _) if game.winner().is_some() && game.together().is_some() => {
                self.turn_to(Page::Reading(Reading::default()));
            }
            (Page::Round(page), Some(boggle)) if boggle.winner().is_some() => {
                self.challenge = game.challenge();
                self.turn_to(Page::Results(Results::new(boggle, page.turns)));
            }
            (Page::Round(page), _) => game.set_hidden(page.is_paused() || !self.has_room(game)),
            _ => {}
        }
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.has_changed) = (page, true);
        self.notice.clear();
    }

    fn apologise(&mut self, error: &dyn Display) {
        (self.notice, self.is_good_news) = (phrase(format_args!("Sorry: {error}.")), false);
    }

    /// It draws the page to see, so that no button need be stored.
    fn button_at(&mut self, point: Point, game: &mut Wordhoard<'_>) -> Option<Action> {
        let mut action = None;
        if (self.layout(game)).is_none_or(|layout| layout.cell_at(point).is_none()) {
            self.draw(game, &mut |shape| {
                action = action.or(shape.kind.action().filter(|_| shape.area.holds(point)));
            });
            self.has_changed = true;
        }
        action
    }

    fn draw_page(&mut self, game: &mut Wordhoard<'_>, frame: &mut Frame<'_>) {
        match (self.layout(game), &mut self.page) {
            (Some(layout), Page::Round(page)) => page.draw(frame, game, &layout),
            (Some(layout), Page::Results(page)) => page.draw(frame, game, &layout),
            (_, Page::Goblin(page)) => page.draw(frame, game),
            (_, Page::Home(page)) => page.draw(frame, game),
            (_, Page::Players(page)) => page.draw(frame, game),
            (_, Page::Settings(page)) => page.draw(frame, game),
            (_, Page::AskDate(page)) => page.draw(frame),
            (_, Page::Statistics(page)) => page.draw(frame, game),
            (_, Page::Reading(page)) => page.draw(frame, game),
            (_, Page::Closed | Page::Round(_) | Page::Results(_)) => {}
        }
    }

    fn has_room(&self, game: &Wordhoard<'_>) -> bool {
        let has_board = matches!(self.page, Page::Round(_) | Page::Results(_));
        self.surface.has_room() && (!has_board || self.layout(game).is_some())
    }

    fn layout(&self, game: &Wordhoard<'_>) -> Option<Layout> {
        let size = game.boggle()?.round().board().size();
        match &self.page {
            Page::Round(page) => Layout::new(self.surface, size, page.turns),
            Page::Results(page) => Layout::for_reading(self.surface, size, page.turns),
            _ => None,
        }
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Screen").finish_non_exhaustive()
    }
}

fn draw_no_room(frame: &mut Frame<'_>) {
    let text = match frame.can_quit {
        true => "The window is too small. Enlarge it, or leave with Ctrl-C.",
        false => "The screen is too small for this.",
    };
    let lines = wrap(text, frame.columns);
    for (y, line) in lines.clone().enumerate() {
        frame.text((0, y), Ink::Plain, line);
    }
    if frame.has_room() {
        let button = Area::new((0, lines.count() + 1), 8, frame.button_height());
        frame.button(button, Ink::Plain, "Home", Action::Escape);
    }
}
