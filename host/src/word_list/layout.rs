//! Judges where a file keeps its words, by what most of its lines do.

use std::collections::HashSet;

use super::{
    Remark,
    entry::{Case, Reason, case_of},
    line::{Separator, content, lines, trim},
};

/// About how many lines, spread evenly through the file, decide its layout.
const SAMPLE: usize = 1000;
/// Files up to this many bytes are judged by every line.
const SMALL_FILE: usize = 32 << 10;
/// How many cells of a line are looked at while judging.
const MOST_CELLS: usize = 200;
const MOST_HEADING_LINES: usize = 10;
/// What spreadsheets call a column of words.
const WORD_HEADERS: [&str; 9] = [
    "word", "words", "term", "lemma", "headword", "entry", "wordlist", "token", "spelling",
];

/// How the names of the other columns start.
const NOTE_HEADERS: [&str; 8] = [
    "def", "meaning", "desc", "gloss", "note", "count", "freq", "pos",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// One entry a line.
    Plain,
    /// A hunspell dictionary: a count, then `stem/FLAGS`.
    Stems,
    /// Many entries a line.
    Flowing(Separator),
    /// An entry in this cell of each line; `None` is the last.
    Column(Separator, Option<usize>),
}

pub(super) struct Layout<'a> {
    shape: Shape,
    /// The text below any title or header.
    body: &'a str,
    usual_case: Option<Case>,
}

impl<'a> Layout<'a> {
    pub(super) fn judge(text: &'a str, remark: &mut Remark) -> Self {
        // A title must not outvote a few long lines of words, so it goes first.
        let text = skip_title(text, remark);
        let sample = sample(text);
        let shape = Shape::judge(&sample, remark);
        let mut cases = Vec::new();
        for line in &sample {
            shape.entries(line, &mut |entry| cases.extend(case_of(entry)));
        }
        let is_usual = |case: &Case| is_most(cases.iter().map(|other| other == case));
        let mut layout = Self {
            shape,
            body: text,
            usual_case: [Case::Lower, Case::Upper, Case::Mixed]
                .into_iter()
                .find(is_usual),
        };
        layout.skip_headings(&sample, remark);
        layout
    }

    pub(super) fn is_mostly_lower_case(&self) -> bool {
        self.usual_case == Some(Case::Lower)
    }

    pub(super) fn for_each_entry(&self, mut visit: impl FnMut(&str)) {
        for line in lines(self.body).filter_map(|(line, _)| content(line)) {
            self.shape.entries(line, &mut visit);
        }
    }

    fn skip_headings(&mut self, sample: &[&str], remark: &mut Remark) {
        let is_counted = is_most(sample.iter().map(|line| has_number(line)));
        let leading = lines(self.body).filter_map(|(line, rest)| Some((content(line)?, rest)));
        for (line, rest) in leading.take(MOST_HEADING_LINES.min(sample.len().saturating_sub(1))) {
            let is_header = match self.shape {
                Shape::Stems => is_number(trim(line)),
                Shape::Flowing(_) => false,
                Shape::Plain => self.is_lone_heading(trim(line), rest),
                Shape::Column(separator, _) => {
                    let is_title = is_set_apart(rest) && !self.looks_usual(line);
                    let has_cells = separator.split(line).count() > 1;
                    let lacks_count = is_counted && has_cells && !has_number(line);
                    let is_header_cell = |cell: &str| {
                        is_word_header(cell) || is_note_header(cell) && !self.looks_usual(line)
                    };
                    let names_columns = separator.split(line).any(is_header_cell)
                        && !is_counted
                        && separator.split(line).all(|cell| is_label(cell, separator));
                    is_title || lacks_count || names_columns
                }
            };
            if is_header {
                if self.shape != Shape::Stems {
                    remark.leave_out(Reason::Heading, trim(line));
                }
                self.body = rest;
            } else if self.shape.first_entry(line).and_then(case_of).is_some() {
                return;
            }
        }
    }

    /// A single word is a heading only if something sets it apart from the list below.
    fn is_lone_heading(&self, line: &str, rest: &str) -> bool {
        let below: Vec<String> = contents(rest)
            .take(20)
            .map(|line| trim(line).to_lowercase())
            .collect();
        let is_out_of_order =
            below.len() > 2 && below.is_sorted() && line.to_lowercase() > below[0];
        let stands_out = case_of(line).is_some() && !self.looks_usual(line);
        // In a lower-case list, a capital may just be a name.
        is_word_header(line) && (stands_out || is_out_of_order) || stands_out && is_set_apart(rest)
    }

