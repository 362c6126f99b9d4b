//! The menu's commands, and what it says.

use crate::{
    boggle::Within,
    dictionary::Vocabulary,
    lines::{Casual, Columns, Dialogue, Output, Play, Style, tell_fault},
    options::{Command, Mistake, edit_settings, list_settings},
    play::{BoggleOptions, Event, Request, StartError, Tally, Unplayable, Wordhoard},
    summary::{Statistics, hard_words, how_to_play},
    terminal::{Stage, Window},
    word::HAS_ALPHABETS,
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
together NAME NAME...        take turns at one board; add handicap to even it out
challenge CODE               play a friend's round
practice                     every word of a short list
player [NAME]                list the players, or switch to one
stats, rules                 how your games have gone, and how to play
history                      every game, as JSON Lines
settings                     size, time, untimed, vocabulary, rival, letters, language
";

type Run = for<'l> fn(
    &mut Menu<'_>,
    [&'l [u8]; 2],
    &mut Wordhoard<'_>,
    &mut Output<'_>,
) -> Result<bool, Mistake<'l>>;

pub(super) struct Menu<'a> {
    /// These two are pointers, so that the linker drops `play` from firmware that does not add it.
    pub(super) run: Run,
    pub(super) dialogue: &'static dyn Dialogue,
    pub(super) stage: Option<&'a mut dyn Stage>,
    /// Whether it stands in for the home screen, so that all of its matches are `play`'s.
    is_home: bool,
}

impl Menu<'_> {
    pub(super) fn new() -> Self {
        Self {
            run: |menu, line, game, out| menu.run::<false>(line, game, out),
            dialogue: &Casual,
            stage: None,
            is_home: false,
        }
    }

    pub(super) fn add_play(&mut self) {
        self.run = |menu, line, game, out| menu.run::<true>(line, game, out);
        self.dialogue = &Play;
    }

    /// Starts one of `play`'s matches, or goes to the game's own or else home.
    pub(super) fn enter_play(
        &mut self,
        request: Option<Request>,
        game: &mut Wordhoard<'_>,
    ) -> Result<(), StartError> {
        let started = request.map_or(Ok(()), |request| game.start(request));
        self.present(started, game)
    }

    /// A board in the `typed` line must be read in the language that it will be played in.
    pub(super) fn follow_language(&self, typed: &[u8], game: &mut Wordhoard<'_>) {
        if HAS_ALPHABETS {
            game.follow_language(
                self.is_home
                    || typed
                        .get(..4)
                        .is_some_and(|start| start.eq_ignore_ascii_case(b"play")),
            );
        }
    }

    pub(super) fn say_how_to_start(&self, game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
        if self.is_home {
            self.dialogue.welcome(game, out);
        } else {
            out.put(
                "Type goblin or boggle to play here, play for the full screen, or help for more.\n",
            );
        }
    }

    /// Runs a line, as spelled and as typed, and says whether it was `quit`. One that starts a
    /// match leaves it in the game.
    fn run<'l, const HAS_PLAY: bool>(
        &mut self,
        [line, typed]: [&'l [u8]; 2],
        game: &mut Wordhoard<'_>,
        out: &mut Output<'_>,
    ) -> Result<bool, Mistake<'l>> {
        let mut is_play = HAS_PLAY && self.is_home;
        let mut command =
            Command::parse::<HAS_PLAY>(game.kit().alphabet, line, typed, &mut is_play)?;
        if let Command::Again = command {
            command = Command::Start(game.again().ok_or(StartError::NoGameYet)?);
            is_play |= !game.is_casual();
        }
        match command {
            Command::Quit => return Ok(true),
            Command::Help => {
                out.put(if HAS_PLAY && self.is_home {
                    HELP_AT_HOME
                } else {
                    ""
                });
                out.put(HELP);
            }
            Command::Solve(options) => solve(&options, game, out)?,
            Command::Home if !is_play => self.say_how_to_start(game, out),
            Command::Start(request) if !is_play => game.start_casual(request)?,
            _ if HAS_PLAY => self.play(command, game, out)?,
            _ => {
                return Err(Mistake::Other(
                    "this firmware has no room for the full screen",
                ));
            }
        }
        Ok(false)
    }

    fn play<'l>(
        &mut self,
        command: Command<'l>,
        game: &mut Wordhoard<'_>,
        out: &mut Output<'_>,
    ) -> Result<(), Mistake<'l>> {
        let rest = match command.apply(game) {
            Ok(Some(rest)) => rest,
            Ok(None) => return Ok(self.present(Ok(()), game)?),
            Err(Mistake::Start(error)) => return Ok(self.present(Err(error), game)?),
            Err(mistake) => return Err(mistake),
        };
        match rest {
            Command::Statistics => {
                let (profile, player, hard) = (game.profile(), game.player(), hard_words(game));
                write!(
                    out,
                    "{}",
                    Statistics::new(&profile, game.today()).of(player.as_ref(), &hard)
                );
            }
            Command::History => {
                if !game.print_history(out) {
                    return Err(Mistake::Other(
                        "no list of games is kept here, but stats has their totals",
                    ));
                }
            }
            Command::Settings(changes) => {
                let new = edit_settings(game.profile().preferences, changes)?;
                if !Window::can_show(new.size) {
                    return Err(Mistake::Other("that size is too long for the full screen"));
                }
                if new.language != game.profile().preferences.language
                    && game.kit().languages.is_none()
                {
                    return Err(Mistake::Other("these words are in one language"));
                }
                game.set_preferences(new);
                writeln!(out, "Settings: {}", list_settings(new));
            }
            Command::Rules => write!(out, "{}", how_to_play()),
            Command::Player(_) => {
                out.put("Type player and a name, or a dash for no name.\n");
                game.for_each_player(&mut |name| writeln!(out, "  {name}"));
            }
            Command::Together(_) => return Err(Unplayable::BadPlayers.into()),
            _ if self.stage.is_some() => return Ok(self.present(Ok(()), game)?),
            _ => {
                self.is_home = true;
                self.say_how_to_start(game, out);
            }
        }
        tell_fault(game, out);
        Ok(())
    }

    /// Shows what has `started`, or else home: on the screen, if there is one with room.
    fn present(
        &mut self,
        started: Result<(), StartError>,
        game: &mut Wordhoard<'_>,
    ) -> Result<(), StartError> {
        let size = game.boggle().map(|boggle| boggle.round().board().size());
        match (started, &mut self.stage) {
            (Err(StartError::NoDate), Some(stage)) => {
                stage.screen().ask_date(game);
                stage.take_keys();
            }
            (Err(error), _) => return Err(error),
            (_, Some(stage)) if size.is_none_or(|size| stage.wants_board(size)) => {
                stage.screen().show(game);
                stage.take_keys();
            }
            _ => self.is_home |= game.current().is_none(),
        }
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
    let words = Within {
        solver: kit.solver,
        vocabulary: vocabulary.unwrap_or(Vocabulary::Full),
        rules: options.rules,
    };
    let solved = words.solve(board, &mut |word, _| {
        columns.add(kit.alphabet, word, "", out)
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
