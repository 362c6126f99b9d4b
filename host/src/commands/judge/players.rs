//! Who played, and what they wrote.

use std::{
    ffi::{OsStr, OsString},
    iter::Peekable,
    path::Path,
    slice::Iter,
};

use anyhow::{Context, Result};
use wordhoard_core::{alphabet::Alphabet, boggle::Board, word::Word};
use wordhoard_formats::{reader::spell, text::Encoding};

use crate::{
    boards,
    input::{read_text, words_in},
    report::{self, usage_error},
};

/// Room for every word on the largest board.
pub(super) const LONGEST_SHEET: u64 = 1 << 20;
/// The player whose words are given bare.
pub(super) const NAMELESS: &str = "You";

pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) words: Vec<String>,
}

/// Refuses `pers late sind`, whose first row would be a board by itself, and the rest words.
pub(super) fn check_for_rows(
    alphabet: &Alphabet,
    written: &OsStr,
    board: &Board,
    after: &[OsString],
) -> Result<()> {
    let (written, cells) = (written.to_string_lossy(), board.size().cells());
    let as_row = |text: &OsString| boards::parse(alphabet, &text.to_string_lossy()).ok();
    let rows = after.iter().filter(|&text| text != "/").map_while(as_row);
    let rows = Vec::from_iter(rows.take_while(|row| row.size().cells() == cells));
    let is_no_word = |row: &Board| !(row.alphabet() - board.alphabet()).is_empty();
    let is_one_row = !written
        .trim_end_matches('/')
        .contains(['/', ' ', '\n', '"']);
    // A word of nine letters after a board of nine is likelier than a board of 2×9.
    if is_one_row && rows.len() + 1 >= cells / 2 && rows.iter().any(is_no_word) {
        return Err(usage_error(
            "the board must be one argument: put slashes between its rows, as in pers/late/sind",
        ));
    }
    Ok(())
}

/// A sheet for each file or `NAME=WORDS`, and one for all the bare words.
pub(super) fn sheets(
    alphabet: &Alphabet,
    arguments: &[OsString],
    board: &Board,
    encoding: Option<Encoding>,
) -> Result<Vec<Sheet>> {
    let (mut sheets, mut bare) = (Vec::<Sheet>::new(), None);
    let mut arguments = arguments.iter().peekable();
    while let Some(argument) = arguments.next() {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        let sheet = match text.split_once('=') {
            Some((name, words)) if !path.is_file() => Sheet {
                name: name.trim().into(),
                words: match is_path(words) {
                    true => read(words.as_ref(), encoding)?,
                    false => take_words(name, words, &mut arguments)?,
                },
            },
            _ if is_meant_as_file(path) => {
                check_for_word(alphabet, &text, board)?;
                Sheet {
                    name: path.file_stem().unwrap_or(argument).display().to_string(),
                    words: read(path, encoding)?,
                }
            }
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

/// The words after `NAME=`, with those that a space beside a comma has cut off from them.
fn take_words(name: &str, first: &str, rest: &mut Peekable<Iter<OsString>>) -> Result<Vec<String>> {
    let mut words = first.trim().to_owned();
    while let Some(next) = rest.peek() {
        let text = next.to_string_lossy();
        let text = text.trim();
        let is_open = |end: Option<char>| matches!(end, None | Some(',' | ';'));
        let is_joined = is_open(words.chars().next_back()) || is_open(text.chars().next());
        if text.contains('=') || is_path(text) || !is_joined && Path::new(next).is_file() {
            break;
        } else if !is_joined {
            return Err(usage_error(format!(
                "whose word is {text}? If it is {name}'s, put a comma before it. \
                 If not, give its player a name, as in {NAMELESS}={text}"
            )));
        }
        words += text;
        rest.next();
    }
    if words.contains('=') {
        return Err(usage_error(format!(
            "{name}'s words run into another player's: put a space before each name"
        )));
    }
    Ok(words_in(&words).collect())
}

/// A file's name may be a word too. If it is on the board, there is no telling which is meant.
fn check_for_word(alphabet: &Alphabet, file: &str, board: &Board) -> Result<()> {
    let Some(word) = spell(alphabet, file) else {
        return Ok(());
    };
    let advice = format!("write ./{file} for the file, or {NAMELESS}={file} for the word");
    if board.trace(Word::new(&word)?)?.is_some() {
        return Err(usage_error(format!(
            "{file} is both a file and on the board: {advice}"
        )));
    }
    report::remark(format_args!("{file} is read as a file; {advice}"));
    Ok(())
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

/// After `NAME=`, a word is a word even if some file has its name.
fn is_path(text: &str) -> bool {
    text.contains(['.', '/', '\\']) && is_meant_as_file(text.as_ref())
}

fn read(path: &Path, encoding: Option<Encoding>) -> Result<Vec<String>> {
    let text = read_text(path, encoding, LONGEST_SHEET, "a player's sheet");
    let text = text.with_context(|| format!("cannot use {}", path.display()))?;
    Ok(words_in(&text).collect())
}
