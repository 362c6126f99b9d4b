//! Gives the games their console.

use std::process::ExitCode;

use anyhow::Result;
use wordhoard_core::{
    console::{Connection, Console, FullScreen},
    dictionary::Vocabulary,
    play::{BoggleOptions, Name, Request, Wordhoard},
};
use wordhoard_history::JsonJournal;

use crate::{
    engines::Engine,
    history::{HistoryFile, today},
    kit::{BuiltIn, with_kit},
    options::{SourceArgs, seed_or_random},
    terminal,
};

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
    fn has_board(&self) -> bool {
        match self {
            Self::Play(Some(Request::Boggle(options))) | Self::Together(_, options, _) => {
                options.board.is_some()
            }
            _ => false,
        }
    }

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
        with_kit(list, self.engine, |kit| {
            let (languages, mut kit) = (BuiltIn::new(kit), kit);
            if self.source.is_built_in() {
                kit.languages = Some(&languages);
                // A board was read in the letters of the list that is loaded.
                let loaded = kit.alphabet.language().filter(|_| self.opening.has_board());
                kit.language = self.source.reading.language.or(loaded);
            }
            let (mut journal, mut screen): (_, Box<FullScreen<SCREEN_CELLS>>) =
                (JsonJournal::new(HistoryFile), Box::new(FullScreen::new()));
            let mut connection = Connection::SERIAL;
            connection.echo = terminal::is_interactive();
            connection.colour = terminal::has_colour();
            connection.can_quit = true;
            kit.calendar = &today;
            kit.vocabulary = self.vocabulary;
            let mut console = Console::new(Wordhoard::new(kit, seed_or_random(None)?), connection);
            console.add_play(&mut journal);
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
