//! The class as CSV.

use super::tally::Class;

/// What makes a formula of a cell that starts with it. Some spreadsheets take the wide forms too.
const SIGNS: &str = "=+-@＝＋－＠";

/// A row for each pupil and word, under `pupil,word,tries,first_try,typed`.
pub fn csv(class: &Class) -> String {
    let mut out = csv::Writer::from_writer(Vec::new());
    let mut write = |row: [&str; 5]| {
        (out.write_record(row.map(inert))).expect("memory takes rows of one length");
    };
    write(["pupil", "word", "tries", "first_try", "typed"]);
    let words = class.words();
    for pupil in class.pupils() {
        for word in &words {
            let tries = pupil.tries(word);
            let first = match tries.first() {
                Some(true) => "right",
                Some(false) => "wrong",
                None => "",
            };
            let count = tries.count().to_string();
            write([&pupil.label, word, &count, first, &tries.typed()]);
        }
    }
    let bytes = out.into_inner().expect("memory needs no flushing");
    String::from_utf8_lossy(&bytes).into()
}

/// `text` with an apostrophe before any sign that could start a cell. In much of Europe a
/// spreadsheet starts one after a semicolon, too.
fn inert(text: &str) -> String {
    let (mut cell, mut is_start) = (String::new(), true);
    for glyph in text.chars() {
        if is_start && SIGNS.contains(glyph) {
            cell.push('\'');
        }
        cell.push(glyph);
        is_start =
            matches!(glyph, ';' | ',') || is_start && (glyph.is_whitespace() || glyph == '"');
    }
    cell
}
