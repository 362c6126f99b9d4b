//! Which page is showing, and when it is drawn.

use super::{
    action::{Action, Point},
    canvas::{Canvas, Flow, HEIGHT, Phrase, WIDTH, phrase},
    date_prompt::DatePrompt,
    frame::{Frame, LEAST_HEIGHT, LEAST_WIDTH},
    goblin::GoblinPage,
    home::Home,
    ink::Ink,
    page::{Context, Go, Tell},
    painter::{LEAVE, Painter},
    results::Results,
    round::RoundPage,
    settings::Settings,
    statistics,
    tiles::Tiles,
};
use crate::{
    accents::fold,
    play::{Career, Event, Match, Request, Session, StartError},
    terminal::{Hush, Key, Output, Sequence},
};

/// Asks where the far corner is, since a serial line has no other way to learn the size.
const ASK_SIZE: &str = "\x1b[999;999H\x1b[6n";

enum Page {
    Closed,
    Home(Home),
    Settings(Settings),
    Statistics,
    AskDate(DatePrompt),
    Round(RoundPage),
    Results(Results),
    Goblin(GoblinPage),
}

/// How much of the terminal is out of date.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stale {
    Nothing,
    Frame,
    Window,
}

pub(crate) struct FullScreen {
    page: Page,
    canvas: Canvas,
    painter: Painter,
    /// Columns and rows, once they are known.
    window: Option<(usize, usize)>,
    /// Whether the caller knows them, so that the terminal need not be asked.
    is_told_size: bool,
    stale: Stale,
    hush: Hush,
    /// Takes the title's place, until the page changes.
    notice: Option<Phrase>,
}

