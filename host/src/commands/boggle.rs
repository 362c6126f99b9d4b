use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use wordhoard_core::commands::{BoggleOptions, Command, Request};

use crate::{
    engines::Engine,
    games::Sitting,
    options::{GameArgs, SourceArgs},
};

/// Play a round of Boggle against the computer
#[derive(Args)]
#[command(
    override_usage = "wordhoard boggle [DICT] [SEED or BOARD] [OPTIONS]",
    after_help = "Examples:\n  wordhoard boggle --time 180 --rival 4\n  wordhoard boggle --size 5x5 --min-length 4\n  wordhoard boggle words.txt --board pers/late/sind"
)]
pub(crate) struct Boggle {
    #[command(flatten)]
    options: GameArgs<BoggleOptions>,
    /// The dictionary that the computer uses
    #[arg(long, value_enum, default_value_t = Engine::Trie)]
    pub(super) engine: Engine,
    #[command(flatten)]
    pub(super) source: SourceArgs,
}

impl Boggle {
    pub(crate) fn run(mut self) -> Result<ExitCode> {
        let command = Command::Casual(self.request()?);
        let mut sitting = Sitting::new(Some(command), &self.source);
        sitting.engine = Some(self.engine);
        sitting.run()
    }

    pub(super) fn request(&mut self) -> Result<Request> {
        self.options().map(Request::Boggle)
    }

    pub(super) fn options(&mut self) -> Result<BoggleOptions> {
        (self.options).read_after_list(&mut self.source, BoggleOptions::default())
    }
}
