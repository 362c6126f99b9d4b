use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};
use wordhoard_core::{
    alphabet::Alphabet,
    play::{BoggleOptions, DailyOptions, GoblinOptions, Name, Request},
};

use super::{boggle::Boggle, goblin::Goblin};
use crate::{
    engines::Engine,
    games::{Opening, Sitting},
    options::{GameArgs, ListArgs, SourceArgs, name},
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
    /// Whose settings, levels and history to use
    #[arg(long, global = true, value_name = "NAME", value_parser = name)]
    player: Option<Name>,
    #[command(flatten)]
    list: ListArgs,
}

#[derive(Subcommand)]
enum Game {
    /// Go straight to a round of Boggle; your settings fill in what the options leave open
    #[command(
        override_usage = "wordhoard play boggle [DICT] [SEED or BOARD] [OPTIONS]",
        after_help = "Example:\n  wordhoard play boggle --size 5x5 --untimed"
    )]
    Boggle(Boggle),
    /// Go straight to the goblin
    #[command(
        override_usage = "wordhoard play goblin [DICT] [LETTERS [GUESSES]] [OPTIONS]",
        after_help = "Example:\n  wordhoard play goblin 8 --vocabulary basic"
    )]
    Goblin(Goblin),
    /// Go straight to today's board
    #[command(after_help = "Example:\n  wordhoard play daily --date 2027-03-01")]
    Daily {
        #[command(flatten)]
        flags: GameArgs<DailyOptions>,
        #[command(flatten)]
        source: SourceArgs,
    },
    /// Take turns at one board, and be judged as at the table
    #[command(after_help = "Example:\n  wordhoard play together Ann Bo --handicap --time 120")]
    Together {
        /// Two to six players
        #[arg(value_name = "NAME", required = true, value_parser = name)]
        players: Vec<Name>,
        /// Score each player as a share of what their own vocabulary offers
        #[arg(long)]
        handicap: bool,
        #[command(flatten)]
        flags: GameArgs<BoggleOptions>,
        #[command(flatten)]
        source: SourceArgs,
    },
    /// Play a friend's round, against their result
    #[command(after_help = "After a round, `play` prints the code to send.")]
    Challenge {
        /// As it was printed
        code: String,
        #[command(flatten)]
        source: SourceArgs,
    },
    /// Learn every word of a short list, as fair hangman
    #[command(
        after_help = "Example:\n  wordhoard play practice --dict spellings.csv --where week=2"
    )]
    Practice {
        #[command(flatten)]
        source: SourceArgs,
    },
}

impl Game {
    fn source(&mut self) -> &mut SourceArgs {
        match self {
            Self::Boggle(Boggle { source, .. })
            | Self::Goblin(Goblin { source, .. })
            | Self::Daily { source, .. }
            | Self::Together { source, .. }
            | Self::Challenge { source, .. }
            | Self::Practice { source } => source,
        }
    }
}

impl Play {
    pub(crate) fn run(mut self) -> Result<ExitCode> {
        if let Some(game) = &mut self.game {
            let language = &mut game.source().reading.language;
            *language = language.or(self.list.source.reading.language);
        }
        let (vocabulary, mut engine) = (self.list.vocabulary(), Engine::Trie);
        let start = |request| Opening::Play(Some(request));
        let (opening, source) = match self.game {
            None => (Opening::Play(None), self.list.source),
            Some(_) if self.list.is_given() || self.list.source.reading.changes_the_list() => {
                return Err(usage_error(
                    "--dict goes after the name of the game, with its options",
                ));
            }
            Some(Game::Boggle(mut boggle)) => {
                engine = boggle.engine;
                (start(Request::Boggle(boggle.options()?)), boggle.source)
            }
            Some(Game::Goblin(mut goblin)) => {
                let mut options = GoblinOptions::default();
                options.varied = true;
                (
                    start(Request::Goblin(goblin.options(options)?)),
                    goblin.source,
                )
            }
            Some(Game::Daily { flags, source }) => (
                start(Request::Daily(
                    flags.apply(&Alphabet::ENGLISH, DailyOptions::default())?,
                )),
                source,
            ),
            Some(Game::Together {
                players,
                handicap,
                flags,
                source,
            }) => {
                let options = flags.apply(&source.alphabet()?, BoggleOptions::default())?;
                if options.rival.is_some() {
                    return Err(usage_error("players who play together have no rival"));
                }
                (Opening::Together(players, options, handicap), source)
            }
            Some(Game::Challenge { code, source }) => (Opening::Challenge(code), source),
            Some(Game::Practice { source }) => (Opening::Practice, source),
        };
        let mut sitting = Sitting::new(opening, &source);
        (sitting.vocabulary, sitting.engine) = (vocabulary, Some(engine));
        (sitting.wants_lines, sitting.player) = (self.lines, self.player);
        sitting.run()
    }
}
