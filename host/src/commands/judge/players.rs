//! Who played, and what they wrote.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

use anyhow::{Context, Result};

use crate::{
    input::{read_text, words_in},
    report::usage_error,
};

/// Room for every word on the largest board.
pub(super) const LONGEST_SHEET: u64 = 1 << 20;
/// The player whose words are given bare.
pub(super) const NAMELESS: &str = "You";

pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) words: Vec<String>,
}

/// A sheet for each file or `NAME=WORDS`, and one for all the bare words.
pub(super) fn sheets(arguments: &[OsString]) -> Result<Vec<Sheet>> {
    let (mut sheets, mut bare) = (Vec::<Sheet>::new(), None);
    for argument in arguments {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        let sheet = match text.split_once('=') {
            Some((name, words)) if !path.is_file() => Sheet {
                name: name.trim().into(),
                words: read_or_split(words.as_ref())?,
            },
            _ if is_meant_as_file(path) => Sheet {
                name: path.file_stem().unwrap_or(argument).display().to_string(),
                words: read(path)?,
            },
            _ => {
                let place = *bare.get_or_insert(sheets.len());
                if let Some(sheet) = sheets.get_mut(place) {
                    sheet.words.extend(words_in(&text));
                    continue;
                }
                Sheet {
                    name: NAMELESS.into(),
                    words: words_in(&text).collect(),
                }
            }
        };
        if sheet.name.is_empty() {
            return Err(usage_error("a player needs a name, as in Ann=plate,late"));
        } else if sheets.iter().any(|other| other.name == sheet.name) {
            let name = sheet.name.escape_debug();
            return Err(usage_error(format!(
                "two players are named {name}: give each a name, as in Ann=FILE or Bo=WORDS"
            )));
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// A mistyped file's name must not be judged as a word, nor a word be taken for a folder.
fn is_meant_as_file(path: &Path) -> bool {
    let has_extension = path.extension().is_some_and(|extension| {
        !extension.is_empty()
            && extension
                .as_encoded_bytes()
                .iter()
                .all(u8::is_ascii_alphanumeric)
    });
    path.is_file() || has_extension || path.components().count() > 1
}

/// What follows `NAME=`. There, a word is a word even if some file has its name.
fn read_or_split(words: &OsStr) -> Result<Vec<String>> {
    let text = words.to_string_lossy();
    match text.contains(['.', '/', '\\']) && is_meant_as_file(words.as_ref()) {
        true => read(words.as_ref()),
        false => Ok(words_in(&text).collect()),
    }
}

fn read(path: &Path) -> Result<Vec<String>> {
    let text = read_text(path, LONGEST_SHEET, "a player's sheet");
    let text = text.with_context(|| format!("cannot use {}", path.display()))?;
    Ok(words_in(&text).collect())
}
