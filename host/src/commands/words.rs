use anyhow::Result;
use clap::Args;

use crate::options::ListArgs;
use crate::output::print;

/// Print a word list as it was read, a word to a line
#[derive(Args)]
#[command(after_help = "Example:\n  wordhoard words --dict /usr/share/dict/words --keep-names")]
pub(crate) struct Words {
    #[command(flatten)]
    list: ListArgs,
}

impl Words {
    pub(crate) fn run(self) -> Result<()> {
        let list = self.list.load()?;
        print(|out| Ok(list.iter().try_for_each(|word| writeln!(out, "{word}"))?))
    }
}
