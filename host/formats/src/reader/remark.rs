//! What the reader left out or assumed, in one line.

use std::fmt;

use indexmap::IndexMap;

/// Why an entry is left out.
pub(super) type Reason = &'static str;
pub(super) const HEADING: Reason = "as a title or header";
pub(super) const NAME: Reason = "with capitals";
pub(super) const SYMBOLS: Reason = "with digits or symbols";
pub(super) const FOREIGN: Reason = "in another alphabet";
pub(super) const MERGED: Reason = "merged with another word once accents are folded";
pub(super) const AUTO: &str = "--alphabet auto keeps the list's letters";

/// What a user should know about how their list was read. A clean list has nothing.
#[derive(Debug, Default)]
pub struct Remark {
    /// If asked for, what became of each entry, after its sheet and line, both counted from 0.
    pub fates: Option<Vec<((usize, usize), String)>>,
    /// The sheet and line that are being read.
    pub(super) place: (usize, usize),
    /// For each reason, how many entries and the first of them.
    pub(super) left_out: IndexMap<Reason, (usize, String)>,
    pub(super) assumption: Option<String>,
    /// Whether the user has already chosen an alphabet of their own.
    pub(super) is_lettered: bool,
}

impl Remark {
    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        self.left_out.is_empty() && self.assumption.is_none()
    }

    pub(super) fn leave_out(&mut self, reason: Reason, entry: &str) {
        let tally = self.left_out.entry(reason);
        tally.or_insert_with(|| (0, quoted(entry))).0 += 1;
        self.tell(|| format!("left out {}, {reason}", quoted(entry)));
    }

    pub(super) fn tell(&mut self, fate: impl Fn() -> String) {
        (self.fates.iter_mut()).for_each(|fates| fates.push((self.place, fate())));
    }
}

/// The start of a user's text, with its control codes spelled out.
pub(super) fn quoted(text: &str) -> String {
    let start = String::from_iter(text.trim().chars().take(30));
    format!("{:?}", start.replace('\t', " "))
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |(&reason, (count, example)): (&Reason, &(usize, String))| match reason {
            NAME => format!("{count} {reason} ({example}; --keep-names keeps names)"),
            MERGED | FOREIGN if !self.is_lettered => {
                format!("{count} {reason} ({example}; {AUTO})")
            }
            _ => format!("{count} {reason} ({example})"),
        };
        let causes = Vec::from_iter(self.left_out.iter().map(describe)).join(", ");
        let total: usize = self.left_out.values().map(|(count, _)| count).sum();
        let entries = if total == 1 { "entry" } else { "entries" };
        let left_out = (total > 0).then(|| format!("left out {total} {entries}: {causes}"));
        f.write_str(&Vec::from_iter(self.assumption.iter().cloned().chain(left_out)).join("; "))
    }
}
