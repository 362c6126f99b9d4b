//! Takes out of a text what is no part of its list: titles, comments, headings and bullets.

use std::{borrow::Cow, mem::replace};

use quick_xml::escape::unescape;

use super::{entry::*, header::*, remark::*, spelling::*, table::*};

patterns! {
    BULLET = r"^ *(([-*+–]|\(?\d+[.)])[ \t]+(\[[ xX]\] +)?|([•◦▪·☐□]|\d+、)\s*|\|)";
    SECTION = r"(?ix)^\W*(week|day|term|year|grade|level|stage|unit|lesson|chapter|part|list|set
        |group)\ ?\d+\w?\**\ *($|[:.(–—-])";
    TOPIC = r"^\W*[A-Z][^:,]*:\W*([a-z][^ ,]*, ){2}";
    SENTENCE = r#"^[A-Z][a-z]* \w[^\t",|]*( [^\t",|]+){2}[^\t"|]*[.!?]$"#;
    // A spreadsheet may call its first column "#", or have an error in it.
    CELL = r"^#([,;\t]|N/A|REF!|VALUE!|DIV/0!|NAME\?)";
    TAG = r"</?[A-Za-z][^<>\n]*>";
}

/// The text with only its entries left, each on the line where it was.
pub(super) fn tidy(text: &str, remark: &mut Remark) -> String {
    let mut text = Cow::from(text);
    if !text.contains('\n') {
        text = text.replace('\r', "\n").into();
    }
    // Anki says so above its cards.
    if text.lines().take(10).any(|line| line == "#html:true") {
        let spaced = text.replace("&nbsp;", " ").replace("<br", " <br");
        let plain = TAG.replace_all(&spaced, "");
        let lines = plain.split_inclusive('\n');
        text = String::from_iter(lines.map(|line| unescape(line).unwrap_or(line.into()))).into();
    }
    let (titles, start) = title(&text).unwrap_or((0, 0));
    let lines = Vec::from_iter(sample(&text[start..]).into_iter().filter_map(content));
    let has_flags = |line: &&str| line.split_once('/').is_some_and(|(stem, _)| is_word(stem));
    let is_hunspell = lines.iter().any(has_flags) && is_number(trim(lines[0]));
    let stems = "a hunspell dictionary, so only the stems were read, without their endings";
    remark.assumptions.extend(is_hunspell.then(|| stems.into()));
    let (split, mut last) = (splitter(&lines), 0);
    let mut tidy = String::with_capacity(text.len() + 1);
    for_each_line(&text, |number, line, is_bare| {
        remark.place.1 = number;
        let (heading, line) = match is_bare.then_some(line).or_else(|| content(line)) {
            None if line.trim().is_empty() => return,
            None => return remark.note(Reason::Comment, line),
            Some(line) if number < titles => (line, ""),
            Some(line) if is_bare => ("", line),
            Some(line) if is_hunspell && is_number(line) => return,
            Some(line) if is_hunspell => ("", line.split(['/', '\t']).next().unwrap_or("")),
            Some(line) => split(line),
        };
        if !heading.is_empty() {
            remark.note(Reason::Heading, heading);
        }
        (replace(&mut last, number)..number).for_each(|_| tidy.push('\n'));
        tidy += line;
    });
    tidy + "\n"
}

/// Parts a line into its heading and its entries. What most `lines` do marks no heading.
fn splitter(lines: &[&str]) -> impl Fn(&str) -> (&str, &str) {
    let has_colons = most(lines, |l| l.trim_end_matches([':', '*']).contains(':'));
    let has_stops = most(lines, |line| line.ends_with('.'));
    let is_section = |line: &&str| line.contains(char::is_numeric) && SECTION.is_match(line);
    // `Week 1` is no heading where each word has its count.
    let is_counted = most(lines, |l| l.contains(char::is_numeric) && !is_section(l));
    let has_sections = !is_counted && lines.iter().any(is_section);
    let is_topic = |line: &&str| line.contains(':') && TOPIC.is_match(line);
    let has_labels = most(lines, |line| is_section(line) || is_topic(line));
    move |line| {
        let is_list = || line.matches(", ").nth(1).is_some();
        let is_sentence = line.ends_with(['.', '!', '?']) && !has_stops;
        let is_label = line.trim_end_matches('*').ends_with(':') && !has_colons;
        let (heading, entries) = match has_sections.then(|| SECTION.find(line)).flatten() {
            Some(section) if has_labels || is_list() => line.split_at(section.end()),
            Some(_) => (line, ""),
            None if has_labels => line.split_once(':').unwrap_or(("", line)),
            None if is_sentence && SENTENCE.is_match(line) => (line, ""),
            None if is_label && !line.contains(['\t', '"']) => (line, ""),
            None => ("", line),
        };
        let listed = entries.strip_suffix('.').filter(|_| is_list());
        (heading, listed.unwrap_or(entries))
    }
}

pub(super) fn uncommented(line: &str) -> &str {
    let start = line.trim_start_matches([' ', '\t', '\u{feff}']);
    let starts = |marks: &[&str]| marks.iter().any(|mark| start.starts_with(mark));
    if starts(&["#", "//", "%", "; ", ";;", "--", "=="]) && !CELL.is_match(start) {
        return "";
    }
    let has_marks = line.bytes().any(|byte| matches!(byte, b'#' | b'/'));
    let marks = [" #", "\t#", " //"].map(|mark| has_marks.then(|| line.find(mark))?);
    let is_in_cell = |at: usize| line[..at].matches('"').count() % 2 == 1 || starts(&["|"]);
    let comment = marks.iter().flatten().min().filter(|&&at| !is_in_cell(at));
    line[..*comment.unwrap_or(&line.len())].trim_end_matches([' ', '\r', '\n'])
}

/// A line without its bullet or comment; `None` if it is blank, a rule, or only a comment.
fn content(line: &str) -> Option<&str> {
    let line = uncommented(line);
    let bullet = (!line.starts_with(char::is_alphabetic)).then(|| BULLET.find(line));
    let line = &line[bullet.flatten().map_or(0, |bullet| bullet.end())..];
    // A lone quote opens or closes a cell of several lines.
    (line.contains(char::is_alphanumeric) || line.matches('"').count() == 1).then_some(line)
}

/// The lines and bytes that a title takes: it is set apart, and no line below is like it.
fn title(text: &str) -> Option<(usize, usize)> {
    let lines = Vec::from_iter(text.split_inclusive('\n').take(100));
    let start = lines.iter().position(|line| content(line).is_some())?;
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
    let is_apart = !below.is_empty() && title.len() <= 10 && title.iter().all(is_title);
    is_apart.then(|| (above.len(), above.concat().len()))
}

/// The case of a line's first word, the character after it, and whether it has a number.
fn outline(line: &str) -> (Option<Case>, Option<char>, bool) {
    let line = trim(line);
    let rest = line.trim_start_matches(char::is_alphanumeric);
    let first = &line[..line.len() - rest.len()];
    let mut pieces = line.split(|c: char| c.is_whitespace() || "|;,=:/\"".contains(c));
    (case_of(first), rest.chars().next(), pieces.any(is_number))
}
