//! Lists every way to spell a word on a class's boards.

use super::{
    class::Class,
    key::{Key, MOST_PLACES, code_at, from, put},
    layout::Layout,
    spelling::{Spelling, pair},
};
use crate::boggle::cells::members;

/// So many words have their tiles moved together, which compiles to SIMD.
const BATCH: usize = 8;

/// The sorted keys of `class`, in `room`. If they do not fit, about how many they are.
pub(super) fn keys_of<'r>(
    class: Class,
    layout: &Layout,
    words: &[Spelling],
    room: &'r mut [Key],
) -> Result<&'r [Key], usize> {
    let mut walk = Walk {
        class,
        layout,
        path: [0; _],
        room,
        len: 0,
        is_full: false,
    };
    walk.go_on(
        Trail::default(),
        u16::MAX >> (MOST_PLACES - layout.places()),
        words,
    );
    let keys = walk
        .room
        .get_mut(..walk.len)
        .filter(|_| !walk.is_full)
        .ok_or(walk.len)?;
    keys.sort_unstable();
    Ok(keys)
}

/// A path so far.
#[derive(Clone, Copy, Default)]
struct Trail {
    len: usize,
    used: u16,
    /// The [`Class`]'s fields, for each step.
    fixed: Key,
    wanted: Key,
}

struct Walk<'a, 'r> {
    class: Class,
    layout: &'a Layout,
    path: [usize; MOST_PLACES],
    room: &'r mut [Key],
    len: usize,
    /// From then on, keys are only counted.
    is_full: bool,
}

impl Walk<'_, '_> {
    /// Takes each of the `open` places next. The `words` are those whose groups start as the path's do.
    fn go_on(&mut self, before: Trail, open: u16, mut words: &[Spelling]) {
        let group_of = |word: &Spelling| code_at(word.groups, before.len);
        while let Some(group) = words.first().map(group_of) {
            let alike;
            (alike, words) = words.split_at(words.partition_point(|word| group_of(word) == group));
            let ending = alike[0].groups & !from(before.len + 1, Key::MAX);
            let (whole, longer) = alike.split_at(alike.partition_point(|it| it.groups == ending));
            for place in members(open.into()).map(usize::from) {
                if code_at(self.class.groups, place) != group {
                    continue;
                }
                let here = |key| put(code_at(key, place), before.len);
                let trail = Trail {
                    len: before.len + 1,
                    used: before.used | 1 << place,
                    fixed: before.fixed | here(self.class.fixed),
                    wanted: before.wanted | here(self.class.wanted),
                };
                self.path[before.len] = place;
                self.lay(whole, trail);
                match self.layout.neighbours[place] & !trail.used {
                    0 => {}
                    open => self.go_on(trail, open, longer),
                }
            }
        }
    }

    fn lay(&mut self, words: &[Spelling], trail: Trail) {
        let fits = |word: &Spelling| word.codes & trail.fixed == trail.wanted;
        self.is_full |= self.len + words.len() > self.room.len();
        if self.is_full {
            return self.len += words.iter().filter(|word| fits(word)).count();
        }
        let path = &self.path[..trail.len];
        // A word with the same tile at both has the same key by an earlier path, and counts once.
        let fitting = words.iter().filter(|word| fits(word));
        let twins = fitting.fold(0, |twins, word| twins | word.twins);
        let swaps =
            members(twins.into()).filter(|&bit| self.is_earlier_if_swapped(path, pair(bit)));
        let swaps: u64 = swaps.map(|bit| 1 << bit).sum();
        let (keys, mut len) = (&mut self.room[self.len..][..words.len()], 0);
        for word in words {
            keys[len] = word.codes;
            len += usize::from(fits(word) & (word.twins & swaps == 0));
        }
        for batch in keys[..len].chunks_mut(BATCH) {
            let (mut codes, mut laid) = ([0; BATCH], [0; BATCH]);
            codes[..batch.len()].copy_from_slice(batch);
            for (step, &place) in path.iter().enumerate() {
                laid = core::array::from_fn(|at| laid[at] | put(code_at(codes[at], step), place));
            }
            batch.copy_from_slice(&laid[..batch.len()]);
        }
        self.len += len;
    }

    fn is_earlier_if_swapped(&self, path: &[usize], [first, second]: [usize; 2]) -> bool {
        let swapped = |step| match step {
            _ if step == first => path[second],
            _ if step == second => path[first],
            _ => path[step],
        };
        let is_joined = |step| {
            step == 0 || step == path.len() || self.layout.touches(swapped(step - 1), swapped(step))
        };
        path[second] < path[first]
            && [first, first + 1, second, second + 1]
                .into_iter()
                .all(is_joined)
    }
}
