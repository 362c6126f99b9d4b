//! Goes through the entries in a list's chosen rows and columns.

use wordhoard_core::alphabet::Language::German;

use super::{
    ListError, column::Survey, cut, entry::*, evidence::Reader, lines, remark::*, source,
    spelling::*, table::*,
};

/// Takes an entry, whether its list's names are unwanted, and a way to find its clue.
pub(super) trait Keep: FnMut(&str, bool, &dyn Fn() -> Option<String>, &mut Remark) {}
impl<F: FnMut(&str, bool, &dyn Fn() -> Option<String>, &mut Remark)> Keep for F {}

pub(super) fn table_of(
    text: &str,
    reader: &Reader<'_>,
    remark: &mut Remark,
) -> Result<Table, ListError> {
    let data = source::table(text, reader)?;
    Ok(data.unwrap_or_else(|| cut::table(lines::tidy(text, remark), reader)))
}

/// Offers each entry to `keep`, which notes what becomes of it.
pub(super) fn gather(
    tables: &[Table],
    reader: &Reader<'_>,
    remark: &mut Remark,
    mut keep: impl Keep,
) -> Result<(), ListError> {
    let sheets = Vec::from_iter((0..).zip(tables).filter(|(_, t)| !t.text.is_empty()));
    if sheets.len() > 1 {
        remark
            .assumptions
            .insert("it has several sheets, and each was read".into());
    }
    let outcomes = sheets.into_iter().map(|(sheet, table)| {
        remark.place.0 = sheet;
        gather_sheet(table, reader, remark, &mut keep)
    });
    // It is enough for one sheet to have the column that was asked for.
    outcomes.reduce(Result::or).unwrap_or(Ok(()))
}

fn gather_sheet(
    table: &Table,
    reader: &Reader<'_>,
    remark: &mut Remark,
    keep: &mut impl Keep,
) -> Result<(), ListError> {
    let (survey, options) = (Survey::of(table, reader), reader.options);
    let column = match options.column.as_deref() {
        Some("all") => None,
        Some(wanted) => Some(survey.find(wanted)?),
        None => survey.guess(reader, remark),
    };
    let mut tests = Vec::new();
    for (name, wanted) in options.conditions.iter().filter(|c| !table.met.contains(c)) {
        let at = survey.find(name)?;
        let is_merged = !wanted.is_empty() && survey.is_merged(at, column, remark);
        tests.push((at, wanted, is_merged, false));
    }
    // Where nothing names the column, a row of one cell is a word too.
    let is_guess = options.column.is_none() && survey.names.is_empty();
    let entries = |row| {
        let at = column.filter(|_| !is_guess || str::contains(row, '\t'));
        let (skip, take) = at.map_or((0, usize::MAX), |at| (at, 1));
        let cells = str::split(row, '\t').skip(skip).take(take);
        cells.flat_map(|cell| entries(cell, column.is_none(), reader))
    };
    let sampled = sample(&table.text).split_off(survey.headings);
    let sampled = sampled.into_iter().flat_map(entries);
    let case = |entry: &str| {
        case_of(reader.without_article(entry)).filter(|_| reader.word_of(entry).is_some())
    };
    // In German, a capital marks any noun.
    let keeps_names = options.keep_names || reader.language() == Some(German);
    let drops_names = !keeps_names && most(sampled.filter_map(|e| case(&e)), |c| c == Case::Lower);
    let clues = column.and_then(|at| survey.clues(at, reader));
    let mut headings = 0..survey.headings;
    for_each_line(&table.text, |line, row, is_bare| {
        remark.place.1 = line;
        if headings.next().is_some() {
            return remark.note(Reason::Heading, row);
        }
        for (at, wanted, is_merged, is_met) in &mut tests {
            let cell = row.split('\t').nth(*at).unwrap_or("");
            if !*is_merged || !cell.trim().is_empty() {
                *is_met = is_same(cell, wanted);
            }
        }
        if tests.iter().any(|&(.., is_met)| !is_met) {
            return remark.note(Reason::OtherRow, row);
        }
        let clue = || table.prose(row, clues?, survey.names.len());
        let mut add = |entry: &str| keep(entry, drops_names, &clue, remark);
        if is_bare && column.unwrap_or(0) == 0 {
            return add(row);
        }
        let count = entries(row).map(|entry| add(&entry)).count();
        if count == 0 && table.fields.is_empty() && row.split('\t').map(trim).any(is_word) {
            remark.note(Reason::OtherColumn, row);
        }
    });
    Ok(())
}