    fn looks_usual(&self, line: &str) -> bool {
        let case = self.shape.first_entry(line).and_then(case_of);
        case.is_some() && self.usual_case.is_none_or(|usual| case == Some(usual))
    }
}

impl Shape {
    fn judge(sample: &[&str], remark: &mut Remark) -> Self {
        let has_flags = |line: &&str| {
            line.split_once('/')
                .is_some_and(|(stem, _)| case_of(trim(stem)).is_some())
        };
        let is_counted = sample.first().is_some_and(|line| is_number(trim(line)));
        if is_counted && sample.iter().any(has_flags) {
            remark.assume(
                "a hunspell dictionary, so only the stems were read, without their endings",
            );
            return Self::Stems;
        }
        let is_single = |line: &&str| {
            !trim(line).contains(|c: char| c.is_whitespace() || "|;,=:/–—".contains(c))
        };
        if 2 * sample.iter().copied().filter(is_single).count() >= sample.len() {
            return Self::Plain;
        }
        let separates = |separator: &Separator| {
            is_most(
                sample
                    .iter()
                    .map(|line| separator.split(line).nth(1).is_some()),
            )
        };
        let separators: Vec<Separator> = Separator::ALL.into_iter().filter(separates).collect();
        if let Some(&separator) = separators
            .iter()
            .find(|&&separator| flows(sample, separator))
        {
            if sample.len() > 1 {
                remark.assume("every word on each line was read");
            }
            return Self::Flowing(separator);
        }
        let shape = Self::best_column(sample, &separators);
        let is_all_words = |separator: Separator| {
            is_most(
                sample
                    .iter()
                    .map(|line| cells(line, separator).all(|cell| case_of(cell).is_some())),
            )
        };
        if matches!(shape, Self::Column(separator, _) if is_all_words(separator)) {
            remark.assume("one word of each line was read, and the others taken as notes on it");
        }
        shape
    }

    /// The column that a header names, or else the first in which most lines hold a
    /// different word.
    fn best_column(sample: &[&str], separators: &[Separator]) -> Self {
        let named = separators.iter().filter_map(|&separator| {
            let header = || cells(sample[0], separator);
            let column = header().position(is_word_header)?;
            let is_header = header().all(|cell| is_label(cell, separator));
            is_header.then_some(Self::Column(separator, Some(column)))
        });
        let columns = [Some(0), Some(1), None, Some(2), Some(3)].into_iter();
        let unnamed =
            columns.flat_map(|column| separators.iter().map(move |&s| Self::Column(s, column)));
        let variety = |shape: Self| {
            let entries = sample.iter().filter_map(|line| shape.first_entry(line));
            entries
                .filter(|entry| case_of(entry).is_some())
                .collect::<HashSet<&str>>()
                .len()
        };
        let shapes: Vec<(Self, usize)> = named
            .chain(unnamed)
            .map(|shape| (shape, variety(shape)))
            .collect();
        let most = shapes
            .iter()
            .map(|&(_, variety)| variety)
            .max()
            .unwrap_or(0);
        let best = shapes
            .into_iter()
            .find(|&(_, variety)| 3 * variety > 2 * most);
        best.map_or(Self::Plain, |(shape, _)| shape)
    }

    fn entries<'a>(self, line: &'a str, visit: &mut impl FnMut(&'a str)) {
        match self {
            Self::Plain => visit(trim(line)),
            Self::Stems => visit(trim(line.split(['/', '\t']).next().unwrap_or(line))),
            Self::Flowing(separator) => separator
                .split(line)
                .filter(|cell| !cell.is_empty())
                .for_each(visit),
            Self::Column(separator, column) => {
                let mut cells = separator.split(line);
                let cell = match column {
                    Some(column) => cells.nth(column),
                    None => cells.last(),
                };
                visit(cell.unwrap_or(trim(line)));
            }
        }
    }

    fn first_entry(self, line: &str) -> Option<&str> {
        let mut first = None;
        self.entries(line, &mut |entry| first = first.or(Some(entry)));
        first
    }
}

