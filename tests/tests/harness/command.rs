//! Runs the `wordhoard` command.

use std::{
    fs::{self, File},
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use nix::pty::openpty;
use tempfile::TempDir;

use super::{
    link::Link,
    workspace::{program, root},
};

/// The command.
pub(crate) fn binary() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| program("host", "wordhoard"));
    &PATH
}

/// The command with these arguments, on a colour terminal's environment.
pub(crate) fn wordhoard(arguments: &[&str]) -> Command {
    let mut command = Command::new(binary());
    command
        .args(arguments)
        .current_dir(root())
        .env("TERM", "xterm")
        .env("LC_ALL", "C");
    for setting in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(setting);
    }
    command
}

/// How a run ended.
#[derive(Debug)]
pub(crate) struct Outcome {
    /// The exit status.
    pub(crate) status: Option<i32>,
    /// Standard output.
    pub(crate) stdout: String,
    /// Standard error.
    pub(crate) stderr: String,
}

impl Outcome {
    /// Standard output, of a run that must have succeeded.
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }
}

/// Runs the command to its end on `input`.
pub(crate) fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = wordhoard(arguments).stdin(stdin).output().unwrap();
    Outcome {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Starts `command` on a pseudo-terminal.
pub(crate) fn on_terminal(command: &mut Command) -> Link {
    let terminal = openpty(None, None).unwrap();
    let far_end = || terminal.slave.try_clone().unwrap();
    let child = command
        .stdin(far_end())
        .stdout(far_end())
        .stderr(far_end())
        .spawn()
        .unwrap();
    let near_end = File::from(terminal.master);
    Link::new(child, near_end.try_clone().unwrap(), near_end)
}

/// A folder of files that go away on drop.
pub(crate) struct Scratch(TempDir);

impl Default for Scratch {
    fn default() -> Self {
        Self(TempDir::new().unwrap())
    }
}

impl Scratch {
    /// The path of `name` in the folder.
    pub(crate) fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes a file, and returns its path.
    pub(crate) fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}
