//! Routes each line to the menu or to the game in progress.
//!
//! Here and in the games, `inline(never)` keeps one branch's locals off the others' stack.

use super::{
    BoggleOptions, Event, GoblinOptions, Setup,
    boggle::BoggleGame,
    command::Command,
    editor::Line,
    ending::{Columns, percent},
    goblin::GoblinGame,
    screen::{Screen, Style},
};
use crate::{
    boggle::{Board, Rules, SolveError},
    goblin::GoblinError,
    random::Random,
};

const HOW_TO_START: &str = "Type goblin or boggle to play, or help for more.\n";
const HELP: &str = "\
goblin [LETTERS [GUESSES]]   hangman, against a cheat
    perfect, fair [seed N], repeats, debug
boggle [SEED or BOARD]       find words, then see the computer's
    size 5x5, time SECONDS, min-words N, min-length N, scoring linear
solve BOARD                  list a board's words, as in: solve pers/late/sind
    min-length N, scoring linear
help, quit
Options follow their command, as in: boggle size 5x5 time 180
In a game, /help lists its commands and Ctrl-C comes back here.
";
/// Seeds are shown, to be typed again.
const SEEDS: u32 = 1_000_000;
/// Six of these make a line. A longer word takes two.
const SOLUTION_COLUMN: usize = 13;

enum Activity<'a> {
    Menu,
    Goblin(GoblinGame<'a>),
    Boggle(BoggleGame<'a>),
    Finished,
}

/// How the games that were played to the end went.
#[derive(Default)]
struct Tally {
    goblins_met: u32,
    goblins_beaten: u32,
    points_offered: u32,
    points_found: u32,
}

pub(super) struct Session<'a> {
    pub(super) setup: Setup<'a>,
    /// Whether a finished game returns to the menu.
    pub(super) has_menu: bool,
    activity: Activity<'a>,
    random: Random,
    tally: Tally,
}

impl<'a> Session<'a> {
    pub(super) fn new(setup: Setup<'a>) -> Self {
        Self {
            setup,
            has_menu: true,
            activity: Activity::Menu,
            random: Random::new(setup.seed),
            tally: Tally::default(),
        }
    }

