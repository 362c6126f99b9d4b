//! Gives the games their words, grades, memory and console.

use std::{collections::HashMap, fmt, ops::ControlFlow, process::ExitCode};

use anyhow::Result;
use wordhoard_core::{
    boggle::{Board, Path, Rules, Score, SolveError, Solver},
    console::{Connection, Console, FullScreen},
    dictionary::{Glossary, Sorted, Vocabulary},
    goblin::{self, Clues, Settings, WordSource},
    play::{BoggleOptions, Kit, Name, Request, Wordhoard},
    word::Word,
};
use wordhoard_formats::{glosses, word_list::WordList};
use wordhoard_history::History;

use crate::{
    engines::{Engine, with_pool},
    history::HistoryFile,
    options::{SourceArgs, seed_or_random},
    terminal,
};

/// 8 MiB, for what the goblin's search has proved.
const CACHE_SLOTS: usize = 1 << 21;

/// In a larger window, the picture is centred.
const SCREEN_CELLS: usize = 200 * 60;

/// Where the console starts.
pub(crate) enum Opening {
    Menu,
    /// One match, outside the history.
    Match(Request),
    /// At its home, or in a match.
    Play(Option<Request>),
    Challenge(String),
    /// The players, their round, and whether they have a handicap.
    Together(Vec<Name>, BoggleOptions, bool),
    Practice,
}

impl Opening {
    fn start<'a>(self, console: &mut Console<'a>, command: &'a str) -> Result<()> {
        match self {
            Self::Menu => return Ok(()),
            Self::Match(request) => return Ok(console.start_match(request, command)?),
            Self::Play(request) => return Ok(console.start_play(request, command)?),
            Self::Challenge(code) => console.game().start_challenge(code.as_bytes())?,
            Self::Together(players, options, handicap) => {
                console.game().start_together(&players, options, handicap)?
            }
            Self::Practice => console.game().start_practice()?,
        }
        Ok(console.start_play(None, command)?)
    }
}

/// A console to run on standard input and output.
pub(crate) struct Sitting<'a> {
    pub(crate) opening: Opening,
    pub(crate) source: &'a SourceArgs,
    pub(crate) vocabulary: Option<Vocabulary>,
    /// Only Boggle needs one.
    pub(crate) engine: Option<Engine>,
    pub(crate) wants_lines: bool,
    pub(crate) player: Option<Name>,
}

impl<'a> Sitting<'a> {
    pub(crate) fn new(opening: Opening, source: &'a SourceArgs) -> Self {
        Self {
            opening,
            source,
            vocabulary: None,
            engine: Some(Engine::Trie),
            wants_lines: false,
            player: None,
        }
    }

    pub(crate) fn run(self) -> Result<ExitCode> {
        let command = self.source.replay_command()?;
        let list = match self.opening {
            Opening::Practice => self.source.load_with_names()?,
            _ => self.source.load()?,
        };
        with_kit(list, self.engine, |mut kit| {
            let (mut history, mut screen): (_, Box<FullScreen<SCREEN_CELLS>>) =
                (History::new(HistoryFile), Box::new(FullScreen::new()));
            let mut connection = Connection::SERIAL;
            connection.echo = terminal::is_interactive();
            connection.colour = terminal::has_colour();
            connection.can_quit = true;
            kit.vocabulary = self.vocabulary;
            let mut console = Console::new(Wordhoard::new(kit, seed_or_random(None)?), connection);
            console.add_play(&mut history);
            if terminal::has_full_screen() && !self.wants_lines {
                console.add_full_screen(&mut screen);
            }
            if let Some(name) = &self.player {
                console.game().choose_player(Some(name));
            }
            self.opening.start(&mut console, &command)?;
            terminal::converse(console)
        })
    }
}

/// Lends `play` the kit for games on `list`.
pub(crate) fn with_kit<T>(
    list: WordList,
    engine: Option<Engine>,
    play: impl FnOnce(Kit<'_>) -> Result<T>,
) -> Result<T> {
    let is_own_list = !list.is_graded();
    let list = &list.graded();
    let (words, glossary) = (InFileOrder(list), WithClues(list));
    let mut coarse = Vec::from_iter(WordList::coarse());
    let coarse = Sorted::build(&mut coarse);
    // Most words are clean, so only the others are looked up.
    let grades = &list
        .entries()
        .filter(|&(_, grade)| grade != Vocabulary::Clean)
        .map(|(word, grade)| (word.as_bytes(), grade))
        .collect();
    let play = |solver: &dyn Solver, dealer: &dyn Solver| {
        let (solver, dealer) = (
            Graded { solver, grades },
            Graded {
                solver: dealer,
                grades,
            },
        );
        with_pool(goblin::pool_slots(list.iter(), CACHE_SLOTS), |pool| {
            let mut kit = Kit::new(&words, &solver, pool);
            kit.alphabet = list.alphabet();
            kit.dealer = &dealer;
            kit.effort = Settings::DESKTOP_EFFORT;
            kit.is_own_list = is_own_list;
            kit.glossary = Some(&glossary);
            kit.coarse = Some(&coarse);
            kit.should_stop = &terminal::is_interrupt_waiting;
            play(kit)
        })
    };
    let Some(engine) = engine else {
        let no_words = Sorted::build(&mut []);
        return play(&no_words, &no_words);
    };
    engine.with(list, |solver, _| match engine {
        // Dealing solves many boards, and every engine would deal the same one.
        Engine::Brute => Engine::Trie.with(list, |dealer, _| play(solver, dealer)),
        _ => play(solver, solver),
    })
}

/// The goblin's words.
struct InFileOrder<'a>(&'a WordList);

impl WordSource for InFileOrder<'_> {
    fn for_each_fit(&self, clues: &Clues, visit: &mut dyn FnMut(Word<'_>) -> ControlFlow<()>) {
        let entries = self.0.entries();
        let mut fitting =
            entries.filter(|&(word, grade)| clues.vocabulary().holds(grade) && clues.fits(word));
        let _ = fitting.try_for_each(|(word, _)| visit(word));
    }
}

/// The built-in definitions, and a list's own clues.
struct WithClues<'a>(&'a WordList);

impl Glossary for WithClues<'_> {
    fn define(&self, word: Word<'_>, out: &mut dyn fmt::Write) -> bool {
        glosses::BUILT_IN.define(word, out)
    }

    fn clue(&self, word: Word<'_>, out: &mut dyn fmt::Write) -> bool {
        self.0
            .clue(word)
            .is_some_and(|clue| out.write_str(clue).is_ok())
    }
}

/// A dictionary that holds no grades, with a table of them.
struct Graded<'a> {
    solver: &'a dyn Solver,
    grades: &'a HashMap<&'a [u8], Vocabulary>,
}

impl Graded<'_> {
    fn grade(&self, word: Word<'_>) -> Vocabulary {
        self.grades
            .get(word.as_bytes())
            .copied()
            .unwrap_or(Vocabulary::Clean)
    }
}

impl Solver for Graded<'_> {
    fn solve(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path),
    ) -> Result<Score, SolveError> {
        self.solver.solve(board, rules, visit)
    }

    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        self.solve(board, rules, &mut |word, path| {
            visit(word, path, self.grade(word))
        })
    }

    fn knows(&self, word: Word<'_>) -> bool {
        self.solver.knows(word)
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.knows(word).then(|| self.grade(word))
    }

    fn list_words(&self, visit: &mut dyn FnMut(Word<'_>, Vocabulary)) {
        self.solver
            .list_words(&mut |word, _| visit(word, self.grade(word)));
    }
}
