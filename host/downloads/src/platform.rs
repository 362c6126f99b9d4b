//! The table of platforms, and building the command for each.

use std::{
    env::consts::OS,
    ffi::OsStr,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wordhoard_notices::Notices;

use crate::{archive::Format, root};

const MINGW: &str = "x86_64-w64-mingw32-gcc";
/// Its names for apt, dnf and brew.
const MINGW_PACKAGES: [&str; 3] = ["gcc-mingw-w64-x86-64-win32", "mingw64-gcc", "mingw-w64"];

pub(crate) struct Platform {
    pub(crate) name: &'static str,
    target: &'static str,
    pub(crate) format: Format,
    /// The C library that is linked in, as its notice in `licences/` is named.
    pub(crate) runtime: Option<&'static str>,
}

pub(crate) const PLATFORMS: &[Platform] = &[
    Platform {
        name: "x86_64-linux",
        // Not musl, which slows `score` down.
        target: "x86_64-unknown-linux-gnu",
        format: Format::TarGz,
        runtime: Some("glibc.txt"),
    },
    Platform {
        name: "x86_64-windows",
        target: "x86_64-pc-windows-gnu",
        format: Format::Zip,
        runtime: Some("mingw-w64.txt"),
    },
    Platform {
        name: "aarch64-macos",
        target: "aarch64-apple-darwin",
        format: Format::TarGz,
        runtime: None,
    },
    Platform {
        name: "x86_64-macos",
        target: "x86_64-apple-darwin",
        format: Format::TarGz,
        runtime: None,
    },
];

pub(crate) struct Built {
    pub(crate) program: PathBuf,
    pub(crate) notices: Notices,
}

impl Platform {
    pub(crate) fn named(name: &OsStr) -> Result<&'static Self> {
        let found = PLATFORMS.iter().find(|platform| platform.name == name);
        found.with_context(|| {
            let names = Vec::from_iter(PLATFORMS.iter().map(|platform| platform.name));
            format!("{name:?} is no platform: choose from {}", names.join(", "))
        })
    }

    pub(crate) fn install_tools(&self) -> Result<()> {
        let target = self.target;
        let is_windows = target.contains("windows");
        ensure!(
            is_windows || self.name.ends_with(OS),
            "{} can only be built on that system: name another platform",
            self.name
        );
        if !rustc_path(&["--print", "target-libdir", "--target", target])?.is_dir() {
            output(Command::new("rustup").args(["target", "add", target]))
                .with_context(|| format!("this needs the Rust target {target}"))?;
        }
        if is_windows && output(Command::new(MINGW).arg("--version")).is_err() {
            let mut add_program = Command::new(root().join("tests/tools/add-program"));
            output(add_program.arg(MINGW).args(MINGW_PACKAGES))
                .with_context(|| format!("this needs {MINGW}, from MinGW-w64"))?;
        }
        Ok(())
    }

    pub(crate) fn build(&self) -> Result<Built> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["rustc", "--locked", "--release", "-p", "host"])
            .args(["--bin", "wordhoard", "--target", self.target])
            .arg("--message-format=json-render-diagnostics");
        if self.target.contains("linux") {
            cargo.args(["--", "-Ctarget-feature=+crt-static"]);
        }
        let messages = output(&mut cargo)?;
        let program = serde_json::Deserializer::from_str(&messages)
            .into_iter::<Value>()
            .find_map(|message| Some(message.ok()?["executable"].as_str()?.into()));
        Ok(Built {
            program: program.context("Cargo built no program")?,
            notices: Notices::of_build(messages.as_bytes(), Some(self.target))?,
        })
    }
}

/// The path that `rustc` prints for these arguments.
pub(crate) fn rustc_path(arguments: &[&str]) -> Result<PathBuf> {
    Ok(output(Command::new("rustc").args(arguments))?.trim().into())
}

/// What the command prints. Its progress and errors are left on standard error.
fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let program = command.get_program().display();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed");
    Ok(String::from_utf8(output.stdout)?)
}
