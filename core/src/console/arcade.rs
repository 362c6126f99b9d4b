//! The `play` command: matches that go into a history, on the full screen or in lines.

use super::attachment::Attachment;
use crate::{
    lines::welcome_to_daily,
    options::{Arguments, Mistake, Named},
    play::{
        BoggleOptions, Career, DailyOptions, GoblinOptions, Journal, Match, Preferences, Request,
        Session, StartError,
    },
    screen::{Context, FullScreen, can_show},
    summary::{ShareLine, Statistics},
    terminal::{Key, Output},
};

const HOW_TO_START: &str =
    "Type daily, boggle or goblin to play, stats, settings, or help for more.\n";
const HELP: &str = "\
daily [date YYYY-MM-DD]      today's board, the same for everybody
stats                        how your games have gone
settings                     show or change: size, time, untimed, vocabulary, rival
";

/// What `play` needs: a [`Journal`], and about 17 KB for the full screen.
///
/// ```
/// # use wordhoard_core::{dictionary::Packed, pool::{Pool, ledger_len}};
/// use wordhoard_core::console::{Arcade, Console, Input, Setup};
/// use wordhoard_core::play::MemoryJournal;
///
/// # let words = Packed::open(include_bytes!("../../tests/golden/v1.pack"))?;
/// # let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
/// # let pool = Pool::new(&mut slots, &mut ledger);
/// let mut arcade = Arcade::new(MemoryJournal::new());
/// let mut console = Console::menu(Setup::new(&words, &words, &pool, 42));
/// console.attach(&mut arcade);
/// for key in "play\r".bytes() {
///     console.handle(Input::Byte(key), 0, &mut Vec::new())?;
/// }
/// assert!(console.is_full_screen());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Arcade<J> {
    screen: FullScreen,
    is_in_lines: bool,
    /// Whether the menu stands in for the home screen, so that all of its games are kept.
    is_home: bool,
    career: Career<J>,
}

impl<J: Journal + 'static> Arcade<J> {
    /// It is `const`, so that firmware can keep it in a static.
    pub const fn new(journal: J) -> Self {
        Self {
            screen: FullScreen::new(),
            is_in_lines: false,
            is_home: false,
            career: Career::new(journal),
        }
    }

    /// Plays in the line view instead: for a pipe, a dumb terminal or a screen reader.
    pub fn keep_to_lines(&mut self) {
        self.is_in_lines = true;
    }

    /// Starts a match, or goes home.
    pub(super) fn enter(
        &mut self,
        request: Option<Request>,
        session: &mut Session<'_>,
    ) -> Result<(), StartError> {
        let career: &mut Career = &mut self.career;
        match request.map(|request| career.start(session, request)) {
            Some(Err(StartError::NoDate)) if !self.is_in_lines => {
                self.screen.ask_date(career);
                return Ok(());
            }
            Some(started) => started?,
            None => self.is_home = self.is_in_lines,
        }
        let fits = match &session.game {
            Some(Match::Boggle(game)) => can_show(game.round().board().size()),
            _ => true,
        };
        if fits && !self.is_in_lines {
            self.screen.open(session);
        }
        Ok(())
    }

    fn play<'l>(
        &mut self,
        name: &'l [u8],
        arguments: Arguments<'l>,
        session: &mut Session<'_>,
        out: &mut Output<'_>,
    ) -> Result<(), Mistake<'l>> {
        let career: &mut Career = &mut self.career;
        let mut request = match name {
            b"" => None,
            b"boggle" => Some(Request::Boggle(BoggleOptions::default())),
            b"goblin" => Some(Request::Goblin(GoblinOptions {
                varied: true,
                ..GoblinOptions::default()
            })),
            b"daily" => Some(Request::Daily(DailyOptions::default())),
            b"again" => Career::rematch(session),
            b"stats" => {
                write!(
                    out,
                    "{}",
                    Statistics::new(&career.profile(), career.today())
                );
                return Ok(());
            }
            b"settings" => return change_settings(career, arguments, out),
            _ => return Err(Mistake::Unknown(name)),
        };
        match &mut request {
            Some(Request::Boggle(options)) => arguments.read(options)?,
            Some(Request::Goblin(options)) => arguments.read(options)?,
            Some(Request::Daily(options)) => arguments.read(options)?,
            None if self.is_in_lines => out.put(HOW_TO_START),
            None => {}
        }
        self.enter(request, session)
            .unwrap_or_else(|error| out.apologise(&error));
        Ok(())
    }

    fn tell_fault(&mut self, out: &mut Output<'_>) {
        let career: &mut Career = &mut self.career;
        if let Some(fault) = career.untold_fault() {
            out.apologise(fault);
        }
    }
}

