//! Chooses the words among a table's cells.

use std::collections::HashSet;

use super::{
    entry::{Case, Reason, case_of, has_letters, is_same_word, is_word, most},
    error::ListError,
    header::{self, is_called, names_words},
    options::ReadOptions,
    remark::{Remark, quoted},
    table::{Row, Table, column, variety},
};

/// Where a table's words are.
pub(super) struct Choice<'a> {
    /// The rows below any header.
    pub(super) body: &'a str,
    /// `None` is all of them.
    pub(super) column: Option<usize>,
    /// Whether neither a header nor the user named it, so that a row of one cell is a word too.
    pub(super) is_guess: bool,
    pub(super) clues: Option<usize>,
    /// The column that each condition tests.
    pub(super) tested: Vec<usize>,
}

/// What a sample of a table's rows shows of its columns.
struct Survey<'a> {
    names: Row<'a>,
    rows: Vec<Row<'a>>,
    variety: Vec<usize>,
}

pub(super) fn choose<'a>(
    table: &'a Table,
    options: &ReadOptions,
    remark: &mut Remark,
) -> Result<Choice<'a>, ListError> {
    let wanted = options.column.as_deref();
    let tested = options.conditions.iter().map(|(name, _)| name.as_str());
    let (mut rows, mut body) = (table.sample(), table.text.as_str());
    let mut names = Vec::from_iter(table.fields.iter().map(String::as_str));
    let header = header::find(&rows, wanted.or(tested.clone().next()), table.is_spaced)
        .filter(|_| names.is_empty());
    for row in rows.drain(..header.map_or(0, |at| at + 1)) {
        remark.leave_out(Reason::Heading, &row.join(" "));
        (names, body) = (row, body.split_once('\n').map_or("", |(_, rest)| rest));
    }
    let mut variety = variety(&rows);
    variety.resize(variety.len().max(names.len()), 0);
    let is_guess = wanted.is_none() && names.is_empty();
    let survey = Survey {
        names,
        rows,
        variety,
    };
    let column = match wanted {
        Some("all") => None,
        Some(wanted) => Some(survey.find(wanted)?),
        None => survey.guess(table, remark),
    };
    let others = || (0..survey.variety.len()).filter(|&at| column.is_some_and(|own| own != at));
    let is_prose = |&at: &usize| most(super::table::column(&survey.rows, at), |c| c.contains(' '));
    let named = others().find(|&at| header::CLUES.is_match(survey.name(at)));
    Ok(Choice {
        clues: named.or(others().find(is_prose)),
        tested: Result::from_iter(tested.map(|name| survey.find(name)))?,
        body,
        column,
        is_guess,
    })
}

impl Survey<'_> {
    fn find(&self, wanted: &str) -> Result<usize, ListError> {
        let all = || 0..self.variety.len();
        let numbered = all().find(|at| wanted.parse() == Ok(at + 1));
        let found = numbered.or(self.best(|name| is_called(name, Some(wanted))));
        let known = Vec::from_iter(all().take(30).map(|at| self.label(at)));
        found.ok_or(ListError::NoColumn(wanted.into(), known.join(", ")))
    }

    /// The column of words, or `None` if they all are. The remark says if that was in doubt.
    fn guess(&self, table: &Table, remark: &mut Remark) -> Option<usize> {
        let (variety, is_json) = (&self.variety, !table.fields.is_empty());
        let is_plural = |at| self.name(at).ends_with(['s', 'S']);
        // In JSON, "word" may be just one of a dictionary's keys.
        let is_credible = |&at: &usize| !is_json || variety[at] > 0 || is_plural(at);
        let named = self.best(names_words).filter(is_credible);
        let chosen = named.or(self.best(|_| true))?;
        let is_grid = !is_json && is_grid(&self.rows, self.names.is_empty());
        let takes_all = is_grid && named.is_none();
        // "Word" settles it, but "words" may be one group among others.
        let is_outranked = |at: usize| match self.name(at) {
            "key" => named.is_some(),
            name => named.is_some() && !is_grid && !is_plural(chosen) && !names_words(name),
        };
        let is_large = |at| variety[at] * if is_outranked(at) { 1 } else { 4 } > variety[chosen];
        let is_rival = |&at: &usize| is_large(at) && self.is_rival(at, chosen, table.is_spaced);
        let doubt = match (0..variety.len()).find(is_rival) {
            _ if takes_all && self.rows.len() + self.names.len() == 1 => return None,
            _ if takes_all => "every word on each line was read".into(),
            Some(rival) => {
                let [chosen, rival] = [chosen, rival].map(|at| self.label(at));
                format!("column {chosen} was read, but {rival} has words too")
            }
            None => return Some(chosen),
        };
        let option = remark.names.column;
        remark.assumption = Some(format!("{doubt} (choose with {option}NAME|NUMBER|all)"));
        (!takes_all).then_some(chosen)
    }

    /// Among the columns whose names pass `test`, the first that is nearly as varied as any.
    fn best(&self, test: impl Fn(&str) -> bool) -> Option<usize> {
        let among = || (0..self.variety.len()).filter(|&at| test(self.name(at)));
        let most = among().map(|at| self.variety[at]).max()?;
        among().find(|&at| 3 * self.variety[at] > 2 * most || most == 0)
    }

    /// Whether the column `at` could as well be the words as `chosen`.
    fn is_rival(&self, at: usize, chosen: usize, is_spaced: bool) -> bool {
        let is_prose = |row: &Row<'_>| row.iter().any(|cell| has_letters(cell) && !is_word(cell));
        let repeats = |row: &Row<'_>| row.get(chosen).is_some_and(|c| is_same_word(c, row[at]));
        let filled = self.rows.iter().filter(|row| row.len() > at);
        let is_varied = 2 * self.variety[at] > column(&self.rows, at).count();
        at != chosen && is_varied && !most(filled, |row| is_spaced && is_prose(row) || repeats(row))
    }

    fn name(&self, at: usize) -> &str {
        self.names.get(at).unwrap_or(&"")
    }

    fn label(&self, at: usize) -> String {
        let name = self.names.get(at).copied();
        let name = name.or(column(&self.rows, at).next()).unwrap_or("");
        format!("{} {}", at + 1, quoted(name))
    }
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
        let is_repeat = |cell: &&&str| test(cell) && !seen.insert(cell.to_string());
        later.iter().filter(is_repeat).count()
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
