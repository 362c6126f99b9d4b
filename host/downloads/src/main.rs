//! `cargo downloads [PLATFORM]...`

#![forbid(unsafe_code)]

mod archive;
mod platform;

use std::{env, fs, path::Path};

use anyhow::{Context, Result};
use wordhoard_notices::Notices;

use crate::{
    archive::Entry,
    platform::{Platform, rustc_path},
};

/// The others need a Mac.
const USUAL: [&str; 2] = ["x86_64-linux", "x86_64-windows"];

fn main() -> Result<()> {
    let mut names = Vec::from_iter(env::args_os().skip(1));
    if names.is_empty() {
        names = USUAL.map(Into::into).into();
    }
    let platforms = names.iter().map(|name| Platform::named(name));
    let platforms: Vec<_> = platforms.collect::<Result<_>>()?;
    // A missing tool is better named now than after minutes of building.
    platforms.iter().try_for_each(|one| one.install_tools())?;
    platforms.into_iter().try_for_each(write_archive)
}

/// The top of the checkout.
fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

/// Writes the file whole or not at all, and prints its path.
fn write_archive(platform: &Platform) -> Result<()> {
    let built = platform.build()?;
    let name = built.program.file_name().context("no program")?;
    let mut entries = vec![Entry::read(name.to_string_lossy(), &built.program)?.executable()];
    entries.extend(licences(platform, &built.notices)?);

    // Up from the program, its profile and its Rust target.
    let target = built.program.ancestors().nth(3);
    let folder = target.context("no target folder")?.join("downloads");
    let stem = format!("wordhoard-{}", platform.name);
    let bytes = platform.format.pack(&stem, &entries)?;
    let path = folder.join(stem).with_extension(platform.format.ending());
    let unfinished = path.with_extension("new");
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(&unfinished, bytes))
        .and_then(|()| fs::rename(&unfinished, &path))
        .with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}", path.display());
    Ok(())
}

fn licences(platform: &Platform, notices: &Notices) -> Result<Vec<Entry>> {
    let rust = rustc_path(&["--print", "sysroot"])?.join("share/doc/rust/COPYRIGHT-library.html");
    let mut entries = vec![
        Entry::new("licences/wordhoard.txt", notices.text()?.into()),
        Entry::read("licences/rust.html", &rust)
            .context("this needs Rust as rustup installs it")?,
    ];
    if let Some(name) = platform.runtime {
        let path = root().join("host/downloads/licences").join(name);
        entries.push(Entry::read(format!("licences/{name}"), &path)?);
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_platform_has_its_notices() {
        for platform in platform::PLATFORMS {
            let entries = licences(platform, &Notices::default()).unwrap();
            let has = |name: &str| entries.iter().any(|entry| entry.name.ends_with(name));
            assert!(has("wordhoard.txt") && has("rust.html") && platform.runtime.is_none_or(has));
        }
    }
}
