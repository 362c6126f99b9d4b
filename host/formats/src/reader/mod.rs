//! The one reader of word lists, as people really have them.
//!
//! A parser for each format gives a table of cells, `column` chooses the words among those, and
//! `gather` folds each to a word, or leaves it out for a reason that goes in the [`Remark`].

mod column;
mod delimited;
mod entry;
mod error;
mod gather;
mod header;
mod json;
mod lines;
mod options;
mod remark;
mod source;
mod table;
mod text;
mod workbook;

use std::{fs::File, io::Read, path::Path};

use flate2::read::MultiGzDecoder;
use wordhoard_core::dictionary::{PackError, Packed};

use self::error::{LIMIT, broken, within_limit};
pub use self::{error::ListError, options::*, remark::Remark, text::decode};
use crate::word_list::WordList;

/// Reads a list or a pack from a file or a pipe.
pub fn read(path: &Path, options: &ReadOptions) -> Result<(WordList, Remark), ListError> {
    if path.is_dir() {
        return Err(ListError::Folder);
    }
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(within_limit(file.metadata()?.len())? + 1);
    within_limit(file.take(LIMIT + 1).read_to_end(&mut bytes)?)?;
    parse(&bytes, options)
}

/// Reads the contents of a list or a pack.
pub fn parse(bytes: &[u8], options: &ReadOptions) -> Result<(WordList, Remark), ListError> {
    let (mut bytes, mut unpacked) = (bytes, Vec::new());
    if infer::archive::is_gz(bytes) {
        let mut gzip = MultiGzDecoder::new(bytes).take(LIMIT + 1);
        within_limit(gzip.read_to_end(&mut unpacked).map_err(broken("gzip"))?)?;
        bytes = &unpacked;
    }
    let mut remark = Remark::new(options.names);
    match Packed::open(bytes) {
        _ if bytes.is_empty() => return Err(ListError::Empty),
        Err(PackError::NotAPack) => {}
        packed => return Ok((WordList::from_pack(&packed?)?, remark)),
    }
    let mut tables = workbook::sheets(bytes)?;
    if tables.is_empty() {
        let text = decode(bytes)?;
        let data = source::table(&text, options.column.as_deref())?;
        tables.push(data.unwrap_or_else(|| delimited::table(&text, &mut remark)));
    }
    gather::words(&tables, options, remark)
}

/// One entry in lower case and without accents, if it is a word.
pub fn fold(entry: &str) -> Option<String> {
    let mut word = Vec::new();
    entry::fold(entry, &mut word).ok()?;
    String::from_utf8(word).ok()
}
