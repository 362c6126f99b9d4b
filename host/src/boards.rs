//! Boards from arguments and files. To what the core reads, it adds JSON and rarer accents.

use std::{ffi::OsString, path::Path};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use wordhoard_core::{alphabet::Alphabet, boggle::Board};
use wordhoard_formats::{reader::spell, text::Encoding};

use crate::{input::read_text, report};

/// Far more than any way of writing a board takes.
const LONGEST_FILE: u64 = 64 << 10;

/// A board given as one argument, or unquoted as several.
pub(crate) fn from_arguments(alphabet: &Alphabet, arguments: &[OsString]) -> Result<Board> {
    let text = arguments.join(" ".as_ref());
    // `board.txt` is also nine cells, with a hole.
    let is_file = Path::new(&text).extension().is_some() && Path::new(&text).is_file();
    ensure!(
        !is_file,
        "{} is a file, not a board: `solve --file` reads one",
        text.display()
    );
    parse(alphabet, &text.to_string_lossy()).context("cannot read the board")
}

pub(crate) fn from_file(
    alphabet: &Alphabet,
    path: &Path,
    encoding: Option<Encoding>,
) -> Result<Board> {
    let read = || {
        let text = read_text(path, encoding, LONGEST_FILE, "a board")?;
        let (board, lines) = (parse(alphabet, &text), count_boards(alphabet, &text));
        let advice = format!("to score its {lines} lines as a board each, use `wordhoard score`");
        match board {
            _ if lines < 2 => board,
            Ok(board) => {
                let (path, size) = (path.display(), board.size());
                report::remark(format_args!("{path} is read as one {size} board; {advice}"));
                Ok(board)
            }
            Err(error) => bail!("{error:#}; {advice}"),
        }
    };
    read().with_context(|| format!("cannot use {}", path.display()))
}

pub(crate) fn parse(alphabet: &Alphabet, text: &str) -> Result<Board> {
    let text = text.trim_start_matches('\u{feff}');
    let after_bracket = text.trim_start().strip_prefix('[').map(str::trim_start);
    let simple = match after_bracket.is_some_and(|rest| rest.starts_with(['[', '"', '\''])) {
        true => simplify(alphabet, &from_json(alphabet, text)?),
        false => simplify(alphabet, text),
    };
    Ok(Board::parse_in(alphabet, simple.as_bytes())?)
}

/// How many lines there are, if each is by itself a board of 3×3 or more.
fn count_boards(alphabet: &Alphabet, text: &str) -> usize {
    let is_board = |line: &str| parse(alphabet, line).is_ok_and(|board| board.size().cells() >= 9);
    let lines = text
        .split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty());
    // The rows of a 9×9 board are each nine cells, and so a board of 3×3.
    let is_square =
        parse(alphabet, text).is_ok_and(|board| board.size().rows() == board.size().columns());
    match !is_square && lines.clone().all(is_board) {
        true => lines.count(),
        false => 0,
    }
}

/// Folds each letter as a list would, and makes any kind of space a plain one.
fn simplify(alphabet: &Alphabet, text: &str) -> String {
    let simplest = |c: char| match c {
        _ if c.is_ascii() => c,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if c.is_whitespace() => ' ',
        _ if !alphabet.is_english() => c,
        // A letter such as `ß` is left for the core, which keeps its two letters in one cell.
        _ => match spell(alphabet, c.encode_utf8(&mut [0; 4])).as_deref() {
            Some(&[letter]) => letter.into(),
            _ => c,
        },
    };
    text.chars().map(simplest).collect()
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a row must be a string, or an array of strings")]
enum JsonRow {
    Run(String),
    Cells(Vec<Option<String>>),
}

/// Rewrites an array of rows in the usual way.
fn from_json(alphabet: &Alphabet, text: &str) -> Result<String> {
    // Single quotes are how Python and JavaScript print the same thing.
    let rows: Vec<JsonRow> = serde_json::from_str(&text.replace('\'', "\""))
        .context("it is not a JSON array of rows")?;
    let is_flat = rows
        .iter()
        .all(|row| matches!(row, JsonRow::Run(run) if is_one_cell(run)));
    let is_spaced_out = rows
        .iter()
        .all(|row| matches!(row, JsonRow::Run(run) if is_spaced_out(run)));
    let mut written = String::new();
    for (number, row) in (1..).zip(&rows) {
        let cells = match row {
            JsonRow::Run(run) if is_spaced_out || run.contains([',', ';', '\t']) => run.clone(),
            JsonRow::Run(run) => run.replace(|c: char| c.is_whitespace() && !c.is_control(), "."),
            JsonRow::Cells(cells) => cells.iter().map(|cell| json_cell(alphabet, cell)).collect(),
        };
        ensure!(!cells.trim().is_empty(), "row {number} has no cells");
        written += &cells;
        written.push(if is_flat { ' ' } else { '/' });
    }
    Ok(written)
}

fn is_one_cell(text: &str) -> bool {
    text.chars().count() == 1 || text.eq_ignore_ascii_case("qu")
}

/// Whether a row is written as `Th e r`. If all are, holes would cut every column off.
fn is_spaced_out(row: &str) -> bool {
    let is_tile = |cell: &str| match cell.as_bytes() {
        [b'[', .., b']'] | [b'A'..=b'Z', b'a'..=b'z'] | [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z'] => {
            true
        }
        _ => is_one_cell(cell),
    };
    row.contains(' ') && row.split(' ').all(is_tile)
}

fn json_cell(alphabet: &Alphabet, cell: &Option<String>) -> String {
    let cell = cell.as_deref().unwrap_or_default().trim();
    match cell {
        "" | "." | "#" | "_" => ".".into(),
        "q" | "Q" if alphabet.language().is_some() => "[qu]".into(),
        _ => format!("[{}]", cell.replace(['[', ']'], "")),
    }
}