    #[inline(never)]
    pub(super) fn start_goblin(&mut self, options: GoblinOptions) -> Result<(), GoblinError> {
        let seed = options.seed.unwrap_or_else(|| self.random.below(SEEDS));
        self.activity = Activity::Goblin(GoblinGame::new(&self.setup, options, seed)?);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn start_boggle(
        &mut self,
        options: BoggleOptions,
        command: Option<&'a str>,
    ) -> Result<(), SolveError> {
        let seed = options.seed.unwrap_or_else(|| self.random.below(SEEDS));
        self.activity = Activity::Boggle(BoggleGame::new(&self.setup, options, seed, command)?);
        Ok(())
    }

    pub(super) fn greet(&mut self, screen: &mut Screen<'_>) -> Option<Event> {
        match &self.activity {
            Activity::Goblin(game) => Some(game.greet(screen)),
            Activity::Boggle(game) => Some(game.greet(screen)),
            _ => {
                screen.styled(Style::Strong, format_args!("Wordhoard"));
                screen.put(": two word games.\n");
                screen.put(HOW_TO_START);
                self.prompt(screen);
                None
            }
        }
    }

    pub(super) fn enter(&mut self, line: Line<'_>, screen: &mut Screen<'_>) -> Option<Event> {
        let event = match &mut self.activity {
            Activity::Menu => return self.run(line, screen),
            Activity::Goblin(game) => game.enter(line, screen),
            Activity::Boggle(game) => game.enter(line, screen),
            Activity::Finished => None,
        };
        self.settle(event, screen)
    }

    pub(super) fn interrupt(&mut self, screen: &mut Screen<'_>) -> Option<Event> {
        self.settle(Some(Event::Interrupted), screen)
    }

    pub(super) fn end_of_input(&mut self, screen: &mut Screen<'_>) -> Option<Event> {
        let event = match &self.activity {
            Activity::Finished => return None,
            Activity::Menu => {
                screen.put("\n");
                self.quit(screen);
                return None;
            }
            Activity::Goblin(_) => {
                screen.echo("\n");
                Event::Left
            }
            Activity::Boggle(game) => {
                screen.put("\n");
                game.finish(screen)
            }
        };
        self.settle(Some(event), screen)
    }

    /// Runs the clock, while the player has `typed` characters on the line.
    pub(super) fn tick(
        &mut self,
        now: u32,
        typed: usize,
        screen: &mut Screen<'_>,
    ) -> Option<Event> {
        let Activity::Boggle(game) = &mut self.activity else {
            return None;
        };
        let event = game.tick(now, typed, screen);
        self.settle(event, screen)
    }

    pub(super) fn next_tick_in(&self, now: u32) -> Option<u32> {
        match &self.activity {
            Activity::Boggle(game) => game.next_tick_in(now),
            _ => None,
        }
    }

    pub(super) fn stir(&mut self, noise: u32) {
        self.random = Random::new(self.random.below(u32::MAX) ^ noise);
    }

    pub(super) fn is_finished(&self) -> bool {
        matches!(self.activity, Activity::Finished)
    }

    /// If `event` ends a game, records it and goes back to where the game was started.
    fn settle(&mut self, event: Option<Event>, screen: &mut Screen<'_>) -> Option<Event> {
        let tally = &mut self.tally;
        match event? {
            Event::GoblinWon | Event::GoblinLost => {
                tally.goblins_met += 1;
                tally.goblins_beaten += u32::from(event == Some(Event::GoblinLost));
            }
            Event::BoggleEnded(found, offered) => {
                tally.points_found = tally.points_found.saturating_add(found.points);
                tally.points_offered = tally.points_offered.saturating_add(offered.points);
            }
            Event::Left | Event::Interrupted => {}
            _ => return event,
        }
        if self.has_menu {
            self.activity = Activity::Menu;
            self.tally.show(screen);
            self.prompt(screen);
        } else {
            self.activity = Activity::Finished;
        }
        event
    }

    #[inline(never)]
    fn run(&mut self, line: Line<'_>, screen: &mut Screen<'_>) -> Option<Event> {
        screen.end_unechoed_line();
        let mut event = None;
        match Command::parse(line) {
            Ok(Command::Nothing) => screen.put(HOW_TO_START),
            Ok(Command::Help) => screen.put(HELP),
            Ok(Command::Quit) => {
                self.quit(screen);
                return None;
            }
            Ok(Command::Goblin(options)) => match self.start_goblin(options) {
                Ok(()) => return self.greet(screen),
                Err(error) => screen.apologise(&error),
            },
            Ok(Command::Boggle(options)) => match self.start_boggle(options, None) {
                Ok(()) => return self.greet(screen),
                Err(error) => screen.apologise(&error),
            },
            Ok(Command::Solve(board, rules)) => event = self.solve(&board, rules, screen),
            Err(error) => screen.apologise(&error),
        }
        self.prompt(screen);
        event
    }

    fn solve(&self, board: &Board, rules: Rules, screen: &mut Screen<'_>) -> Option<Event> {
        let mut columns = Columns::new(SOLUTION_COLUMN);
        let solver = self.setup.solver;
        let solved = solver.solve(board, rules, &mut |word, _| {
            columns.add(word, false, screen)
        });
        columns.finish(screen);
        match solved {
            Ok(score) => writeln!(screen, "{score}"),
            Err(error) => screen.apologise(&error),
        }
        solved.ok().map(Event::Solved)
    }

    fn quit(&mut self, screen: &mut Screen<'_>) {
        if self.setup.can_quit {
            self.activity = Activity::Finished;
        } else {
            screen.put(HOW_TO_START);
            self.prompt(screen);
        }
    }

    fn prompt(&self, screen: &mut Screen<'_>) {
        screen.put("wordhoard> ");
    }
}

impl Tally {
    fn show(&self, screen: &mut Screen<'_>) {
        let (won, played) = (self.goblins_beaten, self.goblins_met);
        if played > 0 {
            screen.styled(
                Style::Faint,
                format_args!("Tally: won {won} of {played} against the goblin.\n"),
            );
        }
        if self.points_offered > 0 {
            let share = percent(self.points_found, self.points_offered);
            screen.styled(
                Style::Faint,
                format_args!("Tally: found {share}% of the Boggle points.\n"),
            );
        }
    }
}
