//! Four ways to hold a word list, all in the caller's memory.
//!
//! | Dictionary | Memory | Knows prefixes |
//! | --- | --- | --- |
//! | [`Trie`] | 8 bytes for each distinct prefix | yes |
//! | [`Sorted`] | the words, and a slice of them | yes |
//! | [`Hashed`] | the words, and a table of twice as many | no |
//! | [`Packed`] | about 10 bits a word, read-only | yes |

mod glossary;
mod glosses;
mod hashed;
mod packed;
mod quicksort;
mod sorted;
mod storage;
mod traits;
mod trie;
mod vocabulary;

pub(crate) use glossary::inflection;
pub use glossary::{Glossary, blanked, blanked_within};
pub use glosses::Glosses;
pub use hashed::Hashed;
pub use packed::{PackError, Packed};
pub use sorted::Sorted;
pub use storage::StorageFull;
pub use traits::{Dictionary, PrefixDictionary};
pub use trie::{Trie, TrieNode};
pub use vocabulary::Vocabulary;

#[doc(hidden)]
pub use packed::format as pack_format;

pub(crate) use quicksort::binary_search;
pub(crate) use traits::Guide;
