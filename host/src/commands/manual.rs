use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;

use crate::output::print;

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "Example:\n  source <(wordhoard completions bash)")]
pub(crate) struct Completions {
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, mut command: Command) -> Result<()> {
        // The generator panics if it cannot write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "wordhoard", &mut script);
        print(|out| Ok(out.write_all(&script)?))
    }
}

/// Write the man pages, for packaging
#[derive(Args)]
pub(crate) struct ManPages {
    folder: PathBuf,
}

impl ManPages {
    pub(crate) fn run(self, command: Command) -> Result<()> {
        Ok(clap_mangen::generate_to(command, self.folder)?)
    }
}
