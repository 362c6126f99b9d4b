use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use wordhoard_core::commands::{Command, GoblinOptions, Request};

use crate::{
    games::Sitting,
    options::{GameArgs, SourceArgs},
};

/// Play hangman against a goblin who cheats
#[derive(Args)]
#[command(
    override_usage = "wordhoard goblin [DICT] [LETTERS [GUESSES]] [OPTIONS]",
    after_help = "Examples:\n  wordhoard goblin\n  wordhoard goblin 8 7 --perfect\n  wordhoard goblin words.txt 6 2 debug"
)]
pub(crate) struct Goblin {
    #[command(flatten)]
    options: GameArgs<GoblinOptions>,
    #[command(flatten)]
    pub(super) source: SourceArgs,
}

impl Goblin {
    pub(crate) fn run(mut self) -> Result<ExitCode> {
        let command = Command::Casual(self.request(false)?);
        let mut sitting = Sitting::new(Some(command), &self.source);
        sitting.engine = None;
        sitting.run()
    }

    pub(super) fn request(&mut self, is_play: bool) -> Result<Request> {
        let mut options = GoblinOptions::default();
        options.varied = is_play;
        let options = self.options.read_after_list(&mut self.source, options)?;
        Ok(Request::Goblin(options))
    }
}
