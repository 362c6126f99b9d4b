//! Fills the template, which escapes every value.

use anyhow::{Context, Result};
use serde::Serialize;
use tinytemplate::TinyTemplate;
use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Tile},
    dictionary::blanked,
    word::Word,
};
use wordhoard_formats::word_list::WordList;

/// The room below the board on Letter, the shorter paper, in points: two columns of this size.
const COLUMN_WIDTH: usize = 240;
const COLUMN_HEIGHT: usize = 290;

#[derive(Serialize)]
struct Document<'a> {
    style: &'a str,
    title: &'a str,
    has_clues: bool,
    font_size: usize,
    entries: Vec<Prompt>,
    copies: Vec<Copy>,
}

/// A word as a pupil gets it: its clue, or else itself.
#[derive(Serialize)]
struct Prompt {
    text: String,
    /// How many letters the answer to a clue has.
    letters: Option<usize>,
}

#[derive(Serialize)]
struct Copy {
    number: usize,
    side: usize,
    rows: Vec<Vec<String>>,
    answers: Vec<Answer>,
}

#[derive(Serialize)]
struct Answer {
    number: usize,
    word: String,
    /// The column and row of each of its cells, and of the first.
    path: Vec<(usize, usize)>,
    start: (usize, usize),
}

pub(super) fn render(title: &str, list: &WordList, boards: &[Board]) -> Result<String> {
    let entries = Vec::from_iter(list.iter().map(|word| entry(list, word)));
    let copies = (1..)
        .zip(boards)
        .map(|(number, board)| copy(list, number, board));
    let document = Document {
        style: include_str!("sheet.css"),
        title,
        has_clues: entries.iter().any(|entry| entry.letters.is_some()),
        font_size: font_size(&entries),
        entries,
        copies: copies.collect::<Result<_>>()?,
    };
    let mut templates = TinyTemplate::new();
    templates.add_template("sheet", include_str!("sheet.html"))?;
    Ok(templates.render("sheet", &document)?)
}

fn spelling(list: &WordList, word: Word<'_>) -> String {
    list.spelling(word)
        .map_or_else(|| list.text(word).into(), String::from)
}

fn entry(list: &WordList, word: Word<'_>) -> Prompt {
    let clue = list
        .clue(word)
        .map(|clue| blanked(list.alphabet(), clue, word).to_string());
    Prompt {
        letters: clue.is_some().then_some(word.len()),
        text: clue.unwrap_or_else(|| spelling(list, word)),
    }
}

/// The largest type in which the clues should stay on the board's page.
fn font_size(entries: &[Prompt]) -> usize {
    let fits = |&size: &usize| {
        // A letter is about half as wide as the type is high, and an answer takes twenty-four.
        let lines =
            |entry: &Prompt| ((entry.text.chars().count() + 24) * size / 2).div_ceil(COLUMN_WIDTH);
        let half_lines: usize = entries.iter().map(|entry| 3 * lines(entry) + 1).sum();
        half_lines * size / 2 <= 2 * COLUMN_HEIGHT
    };
    (8..=14).rev().find(fits).unwrap_or(8)
}

fn copy(list: &WordList, number: usize, board: &Board) -> Result<Copy> {
    let side = board.size().columns();
    let answer = |(number, word)| {
        let path = board.trace(word)?.context("a word is not on its board")?;
        let path = Vec::from_iter(path.cells().map(|cell| (cell % side, cell / side)));
        Ok(Answer {
            number,
            word: spelling(list, word),
            start: path[0],
            path,
        })
    };
    let faces = Vec::from_iter(board.tiles().map(|tile| face(list.alphabet(), tile)));
    Ok(Copy {
        number,
        side,
        rows: faces.chunks(side).map(Vec::from).collect(),
        answers: (1..).zip(list.iter()).map(answer).collect::<Result<_>>()?,
    })
}

/// A tile as a die shows it: `A`, or `Qu`.
fn face(alphabet: &Alphabet, tile: Tile) -> String {
    let (first, rest) = tile.letters().split_at(tile.letters().len().min(1));
    format!("{}{}", alphabet.show_capitals(first), alphabet.show(rest))
}
