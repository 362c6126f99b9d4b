use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};
use wordhoard_core::{
    alphabet::{Alphabet, Language},
    commands::{Changes, Command, DailyOptions, Options, Request, TogetherOptions, Topic, Verb},
    messages::Message,
};

use super::{boggle::Boggle, goblin::Goblin};
use crate::{
    engines::Engine,
    games::Sitting,
    locale::MessagesArgs,
    options::{Chiefly, GameArgs, ListArgs, Player, SourceArgs, name},
    report::usage_error,
};

/// Play on the full screen, with a daily board, a rival who adapts, and statistics
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard play\n  wordhoard play boggle --size 5x5 --time 300\n  wordhoard play goblin 7\n  wordhoard play daily --player Ann\n  wordhoard play together Ann Bo"
)]
pub(crate) struct Play {
    #[command(subcommand)]
    game: Option<Game>,
    /// Play in scrolling lines instead, as for a screen reader
    #[arg(long, global = true)]
    lines: bool,
    /// Whose settings, levels and history to use, for this run only
    #[arg(long, global = true, value_name = "NAME", value_parser = name)]
    player: Option<Player>,
    #[command(flatten)]
    messages: MessagesArgs,
    #[command(flatten)]
    list: ListArgs,
}

#[derive(Subcommand)]
enum Game {
    #[command(
        about = about(Verb::Boggle),
        override_usage = "wordhoard play boggle [DICT] [SEED or BOARD] [OPTIONS]",
        after_help = "Your settings fill in what the options leave open.\n\nExample:\n  wordhoard play boggle --size 5x5 --untimed"
    )]
    Boggle(Boggle),
    #[command(
        about = about(Verb::Goblin),
        override_usage = "wordhoard play goblin [DICT] [LETTERS [GUESSES]] [OPTIONS]",
        after_help = "Example:\n  wordhoard play goblin 8 --vocabulary basic"
    )]
    Goblin(Goblin),
    #[command(about = about(Verb::Daily), after_help = "Example:\n  wordhoard play daily --date 2027-03-01")]
    Daily(WithOptions<DailyOptions>),
    #[command(
        about = about(Verb::Together),
        override_usage = "wordhoard play together NAME NAME... [OPTIONS]",
        after_help = "Example:\n  wordhoard play together Ann Bo --handicap --time 120"
    )]
    Together(WithOptions<TogetherOptions>),
    #[command(about = about(Verb::Settings), after_help = "Example:\n  wordhoard play settings size 5x5 untimed")]
    Settings(WithOptions<Changes>),
    #[command(
        about = about(Verb::Challenge),
        override_usage = "wordhoard play challenge CODE [OPTIONS]",
        after_help = "After a round, `play` prints the code to send."
    )]
    Challenge(WithWords),
    #[command(
        about = about(Verb::Practice),
        after_help = "Example:\n  wordhoard play practice --dict spellings.csv --where week=2"
    )]
    Practice(WithWords),
    #[command(about = about(Verb::Continue), after_help = "Give it the list that the game was played on.")]
    Continue(WithWords),
    #[command(about = about(Verb::Player))]
    Player(WithWords),
    #[command(about = about(Verb::Rename), override_usage = "wordhoard play rename NAME [OPTIONS]")]
    Rename(WithWords),
    #[command(about = about(Verb::Delete))]
    Delete(WithWords),
    #[command(about = about(Verb::Stats))]
    Stats(WithWords),
    #[command(about = about(Verb::Rules))]
    Rules(WithWords),
    #[command(about = about(Verb::History))]
    History(WithWords),
}

#[derive(Args)]
struct WithOptions<O: Options + Default> {
    #[command(flatten)]
    options: GameArgs<O>,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Args)]
struct WithWords {
    #[arg(hide = true)]
    words: Vec<String>,
    #[command(flatten)]
    source: SourceArgs,
}

/// What the menu's help says, as a sentence.
fn about(verb: Verb) -> String {
    let about = Message::About(verb)
        .in_language(Language::English)
        .to_string();
    about[..1].to_uppercase() + &about[1..]
}

impl Game {
    fn source(&mut self) -> &mut SourceArgs {
        match self {
            Self::Boggle(Boggle { source, .. })
            | Self::Goblin(Goblin { source, .. })
            | Self::Daily(WithOptions { source, .. })
            | Self::Together(WithOptions { source, .. })
            | Self::Settings(WithOptions { source, .. }) => source,
            Self::Challenge(it)
            | Self::Practice(it)
            | Self::Continue(it)
            | Self::Player(it)
            | Self::Rename(it)
            | Self::Delete(it)
            | Self::Stats(it)
            | Self::Rules(it)
            | Self::History(it) => &mut it.source,
        }
    }

    /// One with no options of its own is read from `line`, as at the menu.
    fn command<'l>(&mut self, line: &'l mut String) -> Result<Command<'l>> {
        let (verb, WithWords { words, .. }) = match self {
            Self::Boggle(boggle) => return boggle.request().map(Command::Start),
            Self::Goblin(goblin) => return goblin.request(true).map(Command::Start),
            Self::Daily(daily) => return Ok(Command::Start(Request::Daily(daily.read()?))),
            Self::Together(all) => return Ok(Command::Start(Request::Together(all.read()?))),
            Self::Settings(changes) => return changes.read().map(Command::Change),
            Self::Challenge(rest) => (Verb::Challenge, rest),
            Self::Practice(rest) => (Verb::Practice, rest),
            Self::Continue(rest) => (Verb::Continue, rest),
            Self::Player(rest) => (Verb::Player, rest),
            Self::Rename(rest) => (Verb::Rename, rest),
            Self::Delete(rest) => (Verb::Delete, rest),
            Self::Stats(rest) => (Verb::Stats, rest),
            Self::Rules(rest) => (Verb::Rules, rest),
            Self::History(rest) => (Verb::History, rest),
        };
        *line = format!("{} {}", verb.name(), words.join(" "));
        Command::parse(&Alphabet::ENGLISH, line.as_bytes(), true).map_err(usage_error)
    }
}

impl<O: Options + Clone + Default> WithOptions<O> {
    fn read(&self) -> Result<O> {
        self.options.read(&self.source, O::default())
    }
}

impl Play {
    pub(crate) fn run(mut self) -> Result<ExitCode> {
        let (vocabulary, mut line) = (self.list.vocabulary(), String::new());
        let engine = match &self.game {
            Some(Game::Boggle(boggle)) => boggle.engine,
            _ => Engine::Trie,
        };
        let source = self
            .game
            .as_mut()
            .map_or(&mut self.list.source, Game::source);
        source.chiefly = Some(Chiefly::Lesson(""));
        let (command, source) = match &mut self.game {
            None => (Command::Show(Topic::Home), &self.list.source),
            Some(_) if self.list.is_given() || self.list.source.reading.changes_the_list() => {
                return Err(usage_error(
                    "--dict goes after the name of the game, with its options",
                ));
            }
            Some(game) => {
                let language = &mut game.source().reading.language;
                *language = language.or(self.list.source.reading.language);
                (game.command(&mut line)?, &*game.source())
            }
        };
        let mut sitting = Sitting::new(Some(command), source);
        (sitting.vocabulary, sitting.engine) = (vocabulary, Some(engine));
        (sitting.wants_lines, sitting.player) = (self.lines, self.player);
        sitting.messages = self.messages.chosen();
        sitting.run()
    }
}
