//! What the reader left out or assumed.

use std::fmt;

use indexmap::{IndexMap, IndexSet};

use super::{evidence::Reader, table::one_line};

pub(super) const AUTO: &str = "--alphabet auto keeps the list's letters";

/// Why something is left out. A lesson keeps names, apostrophes, hyphens, phrases and accents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Reason {
    #[error("a comment or a rule")]
    Comment,
    #[error("not among the chosen rows")]
    OtherRow,
    #[error("outside the column of words")]
    OtherColumn,
    #[error("as a title or header")]
    Heading,
    #[error("as a sentence")]
    Sentence,
    #[error("with digits or symbols")]
    Symbols,
    #[error("in another alphabet")]
    Foreign,
    #[error("of over 64 letters")]
    TooLong,
    #[error("repeated")]
    Repeated,
    #[error("with capitals")]
    Name,
    #[error("with an apostrophe")]
    Apostrophe,
    #[error("with a hyphen")]
    Hyphen,
    #[error("as a phrase")]
    Phrase,
    #[error("merged with another word once accents are folded")]
    Merged,
}

/// What became of an entry, or of a line that has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fate {
    /// Its sheet and line, both counted from 0.
    pub place: (usize, usize),
    /// As one line with no control codes.
    pub text: String,
    /// Why it was left out, if it was.
    pub reason: Option<Reason>,
}

/// What a user should know about how their list was read, in one line. A clean list has nothing.
#[derive(Debug, Default)]
pub struct Remark {
    /// Kept for a lesson, or if asked for. Titles and comments come first.
    pub fates: Option<Vec<Fate>>,
    /// The sheet and line that are being read.
    pub(super) place: (usize, usize),
    /// For each reason, how many entries and the first of them.
    pub(super) left_out: IndexMap<Reason, (usize, String)>,
    pub(super) assumptions: IndexSet<String>,
    /// Whether the user has already chosen an alphabet of their own.
    is_lettered: bool,
}

impl Remark {
    pub(super) fn new(reader: &Reader<'_>) -> Self {
        Self {
            fates: (reader.options.explain || reader.is_lesson).then(Vec::new),
            is_lettered: reader.language().is_none(),
            ..Self::default()
        }
    }

    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        self.left_out.is_empty() && self.assumptions.is_empty()
    }

    pub(super) fn note(&mut self, reason: impl Into<Option<Reason>>, text: &str) {
        let (place, reason) = (self.place, reason.into());
        if let Some(reason) = reason.filter(|r| !matches!(r, Reason::Comment | Reason::OtherRow)) {
            let tally = self.left_out.entry(reason);
            tally.or_insert_with(|| (0, quoted(text))).0 += 1;
        }
        if let Some(fates) = &mut self.fates {
            let text = one_line(text);
            fates.push(Fate {
                place,
                text,
                reason,
            });
        }
    }
}

/// The start of a user's text, with its control codes spelled out.
pub(super) fn quoted(text: &str) -> String {
    let start = String::from_iter(text.trim().chars().take(30));
    format!("{:?}", start.replace('\t', " "))
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reason {
            None => f.write_str(&self.text),
            Some(reason @ (Reason::Comment | Reason::OtherRow)) => reason.fmt(f),
            Some(reason) => write!(f, "left out {}, {reason}", quoted(&self.text)),
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |(&reason, (count, example)): (&Reason, &(usize, String))| match reason {
            Reason::Name => format!("{count} {reason} ({example}; --keep-names keeps names)"),
            Reason::Merged | Reason::Foreign if !self.is_lettered => {
                format!("{count} {reason} ({example}; {AUTO})")
            }
            _ => format!("{count} {reason} ({example})"),
        };
        let causes = Vec::from_iter(self.left_out.iter().map(describe)).join(", ");
        let total: usize = self.left_out.values().map(|(count, _)| count).sum();
        let entries = if total == 1 { "entry" } else { "entries" };
        let left_out = (total > 0).then(|| format!("left out {total} {entries}: {causes}"));
        f.write_str(&Vec::from_iter(self.assumptions.iter().cloned().chain(left_out)).join("; "))
    }
}
