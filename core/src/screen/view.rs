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
    phrase::{Phrase, phrase, wrap},
    results::Results,
    round::RoundPage,
    settings::SettingsPage,
    shape::{Ink, Kind, Shape},
    statistics,
    surface::{Area, Point, Surface},
};
use crate::{
    boggle::Size,
    late_keys::LateKeys,
    options::{Command, LONGEST_LINE, Mistake, SpelledLine},
    play::{Match, StartError, Wordhoard},
    summary::ShareLine,
};

/// A tag of its own keeps a closed screen all zeros.
#[repr(u8)]
enum Page {
    Closed,
    Home(Home),
    Settings(SettingsPage),
    Statistics,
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
        let spelled = SpelledLine::new(game, line.as_bytes());
        let command = match line.len() {
            ..=LONGEST_LINE => Command::parse(spelled.bytes(), &mut true),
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
            (Page::Statistics, _) => phrase("stats"),
            (Page::Goblin(_), _) => phrase("goblin"),
            (_, Some(progress)) => phrase(format_args!("daily {}", progress.daily.date)),
            _ if game.boggle().is_some() && game.daily().is_none() => phrase("boggle"),
            _ => phrase("daily"),
        }
    }

    /// What [`Action::Copy`] is for. After a `#`, it is a line to link to.
    pub fn text_to_copy(&self, game: &Wordhoard<'_>) -> Option<impl Display + use<>> {
        game.daily().map(|progress| phrase(ShareLine(progress)))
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
            Action::Type(glyph) => Action::Type(glyph.to_ascii_lowercase()),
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
            (Page::Goblin(page), _) => page.act(action, game),
            (Page::Home(page), _) => page.act(action, game, self.surface),
            (Page::Settings(page), _) => page.act(action, game),
            (Page::AskDate(page), _) => page.act(action, game),
            _ => statistics::act(action),
        };
        self.has_changed = true;
        match command {
            Some(Command::Quit) if !self.surface.can_quit => {}
            Some(command) => self.run(Ok(command), game),
            None => self.follow_move(was_over, game),
        }
    }

    /// Lets time pass up to `now`. Call it only while no action is waiting.
    pub fn tick(&mut self, game: &mut Wordhoard<'_>, now: u32) {
        self.pass_time(game, now);
        if let (Page::Goblin(page), false) = (&mut self.page, self.late_keys.are_dropped()) {
            self.has_changed |= page.tick(game);
        }
    }

    /// How long from `now` until it wants a [tick](Self::tick). Others are harmless.
    pub fn next_tick_in(&self, game: &Wordhoard<'_>, now: u32) -> Option<u32> {
        let own = match &self.page {
            Page::Round(page) => page.next_tick_in(now),
            Page::Goblin(page) if !self.late_keys.are_dropped() => page.next_tick_in(),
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
            self.apologise(fault);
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
    pub(crate) fn show(&mut self, game: &Wordhoard<'_>) {
        self.serial = game.serial();
        self.turn_to(match game.current() {
            Some(Match::Goblin(goblin)) => Page::Goblin(GoblinPage::new(goblin)),
            Some(Match::Boggle(_)) => Page::Round(RoundPage::default()),
            None => Page::Home(Home::default()),
        });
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
        game.leave();
        self.show(game);
        if let Err(mistake) = command.and_then(|command| self.go(command, game)) {
            self.apologise(&mistake);
        }
        self.follow(game);
    }

    /// Goes on from the home page.
    fn go(
        &mut self,
        command: Command<'_>,
        game: &mut Wordhoard<'_>,
    ) -> Result<(), Mistake<'static>> {
        match command {
            Command::Start(request) => match game.start(request) {
                Err(StartError::NoDate) => self.ask_date(game),
                started => started?,
            },
            Command::Again => self.go(
                Command::Start(game.again().ok_or(Mistake::NO_GAME_YET)?),
                game,
            )?,
            Command::AskDate => self.ask_date(game),
            Command::Statistics => self.turn_to(Page::Statistics),
            Command::Settings(changes) if changes.0.is_empty() => {
                self.turn_to(Page::Settings(SettingsPage::default()))
            }
            Command::Quit if self.surface.can_quit => self.close(),
            Command::Home | Command::Help | Command::Quit => {}
            Command::Settings(_) | Command::Solve(_) => {
                return Err(Mistake::Other("that is only for the menu"));
            }
        }
        Ok(())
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
        if self.is_open() && self.serial != game.serial() {
            self.show(game);
        }
        match (&self.page, game.boggle()) {
            (Page::Round(page), Some(boggle)) if boggle.winner().is_some() => {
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
        match (self.layout(game), &mut self.page, game.goblin()) {
            (Some(layout), Page::Round(page), _) => page.draw(frame, game, &layout),
            (Some(layout), Page::Results(page), _) => page.draw(frame, game, &layout),
            (_, Page::Goblin(page), Some(goblin)) => page.draw(frame, goblin),
            (_, Page::Home(page), _) => page.draw(frame, game),
            (_, Page::Settings(page), _) => page.draw(frame, game),
            (_, Page::AskDate(page), _) => page.draw(frame),
            (_, Page::Statistics, _) => statistics::draw(frame, game),
            _ => {}
        }
    }

    fn has_room(&self, game: &Wordhoard<'_>) -> bool {
        self.surface.has_room() && (game.boggle().is_none() || self.layout(game).is_some())
    }

    fn layout(&self, game: &Wordhoard<'_>) -> Option<Layout> {
        let (Page::Round(RoundPage { turns, .. }) | Page::Results(Results { turns, .. })) =
            self.page
        else {
            return None;
        };
        Layout::new(self.surface, game.boggle()?.round().board().size(), turns)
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
