//! Takes out of a text what is no part of its list: titles, comments, headings and bullets.

use super::{
    entry::{Case, Reason, case_of, is_number, is_word, most, trim},
    header::{is_label, pattern},
    remark::Remark,
    table::{for_each_line, sample},
};

pattern!(BULLET = r"^ *(([-*+–]|\(?\d+[.)])[ \t]+(\[[ xX]\] +)?|[•◦▪·☐□]\s*|\|)");
pattern!(
    SECTION = r"(?ix)^\W*(week|day|term|year|grade|level|stage|unit|lesson|chapter|part|list|set
    |group)\ ?\d+\w?\**\ *($|[:.(–—-])"
);
pattern!(SENTENCE = r#"^[A-Z][a-z]*( [^\t",]+){3}[^\t"]*[.!?]$"#);

/// The lines that hold entries, each ended by a line feed.
pub(super) fn tidy(text: &str, remark: &mut Remark) -> String {
    let text = if text.contains('\n') {
        text
    } else {
        &text.replace('\r', "\n")
    };
    let text = below_title(text, remark);
    let sample = Vec::from_iter(sample(text).into_iter().filter_map(content));
    let has_flags = |line: &&str| line.split_once('/').is_some_and(|(stem, _)| is_word(stem));
    let is_hunspell = sample.iter().any(has_flags) && is_number(trim(sample[0]));
    if is_hunspell {
        let assumption =
            "a hunspell dictionary, so only the stems were read, without their endings";
        remark.assumption = Some(assumption.into());
    }
    // What most lines do marks no heading.
    let usually = |test: fn(&str) -> bool| most(sample.iter().copied(), test);
    let has_colons = usually(|line| line.trim_end_matches([':', '*']).contains(':'));
    let has_stops = usually(|line| line.ends_with('.'));
    let is_counted = usually(|line| line.contains(char::is_numeric) && !SECTION.is_match(line));
    let has_sections = !is_counted && sample.iter().any(|line| SECTION.is_match(line));
    let are_sections = has_sections && usually(|line| SECTION.is_match(line));

    let mut tidy = String::with_capacity(text.len() + 1);
    for_each_line(text, |mut line, is_bare| {
        if !is_bare {
            line = content(line).unwrap_or("");
            let section = has_sections.then(|| SECTION.find(line)).flatten();
            let is_sentence =
                !has_stops && line.ends_with(['.', '!', '?']) && SENTENCE.is_match(line);
            let is_label = !has_colons
                && line.trim_end_matches('*').ends_with(':')
                && !line.contains(['\t', '"']);
            let is_list = line.matches(", ").nth(1).is_some();
            if is_hunspell {
                line = line
                    .split(['/', '\t'])
                    .next()
                    .filter(|stem| !is_number(stem))
                    .unwrap_or("");
            } else if let Some(label) = section.filter(|_| are_sections || is_list) {
                line = line[label.end()..].trim_end_matches('.');
            } else if section.is_some() || is_sentence || is_label {
                return remark.leave_out(Reason::Heading, line);
            } else if is_list {
                line = line.trim_end_matches('.');
            }
        }
        if !line.is_empty() {
            tidy += line;
            tidy.push('\n');
        }
    });
    tidy
}

pub(super) fn uncommented(line: &str) -> &str {
    let start = line.trim_start_matches([' ', '\t', '\u{feff}']);
    let starts = |marks: &[&str]| marks.iter().any(|mark| start.starts_with(mark));
    // A spreadsheet may call its first column "#".
    if starts(&["#", "//", "%", "; ", ";;", "--", "=="]) && !starts(&["#,", "#;", "#\t"]) {
        return "";
    }
    let marks = [" #", "\t#", " //"]
        .iter()
        .filter_map(|mark| line.find(mark));
    let is_outside_cells =
        |&at: &usize| line[..at].matches('"').count() % 2 == 0 && !starts(&["|"]);
    line[..marks.min().filter(is_outside_cells).unwrap_or(line.len())]
        .trim_end_matches([' ', '\r', '\n'])
}

/// A line without its bullet or comment; `None` if it is blank, a rule, or only a comment.
fn content(line: &str) -> Option<&str> {
    let line = uncommented(line);
    let bullet = (!line.starts_with(char::is_alphabetic)).then(|| BULLET.find(line));
    let line = &line[bullet.flatten().map_or(0, |bullet| bullet.end())..];
    // A lone quote opens or closes a cell of several lines.
    (line.contains(char::is_alphanumeric) || line.matches('"').count() == 1).then_some(line)
}

/// Passes over opening lines that a blank line or a rule sets apart, if none below is like them.
fn below_title<'a>(text: &'a str, remark: &mut Remark) -> &'a str {
    let lines = Vec::from_iter(text.split_inclusive('\n').take(100));
    let start = lines
        .iter()
        .take_while(|line| content(line).is_none())
        .count();
    let title = Vec::from_iter(lines[start..].iter().map_while(|line| content(line)));
    let (above, below) = lines.split_at(start + title.len());
    let below = Vec::from_iter(below.iter().filter_map(|line| content(line)).map(outline));
    let is_title = |line: &&str| match case_of(trim(line)) {
        None => {
            let cells = || line.split(['\t', ',', ';', '|']).map(trim);
            let labels = cells().filter(|cell| is_label(cell)).count();
            let is_header = cells().count() > 1 && labels > usize::from(line.contains(", "));
            trim(line).contains([' ', ':']) && !is_header && !below.contains(&outline(line))
        }
        case => title.len() == 1 && case != Some(Case::Lower) && most(&below, |o| o.0 != case),
    };
    if below.is_empty() || title.len() > 10 || !title.iter().all(is_title) {
        return text;
    }
    title
        .iter()
        .for_each(|line| remark.leave_out(Reason::Heading, line));
    &text[above.concat().len()..]
}

/// The case of a line's first word, the character after it, and whether it has a number.
fn outline(line: &str) -> (Option<Case>, Option<char>, bool) {
    let line = trim(line);
    let first = line
        .split(|c: char| !c.is_alphanumeric())
        .next()
        .unwrap_or("");
    let mut pieces = line.split(|c: char| c.is_whitespace() || "|;,=:/\"".contains(c));
    (
        case_of(first),
        line[first.len()..].chars().next(),
        pieces.any(is_number),
    )
}
