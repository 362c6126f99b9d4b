use std::{ffi::OsString, path::Path, process::ExitCode};

use anyhow::Result;
use clap::Args;
use wordhoard_core::{
    alphabet::Alphabet,
    options::Arguments,
    play::{BoggleOptions, Request},
};

use crate::{
    engines::Engine,
    games::{Opening, Sitting},
    options::{GameArgs, SourceArgs},
    report::usage_error,
};

/// Play a round of Boggle against the computer
#[derive(Args)]
#[command(
    override_usage = "wordhoard boggle [DICT] [SEED or BOARD] [OPTIONS]",
    after_help = "Examples:\n  wordhoard boggle --time 180 --rival 4\n  wordhoard boggle --size 5x5 --min-length 4\n  wordhoard boggle words.txt --board pers/late/sind"
)]
pub(crate) struct Boggle {
    /// A word list, and then a seed or a board, as in the menu
    #[arg(value_name = "ARGUMENT")]
    arguments: Vec<OsString>,
    #[command(flatten)]
    flags: GameArgs<BoggleOptions>,
    /// The dictionary that the computer uses
    #[arg(long, value_enum, default_value_t = Engine::Trie)]
    pub(super) engine: Engine,
    #[command(flatten)]
    pub(super) source: SourceArgs,
}

impl Boggle {
    pub(crate) fn run(mut self) -> Result<ExitCode> {
        let request = Request::Boggle(self.options()?);
        let mut sitting = Sitting::new(Opening::Match(request), &self.source);
        sitting.engine = Some(self.engine);
        sitting.run()
    }

    pub(super) fn options(&mut self) -> Result<BoggleOptions> {
        let mut arguments = std::mem::take(&mut self.arguments);
        let alphabet = self.source.alphabet()?;
        // A dot could be a hole, but `words.txt` is far likelier to be a file that is missing.
        let is_file = |first: &OsString| {
            let is_refused = arguments.len() == 1 && as_in_the_menu(&alphabet, &arguments).is_err();
            is_refused || Path::new(first).exists() || Path::new(first).extension().is_some()
        };
        if arguments.first().is_some_and(is_file) {
            self.source.use_file(arguments.remove(0).into())?;
        }
        let alphabet = self.source.alphabet()?;
        self.flags
            .apply(&alphabet, as_in_the_menu(&alphabet, &arguments)?)
    }
}

fn as_in_the_menu(alphabet: &Alphabet, arguments: &[OsString]) -> Result<BoggleOptions> {
    let line = arguments.join(" ".as_ref()).to_ascii_lowercase();
    let read = Arguments(line.as_encoded_bytes()).read_in(alphabet, BoggleOptions::default());
    read.map_err(usage_error)
}
