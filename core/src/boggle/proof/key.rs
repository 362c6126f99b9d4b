//! What a board must have for one path to spell one word.

pub(super) const MOST_PLACES: usize = 16;

/// Four bits for each place, the first place highest: the [`Code`] of the tile that must be there,
/// or 0 if any will do. So sorted keys are in the order of the tree that they make.
pub(super) type Key = u64;

/// A tile's number in its group, from 1.
pub(super) type Code = usize;
pub(super) const CODES: usize = 16;

const LOW_BITS: Key = Key::MAX / 15;

/// The key with just `code` at `place`.
pub(super) fn put(code: Code, place: usize) -> Key {
    (code as Key) << 60 >> (4 * place)
}

pub(super) fn code_at(key: Key, place: usize) -> Code {
    (key << (4 * place) >> 60) as Code
}

/// The first place that has a code, or [`MOST_PLACES`].
pub(super) fn first_place(key: Key) -> usize {
    key.leading_zeros() as usize / 4
}

/// Without the places before `place`.
pub(super) fn from(place: usize, key: Key) -> Key {
    key & Key::MAX.unbounded_shr(4 * place as u32)
}

/// With the code of each place in `origins` moved to that one's own place.
pub(super) fn gather(key: Key, origins: &[u8]) -> Key {
    let codes = origins.iter().map(|&origin| code_at(key, origin.into()));
    (0..).zip(codes).map(|(place, code)| put(code, place)).sum()
}

/// The letters of its word. `qu` has Qu's code in each place where that can be.
pub(super) fn letters(key: Key, qu: Key) -> usize {
    let used = |key: Key| {
        let pairs = key | key >> 2;
        (pairs | pairs >> 1) & LOW_BITS
    };
    let counts = used(key) + (used(key) & !used(key ^ qu));
    let in_bytes = (counts + (counts >> 4)) & (Key::MAX / 17);
    (in_bytes.wrapping_mul(Key::MAX / 255) >> 56) as usize
}
