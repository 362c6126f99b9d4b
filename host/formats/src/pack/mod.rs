//! Writes the format that [`Packed`](wordhoard_core::dictionary::Packed) reads.
//!
//! The words become a minimal graph, whose nodes are placed inline or numbered.
//! Its edges are written in a Huffman code fitted to them. Only whole-number arithmetic
//! and ordered maps are used, so a list packs to the same bytes everywhere.

mod bits;
mod code;
mod graph;
mod huffman;
mod layout;

use wordhoard_core::{
    dictionary::{
        Sorted,
        pack_format::{CHECKED_FROM, MAGIC, MAX_TOTAL_LETTERS, PADDING, VERSION, checksum},
    },
    word::Word,
};

use self::{code::Code, graph::Graph, layout::Layout};
use crate::word_list::WordList;

/// Sizes depend on the code and the code on sizes, so each is refitted to the other in turn.
/// The layout settles first, so that the last code has met every kind of edge.
const LAYOUT_ROUNDS: usize = 3;
const CODE_ROUNDS: usize = 3;

/// Why some words cannot be packed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unpackable {
    /// There are none.
    #[error("there are no words to pack")]
    Empty,
    /// They are beyond what the format can address.
    #[error("the list is too large for the pack format")]
    TooLarge,
}

/// Packs a list.
pub fn pack(list: &WordList) -> Result<Vec<u8>, Unpackable> {
    let mut words: Vec<Word<'_>> = list.iter().collect();
    let words = Sorted::build(&mut words).words();
    let letters: usize = words.iter().map(|word| word.len()).sum();
    if words.is_empty() {
        return Err(Unpackable::Empty);
    } else if letters > MAX_TOTAL_LETTERS as usize {
        return Err(Unpackable::TooLarge);
    }

    let graph = Graph::build(words);
    let mut code = Code::default();
    let mut layout = Layout::new(&graph, None);
    for round in 1..=LAYOUT_ROUNDS + CODE_ROUNDS {
        let sizes = layout.sizes(&code);
        code = Code::fit(&layout.census(&sizes));
        if round <= LAYOUT_ROUNDS {
            layout = Layout::new(&graph, Some(&layout.sizes(&code)));
        }
    }
    let (addresses, bits) = layout.write(&mut code).ok_or(Unpackable::TooLarge)?;
    Ok(assemble(words.len(), letters, &code, &addresses, &bits))
}

fn assemble(words: usize, letters: usize, code: &Code, addresses: &[u32], bits: &[u8]) -> Vec<u8> {
    let highest = addresses.last().copied().unwrap_or_default();
    let address_bytes = highest.max(1).ilog(256) as usize + 1;
    let mut body = Vec::new();
    for field in [words, letters, addresses.len(), address_bytes] {
        body.extend((field as u32).to_le_bytes());
    }
    code.write_tables(&mut body);
    for address in addresses {
        body.extend(&address.to_be_bytes()[4 - address_bytes..]);
    }
    body.extend(bits);
    body.extend([0; PADDING]);

    let length = (CHECKED_FROM + size_of::<u32>() + body.len()) as u32;
    let checked = [&length.to_le_bytes(), body.as_slice()].concat();
    let head = [
        MAGIC,
        VERSION.to_le_bytes(),
        checksum(&checked).to_le_bytes(),
    ];
    [head.as_flattened(), &checked].concat()
}
