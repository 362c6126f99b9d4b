use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};
use wordhoard_core::play::{DailyOptions, GoblinOptions, Request};

use super::{boggle::Boggle, goblin::Goblin};
use crate::{
    engines::Engine,
    games::{Opening, Sitting},
    options::{GameArgs, ListArgs, SourceArgs},
    report::usage_error,
};

/// Play on the full screen, with a daily board, a rival who adapts, and statistics
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard play\n  wordhoard play boggle --size 5x5 --time 300\n  wordhoard play goblin 7\n  wordhoard play daily --lines"
)]
pub(crate) struct Play {
    #[command(subcommand)]
    game: Option<Game>,
    /// Play in scrolling lines instead, as for a screen reader
    #[arg(long, global = true)]
    lines: bool,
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
}

impl Play {
    pub(crate) fn run(self) -> Result<ExitCode> {
        let vocabulary = self.list.vocabulary();
        let (request, source, engine) = match self.game {
            None => (None, self.list.source, Engine::Trie),
            Some(_) if self.list.is_given() => {
                return Err(usage_error("--dict goes after the name of the game"));
            }
            Some(Game::Boggle(mut boggle)) => (
                Some(Request::Boggle(boggle.options()?)),
                boggle.source,
                boggle.engine,
            ),
            Some(Game::Goblin(mut goblin)) => {
                let mut options = GoblinOptions::default();
                options.varied = true;
                (
                    Some(Request::Goblin(goblin.options(options)?)),
                    goblin.source,
                    Engine::Trie,
                )
            }
            Some(Game::Daily { flags, source }) => (
                Some(Request::Daily(flags.apply(DailyOptions::default())?)),
                source,
                Engine::Trie,
            ),
        };
        let mut sitting = Sitting::new(Opening::Play(request), &source);
        (sitting.vocabulary, sitting.engine) = (vocabulary, Some(engine));
        sitting.wants_lines = self.lines;
        sitting.run()
    }
}
