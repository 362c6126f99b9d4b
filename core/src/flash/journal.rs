//! The journal, on a ring of entries.

use core::fmt;

use embedded_storage::nor_flash::NorFlash;

use super::{
    entry::{CALIBRATION_LEN, Device},
    fields::Writer,
    ring::Ring,
};
use crate::{
    history::{Bookmark, Career, Entry, Fact, Fault, Journal},
    name::Name,
    pool::Pool,
};

/// The totals of this many, and of the player with no name, leave a sector room for any game.
const NAMED_PLAYERS: usize = 6;

/// A [`Journal`] in flash, for six named players and the one with no name. It keeps next to
/// nothing in memory, and takes about 6 KB of the stack.
pub struct FlashJournal<F> {
    ring: Ring<F>,
    /// From then on nothing is written.
    fault: Option<Fault>,
}

/// Who and what the newest sector knows. It starts with all that the older ones knew.
#[derive(Default)]
struct Summary {
    /// Oldest first.
    players: heapless::Vec<Option<Name>, { NAMED_PLAYERS + 1 }>,
    device: Device,
}

impl Summary {
    fn lacks(&self, player: Option<&Name>) -> bool {
        !self.players.iter().any(|known| known.as_ref() == player)
    }

    fn has_room_for(&self, player: Option<&Name>) -> bool {
        let is_full = self.players.iter().flatten().count() >= NAMED_PLAYERS;
        !(is_full && player.is_some() && self.lacks(player))
    }
}

impl<F: NorFlash> FlashJournal<F> {
    /// Finds the history in `flash`, all of which it may use. It writes nothing yet.
    pub fn open(flash: F) -> Self {
        let mut journal = Self::unread(flash);
        journal.fault = journal.ring.open().err();
        journal
    }

    pub(super) const fn unread(flash: F) -> Self {
        Self {
            ring: Ring::new(flash),
            fault: None,
        }
    }

    /// What was last [kept](Self::write_calibration), if it has this length.
    pub fn calibration<const LEN: usize>(&mut self) -> Option<[u8; LEN]> {
        self.summary().ok()?.device.calibration[..].try_into().ok()
    }

    /// Keeps from 1 to 32 bytes for the firmware itself, such as a touch screen's calibration.
    /// The next replay tells of any fault.
    pub fn write_calibration<const LEN: usize>(&mut self, bytes: [u8; LEN]) {
        const { assert!(0 < LEN && LEN <= CALIBRATION_LEN) };
        let _ = self.keep(&|summary| {
            let (date, calibration) = (summary.device.date, bytes.into_iter().collect());
            Ok(Writer::device(&Device { date, calibration }))
        });
    }

    fn summary(&mut self) -> Result<Summary, Fault> {
        let mut summary = Summary::default();
        self.ring
            .read_sector(self.ring.newest(), &mut |kind, fields| {
                if let Some(device) = fields.device(kind) {
                    summary.device = device;
                } else if let Some(player) = fields.owner(kind)
                    && summary.lacks(player.as_ref())
                {
                    let _ = summary.players.push(player);
                }
            })?;
        Ok(summary)
    }

    /// Stores the entry that `make` makes, unless the flash has ever failed.
    fn keep(&mut self, make: &dyn Fn(&Summary) -> Result<Writer, Fault>) -> Result<(), Fault> {
        self.fault.map_or(Ok(()), Err)?;
        let kept = (self.summary()).and_then(|summary| self.store(&make(&summary)?, &summary));
        self.fault = kept.err().filter(|&fault| fault != Fault::TooManyPlayers);
        kept
    }

    /// A new sector starts with entries that stand for all before it.
    fn store(&mut self, entry: &Writer, summary: &Summary) -> Result<(), Fault> {
        if self.ring.append(entry)? {
            return Ok(());
        }
        let last = self.ring.newest();
        self.ring.turn(|ring| {
            let keep = |ring: &mut Ring<F>, entry: &Writer| ring.append(entry) == Ok(true);
            (summary.device == Device::default() || keep(ring, &Writer::device(&summary.device)))
                && summary.players.iter().all(|player| {
                    totals(ring, last, player).is_ok_and(|totals| keep(ring, &totals))
                })
                && keep(ring, entry)
        })
    }
}

/// The entry for all that a player's entries in one sector add up to.
fn totals<F: NorFlash>(
    ring: &mut Ring<F>,
    sector: Option<usize>,
    player: &Option<Name>,
) -> Result<Writer, Fault> {
    // Each step on a daily board says whether it is the first, so no board need be remembered.
    let pool = Pool::new(&mut [], &mut []);
    let mut career = Career::new(&pool, player.clone(), None);
    ring.read_sector(sector, &mut |kind, fields| {
        fields.visit(kind, &mut |entry| _ = career.add(entry));
    })?;
    let (player, fact) = (player.as_ref(), Fact::Totals(career.profile()));
    Ok(Writer::of(&Entry { player, fact }, &Device::default()))
}

impl<F: NorFlash> Journal for FlashJournal<F> {
    fn append(&mut self, entry: &Entry<'_>) -> Result<(), Fault> {
        self.keep(&|summary| match summary.has_room_for(entry.player) {
            true => Ok(Writer::of(entry, &summary.device)),
            false => Err(Fault::TooManyPlayers),
        })
    }

    fn replay(
        &mut self,
        bookmark: &mut Bookmark,
        visit: &mut dyn FnMut(&Entry<'_>),
    ) -> Result<(), Fault> {
        let read = (self.ring).replay(bookmark, &mut |kind, fields| fields.visit(kind, visit));
        self.fault = self.fault.or(read.err());
        self.fault.map_or(Ok(()), Err)
    }
}

impl<F> fmt::Debug for FlashJournal<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlashJournal").finish_non_exhaustive()
    }
}
