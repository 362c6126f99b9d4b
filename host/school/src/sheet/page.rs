//! Fills the template, which escapes every value.

use serde::Serialize;
use tinytemplate::TinyTemplate;
use wordhoard_core::{
    alphabet::{Alphabet, Language},
    boggle::{Board, Tile},
    dictionary::blanked_within,
    messages::Message,
};

use super::order::{Entry, Key, Order};

/// The room below the board on Letter, the shorter paper, in points: two columns of this size.
const COLUMN_WIDTH: usize = 240;
const COLUMN_HEIGHT: usize = 290;

#[derive(Serialize)]
struct Document<'a> {
    style: &'a str,
    title: &'a str,
    /// The codes of the instructions' language, and of the words' if that is known.
    language: &'a str,
    words_language: &'a str,
    name: String,
    rules: String,
    has_clues: bool,
    font_size: usize,
    /// Whether the keys are small, so that several fit a page.
    is_gathered: bool,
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

/// A sheet, or its key.
#[derive(Serialize)]
struct Copy {
    is_key: bool,
    /// Its place in the document.
    place: usize,
    /// It has its board's number, as a sheet's label and as a key's.
    label: String,
    heading: String,
    side: usize,
    rows: Vec<Vec<String>>,
    answers: Vec<Answer>,
}

#[derive(Serialize)]
struct Answer {
    number: usize,
    word: String,
    /// What its picture is called.
    label: String,
    /// The column and row of each of its cells, and of the first.
    path: Vec<(usize, usize)>,
    start: (usize, usize),
}

pub(super) fn render(order: &Order<'_>, boards: &[Board]) -> String {
    let entries = order.entries.iter();
    let entries = Vec::from_iter(entries.map(|entry| prompt(order.alphabet, entry)));
    let copies = parts(order, boards.len()).into_iter().enumerate();
    let copies = copies.map(|(place, (board, is_key))| Copy {
        is_key,
        place,
        ..copy(order, board + 1, &boards[board])
    });
    let has_clues = entries.iter().any(|entry| entry.letters.is_some());
    let document = Document {
        style: include_str!("sheet.css"),
        title: order.title,
        language: order.messages.code(),
        words_language: order.alphabet.language().map_or("", Language::code),
        name: say(order, Message::PupilsName),
        rules: say(order, Message::SheetRules(has_clues)),
        has_clues,
        font_size: font_size(&entries),
        is_gathered: order.key == Key::One && boards.len() > 1,
        entries,
        copies: copies.collect(),
    };
    let mut templates = TinyTemplate::new();
    (templates.add_template("sheet", include_str!("sheet.html")))
        .and_then(|()| templates.render("sheet", &document))
        .expect("the template names only the document's fields")
}

/// The board of each part of the document, and whether that part is a key.
fn parts(order: &Order<'_>, boards: usize) -> Vec<(usize, bool)> {
    let sheets = (0..order.copies.get()).map(|copy| (copy % boards, false));
    match order.key {
        Key::None => sheets.collect(),
        Key::One => (sheets.chain((0..boards).map(|board| (board, true)))).collect(),
        Key::Each => sheets.flat_map(|sheet| [sheet, (sheet.0, true)]).collect(),
    }
}

fn prompt(alphabet: &Alphabet, entry: &Entry<'_>) -> Prompt {
    let clue = (entry.clue).map(|clue| blanked_within(alphabet, clue, entry.word).to_string());
    Prompt {
        letters: clue.is_some().then_some(entry.word.len()),
        text: clue.unwrap_or_else(|| entry.spelling.clone()),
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

fn copy(order: &Order<'_>, number: usize, board: &Board) -> Copy {
    let side = board.size().columns();
    let answer = |(number, entry): (usize, &Entry<'_>)| {
        let path = board.trace(entry.word).ok().flatten();
        let path = path.expect("the board was made to hold it");
        let path = Vec::from_iter(path.cells().map(|cell| (cell % side, cell / side)));
        Answer {
            number,
            word: entry.spelling.clone(),
            label: say(order, Message::PathOf(&entry.spelling)),
            start: path[0],
            path,
        }
    };
    let faces = Vec::from_iter(board.tiles().map(|tile| face(order.alphabet, tile)));
    Copy {
        is_key: false,
        place: 0,
        label: say(order, Message::Sheet(number)),
        heading: say(order, Message::AnswersTo(&order.title, number)),
        side,
        rows: faces.chunks(side).map(Vec::from).collect(),
        answers: (1..).zip(order.entries).map(answer).collect(),
    }
}

fn say(order: &Order<'_>, message: Message<'_>) -> String {
    message.in_language(order.messages).to_string()
}

/// A tile as a die shows it: `A`, or `Qu`.
fn face(alphabet: &Alphabet, tile: Tile) -> String {
    let (first, rest) = tile.letters().split_at(tile.letters().len().min(1));
    format!("{}{}", alphabet.show_capitals(first), alphabet.show(rest))
}
