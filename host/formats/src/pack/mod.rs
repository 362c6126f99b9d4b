//! Writes the format that [`Packed`](wordhoard_core::dictionary::Packed) reads.
//!
//! The words become a minimal graph, whose nodes are placed inline or numbered.
//! Its edges are written in Huffman codes fitted to them. Only whole-number arithmetic is used,
//! and nothing follows a hash table's order, so a list packs to the same bytes everywhere.

mod bits;
mod code;
mod graph;
mod huffman;
mod placement;
mod ranges;

use wordhoard_core::dictionary::pack_format::{
    CHECKED_FROM, HEADER_BYTES, LETTER_VALUES, MAGIC, MAX_TOTAL_LETTERS, PADDING, VERSION, checksum,
};

use self::{
    code::Codebook,
    graph::{Graph, MOST_EDGES},
    placement::{Placement, code_after},
};
use crate::word_list::WordList;

/// Sizes depend on the codes and the codes on sizes, so each is refitted to the other in turn.
/// The placement settles first, so that the last codes have met every kind of edge.
const PLACEMENT_ROUNDS: usize = 3;
const CODE_ROUNDS: usize = 3;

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
    let (placement, mut codes) = fit(&graph);
    let (addresses, bits) = placement.write(&mut codes).ok_or(Unpackable::TooLarge)?;

    let highest = addresses.last().copied().unwrap_or_default();
    let address_bytes = highest.max(1).ilog(256) as usize + 1;
    let fields = [
        words.len(),
        letters,
        addresses.len(),
        address_bytes,
        HEADER_BYTES as usize,
        list.is_graded().into(),
    ];
    let mut body = fields.map(|field| (field as u32).to_le_bytes()).concat();
    body.extend((0..LETTER_VALUES as u8).map(code_after));
    codes.write_tables(&mut body);
    if list.is_graded() {
        codes.write_grades(&mut body);
    }
    for address in addresses {
        body.extend(&address.to_be_bytes()[4 - address_bytes..]);
    }
    body.extend(bits);
    body.extend([0; PADDING]);
    Ok(seal(&body))
}

fn fit(graph: &Graph) -> (Placement<'_>, Codebook) {
    let (mut placement, mut codes) = (Placement::new(graph, None), Codebook::default());
    for round in 1..=PLACEMENT_ROUNDS + CODE_ROUNDS {
        codes = Codebook::fit(&placement.census(&placement.sizes(&codes)));
        if round <= PLACEMENT_ROUNDS {
            placement = Placement::new(graph, Some(&placement.sizes(&codes)));
        }
    }
    (placement, codes)
}

/// Puts the magic number, version, checksum and length in front.
fn seal(body: &[u8]) -> Vec<u8> {
    let length = (CHECKED_FROM + size_of::<u32>() + body.len()) as u32;
    let checked = [&length.to_le_bytes(), body].concat();
    let head = [
        MAGIC,
        VERSION.to_le_bytes(),
        checksum(&checked).to_le_bytes(),
    ];
    [head.as_flattened(), &checked].concat()
}
