use std::{
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use wordhoard_formats::pack::pack;

use crate::options::ReadArgs;
use crate::output::print;

/// Pack a word list into the compact form that firmware searches in place
#[derive(Args)]
#[command(after_help = "Example:\n  wordhoard pack words.txt -o words.pack")]
pub(crate) struct Pack {
    /// The word list
    list: PathBuf,
    /// Where to write the pack
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    reading: ReadArgs,
}

impl Pack {
    pub(crate) fn run(self) -> Result<()> {
        let list = self.reading.read(&self.list)?;
        let bytes = pack(&list)?;
        let written = self
            .destination()
            .and_then(|path| write_atomically(&path, &bytes));
        written.with_context(|| format!("cannot write {}", self.output.display()))?;
        print(|out| {
            Ok(writeln!(
                out,
                "{} words, {} bytes",
                list.iter().count(),
                bytes.len()
            )?)
        })
    }

    /// The output's real path, unless replacing what is there would lose something.
    fn destination(&self) -> Result<PathBuf> {
        if !self.output.exists() {
            return Ok(std::path::absolute(&self.output)?);
        }
        ensure!(
            self.output.is_file(),
            "it is a folder or a device, not a file"
        );
        let path = self.output.canonicalize()?;
        ensure!(
            self.list.canonicalize().ok().as_ref() != Some(&path),
            "it is the list itself"
        );
        Ok(path)
    }
}

fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    // Made as an ordinary file, so that it gets the usual permissions.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
