//! Dice for an alphabet that has no real ones.

#[cfg(feature = "alphabets")]
use crate::word::{LETTER_KINDS, Word, letter_at, rank};

const DICE: usize = 16;
const FACES: usize = 6 * DICE;

/// The letters on sixteen dice, die by die.
pub(super) type Faces = [u8; FACES];

/// Letters as often as `words` have them, in whole numbers so that every machine agrees.
/// Short words count for more, since they are most of any board's.
#[cfg(feature = "alphabets")]
pub(super) fn suiting<'w>(words: impl Iterator<Item = Word<'w>>) -> Option<Faces> {
    let mut uses = [0_u64; LETTER_KINDS];
    for word in words {
        let weight = 1 << (10 - word.len().clamp(6, 10));
        for &letter in word.as_bytes() {
            uses[rank(letter)] += weight;
        }
    }
    // Common letters are favoured, by the power 5/4, since they join into more words.
    let uses = uses.map(|uses| uses * (uses << 16).isqrt().isqrt());
    // One face for each letter in use, and the rest by D'Hondt's method.
    let mut shares = uses.map(|uses| usize::from(uses > 0));
    for _ in shares.iter().sum()..FACES {
        let claim = |&place: &usize| uses[place] / (shares[place] as u64 + 1);
        let in_use = (0..uses.len()).filter(|&place| uses[place] > 0);
        shares[in_use.max_by_key(claim)?] += 1;
    }
    // A pair of dice at a time, commonest first: every board gets its share of common letters,
    // and few of the rare ones.
    let mut order: [usize; LETTER_KINDS] = core::array::from_fn(|place| place);
    order.sort_unstable_by_key(|&place| (core::cmp::Reverse(uses[place]), place));
    let run = (order.into_iter()).flat_map(|place| core::iter::repeat_n(place, shares[place]));
    let mut faces = [0; FACES];
    for (dealt, place) in run.enumerate() {
        let (pair, turn) = (dealt / 12, dealt % 12);
        faces[pair * 12 + turn % 2 * 6 + turn / 2] = letter_at(place);
    }
    Some(faces)
}
