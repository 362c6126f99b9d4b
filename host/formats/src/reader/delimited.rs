//! Parts a text's lines into cells, at the separator that most of them use.

use super::{
    entry::{is_word, most},
    header::names_words,
    lines::tidy,
    remark::Remark,
    table::{Row, Table, sample, variety},
};

/// Those less likely to occur inside a cell come first. A single byte is read as in CSV. The rest
/// leave no empty cells, and two are special: a run of tabs, and a line's last space.
const SEPARATORS: [&str; 14] = [
    "\t", TABS, "|", ";", ",", "=", ":", " - ", "–", "—", "/", "  ", " ", LAST_SPACE,
];
const TABS: &str = "\t+";
const LAST_SPACE: &str = " $";

pub(super) fn table(text: &str, remark: &mut Remark) -> Table {
    let mut table = Table::default();
    table.text = tidy(text, remark);
    match separator(&sample(&table.text).join("\n")) {
        Some(separator) => return split(&table.text, separator),
        None if table.text.contains('\t') => table.text = table.text.replace('\t', " "),
        None => {}
    }
    table
}

/// What comes of splitting some lines at one separator.
struct Split {
    separator: &'static str,
    /// Whether it shows a header that names a column of words.
    is_named: bool,
    /// Whether it could just be punctuation within definitions.
    is_weak: bool,
    /// How many different words the first column has, and the best.
    first: usize,
    peak: usize,
}

/// `None` if most lines are one entry.
fn separator(lines: &str) -> Option<&'static str> {
    let splits = Vec::from_iter(SEPARATORS.iter().filter_map(|mark| try_out(lines, mark)));
    let most = splits.iter().map(|split| split.peak).max()?;
    let aligned = splits.iter().find(|split| split.separator == TABS);
    let rank = |split: &&Split| match split.separator {
        _ if split.is_named => 0,
        "\t" if aligned.is_some_and(|aligned| aligned.peak > split.peak) => usize::MAX,
        " " | LAST_SPACE if 3 * split.first > 2 * most => 3,
        _ if 3 * split.first > 2 * most => 1,
        _ if 2 * split.peak > most && !split.is_weak => 2,
        _ => 4 + most - split.peak,
    };
    splits.iter().min_by_key(rank).map(|split| split.separator)
}

/// `None` if the separator does not split most lines.
fn try_out(lines: &str, separator: &'static str) -> Option<Split> {
    let is_present = separator == " " || lines.contains(separator.trim_end_matches(['+', '$']));
    let table = is_present.then(|| split(lines, separator))?;
    let rows = table.sample();
    // A line of three counts a little more, as it may have a heading of one word above it.
    let vote = |row: &Row<'_>| [0, -9, 9, 10][row.len().min(3)];
    let variety = (rows.iter().map(vote).sum::<isize>() > 0).then(|| variety(&rows))?;
    let mut names = rows.iter().take(3).filter(|row| row.len() > 1).flatten();
    let is_prose = ",;".contains(separator) && lines.contains(&format!("{separator} "));
    let is_prose = is_prose && !lines.contains('"') && !most(rows.concat(), is_word);
    Some(Split {
        separator,
        is_named: !table.is_spaced && names.any(|name| names_words(name)),
        is_weak: is_prose || table.is_spaced || separator == "/",
        first: variety[0],
        peak: variety.into_iter().max()?,
    })
}

fn split(text: &str, separator: &str) -> Table {
    let mut table = Table::default();
    table.is_spaced = matches!(separator, " " | LAST_SPACE);
    for line in text.lines() {
        match (separator, separator.as_bytes()) {
            (" ", _) => table.push(line.split_whitespace()),
            (LAST_SPACE, _) => table.push(line.trim().rsplitn(2, ' ')),
            (_, &[delimiter]) => return csv(text, delimiter),
            _ => {
                let cells = line.split(separator.trim_end_matches('+'));
                table.push(cells.filter(|cell| !cell.trim().is_empty()));
            }
        }
    }
    table
}

fn csv(text: &str, delimiter: u8) -> Table {
    let mut format = csv::ReaderBuilder::new();
    format.has_headers(false).flexible(true);
    let mut reader = format.delimiter(delimiter).from_reader(text.as_bytes());
    let (mut table, mut record, mut start) = (Table::default(), csv::StringRecord::new(), 0);
    // Text in memory, with rows of any length, has no errors to give.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let raw = &text[std::mem::replace(&mut start, end)..end];
        // A stray quote must not swallow the lines below it.
        let is_closed = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        let long_cell = record.iter().find(|cell| cell.contains('\n'));
        if long_cell.is_none_or(is_closed) {
            table.push(record.iter());
        } else {
            let rows = raw.lines().map(|line| line.split(char::from(delimiter)));
            rows.for_each(|row| table.push(row));
        }
    }
    table
}
