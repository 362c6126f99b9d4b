//! Tries each way to part a text's lines into cells, and keeps the one that gives the best words.

use hashbrown::HashSet;

use super::{column::*, entry::*, evidence::Reader, header::*, spelling::*, table::*};

/// Those less likely to occur inside a cell come first, and win a tie. A single byte is read as in
/// CSV. The rest leave no empty cells, and two are special: a run of tabs, and a line's last space.
const SEPARATORS: [&str; 22] = [
    "\t", "\t+", "|", ";", ",", "=", ":", " - ", "–", "—", "：", "，", "#", "..", "~", "//", " / ",
    "/", "\u{3000}", "  ", " ", " $",
];

pub(super) fn table(text: String, reader: &Reader<'_>) -> Table {
    let lines = sample(&text).join("\n") + "\n";
    let is_present = |mark: &&str| lines.contains(mark.trim_end_matches(['+', '$']));
    let joins = reader.options.column.is_none() && has_phrases(&lines, reader);
    let marks = SEPARATORS.into_iter().filter(is_present);
    let marks = marks.filter(|mark| !(joins && matches!(*mark, " " | " $")));
    let cuts = marks.filter_map(|mark| Some((merit(&lines, mark, reader)?, mark)));
    let mut table = Table::default();
    match cuts.rev().max_by_key(|&(merit, _)| merit) {
        Some((_, separator)) => table = split(&text, separator),
        None if text.contains('\t') => table.text = text.replace('\t', " "),
        None => table.text = text,
    }
    table
}

/// Whether spaces join the words of phrases, and so part nothing.
fn has_phrases(lines: &str, reader: &Reader<'_>) -> bool {
    let items = lines.split(['\n', ',', ';']).map(trim);
    let items = Vec::from_iter(items.filter(|item| item.contains(' ')));
    let rows = Vec::from_iter(lines.lines().map(|line| line.split_whitespace().collect()));
    let is_run = is_grid(&rows, true, reader) && !lines.contains(',');
    let is_run = is_run && (!reader.is_lesson || most(&rows, |row: &Row<'_>| row.len() > 2));
    // In `cat noun`, different words share a few labels.
    let starts = HashSet::<_>::from_iter(items.iter().map(|item| item.split(' ').next()));
    let ends = HashSet::<_>::from_iter(items.iter().map(|item| item.rsplit(' ').next()));
    let is_labelled = starts.len() == items.len() && 2 * ends.len() <= items.len();
    !is_run && !is_labelled && most(items, |item| reader.is_phrase(item))
}

/// The worth of the words that `separator` gives, or `None` if it does not part most lines.
fn merit(lines: &str, separator: &'static str, reader: &Reader<'_>) -> Option<usize> {
    let table = split(lines, separator);
    let survey = Survey::of(&table, reader);
    let (names, rows, chosen) = (&survey.names, &survey.rows, survey.best(|_| true)?);
    // A line of three counts a little more, as it may have a heading of one word above it.
    let vote = |row: &Row<'_>| [0, -9, 9, 10][row.len().min(3)];
    // A lesson would take a word and its clue for a phrase, so one such line is enough.
    let is_sure = reader.is_lesson && ["\t+", "=", ":", " - ", "–", "—"].contains(&separator);
    (is_sure || rows.iter().map(vote).sum::<isize>() + vote(names) > 0).then_some(())?;
    let is_named = names
        .iter()
        .any(|n| names_words(n) || is_asked_for(n, reader.options));
    let is_prose = ",;".contains(separator) && lines.contains(&format!("{separator} "));
    let is_prose = is_prose && !lines.contains('"') || table.is_spaced();
    let is_first = most(rows, |row| !row.iter().take(chosen).any(|c| has_letters(c)));
    // A cut is trusted less for leaving text unexplained before its words.
    let trust = match separator {
        _ if is_named && names.len() > 1 && !table.is_spaced() => return Some(usize::MAX),
        // Known words on both sides of a slash are forms of one entry.
        "/" if survey.worths.iter().take(2).all(|w| 2 * w > 3 * rows.len()) => return None,
        " " if is_first || is_grid(rows, true, reader) => 3,
        " " | " $" => (2 * survey.worths[chosen] > rows.len()).then_some(2)?,
        _ if most(column(rows, chosen), |cell| without_note(cell) != cell) => return None,
        _ if is_first => 5,
        _ => 2 - usize::from(is_prose && rows.len() > 2 || separator == "/"),
    };
    // A phrase before a true separator is a whole entry, which spaces would cut to its first word.
    let phrases = column(rows, 0).filter_map(|cell| cell.split_once(' '));
    let phrases = phrases.filter(|(start, _)| !is_prose && case_of(start) != Some(Case::Upper));
    let is_known = |end: &&str| end.split(' ').any(|word| reader.is_known(word));
    let ends = HashSet::<_>::from_iter(phrases.map(|(_, end)| end).filter(is_known));
    Some(trust * survey.worths[chosen] + 4 * ends.len())
}

fn split(text: &str, separator: &'static str) -> Table {
    let mut table = Table::default();
    table.separator = separator;
    if let (&[delimiter], false) = (separator.as_bytes(), table.is_spaced()) {
        return csv(table, text, delimiter);
    }
    for (row, line) in text.lines().enumerate() {
        let cells = line.split(separator.trim_end_matches('+'));
        match separator {
            " " => table.push(row, line.split_whitespace()),
            " $" => table.push(row, line.trim().rsplitn(2, ' ')),
            _ => table.push(row, cells.filter(|cell| !cell.trim().is_empty())),
        }
    }
    table
}

fn csv(mut table: Table, text: &str, delimiter: u8) -> Table {
    let mut format = csv::ReaderBuilder::new();
    format.has_headers(false).flexible(true);
    let mut reader = format.delimiter(delimiter).from_reader(text.as_bytes());
    let (mut record, mut start) = (csv::StringRecord::new(), csv::Position::new());
    // Text in memory, with rows of any length, has no errors to give.
    while reader.read_record(&mut record).unwrap_or(false) {
        let raw = &text[start.byte() as usize..reader.position().byte() as usize];
        let mut lines = (start.line() as usize - 1..).zip(raw.lines());
        // A stray quote must not swallow the lines below it.
        let is_closed = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        let long_cell = record.iter().find(|cell| cell.contains('\n'));
        if !long_cell.is_none_or(is_closed) {
            lines.for_each(|(row, line)| table.push(row, line.split(char::from(delimiter))));
        } else if let Some((row, _)) = lines.find(|(_, line)| !line.is_empty()) {
            table.push(row, record.iter());
        }
        start = reader.position().clone();
    }
    table
}
