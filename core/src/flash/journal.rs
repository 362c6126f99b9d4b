//! The journal, on a ring of entries.

use core::fmt;

use embedded_storage::nor_flash::NorFlash;

use super::{
    entry::{CALIBRATION_LEN, Device},
    fields::Writer,
    ring::Ring,
};
use crate::{
    history::{Bookmark, Career, Entry, Fact, Fault, Handover, Journal},
    name::Name,
    pool::Pool,
};

/// The totals of this many, and of the player with no name, leave a sector room for any game.
pub(super) const NAMED_PLAYERS: usize = 6;
/// Each starts a sector, so a ring of this many sectors has no more.
const HANDOVERS: usize = 8;

/// A [`Journal`] in flash, for six named players and the one with no name. It keeps next to
/// nothing in memory, and takes about 8 KB of the stack.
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
        let _ = self.keep(None, &|summary| {
            let (calibration, device) = (bytes.into_iter().collect(), summary.device.clone());
            Ok(Writer::device(&Device {
                calibration,
                ..device
            }))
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

    /// Stores the entry that `make` makes, which may be a `handover`'s, unless the flash has ever failed.
    fn keep(
        &mut self,
        handover: Option<Handover>,
        make: &dyn Fn(&Summary) -> Result<Writer, Fault>,
    ) -> Result<(), Fault> {
        self.fault.map_or(Ok(()), Err)?;
        let kept = self.summary().and_then(|mut summary| {
            let entry = &make(&summary)?;
            match handover.is_none() && self.ring.append(entry)? {
                true => Ok(()),
                false => self.turn(entry, &mut summary, handover.as_slice()),
            }
        });
        self.fault = kept.err().filter(|&fault| fault != Fault::TooManyPlayers);
        kept
    }

    /// A new sector starts with entries that stand for all before it. A handover's comes first, and
    /// any other after them.
    fn turn(
        &mut self,
        entry: &Writer,
        summary: &mut Summary,
        handover: &[Handover],
    ) -> Result<(), Fault> {
        let (last, device) = (self.ring.newest(), &mut summary.device);
        device.player = Handover::follow(handover, device.player.as_ref())
            .flatten()
            .cloned();
        self.ring.turn(|ring| {
            let keep = |ring: &mut Ring<F>, entry: &Writer| ring.append(entry) == Ok(true);
            (handover.is_empty() || keep(ring, entry))
                && (*device == Device::default() || keep(ring, &Writer::device(device)))
                && summary.players.iter().all(|player| {
                    Handover::follow(handover, player.as_ref()).is_none_or(|name| {
                        totals(ring, last, player, name).is_ok_and(|totals| keep(ring, &totals))
                    })
                })
                && (!handover.is_empty() || keep(ring, entry))
        })
    }

    /// The last few handovers after `bookmark`, and how many came before those.
    fn handovers(&mut self, mut bookmark: Bookmark) -> (heapless::Vec<Handover, HANDOVERS>, usize) {
        let (mut last, mut earlier) = (heapless::Vec::new(), 0);
        // The replay that follows meets any fault again.
        let _ = self.ring.replay(&mut bookmark, &mut |kind, fields| {
            if let Some(handover) = fields.handover(kind) {
                if last.is_full() {
                    last.remove(0);
                    earlier += 1;
                }
                let _ = last.push(handover);
            }
        });
        (last, earlier)
    }
}

/// The entry for all that a player's entries in one sector add up to, under `name`.
fn totals<F: NorFlash>(
    ring: &mut Ring<F>,
    sector: Option<usize>,
    player: &Option<Name>,
    name: Option<&Name>,
) -> Result<Writer, Fault> {
    // Each step on a daily board says whether it is the first, so no board need be remembered.
    let pool = Pool::new(&mut [], &mut []);
    let mut career = Career::new(&pool, player.clone(), None);
    ring.read_sector(sector, &mut |kind, fields| {
        fields.visit(kind, &mut |entry| _ = career.add(entry));
    })?;
    let (player, fact) = (name, Fact::Totals(career.profile()));
    Ok(Writer::of(&Entry { player, fact }, &Device::default()))
}

impl<F: NorFlash> Journal for FlashJournal<F> {
    fn append(&mut self, entry: &Entry<'_>) -> Result<(), Fault> {
        let (handover, newcomer) = match entry.fact {
            Fact::Handover(to) => {
                let (from, name) = (entry.player.cloned(), to.filter(|_| entry.player.is_none()));
                (
                    Some(Handover {
                        from,
                        to: to.cloned(),
                    }),
                    name,
                )
            }
            _ => (None, entry.player),
        };
        self.keep(handover, &|summary| match summary.has_room_for(newcomer) {
            true => Ok(Writer::of(entry, &summary.device)),
            false => Err(Fault::TooManyPlayers),
        })
    }

    fn replay(
        &mut self,
        bookmark: &mut Bookmark,
        visit: &mut dyn FnMut(&Entry<'_>),
    ) -> Result<(), Fault> {
        let (mut handovers, mut earlier) = self.handovers(*bookmark);
        if !handovers.is_empty() && *bookmark != Bookmark::default() {
            Handover::announce(&handovers, visit);
            *bookmark = Bookmark::default();
            (handovers, earlier) = self.handovers(*bookmark);
        }
        let mut passed = 0_usize;
        let read = self.ring.replay(bookmark, &mut |kind, fields| {
            passed += usize::from(fields.handover(kind).is_some());
            // Whose an older entry is can no longer be told, and later totals stand for it.
            let Some(later) = (passed.checked_sub(earlier)).and_then(|at| handovers.get(at..))
            else {
                return;
            };
            fields.visit(kind, &mut |&Entry { player, fact }| {
                if let Some(player) = Handover::follow(later, player) {
                    visit(&Entry { player, fact });
                }
            });
        });
        self.fault = self.fault.or(read.err());
        self.fault.map_or(Ok(()), Err)
    }

    fn last_player(&mut self) -> Option<Name> {
        self.summary().ok()?.device.player
    }
}

impl<F> fmt::Debug for FlashJournal<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlashJournal").finish_non_exhaustive()
    }
}
