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
pattern!(TOPIC = r"^\W*[A-Z][^:,]*:\W*([a-z][^ ,]*, ){2}");
pattern!(SENTENCE = r#"^[A-Z][a-z]*( [^\t",]+){3}[^\t"]*[.!?]$"#);

/// The lines that hold entries, each ended by a line feed.
pub(super) fn tidy(text: &str, remark: &mut Remark) -> String {
    let with_feeds = (!text.contains('\n')).then(|| text.replace('\r', "\n"));
    let text = below_title(with_feeds.as_deref().unwrap_or(text), remark);
    let habits = Habits::of(text);
    if habits.is_hunspell {
        let stems = "a hunspell dictionary, so only the stems were read, without their endings";
        remark.assumption = Some(stems.into());
    }
    let mut tidy = String::with_capacity(text.len() + 1);
    for_each_line(text, |mut line, is_bare| {
        if !is_bare {
            let heading;
            (heading, line) = habits.split(content(line).unwrap_or(""));
            if !heading.is_empty() {
                remark.leave_out(Reason::Heading, heading);
            }
        }
        if !line.is_empty() {
            tidy += line;
            tidy.push('\n');
        }
    });
    tidy
}

/// What a text's lines are like. What most of them do marks no heading.
struct Habits {
    is_hunspell: bool,
    has_colons: bool,
    has_stops: bool,
    /// Whether some lines start as `Week 1` does, and not because each word has its count.
    has_sections: bool,
    /// Whether most lines have a heading before their words.
    has_labels: bool,
}

impl Habits {
    fn of(text: &str) -> Self {
        let lines = Vec::from_iter(sample(text).into_iter().filter_map(content));
        let usually = |test: fn(&str) -> bool| most(lines.iter().copied(), test);
        let is_section = |line: &&str| line.contains(char::is_numeric) && SECTION.is_match(line);
        let is_counted = usually(|line| line.contains(char::is_numeric) && !SECTION.is_match(line));
        let has_flags = |line: &&str| line.split_once('/').is_some_and(|(stem, _)| is_word(stem));
        Self {
            is_hunspell: lines.iter().any(has_flags) && is_number(trim(lines[0])),
            has_colons: usually(|line| line.trim_end_matches([':', '*']).contains(':')),
            has_stops: usually(|line| line.ends_with('.')),
            has_sections: !is_counted && lines.iter().any(is_section),
            has_labels: most(&lines, |l| {
                is_section(l) || l.contains(':') && TOPIC.is_match(l)
            }),
        }
    }

    /// A line's heading and its entries. Either may be empty.
    fn split<'a>(&self, line: &'a str) -> (&'a str, &'a str) {
        if self.is_hunspell {
            let stem = line.split(['/', '\t']).next();
            return ("", stem.filter(|stem| !is_number(stem)).unwrap_or(""));
        }
        let is_list = || line.matches(", ").nth(1).is_some();
        let is_sentence = line.ends_with(['.', '!', '?']) && !self.has_stops;
        let is_label = line.trim_end_matches('*').ends_with(':') && !self.has_colons;
        let (heading, entries) = match self.has_sections.then(|| SECTION.find(line)).flatten() {
            Some(section) if self.has_labels || is_list() => line.split_at(section.end()),
            Some(_) => (line, ""),
            None if self.has_labels => line.split_once(':').unwrap_or(("", line)),
            None if is_sentence && SENTENCE.is_match(line) => (line, ""),
            None if is_label && !line.contains(['\t', '"']) => (line, ""),
            None => ("", line),
        };
        (
            heading,
            entries
                .strip_suffix('.')
                .filter(|_| is_list())
                .unwrap_or(entries),
        )
    }
}

pub(super) fn uncommented(line: &str) -> &str {
    let start = line.trim_start_matches([' ', '\t', '\u{feff}']);
    let starts = |marks: &[&str]| marks.iter().any(|mark| start.starts_with(mark));
    // A spreadsheet may call its first column "#".
    if starts(&["#", "//", "%", "; ", ";;", "--", "=="]) && !starts(&["#,", "#;", "#\t"]) {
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

/// Passes over opening lines that a blank line or a rule sets apart, if none below is like them.
fn below_title<'a>(text: &'a str, remark: &mut Remark) -> &'a str {
    let lines = Vec::from_iter(text.split_inclusive('\n').take(100));
    let start = lines.iter().position(|line| content(line).is_some());
    let start = start.unwrap_or(0);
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
    for line in title {
        remark.leave_out(Reason::Heading, line);
    }
    &text[above.concat().len()..]
}

/// The case of a line's first word, the character after it, and whether it has a number.
fn outline(line: &str) -> (Option<Case>, Option<char>, bool) {
    let line = trim(line);
    let rest = line.trim_start_matches(char::is_alphanumeric);
    let first = &line[..line.len() - rest.len()];
    let mut pieces = line.split(|c: char| c.is_whitespace() || "|;,=:/\"".contains(c));
    (case_of(first), rest.chars().next(), pieces.any(is_number))
}