impl FullScreen {
    pub(crate) const fn new() -> Self {
        Self {
            page: Page::Closed,
            canvas: Canvas::new(),
            painter: Painter::new(),
            window: None,
            is_told_size: false,
            stale: Stale::Nothing,
            hush: Hush::Off,
            notice: None,
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        !matches!(self.page, Page::Closed)
    }

    /// Turns to the session's match, or else to the home page.
    pub(crate) fn open(&mut self, session: &Session<'_>) {
        self.turn_to(match &session.game {
            Some(Match::Goblin(game)) => Page::Goblin(GoblinPage::new(game)),
            Some(Match::Boggle(game)) if game.winner().is_some() => {
                Page::Results(Results::new(game, 0))
            }
            Some(Match::Boggle(_)) => Page::Round(RoundPage::default()),
            None => Page::Home(Home::FIRST),
        });
    }

    pub(crate) fn ask_date(&mut self, career: &Career) {
        self.turn_to(Page::AskDate(DatePrompt::new(career.told_date)));
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) {
        self.is_told_size = true;
        self.set_window(columns, rows);
    }

    fn distrust_window(&mut self, out: &mut Output<'_>) {
        self.stale = Stale::Window;
        if !self.is_told_size {
            out.put(ASK_SIZE);
        }
    }

    fn set_window(&mut self, columns: u16, rows: u16) {
        let window = Some((columns.into(), rows.into())).filter(|_| columns > 0 && rows > 0);
        if core::mem::replace(&mut self.window, window) != window {
            self.stale = Stale::Window;
        }
    }

    /// Takes the terminal over, and draws everything.
    pub(crate) fn redraw(&mut self, cx: &mut Context<'_, '_>, out: &mut Output<'_>) {
        Painter::enter(out);
        self.distrust_window(out);
        self.refresh(cx, out);
    }

    pub(crate) fn next_tick_in(&self, now: u32, session: &Session<'_>) -> Option<u32> {
        let own = match (&self.page, &session.game) {
            _ if self.stale > Stale::Nothing => Some(0),
            (Page::Round(page), Some(Match::Boggle(game))) => {
                let clock = game
                    .next_tick_in(now)
                    .filter(|_| self.is_clock_running(session));
                clock.into_iter().chain(page.next_tick_in(now)).min()
            }
            (Page::Goblin(page), _) if !self.hush.is_on() => page.next_tick_in(),
            _ => None,
        };
        own.into_iter().chain(self.hush.next_tick_in(now)).min()
    }

    /// Lets time pass, takes the key if there is one, and draws what changed.
    pub(crate) fn step(
        &mut self,
        key: Option<Key>,
        now: u32,
        cx: &mut Context<'_, '_>,
        out: &mut Output<'_>,
    ) {
        self.tick(key.is_none(), now, cx, out.tell);
        match key {
            Some(Key::INTERRUPT) => {
                self.page = Page::Closed;
                out.tell(Event::Interrupted);
            }
            Some(Key::REDRAW) => self.distrust_window(out),
            // With a row of 1, it would be Shift-F3.
            Some(Key::Sequence(Sequence {
                numbers: [rows @ (2..), columns, _],
                last: b'R',
            })) => self.set_window(columns, rows),
            Some(Key::Foreign(bytes, len)) => {
                for letter in fold(&bytes[..len.into()]).filter(u8::is_ascii_lowercase) {
                    self.act(Action::Text(letter), now, cx, out.tell);
                }
            }
            Some(key) => {
                if let Some(action) = Action::of(key, self.origin()) {
                    self.act(action, now, cx, out.tell);
                }
            }
            None => {}
        }
        match self.page {
            Page::Closed => out.put(LEAVE),
            _ => self.refresh(cx, out),
        }
    }

    fn tick(&mut self, is_idle: bool, now: u32, cx: &mut Context<'_, '_>, tell: Tell<'_>) {
        self.hush.tick(now);
        let is_running = self.is_clock_running(cx.session);
        let has_changed = match (&mut self.page, &mut cx.session.game) {
            (Page::Round(page), Some(Match::Boggle(game))) => {
                let before = game.seconds_left();
                if is_running {
                    game.tick(now)
                } else {
                    game.pause()
                }
                page.tick(now) | (game.seconds_left() != before)
            }
            (Page::Goblin(page), Some(Match::Goblin(game))) => {
                is_idle && !self.hush.is_on() && page.tick(game, &cx.session.kit)
            }
            _ => false,
        };
        if has_changed {
            self.follow_move(matches!(self.page, Page::Round(_)), cx, tell);
        }
    }

    fn act(&mut self, action: Action, now: u32, cx: &mut Context<'_, '_>, tell: Tell<'_>) {
        let action = match action {
            Action::Press(point) => self.canvas.button_at(point).unwrap_or(action),
            _ => action,
        };
        if self.hush.is_on() && !action.is_movement() {
            self.hush = Hush::LastHeardAt(now);
            return;
        } else if !self.has_room(cx.session) {
            return;
        }
        let was_open = cx
            .session
            .game
            .as_ref()
            .is_some_and(|game| game.winner().is_none());
        let tiles = self.tiles(cx.session);
        let go = match (&mut self.page, &mut cx.session.game, tiles) {
            (Page::Round(page), Some(Match::Boggle(game)), Some(tiles)) => {
                let go = page.act(action, game, &tiles, now, tell);
                if page.is_paused() {
                    game.pause();
                }
                go
            }
            (Page::Results(page), Some(Match::Boggle(game)), _) => page.act(action, game),
            (Page::Goblin(page), Some(Match::Goblin(game)), _) => page.act(action, game, tell),
            (Page::Home(page), ..) => page.act(action, cx),
            (Page::Settings(page), ..) => page.act(action, cx),
            (Page::AskDate(page), ..) => page.act(action, cx),
            _ => statistics::act(action),
        };
        self.follow_move(was_open, cx, tell);
        if let Some(go) = go {
            if was_open {
                tell(Event::Left);
            }
            self.go(go, cx, tell);
        }
    }

    /// Keeps what is new, and turns to the ending if a match that `was_open` is over.
    fn follow_move(&mut self, was_open: bool, cx: &mut Context<'_, '_>, tell: Tell<'_>) {
        self.stale = self.stale.max(Stale::Frame);
        cx.career.keep_up(cx.session);
        let game = cx.session.game.as_ref().filter(|_| was_open);
        if let Some(result) = game.and_then(Match::result) {
            tell(result);
            self.hush = Hush::Starting;
            if let (Page::Round(page), Some(Match::Boggle(game))) = (&self.page, game) {
                self.turn_to(Page::Results(Results::new(game, page.turns)));
            }
        }
    }

    fn go(&mut self, go: Go, cx: &mut Context<'_, '_>, tell: Tell<'_>) {
        cx.session.close();
        match go {
            Go::Home => self.open(cx.session),
            Go::Settings => self.turn_to(Page::Settings(Settings::default())),
            Go::Statistics => self.turn_to(Page::Statistics),
            Go::AskDate => self.ask_date(cx.career),
            Go::Start(request) => self.start(Some(request), cx, tell),
            Go::Rematch => self.start(Career::rematch(cx.session), cx, tell),
            Go::Quit => self.turn_to(Page::Closed),
        }
    }

    fn start(&mut self, request: Option<Request>, cx: &mut Context<'_, '_>, tell: Tell<'_>) {
        let started: Option<Result<(), StartError>> =
            request.map(|request| cx.career.start(cx.session, request));
        self.open(cx.session);
        if let Some(Err(error)) = started {
            self.notice = Some(phrase(format_args!("Sorry: {error}.")));
        } else if let Some(game) = &cx.session.game {
            tell(game.opening());
        }
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.notice) = (page, None);
        self.stale = self.stale.max(Stale::Frame);
    }

