//! Gives the games their console.

use std::process::ExitCode;

use anyhow::{Result, anyhow};
use wordhoard_core::{
    alphabet::Language,
    commands::{Command, TogetherOptions},
    console::{Connection, Console, FullScreen},
    dictionary::Vocabulary,
    messages::Message,
    play::{Lesson, LessonKit, Request, Wordhoard},
};
use wordhoard_formats::word_list::WordList;
use wordhoard_history::JsonJournal;

use crate::{
    engines::Engine,
    history::{HistoryFile, today},
    kit::{BuiltIn, with_kit},
    locale::system_language,
    options::{Player, SourceArgs, seed_or_random},
    shelf::MatchFiles,
    terminal,
};

/// In a larger window, the picture is centred.
const SCREEN_CELLS: usize = 200 * 60;

/// A console to run on standard input and output.
pub(crate) struct Sitting<'a> {
    /// With none, it opens the menu.
    pub(crate) command: Option<Command<'a>>,
    pub(crate) source: &'a SourceArgs,
    pub(crate) vocabulary: Option<Vocabulary>,
    /// Only Boggle needs one.
    pub(crate) engine: Option<Engine>,
    pub(crate) wants_lines: bool,
    pub(crate) player: Option<Player>,
    pub(crate) messages: Option<Language>,
}

impl<'a> Sitting<'a> {
    pub(crate) fn new(command: Option<Command<'a>>, source: &'a SourceArgs) -> Self {
        // Programs read the plain games, and a menu that they type at.
        let is_for_people = match command {
            Some(Command::Casual(_)) => false,
            Some(_) => true,
            None => terminal::is_interactive(),
        };
        Self {
            command,
            source,
            vocabulary: None,
            engine: Some(Engine::Trie),
            wants_lines: false,
            player: None,
            messages: (!is_for_people).then_some(Language::English),
        }
    }

    pub(crate) fn run(self) -> Result<ExitCode> {
        // The menu's casual games stay on the list.
        let (list, lesson) = self.source.load_for_play(self.command.is_some())?;
        self.play(list, lesson)
    }

    fn has_board(&self) -> bool {
        matches!(
            &self.command,
            Some(Command::Start(Request::Boggle(round) | Request::Together(TogetherOptions { round, .. })))
                if round.board.is_some()
        )
    }

    fn play(&self, list: WordList, lesson: Option<Lesson<'_>>) -> Result<ExitCode> {
        let shell = self.source.replay_command()?;
        with_kit(list, self.engine, |kit| {
            let (languages, mut kit) = (BuiltIn::new(kit), kit);
            if self.source.is_built_in() {
                kit.languages = Some(&languages);
                // A board was read in the letters of the list that is loaded.
                let loaded = kit.alphabet.language().filter(|_| self.has_board());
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
            (kit.locale, kit.messages) = (system_language(), self.messages);
            let lesson = lesson.map(|lesson| LessonKit::new(lesson, kit));
            let (mut shelf, mut game) = (
                MatchFiles::default(),
                Wordhoard::new(kit, seed_or_random(None)?),
            );
            game.keep_history_in(&mut journal);
            game.keep_match_on(&mut shelf);
            game.take_lesson(lesson.as_ref());
            if let Some(player) = &self.player {
                game.play_as(player.as_ref())?;
            }
            let language = game.messages();
            let mut console = Console::new(game, connection);
            if terminal::has_full_screen() && !self.wants_lines {
                console.add_full_screen(&mut screen);
            }
            if let Some(command) = &self.command {
                let say = |mistake| anyhow!("{}", Message::Mistake(mistake).in_language(language));
                console.start(command, &shell).map_err(say)?;
            }
            terminal::converse(console)
        })
    }
}
