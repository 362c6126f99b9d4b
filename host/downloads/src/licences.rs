//! The notices that must travel with the program.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::{
    archive::Entry,
    platform::{Platform, rustc_path},
    root,
};

/// A notice has one of these in its name, or in its folder's.
const MARKS: [&str; 5] = ["copying", "copyright", "licence", "license", "notice"];

const PREFACE: &str = "\
Wordhoard is built from these crates, unchanged. The source of each is on crates.io,
under the name and version given here.
";

pub(crate) fn all(platform: &Platform, crates: &BTreeSet<PathBuf>) -> Result<Vec<Entry>> {
    let rust = rustc_path(&["--print", "sysroot"])?.join("share/doc/rust/COPYRIGHT-library.html");
    let mut entries = vec![
        Entry::read("wordhoard.txt", &root().join("LICENSE"))?,
        Entry::new("crates.txt", of_crates(crates)?.into()),
        Entry::read("rust.html", &rust).context("this needs Rust as rustup installs it")?,
    ];
    if let Some(name) = platform.runtime {
        let path = root().join("host/downloads/licences").join(name);
        entries.push(Entry::read(name, &path)?);
    }
    // A list's README gives its credits.
    let marks = [&MARKS[..], &["readme"]].concat();
    for mut notice in notices_in(&root().join("host/words"), &marks)? {
        notice.name.insert_str(0, "words/");
        entries.push(notice);
    }
    for entry in &mut entries {
        entry.name.insert_str(0, "licences/");
    }
    Ok(entries)
}

/// Each different text once, under the names of the files that hold it.
fn of_crates(folders: &BTreeSet<PathBuf>) -> Result<String> {
    let mut holders = BTreeMap::<Vec<u8>, String>::new();
    for folder in folders {
        let mut notices = notices_in(folder, &MARKS)?;
        if notices.is_empty() {
            // This at least names the licence and the authors.
            notices.push(Entry::read("Cargo.toml", &folder.join("Cargo.toml"))?);
        }
        let package = folder.file_name().unwrap_or_default().display();
        for Entry { name, bytes, .. } in notices {
            *holders.entry(bytes).or_default() += &format!("{package}/{name}\n");
        }
    }
    let rule = "=".repeat(80);
    let sections = BTreeSet::from_iter(holders.iter().map(|(text, names)| {
        let text = String::from_utf8_lossy(text);
        format!("\n{rule}\n{names}{rule}\n{text}")
    }));
    Ok(format!("{PREFACE}{}", String::from_iter(sections)))
}

/// Named by their paths from `folder`.
fn notices_in(folder: &Path, marks: &[&str]) -> Result<Vec<Entry>> {
    let mut notices = Vec::new();
    for file in WalkDir::new(folder).sort_by_file_name() {
        let file = file?;
        let name = file.path().strip_prefix(folder)?.to_string_lossy();
        let is_marked = marks.iter().any(|mark| name.to_lowercase().contains(mark));
        let is_code = name.ends_with(".rs") || name.ends_with(".a");
        if is_marked && !is_code && file.path().is_file() {
            notices.push(Entry::read(name.replace('\\', "/"), file.path())?);
        }
    }
    Ok(notices)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::platform::PLATFORMS;

    #[test]
    fn every_platform_has_its_notices() {
        for platform in PLATFORMS {
            let entries = all(platform, &BTreeSet::new()).unwrap();
            let has = |name: &str| entries.iter().any(|entry| entry.name.ends_with(name));
            assert!(has("licences/wordhoard.txt") && has("licences/words/SCOWL-COPYRIGHT"));
            assert!(has("words/glosses/WORDNET-LICENSE") && has("words/README.md"));
            assert!(platform.runtime.is_none_or(has) && !has("basic.txt"));
        }
    }

    #[test]
    fn every_crate_is_named_and_each_text_is_given_once() {
        let scratch = tempfile::tempdir().unwrap();
        for (name, text) in [
            ("a-1.0.0/LICENSE-MIT", "Shared terms"),
            ("a-1.0.0/Cargo.toml", "No notice"),
            ("a-1.0.0/src/license.rs", "No notice"),
            ("b-2.0.0/LICENSES/MIT.txt", "Shared terms"),
            ("b-2.0.0/vendored/copying", "Its own terms"),
            ("c-3.0.0/Cargo.toml", "license = 'MIT'"),
        ] {
            let path = scratch.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let folders = ["a-1.0.0", "b-2.0.0", "c-3.0.0"].map(|name| scratch.path().join(name));
        let text = of_crates(&folders.into()).unwrap();
        let lines = text.strip_prefix(PREFACE).unwrap().lines();
        assert_eq!(
            Vec::from_iter(lines.filter(|line| line.contains(char::is_alphabetic))),
            [
                "a-1.0.0/LICENSE-MIT",
                "b-2.0.0/LICENSES/MIT.txt",
                "Shared terms",
                "b-2.0.0/vendored/copying",
                "Its own terms",
                "c-3.0.0/Cargo.toml",
                "license = 'MIT'",
            ]
        );
    }
}
