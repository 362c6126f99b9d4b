//! Chooses the words among a table's cells.

use std::collections::HashSet;

use super::{
    entry::{Case, Reason, case_of, has_letters, is_same_word, is_word, most},
    error::ListError,
    header::{self, is_called, names_words},
    remark::{Remark, quoted},
    table::{Row, Table, column, variety},
};

/// Where a table's words are.
pub(super) struct Choice<'a> {
    /// The rows below any header.
    pub(super) body: &'a str,
    /// `None` is all of them.
    pub(super) column: Option<usize>,
    /// Whether neither a header nor the user said so.
    pub(super) is_guess: bool,
}

pub(super) fn choose<'a>(
    table: &'a Table,
    wanted: Option<&str>,
    remark: &mut Remark,
) -> Result<Choice<'a>, ListError> {
    let (mut rows, mut body) = (table.sample(), table.text.as_str());
    let mut names = Vec::from_iter(table.fields.iter().map(String::as_str));
    if names.is_empty()
        && let Some(at) = header::find(&rows, wanted, table.is_spaced)
    {
        for row in rows.drain(..=at) {
            remark.leave_out(Reason::Heading, &row.join(" "));
            (names, body) = (row, body.split_once('\n').map_or("", |(_, rest)| rest));
        }
    }
    let mut variety = variety(&rows);
    variety.resize(variety.len().max(names.len()), 0);
    // Among the columns whose names pass, the first that is nearly as varied as any.
    let best = |test: &dyn Fn(&str) -> bool| {
        let among = || (0..variety.len()).filter(|&at| test(names.get(at).unwrap_or(&"")));
        let most = among().map(|at| variety[at]).max()?;
        among().find(|&at| 3 * variety[at] > 2 * most || most == 0)
    };
    let label = |at: usize| {
        let name = names.get(at).copied().or(column(&rows, at).next());
        format!("{} {}", at + 1, quoted(name.unwrap_or("")))
    };
    let column = match wanted {
        Some("all") => None,
        Some(name) => {
            let numbered = (0..variety.len()).find(|at| name.parse() == Ok(at + 1));
            let found = numbered.or(best(&|name| is_called(name, wanted)));
            let known = Vec::from_iter((0..variety.len().min(30)).map(label)).join(", ");
            Some(found.ok_or(ListError::NoColumn(name.into(), known))?)
        }
        None => {
            let (is_json, option) = (!table.fields.is_empty(), remark.names.column);
            let named = best(&names_words).filter(|&at| variety[at] > 0 || !is_json);
            let chosen = named.or(best(&|_| true)).unwrap_or(0);
            let is_grid = !is_json && is_grid(&rows, names.is_empty());
            let takes_all = is_grid && named.is_none();
            // A name settles it, unless the other columns could be more of the same.
            let weight = if named.is_some() && !is_grid { 1 } else { 4 };
            let mut others =
                (0..variety.len()).filter(|&at| weight * variety[at] > variety[chosen]);
            let rival =
                others.find(|&at| is_rival(&rows, chosen, at, variety[at], table.is_spaced));
            let read = match rival {
                _ if takes_all && rows.len() + names.len() == 1 => None,
                _ if takes_all => Some("every word on each line was read".into()),
                Some(at) => Some(format!(
                    "column {} was read, but {} has words too",
                    label(chosen),
                    label(at)
                )),
                None => None,
            };
            if let Some(read) = read {
                remark.assumption = Some(format!("{read} (choose with {option}NAME|NUMBER|all)"));
            }
            (!takes_all).then_some(chosen)
        }
    };
    let is_guess = wanted.is_none() && names.is_empty();
    Ok(Choice {
        body,
        column,
        is_guess,
    })
}

/// Whether the rows are nothing but words of the list, rather than a word and notes on it.
pub(super) fn is_grid(rows: &[Row<'_>], has_no_header: bool) -> bool {
    let mut rows = rows.to_vec();
    for row in &mut rows {
        row.retain(|cell| has_letters(cell));
    }
    if let ([row], true) = (&rows[..], has_no_header) {
        return row.len() > 1 && most(row, |cell| is_word(cell));
    }
    let all = Vec::from_iter(rows.concat().iter().map(|cell| cell.to_lowercase()));
    let in_order = 1 + all.windows(2).filter(|pair| pair[0] < pair[1]).count();
    let are_lists = !most(&rows, |row| row.len() < 3) || 10 * in_order >= 9 * all.len();
    let later = Vec::from_iter(rows.iter().flat_map(|row| row.iter().skip(1).copied()));
    let words = later.iter().filter(|cell| is_word(cell)).count();
    let are_words = 4 * words > 3 * later.len() || 2 * words > 5 * rows.len();
    let repeats = |test: &dyn Fn(&str) -> bool| {
        let mut seen = HashSet::new();
        later
            .iter()
            .filter(|c| test(c) && !seen.insert(**c))
            .count()
    };
    let is_glue = |cell: &str| matches!(cell, "a" | "an" | "the" | "to" | "of");
    let recur = 7 * repeats(&is_word) > words || 10 * repeats(&is_glue) > rows.len();
    let is_upper = |cell| case_of(cell) == Some(Case::Upper);
    let are_definitions = most(&rows, |row| match row[..] {
        [_, next, _, ..] if is_glue(next) => true,
        [word, next, ..] => is_upper(word) && !is_upper(next),
        _ => false,
    });
    are_lists && are_words && !recur && !are_definitions
}

/// Whether the column `at`, with its `variety`, could as well be the words as `chosen`.
fn is_rival(rows: &[Row<'_>], chosen: usize, at: usize, variety: usize, is_spaced: bool) -> bool {
    let is_prose = |row: &Row<'_>| is_spaced && !row.iter().all(|c| is_word(c) || !has_letters(c));
    let repeats = |row: &Row<'_>| row.get(chosen).is_some_and(|c| is_same_word(c, row[at]));
    let filled = rows.iter().filter(|row| row.len() > at);
    let is_varied = 2 * variety > column(rows, at).count();
    at != chosen && is_varied && !most(filled, |row| is_prose(row) || repeats(row))
}
