//! Saved matches, in a ring of their own, so that they push no game out of the history.

use core::fmt::{self, Display};

use embedded_storage::nor_flash::NorFlash;

use super::{
    entry::{MATCHES, PLAYER, SAVED},
    fields::{HEAD_LEN, MOST_BYTES, Writer},
    journal::NAMED_PLAYERS,
    ring::Ring,
};
use crate::{
    history::{Bookmark, Shelf},
    name::Name,
    text::for_each_piece,
};

/// What an entry has left beside the longest name.
const ROOM: usize = MOST_BYTES - 3 * HEAD_LEN - 4 * Name::MAX_CHARACTERS;

type Text = heapless::String<ROOM>;

/// A [`Shelf`] in flash, for the players of a [`FlashJournal`](super::FlashJournal). It keeps as
/// many of a player's matches as fit in 918 bytes, and saves a running clock every 15 seconds.
pub struct FlashShelf<F> {
    ring: Ring<F>,
    /// False once the flash has failed. From then on nothing is written.
    is_sound: bool,
    /// Whose text is in hand.
    owner: Option<Option<Name>>,
    text: Text,
}

impl<F: NorFlash> FlashShelf<F> {
    /// Finds the shelf in `flash`: eight or more sectors of 4 KiB, all of which it may use.
    pub fn open(flash: F) -> Self {
        let mut ring = Ring::new(flash);
        Self {
            is_sound: ring.open().is_ok(),
            ring,
            owner: None,
            text: Text::new(),
        }
    }

    /// Visits each text after `bookmark`, with its player.
    fn replay(&mut self, mut bookmark: Bookmark, visit: &mut dyn FnMut(Option<Name>, &str)) {
        let read = self.ring.replay(&mut bookmark, &mut |kind, fields| {
            if kind == MATCHES {
                visit(fields.parsed(PLAYER), fields.text(SAVED).unwrap_or(""));
            }
        });
        self.is_sound &= read.is_ok();
    }

    /// Writes the text in hand, and says whether that took a new sector.
    fn store(&mut self, player: Option<&Name>) -> bool {
        let entry = &Writer::entry(MATCHES, player, &|it| it.bytes(SAVED, self.text.as_bytes()));
        if !self.is_sound || self.ring.append(entry) == Ok(true) {
            return false;
        }
        self.is_sound = (self.ring.turn(|ring| ring.append(entry) == Ok(true))).is_ok();
        self.is_sound
    }

    /// Writes again any text that is only in the older half of the ring, long before that is erased.
    fn refresh(&mut self) {
        let mut stale = heapless::Vec::<Option<Name>, { NAMED_PLAYERS + 1 }>::new();
        for (from, is_whole_ring) in [(Bookmark::default(), true), (self.ring.halfway(), false)] {
            self.replay(from, &mut |player, text| {
                stale.retain(|other| *other != player);
                if is_whole_ring && !text.is_empty() {
                    let _ = stale.push(player);
                }
            });
        }
        for player in &stale {
            self.get(player.as_ref());
            self.store(player.as_ref());
        }
    }
}

impl<F: NorFlash> Shelf for FlashShelf<F> {
    fn put(&mut self, player: Option<&Name>, text: &dyn Display) {
        let (mut new, mut fits) = (Text::new(), true);
        for_each_piece(text, &mut |piece| {
            fits = fits && piece.chars().all(|glyph| new.push(glyph).is_ok())
        });
        match new.rfind("\n\n") {
            _ if fits => {}
            Some(end) => new.truncate(end + 2),
            // Better the match as it was than none.
            None => return,
        }
        if self.get(player) != new {
            self.text = new;
            if self.store(player) {
                self.refresh();
            }
        }
    }

    fn get(&mut self, player: Option<&Name>) -> &str {
        if self.owner.as_ref().map(Option::as_ref) != Some(player) {
            let mut last = Text::new();
            self.replay(Bookmark::default(), &mut |owner, text| {
                if owner.as_ref() == player {
                    last = text.try_into().unwrap_or_default();
                }
            });
            (self.owner, self.text) = (Some(player.cloned()), last);
        }
        &self.text
    }

    fn seconds_between_saves(&self) -> u32 {
        15
    }
}

impl<F> fmt::Debug for FlashShelf<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlashShelf").finish_non_exhaustive()
    }
}
