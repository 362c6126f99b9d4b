//! Judges where a file keeps its words, by what most of its lines do.

use super::{
    Remark,
    entry::{Case, case_of},
    heading::{Headings, MOST_HEADING_LINES, skip_title},
    label::has_number,
    line::{content, contents, lines},
    shape::{Shape, is_most},
};

/// About how many lines, spread evenly through the file, decide its layout.
const SAMPLE: usize = 1000;
/// Files up to this many bytes are judged by every line.
const SMALL_FILE: usize = 32 << 10;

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
        let usual_case = [Case::Lower, Case::Upper, Case::Mixed]
            .into_iter()
            .find(is_usual);
        let is_counted = is_most(sample.iter().map(|line| has_number(line)));
        let headings = Headings {
            shape,
            usual_case,
            is_counted,
        };
        let body = headings.skip(text, sample.len().saturating_sub(1), remark);
        Self {
            shape,
            body,
            usual_case,
        }
    }

    pub(super) fn is_mostly_lower_case(&self) -> bool {
        self.usual_case == Some(Case::Lower)
    }

    pub(super) fn for_each_entry(&self, mut visit: impl FnMut(&str)) {
        for line in contents(self.body) {
            self.shape.entries(line, &mut visit);
        }
    }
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
