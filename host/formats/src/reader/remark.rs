//! What the reader left out or assumed, in one line.

use std::{collections::BTreeMap, fmt};

use super::{entry::Reason, options::OptionNames};

/// What a user should know about how their list was read. A clean list has nothing.
#[derive(Debug, Default)]
pub struct Remark {
    /// For each reason, how many entries and the first of them.
    pub(super) left_out: BTreeMap<Reason, (usize, String)>,
    pub(super) assumption: Option<String>,
    pub(super) names: OptionNames,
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
        let first = || (0, quoted(entry));
        self.left_out.entry(reason).or_insert_with(first).0 += 1;
    }
}

/// The start of a user's text, with its control codes spelled out.
pub(super) fn quoted(text: &str) -> String {
    let start = String::from_iter(text.trim().chars().take(30));
    format!("{:?}", start.replace('\t', " "))
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |(reason, (count, example)): (&Reason, &(usize, String))| {
            let cause = match reason {
                Reason::Heading => "as a title or header",
                Reason::Elsewhere => "with nothing in the column of words",
                Reason::Name => {
                    let option = self.names.keep_names;
                    return format!("{count} with capitals ({example}; {option} keeps names)");
                }
                Reason::Apostrophe => "with an apostrophe",
                Reason::Hyphen => "with a hyphen",
                Reason::Phrase => "of several words",
                Reason::OtherAlphabet => "in another alphabet",
                Reason::Symbols => "with digits or symbols",
                Reason::TooLong => "of over 64 letters",
                Reason::Merged => "merged with another word once accents are folded",
                Reason::Repeat => "repeated",
            };
            format!("{count} {cause} ({example})")
        };
        let causes = Vec::from_iter(self.left_out.iter().map(describe)).join(", ");
        let mut parts = Vec::from_iter(self.assumption.clone());
        match self.left_out.values().map(|(count, _)| count).sum() {
            0_usize => {}
            1 => parts.push(format!("left out 1 entry: {causes}")),
            total => parts.push(format!("left out {total} entries: {causes}")),
        }
        f.write_str(&parts.join("; "))
    }
}
