//! What is on a [shelf](Shelf): a player's last few matches. `docs/history.md` specifies the text,
//! under "Saved matches".

use core::fmt::{self, Display, Formatter};

use crate::{
    commands::Verb,
    date::Date,
    history::Shelf,
    random::hash,
    text::{for_each_piece, number},
};

/// Without the feature there is never a shelf, and so none of this is linked.
pub(super) const HAS_SHELF: bool = cfg!(feature = "shelf");
pub(super) const FIRST_LINE: &str = "wordhoard match 1\n";
/// How many matches stay beside the newest, if there is room for them.
const OLDER: usize = 8;

pub(super) type Matches = heapless::String<4096>;

/// The shelf, and how the present match is known there.
pub(super) struct Saving<'a> {
    pub(super) shelf: Option<&'a mut (dyn Shelf + 'static)>,
    /// A match has none until it is first saved.
    pub(super) id: Option<u32>,
    /// Of two copies of a match, the one that was saved more often is the later.
    pub(super) saves: u32,
    /// The hash of the link or the code that started it, or 0.
    pub(super) origin: u32,
}

impl Saving<'_> {
    pub(super) const NONE: Self = Self {
        shelf: None,
        id: None,
        saves: 0,
        origin: 0,
    };

    /// Makes the next save a new match's.
    pub(super) fn forget_match(&mut self) {
        (self.id, self.saves, self.origin) = (None, 0, 0);
    }
}

/// One match's text.
#[derive(Clone, Copy)]
pub(super) struct Saved<'t>(&'t str);

impl<'t> Saved<'t> {
    pub(super) fn all(text: &'t str) -> impl Iterator<Item = Self> {
        text.split_inclusive("\n\n").map(Self)
    }

    /// The rest of the first line that has this name.
    pub(super) fn value(self, name: &str) -> Option<&'t str> {
        (self.0.lines()).find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
    }

    pub(super) fn number(self, name: &str) -> Option<u32> {
        number(self.value(name)?.as_bytes())
    }

    pub(super) fn verb(self) -> Option<Verb> {
        Verb::split(self.value("start")?.as_bytes()).ok()?.0
    }

    pub(super) fn is(self, state: &str) -> bool {
        self.value("state") == Some(state)
    }

    /// The lines of its notation, unless it is damaged or of another version.
    pub(super) fn notation(self) -> Option<&'t str> {
        let (summed, sum) = self.0.trim_end().rsplit_once("sum ")?;
        (number(sum.as_bytes())? == hash(0, summed.as_bytes())).then_some(())?;
        let (_, rest) = summed.strip_prefix(FIRST_LINE)?.split_once("\nstate ")?;
        Some(rest.split_once('\n')?.1)
    }

    /// The one to continue. The history has a daily board's words, so that comes after any other,
    /// and only on its own day.
    pub(super) fn unfinished(text: &'t str, today: Option<Date>) -> Option<Self> {
        let is_daily = |saved: &Self| saved.verb() == Some(Verb::Daily);
        let is_todays = |saved: Self| {
            today.is_some()
                && saved
                    .0
                    .split_ascii_whitespace()
                    .find_map(|word| word.parse().ok())
                    == today
        };
        let is_spent = |saved: Self| saved.is("over") || is_daily(&saved) && !is_todays(saved);
        let open = Self::all(text).filter(|&saved| !is_spent(saved) || saved.notation().is_none());
        open.min_by_key(is_daily)
    }

    /// Those that are whole and wanted, as far as there is room.
    pub(super) fn gather(text: &str, is_wanted: &dyn Fn(Saved<'_>) -> bool) -> Matches {
        let mut kept = Matches::new();
        let wanted = Saved::all(text).filter(|&it| is_wanted(it) && it.notation().is_some());
        wanted.take(OLDER).for_each(|it| _ = kept.push_str(it.0));
        kept
    }
}

pub(super) fn write_with_sum(text: &dyn Display, f: &mut Formatter<'_>) -> fmt::Result {
    let mut sum = 0;
    for_each_piece(text, &mut |piece| sum = hash(sum, piece.as_bytes()));
    write!(f, "{text}sum {sum}\n\n")
}

/// A line or a code is the same in either case.
pub(super) fn hash_of(origin: &[u8]) -> u32 {
    let bytes = origin.trim_ascii().iter();
    bytes.fold(1, |sum, byte| hash(sum, &[byte.to_ascii_lowercase()]))
}
