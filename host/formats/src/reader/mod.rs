//! The one reader of word lists, as people really have them.
//!
//! Bytes are [decoded](decode), the file's layout is judged from its lines, and each
//! entry is folded to a word or left out for a reason that goes in the [`Remark`].

mod entry;
mod heading;
mod label;
mod layout;
mod line;
mod options;
mod remark;
mod shape;
mod text;

use std::{
    fs::File,
    hash::BuildHasher,
    io::{self, Read},
    path::Path,
};

use hashbrown::{DefaultHashBuilder, HashTable};
use wordhoard_core::dictionary::{PackError, Packed};

use self::{entry::Reason, layout::Layout};
pub use self::{
    options::{OptionNames, ReadOptions},
    remark::Remark,
    text::decode,
};
use crate::word_list::WordList;

/// The most bytes that a list may have.
const LIMIT: u64 = 128 << 20;

/// Reads a list or a pack from a file or a pipe.
pub fn read(path: &Path, options: &ReadOptions) -> Result<(WordList, Remark), ListError> {
    if path.is_dir() {
        return Err(ListError::Folder);
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > LIMIT {
        return Err(ListError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    if file.take(LIMIT + 1).read_to_end(&mut bytes)? as u64 > LIMIT {
        return Err(ListError::TooLarge);
    }
    parse(&bytes, options)
}

/// Reads the contents of a list or a pack.
pub fn parse(bytes: &[u8], options: &ReadOptions) -> Result<(WordList, Remark), ListError> {
    if bytes.is_empty() {
        return Err(ListError::Empty);
    }
    match Packed::open(bytes) {
        Err(PackError::NotAPack) => from_text(&decode(bytes)?, options),
        packed => Ok((WordList::from_pack(&packed?)?, Remark::default())),
    }
}

fn from_text(text: &str, options: &ReadOptions) -> Result<(WordList, Remark), ListError> {
    let mut remark = Remark::new(options.names);
    let layout = Layout::judge(text, &mut remark);
    let drops_names = !options.keep_names && layout.is_mostly_lower_case();
    let (mut distinct, mut word) = (Distinct::default(), Vec::new());
    layout.for_each_entry(|entry| match entry::fold(entry, &mut word) {
        Err(reason) => remark.leave_out(reason, entry),
        Ok(case) if drops_names && case.has_capitals() => remark.leave_out(Reason::Name, entry),
        Ok(_) if !distinct.insert(&word) => remark.leave_out(Reason::Repeat, entry),
        Ok(_) => {}
    });
    let words = distinct.list.len();
    match remark.count_of(Reason::OtherAlphabet) {
        foreign if foreign > words => Err(ListError::OtherAlphabet),
        _ if words == 0 => Err(ListError::NoWords(remark)),
        _ => Ok((distinct.list, remark)),
    }
}

/// Builds a list without repeats. It hashes nothing for as long as the words are in order.
#[derive(Default)]
struct Distinct {
    list: WordList,
    indices: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Distinct {
    /// Whether `word` was new.
    fn insert(&mut self, word: &[u8]) -> bool {
        let Self {
            list,
            indices,
            hasher,
        } = self;
        let len = list.len();
        let is_in_order = indices.is_empty() && (len == 0 || list.get(len - 1) < word);
        if !is_in_order {
            let hash = |&index: &u32| hasher.hash_one(list.get(index as usize));
            for index in indices.len() as u32..len as u32 {
                indices.insert_unique(hash(&index), index, hash);
            }
            let is_same = |&index: &u32| list.get(index as usize) == word;
            if indices.find(hasher.hash_one(word), is_same).is_some() {
                return false;
            }
        }
        list.push(word);
        true
    }
}

/// Why a file gives no words.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ListError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error("it is a folder, not a file")]
    Folder,
    #[error("it is empty")]
    Empty,
    #[error("it is larger than the limit of {} MiB", LIMIT >> 20)]
    TooLarge,
    #[error("it is a binary file, not text")]
    Binary,
    #[error("it is a compressed ({0}) binary file, not text: unpack it, or save it as plain text")]
    Compressed(&'static str),
    #[error("it is a {0} document, not plain text: save it as plain text")]
    Document(&'static str),
    #[error("its words are in an alphabet other than a-z")]
    OtherAlphabet,
    #[error("it has no words{}{}", if .0.is_empty() { "" } else { ": " }, .0)]
    NoWords(Remark),
}
