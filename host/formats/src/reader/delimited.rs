//! Parts a text's lines into cells, at the separator that most of them use.

use std::cmp::Reverse;

use super::{
    entry::{is_word, most},
    header::names_words,
    lines::tidy,
    remark::Remark,
    table::{Table, sample, variety},
};

/// Those less likely to occur inside a cell come first. A single byte is read as in CSV. The rest
/// leave no empty cells, and two are special: a run of tabs, and a line's last space.
const SEPARATORS: [&str; 14] = [
    "\t", TABS, "|", ";", ",", "=", ":", " - ", "–", "—", "/", "  ", " ", LAST_SPACE,
];
const TABS: &str = "\t+";
const LAST_SPACE: &str = " $";

pub(super) fn table(text: &str, remark: &mut Remark) -> Table {
    let mut text = tidy(text, remark);
    match separator(&sample(&text).join("\n")) {
        Some(separator) => return split(&text, separator),
        None if text.contains('\t') => text = text.replace('\t', " "),
        None => {}
    }
    Table {
        text,
        ..Table::default()
    }
}

/// `None` if most lines are one entry.
fn separator(lines: &str) -> Option<&'static str> {
    let mut trials = Vec::new();
    for separator in SEPARATORS {
        let is_present = separator == " " || lines.contains(separator.trim_end_matches(['+', '$']));
        let table = split(if is_present { lines } else { "" }, separator);
        let rows = table.sample();
        // A line of three counts a little more, as it may have a heading of one word above it.
        if rows
            .iter()
            .map(|row| [0, -9, 9, 10][row.len().min(3)])
            .sum::<isize>()
            > 0
        {
            let names = rows.iter().take(3).filter(|row| row.len() > 1).flatten();
            let is_named = !table.is_spaced && names.copied().any(names_words);
            // Definitions have these too.
            let is_prose = ",;".contains(separator) && lines.contains(&format!("{separator} "));
            let is_weak = is_prose && !lines.contains('"') && !most(rows.concat(), is_word)
                || separator == "/";
            let variety = variety(&rows);
            let peak = variety.iter().copied().max()?;
            trials.push((
                separator,
                is_named,
                is_weak,
                table.is_spaced,
                variety[0],
                peak,
            ));
        }
    }
    let most = trials.iter().map(|&(.., peak)| peak).max()?;
    let aligned = trials
        .iter()
        .find(|trial| trial.0 == TABS)
        .map_or(0, |&(.., peak)| peak);
    let best =
        trials
            .into_iter()
            .min_by_key(
                |&(separator, is_named, is_weak, is_spaced, first, peak)| match () {
                    () if is_named => (0, Reverse(0)),
                    () if separator == "\t" && peak < aligned => (5, Reverse(0)),
                    () if 3 * first > 2 * most => (if is_spaced { 3 } else { 1 }, Reverse(0)),
                    () if 2 * peak > most && !is_weak && !is_spaced => (2, Reverse(0)),
                    () => (4, Reverse(peak)),
                },
            );
    best.map(|(separator, ..)| separator)
}

fn split(text: &str, separator: &str) -> Table {
    let is_spaced = matches!(separator, " " | LAST_SPACE);
    let mut table = Table {
        is_spaced,
        ..Table::default()
    };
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
    format
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let mut reader = format.from_reader(text.as_bytes());
    let (mut table, mut record, mut start) = (Table::default(), csv::StringRecord::new(), 0);
    // Text in memory, with rows of any length, has no errors to give.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let raw = &text[std::mem::replace(&mut start, end)..end];
        // A stray quote must not swallow the lines below it.
        let mut long = record.iter().filter(|cell| cell.contains('\n'));
        match long
            .next()
            .is_none_or(|cell| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\""))))
        {
            true => table.push(record.iter()),
            false => raw
                .lines()
                .for_each(|line| table.push(line.split(delimiter as char))),
        }
    }
    table
}
