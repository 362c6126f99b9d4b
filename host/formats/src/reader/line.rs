//! Lines, and the cells within them.

use super::entry::is_invisible;

/// How many cells of a line are looked at while judging.
pub(super) const MOST_CELLS: usize = 200;

/// Splits on any line end. Each line comes with all that follows it.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        let next = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
        (!std::mem::replace(&mut text, next).is_empty()).then_some((line, next))
    })
}

/// A line without its comment; `None` if it is blank, a rule, or only a comment.
pub(super) fn content(line: &str) -> Option<&str> {
    if !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Some(line);
    }
    let start = trim(line);
    let is_comment = ["#", "//", "%", "; ", ";;", "--", "=="]
        .iter()
        .any(|mark| start.starts_with(mark));
    // A spreadsheet may call its first column "#".
    let is_header = ["#,", "#;", "#\t"]
        .iter()
        .any(|mark| start.starts_with(mark));
    let comment = [" #", "\t#", " //"]
        .iter()
        .filter_map(|mark| line.find(mark))
        .min();
    let line = &line[..comment.unwrap_or(line.len())];
    ((is_header || !is_comment) && line.contains(char::is_alphanumeric)).then_some(line)
}

/// The lines that have any content.
pub(super) fn contents(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter_map(|(line, _)| content(line))
}

/// Takes off surrounding spaces, and the quotes and brackets of CSV or JSON.
pub(super) fn trim(cell: &str) -> &str {
    let is_padding = |c: char| {
        !c.is_ascii_alphabetic()
            && (c.is_whitespace()
                || is_invisible(c)
                || matches!(c, '"' | '“' | '”' | '[' | ']' | '{' | '}'))
    };
    let cell = cell.trim_matches(is_padding);
    let unquoted = cell
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''));
    unquoted.unwrap_or(cell)
}

/// What stands between the cells of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Mark(&'static str),
    Spaces,
}

impl Separator {
    /// Those less likely to occur inside a cell come first.
    pub(super) const ALL: [Self; 12] = [
        Self::Mark("\t"),
        Self::Mark("|"),
        Self::Mark(";"),
        Self::Mark(","),
        Self::Mark("="),
        Self::Mark(":"),
        Self::Mark(" - "),
        Self::Mark("–"),
        Self::Mark("—"),
        Self::Mark("/"),
        Self::Mark("  "),
        Self::Spaces,
    ];

    /// The trimmed cells. A mark inside a quoted cell separates nothing.
    pub(super) fn split(self, line: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(line);
        let cells = std::iter::from_fn(move || {
            let (cell, after) = self.split_first(rest?);
            rest = after;
            Some(trim(cell))
        });
        // Runs of blanks only line things up, but an empty cell between commas is a column.
        let keeps_empty = matches!(self, Self::Mark(mark) if !mark.trim().is_empty());
        cells.filter(move |cell| keeps_empty || !cell.is_empty())
    }

    fn split_first(self, text: &str) -> (&str, Option<&str>) {
        let found = match self {
            Self::Spaces => text.split_once(char::is_whitespace),
            Self::Mark(mark) => {
                let quoted = text
                    .strip_prefix('"')
                    .map_or(0, |inside| closing_quote(inside) + 1);
                let at = text[quoted..].find(mark).map(|at| quoted + at);
                at.map(|at| (&text[..at], &text[at + mark.len()..]))
            }
        };
        found.map_or((text, None), |(cell, rest)| (cell, Some(rest)))
    }
}

/// Where a quoted cell ends, passing over doubled quotes; 0 if it never does.
fn closing_quote(inside: &str) -> usize {
    let mut from = 0;
    while let Some(at) = inside[from..].find('"').map(|at| from + at) {
        if !inside[at + 1..].starts_with('"') {
            return at;
        }
        from = at + 2;
    }
    0
}
