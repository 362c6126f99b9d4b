//! The licence notices that must travel with a program: an archive's, the Debian package's, the
//! page's and the firmware's are all made here.

#![forbid(unsafe_code)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use walkdir::WalkDir;

/// A notice has one of these in its name, or in its folder's.
const MARKS: [&str; 5] = ["copying", "copyright", "licence", "license", "notice"];
/// Ours, beside any in `host/words`. The README has the lists' credits.
const OWN: [&str; 4] = [
    "LICENSE",
    "host/words/README.md",
    "host/web/font/OFL.txt",
    "firmware/panel/DEJAVU-LICENSE",
];
const PREFACE: &str = "\
These are the notices of Wordhoard, of its word lists and fonts, and of the crates that it is built
from, unchanged. The source of each crate is on crates.io, under the name and version given here.
";

/// The folders of other people's crates that went into some programs.
#[derive(Clone, Debug, Default)]
pub struct Notices(BTreeSet<PathBuf>);

impl Notices {
    /// From the JSON `messages` of a Cargo build. If it was for a `target`, the crates that only
    /// ran during the build are left out.
    pub fn of_build(messages: &[u8], target: Option<&str>) -> Result<Self> {
        let mut crates = BTreeSet::new();
        for message in serde_json::Deserializer::from_slice(messages).into_iter::<Value>() {
            let message = message?;
            let path = |value: &Value| value.as_str().map(PathBuf::from);
            if let Some(built) = path(&message["filenames"][0])
                && target.is_none_or(|target| built.iter().any(|folder| folder == target))
                && (message["package_id"].as_str()).is_some_and(|id| !id.starts_with("path+"))
            {
                let manifest = path(&message["manifest_path"]).context("no manifest")?;
                crates.extend(manifest.parent().map(PathBuf::from));
            }
        }
        ensure!(!crates.is_empty(), "Cargo named no crate");
        Ok(Self(crates))
    }

    /// Takes in those of another program.
    pub fn add(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    /// Wordhoard's notices and the crates': each text once, under the names of the files that hold it.
    pub fn text(&self) -> Result<String> {
        let root = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
        let words = notices_in(&root.join("host/words"))?.into_iter();
        let own = (OWN.map(String::from).into_iter())
            .chain(words.map(|name| format!("host/words/{name}")));
        let mut files = Vec::from_iter(own.map(|name| (root.join(&name), name)));
        for folder in &self.0 {
            let mut names = notices_in(folder)?;
            if names.is_empty() {
                // This at least names the licence and the authors.
                names.push("Cargo.toml".into());
            }
            let package = folder.file_name().unwrap_or_default().display();
            let file = |name| (folder.join(&name), format!("{package}/{name}"));
            files.extend(names.into_iter().map(file));
        }
        Ok(format!("{PREFACE}{}", sections(files)?))
    }
}

fn sections(files: Vec<(PathBuf, String)>) -> Result<String> {
    let (mut places, mut sections) = (BTreeMap::new(), Vec::<(String, String)>::new());
    for (path, name) in files {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        // Copies of one licence often differ in their spacing.
        let key = String::from_iter(text.split_whitespace());
        let place = *places.entry(key).or_insert(sections.len());
        if place == sections.len() {
            sections.push((String::new(), text));
        }
        sections[place].0 += &format!("{name}\n");
    }
    let rule = "=".repeat(80);
    let section = |(names, text)| format!("\n{rule}\n{names}{rule}\n{text}");
    Ok(sections.into_iter().map(section).collect())
}

/// Their paths from `folder`.
fn notices_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for file in WalkDir::new(folder).sort_by_file_name() {
        let file = file?;
        let name = file.path().strip_prefix(folder)?.to_string_lossy();
        let is_marked = MARKS.iter().any(|mark| name.to_lowercase().contains(mark));
        let is_code = name.ends_with(".rs") || name.ends_with(".a");
        if is_marked && !is_code && file.path().is_file() {
            names.push(name.replace('\\', "/"));
        }
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cargo_names_the_crates_of_others_that_are_linked() {
        let messages = br#"
            {"package_id": "registry+a", "manifest_path": "a/Cargo.toml", "filenames": ["t/arm/a"]}
            {"package_id": "registry+a", "reason": "build-script-executed"}
            {"package_id": "registry+b", "manifest_path": "b/Cargo.toml", "filenames": ["t/b"]}
            {"package_id": "path+c", "manifest_path": "c/Cargo.toml", "filenames": ["t/arm/c"]}"#;
        let crates = |target| Vec::from_iter(Notices::of_build(messages, target).unwrap().0);
        assert_eq!(crates(Some("arm")), [Path::new("a")]);
        assert_eq!(crates(None), ["a", "b"].map(Path::new));
        assert!(Notices::of_build(b"", None).is_err());
    }

    #[test]
    fn our_own_come_first_and_then_every_crates_with_each_text_once() {
        let scratch = tempfile::tempdir().unwrap();
        for (name, text) in [
            ("a-1.0.0/LICENSE-MIT", "Shared terms"),
            ("a-1.0.0/Cargo.toml", "No notice"),
            ("a-1.0.0/src/license.rs", "No notice"),
            ("b-2.0.0/LICENSES/MIT.txt", " Shared\r\nterms"),
            ("b-2.0.0/vendored/copying", "Its own terms"),
            ("c-3.0.0/Cargo.toml", "license = 'MIT'"),
        ] {
            let path = scratch.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let own = Notices::default().text().unwrap();
        for name in [
            "SCOWL-COPYRIGHT",
            "de/GERMAN-COPYRIGHT",
            "glosses/WORDNET-LICENSE",
        ] {
            assert!(own.contains(&format!("\nhost/words/{name}\n")), "{name}");
        }
        let folders = ["a-1.0.0", "b-2.0.0", "c-3.0.0"].map(|name| scratch.path().join(name));
        let text = Notices(folders.into()).text().unwrap();
        let lines = text.strip_prefix(&own).unwrap().lines();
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
