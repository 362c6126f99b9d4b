//! Finds the titles and header rows above the words.

use super::{
    Remark,
    entry::{Case, Reason, case_of},
    label::{has_number, is_label, is_note_header, is_number, is_word_header},
    line::{Separator, content, contents, lines, trim},
    shape::Shape,
};

pub(super) const MOST_HEADING_LINES: usize = 10;

/// What most lines are like, and so what a heading stands out against.
pub(super) struct Headings {
    pub(super) shape: Shape,
    pub(super) usual_case: Option<Case>,
    /// Whether they have a number beside the word.
    pub(super) is_counted: bool,
}

impl Headings {
    /// The text below the headings, which take up `most` lines at most.
    pub(super) fn skip<'a>(&self, text: &'a str, most: usize, remark: &mut Remark) -> &'a str {
        let mut body = text;
        let leading = lines(text).filter_map(|(line, rest)| Some((content(line)?, rest)));
        for (line, rest) in leading.take(MOST_HEADING_LINES.min(most)) {
            let is_heading = match self.shape {
                Shape::Stems if is_number(trim(line)) => return rest,
                Shape::Stems | Shape::Flowing(_) => false,
                Shape::Plain => self.is_lone_heading(trim(line), rest),
                Shape::Column(separator, _) if self.names_columns(line, separator) => {
                    remark.leave_out(Reason::Heading, trim(line));
                    return rest;
                }
                Shape::Column(separator, _) => self.is_above_columns(line, rest, separator),
            };
            if is_heading {
                remark.leave_out(Reason::Heading, trim(line));
                body = rest;
            } else if self.shape.first_entry(line).and_then(case_of).is_some() {
                break;
            }
        }
        body
    }

    fn names_columns(&self, line: &str, separator: Separator) -> bool {
        let cells = || separator.split(line).filter(|cell| !cell.is_empty());
        let is_name =
            |cell: &str| is_word_header(cell) || is_note_header(cell) && !self.looks_usual(line);
        cells().count() > 1 && cells().any(is_name) && cells().all(|cell| is_label(cell, separator))
    }

    fn is_above_columns(&self, line: &str, rest: &str, separator: Separator) -> bool {
        let is_over_header = contents(rest)
            .next()
            .is_some_and(|next| self.names_columns(next, separator));
        let is_title = !self.looks_usual(line) && (is_set_apart(rest) || is_over_header);
        let has_cells = separator.split(line).count() > 1;
        is_title || self.is_counted && has_cells && !has_number(line)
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

/// Passes over opening lines of prose that a blank line or a rule sets apart from the rest.
pub(super) fn skip_title<'a>(text: &'a str, remark: &mut Remark) -> &'a str {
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
