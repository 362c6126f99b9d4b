//! Runs the `wordhoard` command.

use std::{
    env,
    fs::{self, File},
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use escargot::CargoBuild;
use nix::pty::openpty;
use tempfile::TempDir;

use crate::{link::Link, workspace::root};

/// The command, built as these tests or benchmarks were: for debug or for release.
/// `WORDHOARD_BIN` may name one that is built already.
pub fn binary() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| {
        if let Some(path) = env::var_os("WORDHOARD_BIN") {
            return root().join(path);
        }
        let build = CargoBuild::new().manifest_path(root().join("Cargo.toml"));
        build
            .bin("wordhoard")
            .current_release()
            .run()
            .unwrap()
            .path()
            .into()
    });
    &PATH
}

/// The command with these arguments, on a colour terminal's environment.
pub fn wordhoard(arguments: &[&str]) -> Command {
    let mut command = Command::new(binary());
    command
        .args(arguments)
        .current_dir(root())
        .env("TERM", "xterm");
    for setting in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(setting);
    }
    command
}

/// How a run ended.
#[derive(Debug)]
pub struct Outcome {
    /// The exit status.
    pub status: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

impl Outcome {
    /// Standard output, of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }
}

/// Runs the command to its end on `input`.
pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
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
pub fn on_terminal(command: &mut Command) -> Link {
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
pub struct Scratch(TempDir);

impl Default for Scratch {
    fn default() -> Self {
        Self(TempDir::new().unwrap())
    }
}

impl Scratch {
    /// The path of `name` in the folder.
    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes a file, and returns its path.
    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}