/// Whether the lines are nothing but words of the list, rather than a word and notes on it.
fn flows(sample: &[&str], separator: Separator) -> bool {
    let all = sample.iter().flat_map(|line| cells(line, separator));
    let all: Vec<&str> = all.filter(|cell| !cell.is_empty()).collect();
    let words: Vec<String> = all
        .iter()
        .filter(|cell| case_of(cell).is_some())
        .map(|word| word.to_lowercase())
        .collect();
    if sample.len() == 1 {
        return words.len() > 1 && 2 * words.len() > all.len();
    }
    let nearly_all = |count: usize| 10 * count >= 9 * all.len();
    let is_varied = nearly_all(words.iter().collect::<HashSet<&String>>().len());
    let is_in_order = nearly_all(1 + words.windows(2).filter(|pair| pair[0] < pair[1]).count());
    let least_per_line = if separator == Separator::Spaces { 5 } else { 3 };
    is_varied
        && all.len() > sample.len()
        && (is_in_order || all.len() >= least_per_line * sample.len())
}

/// Passes over opening lines of prose that a blank line or a rule sets apart from the rest.
fn skip_title<'a>(text: &'a str, remark: &mut Remark) -> &'a str {
    let mut title = Vec::new();
    for (line, rest) in lines(text).take(MOST_HEADING_LINES) {
        let Some(line) = content(line) else { continue };
        title.push(trim(line));
        if is_set_apart(rest) {
            // Lines that begin as those below do are the list's first entries, not its title.
            let below: Vec<Outline> = contents(rest).take(20).map(outline).collect();
            let is_prose =
                |line: &&str| line.contains([' ', ':']) && !below.contains(&outline(line));
            if below.is_empty() || !title.iter().all(is_prose) {
                break;
            }
            title
                .iter()
                .for_each(|line| remark.leave_out(Reason::Heading, line));
            return rest;
        }
    }
    text
}

/// The case of a line's first word, the character after it, and whether a number is among its cells.
type Outline = (Option<Case>, Option<char>, bool);

fn outline(line: &str) -> Outline {
    let line = trim(line);
    let (first, rest) = line.split_at(
        line.find(|c: char| !c.is_alphanumeric())
            .unwrap_or(line.len()),
    );
    (case_of(first), rest.chars().next(), has_number(line))
}

/// Whether a blank line or a rule comes next, in a file that is not double-spaced.
fn is_set_apart(rest: &str) -> bool {
    let gaps: Vec<bool> = lines(rest)
        .take(MOST_HEADING_LINES)
        .map(|(line, _)| content(line).is_none())
        .collect();
    let below: Vec<bool> = gaps.iter().copied().skip_while(|&is_gap| is_gap).collect();
    gaps.first() == Some(&true) && (below.get(1) != Some(&true) || !below[1..].contains(&false))
}

fn sample(text: &str) -> Vec<&str> {
    let stride = if text.len() > SMALL_FILE {
        text.len() / SAMPLE
    } else {
        0
    };
    let (mut sample, mut rest) = (Vec::new(), text);
    while let Some((line, after)) =
        lines(rest).find_map(|(line, after)| Some((content(line)?, after)))
    {
        sample.push(line);
        let landing = &after[after.ceil_char_boundary(stride.min(after.len()))..];
        rest = match lines(landing).next() {
            Some((_, next_line)) if stride > 0 && sample.len() > MOST_HEADING_LINES => next_line,
            _ => after,
        };
    }
    sample
}

fn contents(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter_map(|(line, _)| content(line))
}

fn cells(line: &str, separator: Separator) -> impl Iterator<Item = &str> {
    separator.split(line).take(MOST_CELLS)
}

fn is_most(votes: impl Iterator<Item = bool>) -> bool {
    votes.map(|vote| if vote { 1 } else { -1 }).sum::<isize>() > 0
}

fn is_word_header(cell: &str) -> bool {
    WORD_HEADERS
        .iter()
        .any(|name| cell.eq_ignore_ascii_case(name))
}

fn is_note_header(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    NOTE_HEADERS.iter().any(|name| cell.starts_with(name))
}

/// Whether `cell` could name a column, rather than be a count or a definition.
fn is_label(cell: &str, separator: Separator) -> bool {
    let is_known = is_word_header(cell) || is_note_header(cell);
    let is_short =
        !is_number(cell) && (!cell.contains(' ') || cell.eq_ignore_ascii_case("part of speech"));
    is_known || separator != Separator::Spaces && is_short
}

fn is_number(cell: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || ".,%+-eE()".contains(c);
    cell.contains(|c: char| c.is_ascii_digit()) && cell.chars().all(is_part)
}

fn has_number(line: &str) -> bool {
    let pieces = line.split(|c: char| c.is_whitespace() || "|;,=:/\"".contains(c));
    pieces.take(MOST_CELLS).any(is_number)
}
