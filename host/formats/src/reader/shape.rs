//! The ways in which lines hold words, and which of them a sample of lines shows.

use std::collections::HashSet;

use super::{
    Remark,
    entry::case_of,
    label::{is_label, is_number, is_word_header},
    line::{MOST_CELLS, Separator, trim},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// One entry a line.
    Plain,
    /// A hunspell dictionary: a count, then `stem/FLAGS`.
    Stems,
    /// Many entries a line.
    Flowing(Separator),
    /// An entry in this cell of each line; `None` is the last.
    Column(Separator, Option<usize>),
}

impl Shape {
    pub(super) fn judge(sample: &[&str], remark: &mut Remark) -> Self {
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

    pub(super) fn entries<'a>(self, line: &'a str, visit: &mut impl FnMut(&'a str)) {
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

    pub(super) fn first_entry(self, line: &str) -> Option<&str> {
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

fn cells(line: &str, separator: Separator) -> impl Iterator<Item = &str> {
    separator.split(line).take(MOST_CELLS)
}

pub(super) fn is_most(votes: impl Iterator<Item = bool>) -> bool {
    votes.map(|vote| if vote { 1 } else { -1 }).sum::<isize>() > 0
}
