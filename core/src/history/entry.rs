//! What a store must do, and what it is given.

use super::{profile::Profile, record::Record};
use crate::{commands::Preferences, date::Date, name::Name};

/// Stores entries: in a file, in [flash](crate::flash), or in memory. It adds nothing up.
pub trait Journal {
    /// Adds an entry after all the others. After an error, that entry will not be replayed.
    fn append(&mut self, entry: &Entry<'_>) -> Result<(), Fault>;

    /// Visits the entries after `bookmark`, oldest first and whoever added them, and moves it past
    /// them. An error also says that what is appended will not last.
    fn replay(
        &mut self,
        bookmark: &mut Bookmark,
        visit: &mut dyn FnMut(&Entry<'_>),
    ) -> Result<(), Fault>;

    /// Who was last [chosen](Fact::Chosen), by the name that they have now.
    fn last_player(&mut self) -> Option<Name> {
        None
    }
}

/// A place in a journal, in numbers of the journal's choosing. The default is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark(pub u64, pub u64);

/// One thing that a journal keeps.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'e> {
    /// Whose it is, unless it is nobody's or that of the player with no name.
    pub player: Option<&'e Name>,
    /// What it says.
    pub fact: Fact<'e>,
}

/// What an [`Entry`] says. A journal may pass over any but games and settings.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Fact<'e> {
    /// A game was played, or a step on a daily board.
    Game(Record<'e>),
    /// The player's settings are these, since this day if it is known.
    Settings(Preferences, Option<Date>),
    /// An import has left the player with this profile's settings, levels and recent rounds.
    Merged(&'e Profile),
    /// The player is the one to start with next time.
    Chosen,
    /// The player's earlier entries [go](Handover) to this name, or to nobody. A replay from the
    /// start shows only the outcome. A later one gives this, and then starts [afresh](Self::Afresh).
    Handover(Option<&'e Name>),
    /// The player's earlier entries add up to this, so the journal may drop them.
    Totals(&'e Profile),
    /// Somebody said what day it is, where there is no calendar.
    Today(Date),
    /// The journal has changed before the bookmark, and is replayed from its start.
    Afresh,
}

/// A player's renaming or deletion. A journal keeps what it has, and replays it accordingly.
#[derive(Clone, Debug)]
pub struct Handover {
    /// The player, unless it is the one with no name.
    pub from: Option<Name>,
    /// Their new name, unless they are deleted.
    pub to: Option<Name>,
}

impl Handover {
    /// Who `player` is after all of `later`, or `None` if they are deleted.
    pub fn follow<'n>(later: &'n [Self], player: Option<&'n Name>) -> Option<Option<&'n Name>> {
        later.iter().try_fold(player, |player, Self { from, to }| {
            match from.as_ref() == player {
                true => to.as_ref().map(Some),
                false => Some(player),
            }
        })
    }

    /// Tells a reader who has missed `new` ones to start again.
    pub fn announce(new: &[Self], visit: &mut dyn FnMut(&Entry<'_>)) {
        let mut tell = |player, fact| visit(&Entry { player, fact });
        for Self { from, to } in new {
            tell(from.as_ref(), Fact::Handover(to.as_ref()));
        }
        tell(None, Fact::Afresh);
    }
}

/// Why the history is not being kept. Play goes on regardless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The store has no more room.
    Full = 1, // So that `None` is zero, and a new `MemoryJournal` takes no room in an image.
    /// The game may not write there.
    Forbidden,
    /// The store does not work.
    Failed,
    /// A later release wrote it.
    LaterRelease,
    /// It has no room for one more player. The others' entries are still kept.
    TooManyPlayers,
}
