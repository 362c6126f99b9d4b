//! Builds the page: `host/web`, with the game and its words inside.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::Value;
use wordhoard_core::dictionary::pack_format::ALPHABET_VERSION;
use wordhoard_formats::{
    pack::{pack, pack_coarse},
    page::Page,
    word_list::WordList,
};
use wordhoard_images::add_target;

const TARGET: &str = "wasm32-unknown-unknown";
const STYLES: [&str; 8] = [
    "theme", "page", "boggle", "tiles", "controls", "lists", "goblin", "motion",
];
/// Each comes after those that it imports.
const SCRIPTS: [&str; 10] = [
    "elements", "tiles", "input", "nodes", "voice", "paint", "game", "storage", "texts", "main",
];
const LICENCES: [&str; 7] = [
    "../../LICENSE",
    "../words/SCOWL-COPYRIGHT",
    "../words/es/SPANISH-COPYRIGHT",
    "../words/fr/FRENCH-COPYRIGHT",
    "../words/de/GERMAN-COPYRIGHT",
    "../words/glosses/WORDNET-LICENSE",
    "font/OFL.txt",
];

/// Returns Cargo's target folder, and the page.
pub(crate) fn build() -> Result<(PathBuf, Page)> {
    add_target(TARGET)?;
    let program = compile().with_context(|| format!("cannot build the page for {TARGET}"))?;
    let list = WordList::built_in();
    let page = Page(html()?)
        .with("program", &fs::read(&program)?)?
        .with("glosses", &read("../words/glosses/everyday.bin")?)?
        .with("pack-version", &ALPHABET_VERSION.to_le_bytes())?
        .with("coarse-pack", &pack_coarse(&list))?
        .with_pack(&pack(&list)?)?;
    // Up from the program, its profile and its Rust target.
    let target = program.ancestors().nth(3).context("no target folder")?;
    Ok((target.into(), page))
}

fn compile() -> Result<PathBuf> {
    let output = Command::new(env!("CARGO"))
        .args([
            "build",
            "-p",
            "web",
            "--profile",
            "page",
            "--target",
            TARGET,
        ])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "Cargo failed");
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Value>()
        .filter_map(|message| Some(PathBuf::from(message.ok()?["filenames"][0].as_str()?)))
        .find(|path| path.extension().is_some_and(|ending| ending == "wasm"))
        .context("Cargo built no program")
}

/// With its slots empty.
fn html() -> Result<String> {
    let font = BASE64_STANDARD.encode(read("font/nunito-latin.woff2")?);
    let font = format!(
        "@font-face {{ font-family: Nunito; font-weight: 200 1000; \
         src: url(data:font/woff2;base64,{font}); }}\n"
    );
    let style = join(STYLES.map(|name| format!("style/{name}.css")))?;
    // Joined, the modules are one, and have nothing left to import.
    let scripts = join(SCRIPTS.map(|name| format!("script/{name}.js")))?;
    let script = String::from_iter(
        (scripts.split_inclusive('\n')).filter(|line| !line.starts_with("import ")),
    );
    Ok(join(["page.html"])?
        .replace("/* style */", &(font + &style))
        .replace("<!-- figures -->", &join(["figures.html"])?)
        .replace("/* licences */", &join(LICENCES)?)
        .replace("/* script */", &script))
}

fn join<const N: usize>(names: [impl AsRef<str>; N]) -> Result<String> {
    (names.iter())
        .map(|name| Ok(String::from_utf8(read(name.as_ref())?)? + "\n"))
        .collect()
}

fn read(name: &str) -> Result<Vec<u8>> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../host/web");
    fs::read(source.join(name)).with_context(|| format!("cannot read host/web/{name}"))
}
