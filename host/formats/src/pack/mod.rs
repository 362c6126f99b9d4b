//! Writes the format that [`Packed`](wordhoard_core::dictionary::Packed) reads.
//!
//! The words become a minimal graph, whose nodes are placed inline or numbered.
//! Its edges are written in Huffman codes fitted to them, and the numbered nodes are overlapped.
//! Only whole-number arithmetic is used, and nothing follows a hash table's order, so a list packs
//! to the same bytes everywhere.

mod bits;
mod code;
mod graph;
mod huffman;
mod kind;
mod numbering;
mod overlap;
mod placement;
mod ranges;

use wordhoard_core::{
    dictionary::pack_format::{
        ALPHABET_VERSION, CHECKED_FROM, HEADER_BYTES, LETTER_VALUES, MAGIC, MAX_TOTAL_LETTERS,
        PADDING, Symbol, VERSION, checksum,
    },
    random::Random,
};

use self::{
    code::Codebook,
    graph::{Graph, MOST_EDGES},
    kind::code_after,
    overlap::{address_bytes, overlap},
    placement::Placement,
};
use crate::word_list::WordList;

/// The placement and the codes depend on each other, so each is refitted to the other in turn.
/// In the first rounds most shared nodes go inline, and the others are sorted afresh.
const SORTING_ROUNDS: usize = 2;
/// A huge graph gets fewer of these, which bounds the time.
const SWAPPING_ROUNDS: usize = 10;
/// The placement settles first, so that the last codes have met every kind of edge.
const SETTLING_ROUNDS: usize = 2;

/// Why some words cannot be packed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unpackable {
    /// There are none.
    #[error("there are no words to pack")]
    Empty,
    /// They are beyond the format's limit or the packer's.
    #[error(
        "the list is too large to pack: the limit is {MAX_TOTAL_LETTERS} letters, or {MOST_EDGES} \
         once shared beginnings and endings are counted once"
    )]
    TooLarge,
}

/// Packs a list, with its grades if it has them.
pub fn pack(list: &WordList) -> Result<Vec<u8>, Unpackable> {
    let mut words: Vec<_> = list.entries().collect();
    let letters: usize = words.iter().map(|(word, _)| word.len()).sum();
    if words.is_empty() {
        return Err(Unpackable::Empty);
    } else if letters > MAX_TOTAL_LETTERS as usize {
        return Err(Unpackable::TooLarge);
    }
    words.sort_unstable();
    let graph = Graph::build(&words).ok_or(Unpackable::TooLarge)?;
    let (placement, codes) = fit(&graph, list.is_graded());
    let codes = codes.used_by(placement.edges_and_heights());
    let nodes = placement.write(&codes).ok_or(Unpackable::TooLarge)?;
    let (addresses, bits) = overlap(&nodes);
    // The reader counts bits in a `u32`.
    u32::try_from(bits.len() as u64 * 8).map_err(|_| Unpackable::TooLarge)?;

    let address_bytes = address_bytes(addresses.iter().copied().max().unwrap_or_default());
    let mut alphabet = Vec::new();
    list.alphabet().write_record(&mut alphabet);
    let version = if alphabet.is_empty() {
        VERSION
    } else {
        ALPHABET_VERSION
    };
    let fields = [
        words.len(),
        letters,
        addresses.len(),
        address_bytes,
        HEADER_BYTES as usize + alphabet.len(),
        list.is_graded().into(),
    ];
    let mut body = fields.map(|field| (field as u32).to_le_bytes()).concat();
    body.extend((0..LETTER_VALUES as u8).map(code_after));
    body.extend(alphabet);
    codes.write_tables(&mut body);
    if list.is_graded() {
        codes.write_grades(&mut body);
    }
    for address in addresses {
        body.extend(&(address as u32).to_be_bytes()[4 - address_bytes..]);
    }
    body.extend(bits);
    body.extend([0; PADDING]);
    Ok(seal(version, &body))
}

/// The pack of [coarse words](WordList::coarse) that `play` needs beside `list`'s own. It is empty for
/// a list's own alphabet, in which none are known.
pub fn pack_coarse(list: &WordList) -> Vec<u8> {
    pack(&list.coarse()).unwrap_or_default()
}

fn fit(graph: &Graph, is_graded: bool) -> (Placement<'_>, Codebook) {
    let symbol_bytes = size_of::<Symbol>() as u64 + u64::from(is_graded);
    let codes_for = |placement: &Placement<'_>| Codebook::fit(&placement.census(), symbol_bytes);
    let (mut placement, mut random) = (Placement::new(graph), Random::new(0));
    for _ in 0..SORTING_ROUNDS {
        placement.choose_inline(&codes_for(&placement));
        placement.sort();
    }
    for _ in 0..SWAPPING_ROUNDS.min(MOST_EDGES / graph.edge_count()) {
        let codes = codes_for(&placement);
        placement.swap_numbers(&codes, &mut random);
        placement.choose_inline(&codes);
    }
    for _ in 0..SETTLING_ROUNDS {
        placement.measure(&codes_for(&placement));
    }
    let codes = codes_for(&placement);
    placement.measure(&codes);
    (placement, codes)
}

/// Puts the magic number, version, checksum and length in front.
fn seal(version: u32, body: &[u8]) -> Vec<u8> {
    let length = (CHECKED_FROM + size_of::<u32>() + body.len()) as u32;
    let checked = [&length.to_le_bytes(), body].concat();
    let head = [
        MAGIC,
        version.to_le_bytes(),
        checksum(&checked).to_le_bytes(),
    ];
    [head.as_flattened(), &checked].concat()
}
