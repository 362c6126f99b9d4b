//! What the reader left out or assumed, in one line.

use std::{collections::BTreeMap, fmt};

use super::{entry::Reason, options::OptionNames};

const LONGEST_EXAMPLE: usize = 30;

/// What a user should know about how their list was read. A clean list has nothing.
#[derive(Debug, Default)]
pub struct Remark {
    /// For each reason, how many entries and the first of them.
    left_out: BTreeMap<Reason, (usize, String)>,
    assumption: Option<&'static str>,
    names: OptionNames,
}

impl Remark {
    pub(super) fn new(names: OptionNames) -> Self {
        Self {
            names,
            ..Self::default()
        }
    }

    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        self.left_out.is_empty() && self.assumption.is_none()
    }

    pub(super) fn leave_out(&mut self, reason: Reason, entry: &str) {
        let first = || (0, entry.chars().take(LONGEST_EXAMPLE).collect());
        self.left_out.entry(reason).or_insert_with(first).0 += 1;
    }

    pub(super) fn assume(&mut self, assumption: &'static str) {
        self.assumption = Some(assumption);
    }

    pub(super) fn count_of(&self, reason: Reason) -> usize {
        self.left_out.get(&reason).map_or(0, |(count, _)| *count)
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        if let Some(assumption) = self.assumption {
            f.write_str(assumption)?;
            separator = "; ";
        }
        let total: usize = self.left_out.values().map(|(count, _)| count).sum();
        if total > 0 {
            let noun = if total == 1 { "entry" } else { "entries" };
            write!(f, "{separator}left out {total} {noun}")?;
            separator = ": ";
        }
        for (&reason, (count, example)) in &self.left_out {
            let cause = match reason {
                Reason::Heading => "as a title or header",
                Reason::Name => "with capitals",
                Reason::Apostrophe => "with an apostrophe",
                Reason::Hyphen => "with a hyphen",
                Reason::Phrase => "of several words",
                Reason::OtherAlphabet => "in another alphabet",
                Reason::Symbols => "with digits or symbols",
                Reason::TooLong => "of over 64 letters",
                Reason::Repeat => "repeated",
            };
            let flag = if reason == Reason::Name {
                format!("; {} keeps names", self.names.keep_names)
            } else {
                String::new()
            };
            // Debug formatting escapes control codes.
            write!(f, "{separator}{count} {cause} ({example:?}{flag})")?;
            separator = ", ";
        }
        Ok(())
    }
}
