//! The menu's commands, and what it says.

use crate::{
    boggle::{Solver, Within},
    dictionary::Vocabulary,
    lines::{Columns, Output, Style, welcome_to_daily},
    options::{Command, Mistake, edit_settings, list_settings},
    play::{BoggleOptions, Event, Request, StartError, Tally, Wordhoard},
    summary::{ShareLine, Statistics},
    terminal::{Stage, Window},
};

pub(super) const PROMPT: &str = "wordhoard> ";
const HELP: &str = "\
play                         the full screen, with a daily board and statistics
goblin [LETTERS [GUESSES]]   hangman, against a cheat
    perfect, fair [seed N], repeats, debug
boggle [SEED or BOARD]       find words, then see the computer's
    size 5x5, time SECONDS, rival 1 to 10, dice super, min-words N
solve BOARD                  list a board's words, as in: solve pers/late/sind
    min-length N, scoring linear (both for boggle too)
again, help, quit
Options follow their command, as in: boggle size 5x5 time 180
Each takes a vocabulary: basic, everyday, clean or full.
In a game, /help lists its commands and Ctrl-C comes back here.
";
const HELP_AT_HOME: &str = "\
daily [date YYYY-MM-DD]      today's board, the same for everybody
stats                        how your games have gone
settings                     show or change: size, time, untimed, vocabulary, rival, letters
";

type Play = for<'l> fn(
    &mut Menu<'_>,
    Command<'l>,
    &mut Wordhoard<'_>,
    &mut Output<'_>,
) -> Result<(), Mistake<'l>>;

#[derive(Default)]
pub(super) struct Menu<'a> {
    /// A pointer, so that the linker drops `play` from firmware that does not add it.
    play: Option<Play>,
    /// Likewise.
    news: Option<fn(&mut Wordhoard<'_>, &mut Output<'_>)>,
    pub(super) stage: Option<&'a mut dyn Stage>,
    /// Whether it stands in for the home screen, so that all of its matches are `play`'s.
    is_home: bool,
}

impl Menu<'_> {
    pub(super) fn add_play(&mut self) {
        self.play = Some(|menu, command, game, out| menu.play(command, game, out));
        self.news = Some(tell_news);
    }

    /// Says what `play` has to say, as a match begins or is left.
    pub(super) fn tell_news(&self, game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
        if let Some(tell) = self.news {
            tell(game, out);
        }
    }

    /// Runs a spelled line, and says whether it was `quit`. One that starts a match leaves it
    /// in the game.
    pub(super) fn run<'l>(
        &mut self,
        line: &'l [u8],
        game: &mut Wordhoard<'_>,
        out: &mut Output<'_>,
    ) -> Result<bool, Mistake<'l>> {
        let mut is_play = self.is_home;
        let mut command = Command::parse(line, &mut is_play)?;
        if let Command::Again = command {
            command = Command::Start(game.again().ok_or(Mistake::NO_GAME_YET)?);
            is_play |= !game.is_casual();
        }
        match command {
            Command::Quit => return Ok(true),
            Command::Help => {
                out.put(if self.is_home { HELP_AT_HOME } else { "" });
                out.put(HELP);
            }
            Command::Solve(options) => solve(&options, game, out)?,
            Command::Home if !is_play => self.say_how_to_start(out),
            Command::Start(request) if !is_play => game.start_casual(request)?,
            _ => {
                let no_room = Mistake::Other("this firmware has no room for the full screen");
                self.play.ok_or(no_room)?(self, command, game, out)?;
            }
        }
        Ok(false)
    }

    /// Starts one of `play`'s matches, or goes home: on the screen, if there is one with room.
    pub(super) fn enter_play(
        &mut self,
        request: Option<Request>,
        game: &mut Wordhoard<'_>,
    ) -> Result<(), StartError> {
        let started = request.map(|request| game.start(request));
        let size = game.boggle().map(|boggle| boggle.round().board().size());
        match (started, &mut self.stage) {
            (Some(Err(StartError::NoDate)), Some(stage)) => {
                stage.screen().ask_date(game);
                stage.take_keys();
            }
            (Some(Err(error)), _) => return Err(error),
            (_, Some(stage)) if size.is_none_or(|size| stage.wants_board(size)) => {
                stage.screen().show(game);
                stage.take_keys();
            }
            (None, None) => self.is_home = true,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn say_how_to_start(&self, out: &mut Output<'_>) {
        out.put(if self.is_home {
            "Type daily, boggle or goblin to play, stats, settings, or help for more.\n"
        } else {
            "Type goblin or boggle to play here, play for the full screen, or help for more.\n"
        });
    }

    fn play<'l>(
        &mut self,
        command: Command<'l>,
        game: &mut Wordhoard<'_>,
        out: &mut Output<'_>,
    ) -> Result<(), Mistake<'l>> {
        match command {
            Command::Start(request) => return Ok(self.enter_play(Some(request), game)?),
            Command::Statistics => {
                write!(out, "{}", Statistics::new(&game.profile(), game.today()));
            }
            Command::Settings(changes) => {
                let new = edit_settings(game.profile().preferences, changes)?;
                if !Window::can_show(new.size) {
                    return Err(Mistake::Other("that size is too long for the full screen"));
                }
                game.set_preferences(new);
                writeln!(out, "Settings: {}", list_settings(new));
            }
            _ if self.stage.is_some() => return Ok(self.enter_play(None, game)?),
            _ => {
                self.is_home = true;
                self.say_how_to_start(out);
            }
        }
        tell_fault(game, out);
        Ok(())
    }
}

fn solve(
    options: &BoggleOptions,
    game: &Wordhoard<'_>,
    out: &mut Output<'_>,
) -> Result<(), Mistake<'static>> {
    let (Some(board), None, None) = (&options.board, options.seconds, options.rival) else {
        return Err(Mistake::Other(
            "solve takes a board, as in: solve pers/late/sind",
        ));
    };
    let (kit, mut columns) = (game.kit(), Columns::default());
    let vocabulary = options.vocabulary.or(kit.vocabulary);
    let words = Within::new(kit.solver, vocabulary.unwrap_or(Vocabulary::Full));
    let solved = words.solve(board, options.rules, &mut |word, _| {
        columns.add(word, "", out)
    });
    columns.finish(out);
    let score = solved.map_err(StartError::Boggle)?;
    writeln!(out, "{}", score.spoken());
    out.tell(Event::Solved(score));
    Ok(())
}

pub(super) fn welcome(out: &mut Output<'_>) {
    out.styled(Style::Strong, format_args!("Wordhoard"));
    out.put(": two word games.\n");
}

fn tell_news(game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
    tell_fault(game, out);
    if let Some(progress) = game.take_last_daily() {
        writeln!(out, "{}", ShareLine(progress));
    }
    if let Some(progress) = game.daily() {
        welcome_to_daily(progress, out);
    }
}

fn tell_fault(game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
    if let Some(fault) = game.take_fault() {
        out.apologise(fault);
    }
}

pub(super) fn show_tally(tally: &Tally, out: &mut Output<'_>) {
    if let Some((won, played)) = tally.goblins() {
        let line = format_args!("Tally: won {won} of {played} against the goblin.\n");
        out.styled(Style::Faint, line);
    }
    if let Some(share) = tally.share() {
        let line = format_args!("Tally: found {share}% of the Boggle points.\n");
        out.styled(Style::Faint, line);
    }
}
