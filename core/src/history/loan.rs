//! Lists that borrow from the pool only as they grow, and leave nearly all of it to the matches.

use core::{cell::Cell, iter, ops::Range};

use crate::{array::Array, pool::Pool};

/// A list takes at most one slot in this many.
const SHARE: usize = 32;

pub(super) struct Loan<'a> {
    pool: &'a Pool<'a, u32>,
    slots: Option<Array<'a, u32>>,
}

impl<'a> Loan<'a> {
    pub(super) fn new(pool: &'a Pool<'a, u32>) -> Self {
        Self { pool, slots: None }
    }

    pub(super) fn cells(&self) -> &[Cell<u32>] {
        self.slots.as_ref().map_or(&[], Array::cells)
    }

    pub(super) fn clear(&mut self) {
        self.slots = None;
    }

    /// Inserts all of `new`, or else none of it.
    pub(super) fn insert(&mut self, at: usize, new: impl Iterator<Item = u32> + Clone) -> bool {
        let len = self.cells().len() + new.clone().count();
        let room = len.next_power_of_two();
        if room > self.pool.capacity() / SHARE {
            return false;
        }
        self.slots = self.slots.take().or_else(|| Array::new(self.pool).ok());
        self.slots.as_mut().is_some_and(|slots| {
            (len <= slots.capacity() || slots.set_capacity(room).is_ok())
                && (new.zip(at..)).all(|(slot, at)| slots.insert(at, slot).is_ok())
        })
    }

    pub(super) fn remove(&mut self, range: Range<usize>) {
        if let Some(slots) = &mut self.slots {
            range.rev().for_each(|at| _ = slots.remove(at));
        }
    }
}

/// Texts of under 256 bytes, oldest first, each with a tag of 24 bits. A slot holds the tag and
/// the length, and the next hold the bytes.
pub(super) struct Notes<'a>(pub(super) Loan<'a>);

impl Notes<'_> {
    /// False if there is no room for it.
    pub(super) fn push(&mut self, tag: u32, text: &str) -> bool {
        text.len() < 256 && self.0.insert(self.0.cells().len(), slots_of(tag, text))
    }

    pub(super) fn has(&self, tag: u32, text: &str) -> bool {
        self.find(tag, text).is_some()
    }

    /// False if it was not there.
    pub(super) fn remove(&mut self, tag: u32, text: &str) -> bool {
        (self.find(tag, text).map(|place| self.0.remove(place))).is_some()
    }

    /// Removes the oldest of those whose tag is `wanted`. False if there is none.
    pub(super) fn remove_oldest(&mut self, wanted: &dyn Fn(u32) -> bool) -> bool {
        let oldest = (self.places()).find(|place| wanted(self.0.cells()[place.start].get() >> 8));
        oldest.map(|place| self.0.remove(place)).is_some()
    }

    pub(super) fn tag_of(&self, text: &str) -> Option<u32> {
        Some(self.head_of(text)?.get() >> 8)
    }

    pub(super) fn retag(&mut self, text: &str, tag: u32) {
        (self.head_of(text).iter()).for_each(|head| head.set(tag << 8 | text.len() as u32));
    }

    pub(super) fn for_each(&self, visit: &mut dyn FnMut(u32, &str)) {
        let mut buffer = [[0; 4]; 1 + 256 / 4];
        for slots in self.places().map(|place| &self.0.cells()[place]) {
            for (bytes, slot) in buffer.iter_mut().zip(slots) {
                *bytes = slot.get().to_le_bytes();
            }
            let text = &buffer[1..].as_flattened()[..buffer[0][0].into()];
            visit(slots[0].get() >> 8, str::from_utf8(text).unwrap_or(""));
        }
    }

    /// The first slot of `text`, whatever its tag.
    fn head_of(&self, text: &str) -> Option<&Cell<u32>> {
        let mut notes = self.places().map(|place| &self.0.cells()[place]);
        let is_it = |slots: &&[Cell<u32>]| {
            (slots.iter().map(Cell::get)).eq(slots_of(slots[0].get() >> 8, text))
        };
        notes.find(is_it)?.first()
    }

    fn find(&self, tag: u32, text: &str) -> Option<Range<usize>> {
        let slots = |place: &Range<usize>| self.0.cells()[place.clone()].iter().map(Cell::get);
        (self.places()).find(|place| slots(place).eq(slots_of(tag, text)))
    }

    fn places(&self) -> impl Iterator<Item = Range<usize>> {
        let starting_at = |start: usize| {
            let len = usize::from(self.0.cells().get(start)?.get() as u8);
            Some(start..start + 1 + len.div_ceil(4))
        };
        iter::successors(starting_at(0), move |place| starting_at(place.end))
    }
}

fn slots_of(tag: u32, text: &str) -> impl Iterator<Item = u32> + Clone {
    let pack = |four: &[u8]| (four.iter()).rfold(0, |high, &byte| high << 8 | u32::from(byte));
    iter::once(tag << 8 | text.len() as u32).chain(text.as_bytes().chunks(4).map(pack))
}
