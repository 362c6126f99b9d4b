use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{Args, value_parser};
use wordhoard_core::{
    boggle::Size,
    console::{BoggleOptions, Console},
};

use crate::{
    engines::Engine,
    options::{ListArgs, RuleArgs, board_from},
    report, terminal,
};

/// Play a round of Boggle against the computer
#[derive(Args)]
#[command(
    after_help = "Examples:\n  wordhoard boggle --time 180\n  wordhoard boggle --size 5x5 --min-length 4\n  wordhoard boggle words.txt --board pers/late/sind"
)]
pub(crate) struct Boggle {
    /// Short for --dict
    #[arg(value_name = "DICT", conflicts_with = "dict")]
    file: Option<PathBuf>,
    /// Play this board instead of rolling one
    #[arg(long, conflicts_with_all = ["seed", "size", "min_words"])]
    board: Option<OsString>,
    /// Repeat a roll
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Rows by columns [default: 4x4]
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// Roll until the board has this many words [default: suits the size]
    #[arg(long, value_name = "N")]
    min_words: Option<u32>,
    /// Play against the clock
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=i64::from(BoggleOptions::MAX_SECONDS)))]
    time: Option<u32>,
    /// The dictionary that the computer uses
    #[arg(long, value_enum, default_value_t = Engine::Trie)]
    engine: Engine,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    list: ListArgs,
}

impl Boggle {
    pub(crate) fn run(mut self) -> Result<ExitCode> {
        self.list.dict = self.list.dict.or(self.file.take());
        let mut options = BoggleOptions::default();
        options.board = self
            .board
            .take()
            .map(|board| board_from(&[board]))
            .transpose()?;
        options.seed = self.seed;
        options.size = self.size;
        options.min_words = self.min_words;
        options.seconds = self.time;
        options.rules = self.rules.rules();
        let command: &'static str = self.replay_command()?.leak();
        terminal::play(&self.list.load()?, Some(self.engine), |setup| {
            Ok(Console::boggle(setup, options, command)?)
        })
    }

    /// How to start another round on the same words.
    fn replay_command(&self) -> Result<String> {
        let mut command = String::from("wordhoard boggle");
        if let Some(path) = &self.list.dict {
            let path = report::printable(&path.to_string_lossy());
            command += &format!(" --dict {}", shlex::try_quote(&path)?);
        }
        for argument in self.list.reading.arguments() {
            command += &format!(" {argument}");
        }
        Ok(command)
    }
}