impl<J: Journal + 'static> Attachment for Arcade<J> {
    fn run<'l>(
        &mut self,
        name: &'l [u8],
        mut arguments: Arguments<'l>,
        session: &mut Session<'_>,
        out: &mut Output<'_>,
    ) -> Option<Result<(), Mistake<'l>>> {
        let name = match name {
            b"play" => arguments.take().unwrap_or_default(),
            b"daily" | b"stats" | b"settings" => name,
            b"again" if session.is_kept => name,
            b"boggle" | b"goblin" if self.is_home => name,
            b"help" | b"?" if self.is_home => {
                out.put(HELP);
                return None;
            }
            _ => return None,
        };
        let played = self.play(name, arguments, session, out);
        if session.game.is_none() && !self.is_on_screen() {
            self.tell_fault(out);
        }
        Some(played)
    }

    fn how_to_start(&self) -> Option<&'static str> {
        self.is_home.then_some(HOW_TO_START)
    }

    fn introduce(&mut self, out: &mut Output<'_>) {
        self.tell_fault(out);
        if let Some(standing) = self.career.standing {
            welcome_to_daily(standing, out);
        }
    }

    fn keep_up(&mut self, session: &Session<'_>) {
        if session.is_kept {
            <Career>::keep_up(&mut self.career, session);
        }
    }

    fn see_off(&mut self, out: &mut Output<'_>) {
        self.tell_fault(out);
        if let Some(standing) = self.career.standing.take() {
            writeln!(out, "{}", ShareLine(standing));
        }
    }

    fn is_on_screen(&self) -> bool {
        self.screen.is_open()
    }

    fn show(
        &mut self,
        key: Option<Key>,
        now: u32,
        session: &mut Session<'_>,
        out: &mut Output<'_>,
    ) {
        let career = &mut self.career;
        self.screen
            .step(key, now, &mut Context { session, career }, out);
    }

    fn redraw(&mut self, session: &mut Session<'_>, out: &mut Output<'_>) {
        let career = &mut self.career;
        self.screen.redraw(&mut Context { session, career }, out);
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.screen.resize(columns, rows);
    }

    fn next_tick_in(&self, now: u32, session: &Session<'_>) -> Option<u32> {
        self.screen.next_tick_in(now, session)
    }
}

/// Takes the settings as the options of a round, and shows them in the same form.
fn change_settings<'l>(
    career: &mut Career,
    arguments: Arguments<'l>,
    out: &mut Output<'_>,
) -> Result<(), Mistake<'l>> {
    let (mut options, old) = (BoggleOptions::default(), career.profile().preferences);
    arguments.read(&mut options)?;
    let new = Preferences {
        size: options.size.take().unwrap_or(old.size),
        seconds: options
            .seconds
            .take()
            .or(old.seconds)
            .filter(|_| !options.untimed),
        vocabulary: options.vocabulary.take().unwrap_or(old.vocabulary),
        rival: options.rival.take().unwrap_or(old.rival),
    };
    options.untimed = false;
    if options != BoggleOptions::default() {
        return Err(Mistake::Other(
            "the settings are size, time, untimed, vocabulary and rival",
        ));
    } else if !can_show(new.size) {
        return Err(Mistake::Other("that size is too long for the full screen"));
    } else if new != old {
        career.prefer(new);
    }
    write!(out, "Settings: size {}, ", new.size);
    match new.seconds {
        Some(seconds) => write!(out, "time {seconds}"),
        None => out.put("untimed"),
    }
    writeln!(
        out,
        ", vocabulary {}, rival {}",
        new.vocabulary.name(),
        new.rival
    );
    Ok(())
}