    fn refresh(&mut self, cx: &mut Context<'_, '_>, out: &mut Output<'_>) {
        match core::mem::replace(&mut self.stale, Stale::Nothing) {
            Stale::Nothing => return,
            Stale::Frame => {}
            Stale::Window => self.painter.clear(out),
        }
        self.canvas.clear(self.window(), out.colour);
        if self.has_room(cx.session) {
            self.draw_page(cx);
            self.draw_notice(cx);
        } else {
            let mut flow = Flow::new((0, 0), self.canvas.width);
            for word in "The window is too small. Enlarge it, or leave with Ctrl-C.".split(' ') {
                self.canvas
                    .text(flow.place(word.len(), 1), Ink::Plain, word);
            }
        }
        self.painter.paint(&self.canvas, self.origin(), out);
    }

    fn draw_page(&mut self, cx: &mut Context<'_, '_>) {
        let (tiles, canvas, daily) = (self.tiles(cx.session), &mut self.canvas, cx.career.daily);
        match (&mut self.page, &cx.session.game, tiles) {
            (Page::Round(page), Some(Match::Boggle(game)), Some(tiles)) => {
                page.draw(canvas, game, &tiles, daily)
            }
            (Page::Results(page), Some(Match::Boggle(game)), Some(tiles)) => {
                page.draw(canvas, game, &tiles, daily)
            }
            (Page::Goblin(page), Some(Match::Goblin(game)), _) => page.draw(canvas, game),
            (Page::Home(page), ..) => page.draw(canvas, cx),
            (Page::Settings(page), ..) => page.draw(canvas, cx),
            (Page::AskDate(page), ..) => page.draw(canvas),
            _ => statistics::draw(canvas, cx),
        }
    }

    fn draw_notice(&mut self, cx: &mut Context<'_, '_>) {
        if let Some(fault) = cx.career.untold_fault() {
            self.notice = Some(phrase(format_args!("Sorry: {fault}.")));
        }
        if let Some(notice) = &self.notice {
            self.canvas.repeat((0, 0), Ink::Plain, ' ', WIDTH);
            self.canvas.centred(0, Ink::Bad, notice);
        }
    }

    /// It stops while the board is hidden.
    fn is_clock_running(&self, session: &Session<'_>) -> bool {
        matches!(&self.page, Page::Round(page) if !page.is_paused()) && self.has_room(session)
    }

    fn has_room(&self, session: &Session<'_>) -> bool {
        match session.game {
            Some(Match::Boggle(_)) => self.tiles(session).is_some(),
            _ => self.frame().is_some(),
        }
    }

    fn tiles(&self, session: &Session<'_>) -> Option<Tiles> {
        let (
            Page::Round(RoundPage { turns, .. }) | Page::Results(Results { turns, .. }),
            Some(Match::Boggle(game)),
        ) = (&self.page, &session.game)
        else {
            return None;
        };
        Tiles::lay_out(self.frame()?, game.round().board().size(), *turns)
    }

    /// `None` if the window is too small for any page.
    fn frame(&self) -> Option<Frame> {
        let (columns, rows) = self.window();
        let (width, height) = (columns.min(WIDTH), rows.min(HEIGHT));
        (width >= LEAST_WIDTH && height >= LEAST_HEIGHT).then_some(Frame { width, height })
    }

    fn window(&self) -> (usize, usize) {
        self.window.unwrap_or((WIDTH, HEIGHT))
    }

    fn origin(&self) -> Point {
        let (columns, rows) = self.window();
        (
            columns.saturating_sub(WIDTH) / 2,
            rows.saturating_sub(HEIGHT) / 2,
        )
    }
}
