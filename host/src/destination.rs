//! Writes binary output to where the user pointed, losing nothing that is there.

use std::{
    fs::{self, File},
    io::{self, IsTerminal, Read, Write},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use wordhoard_formats::image::MAX_FILE_LEN;

use crate::{output::print, report};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

#[derive(Args)]
pub(crate) struct OutputArgs {
    /// Where to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace that file, whatever it holds
    #[arg(long)]
    force: bool,
}

/// A kind of file that is written: what a message calls it, and whether some contents are one.
pub(crate) struct Kind(pub(crate) &'static str, pub(crate) fn(&[u8]) -> bool);

/// Somewhere that may be written to.
pub(crate) struct Output<'a> {
    path: &'a Path,
    destination: Destination,
}

impl OutputArgs {
    /// The file's name, unless the user insists on it.
    pub(crate) fn unforced(&self) -> Option<&Path> {
        (!self.force).then_some(&self.output)
    }

    /// Refuses to replace one of `lists`, or anything but an empty file or one of this `kind`.
    pub(crate) fn open<'a>(
        &self,
        kind: Kind,
        mut lists: impl Iterator<Item = &'a Path>,
    ) -> Result<Output<'_>> {
        let (path, Kind(name, is_one)) = (&self.output, kind);
        let destination = Destination::of(path).and_then(|destination| {
            if let Destination::File(file) = &destination
                && file.is_file()
                && !self.force
            {
                let is_list = lists.any(|list| list.canonicalize().is_ok_and(|list| list == *file));
                ensure!(!is_list, "it is the list itself (--force replaces it)");
                let mut old = Vec::new();
                File::open(file)?.take(MAX_FILE_LEN).read_to_end(&mut old)?;
                ensure!(
                    old.is_empty() || is_one(&old),
                    "it exists, and is not {name} (--force replaces it)"
                );
            }
            Ok(destination)
        });
        let destination = destination.with_context(|| cannot_write(path))?;
        Ok(Output { path, destination })
    }
}

impl Output<'_> {
    /// Writes `bytes`, and then prints `summary` apart from them.
    pub(crate) fn write(&self, bytes: &[u8], summary: &str) -> Result<()> {
        self.destination
            .write(bytes)
            .with_context(|| cannot_write(self.path))?;
        match self.destination {
            Destination::StandardOutput => report::line(summary),
            _ => print(|out| Ok(writeln!(out, "{summary}")?))?,
        }
        Ok(())
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

enum Destination {
    StandardOutput,
    /// Another stream that the shell has opened, such as `/dev/fd/3`.
    Stream(PathBuf),
    /// The real path of a file, which may not exist yet.
    File(PathBuf),
}

impl Destination {
    /// Follows links one at a time, since the last may dangle and any may lead to a stream.
    fn of(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        let streams = fs::canonicalize("/dev/fd").ok();
        let mut path = path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            let ends_in_slash = path.to_string_lossy().ends_with(path::is_separator);
            let name = path.file_name().filter(|_| !ends_in_slash);
            let (folder, name) = path
                .parent()
                .zip(name)
                .context("it is a folder, not a file")?;
            let folder = folder.canonicalize()?;
            if Some(&folder) == streams.as_ref() {
                return Ok(match name == "1" {
                    true => Self::StandardOutput,
                    false => Self::Stream(path),
                });
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                Err(_) => return Ok(Self::File(path.canonicalize().unwrap_or(folder.join(name)))),
            }
        }
        bail!("its links go round in a circle")
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        match self {
            Self::StandardOutput => stream(io::stdout(), bytes),
            Self::Stream(path) => stream(File::options().append(true).open(path)?, bytes),
            Self::File(path) => replace(path, bytes),
        }
    }
}

fn stream(mut out: impl Write + IsTerminal, bytes: &[u8]) -> Result<()> {
    ensure!(!out.is_terminal(), "it is a terminal, and this is not text");
    out.write_all(bytes)?;
    Ok(out.flush()?)
}

/// Writes the file whole or not at all.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let old = fs::metadata(path).ok();
    ensure!(
        old.as_ref().is_none_or(fs::Metadata::is_file),
        "it is a folder or a device, not a file"
    );
    let folder = path.parent().unwrap_or(path);
    // Made as an ordinary file, so that a new one gets the usual permissions.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
