use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::print;
use crate::cli::Cli;

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "Example:\n  source <(wordhoard completions bash)")]
pub(crate) struct Completions {
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<()> {
        // The generator panics if it cannot write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "wordhoard", &mut script);
        print(|out| Ok(out.write_all(&script)?))
    }
}

/// Write the man pages, for packaging
#[derive(Args)]
pub(crate) struct ManPages {
    folder: PathBuf,
}

impl ManPages {
    pub(crate) fn run(self) -> Result<()> {
        Ok(clap_mangen::generate_to(Cli::command(), self.folder)?)
    }
}
