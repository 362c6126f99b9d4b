//! Builds the page: `host/web`, with the game and its words inside. And the site around it.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, bufread::GzEncoder};
use serde_json::Value;
use wordhoard_core::{alphabet::Language, dictionary::pack_format::ALPHABET_VERSION};
use wordhoard_formats::{
    pack::{pack, pack_coarse},
    page::Page,
    word_list::WordList,
};
use wordhoard_images::add_target;
use wordhoard_notices::Notices;
use wordhoard_wire::{Front, markup};

const TARGET: &str = "wasm32-unknown-unknown";
/// What a site has beside its page.
const SITE_FILES: [&str; 4] = [
    "manifest.json",
    "icon-192.png",
    "icon-512.png",
    "service-worker.js",
];

/// Returns Cargo's target folder, and the page.
pub(crate) fn build() -> Result<(PathBuf, Page)> {
    add_target(TARGET)?;
    let (program, notices) =
        compile().with_context(|| format!("cannot build the page for {TARGET}"))?;
    let glosses = read("../words/glosses/everyday.bin")?;
    let mut page = Page(markup(Front::Alone(&notices.text()?)))
        .with("program", &gzip(&fs::read(&program)?)?)?
        .with("glosses", &gzip(&glosses)?)?
        .with("pack-version", &ALPHABET_VERSION.to_le_bytes())?;
    let packer = |&language| thread::spawn(move || packs_of(language));
    let packers = Vec::from_iter(Language::ALL.iter().map(packer));
    for (&language, packer) in Language::ALL.iter().zip(packers) {
        let packs = packer.join().ok().context("the packer failed")??;
        for (slot, pack) in Page::slots_of(language).iter().zip(packs) {
            page = page.with(slot, &pack)?;
        }
    }
    // Up from the program, its profile and its Rust target.
    let target = program.ancestors().nth(3).context("no target folder")?;
    Ok((target.into(), page))
}

/// The name and contents of each file of the site that serves `page`.
pub(crate) fn site(page: &Page) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let index = (page.0).replacen(
        "<!-- site -->",
        str::from_utf8(&read("site/head.html")?)?,
        1,
    );
    let others = SITE_FILES.map(|name| Ok((name, read(&format!("site/{name}"))?)));
    (others.into_iter().chain([Ok(("index.html", index.into()))])).collect()
}

/// Its words, and its coarse words. A pack is too dense to gain from gzip.
fn packs_of(language: Language) -> Result<[Vec<u8>; 2]> {
    let list = WordList::built_in_for(language);
    Ok([pack(&list)?, pack_coarse(&list)])
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut zipped = Vec::new();
    GzEncoder::new(bytes, Compression::best()).read_to_end(&mut zipped)?;
    Ok(zipped)
}

fn compile() -> Result<(PathBuf, Notices)> {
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
    let program = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Value>()
        .filter_map(|message| Some(PathBuf::from(message.ok()?["filenames"][0].as_str()?)))
        .find(|path| path.extension().is_some_and(|ending| ending == "wasm"))
        .context("Cargo built no program")?;
    Ok((program, Notices::of_build(&output.stdout, Some(TARGET))?))
}

fn read(name: &str) -> Result<Vec<u8>> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../host/web");
    fs::read(source.join(name)).with_context(|| format!("cannot read host/web/{name}"))
}
