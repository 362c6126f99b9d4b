//! The one reader of word lists, as people really have them.
//!
//! Each format gives a table of cells; for text, `cut` tries several. `column` weighs them with a
//! dictionary, and `gather` folds each entry to a word, or says in the [`Remark`] why it is none.

mod column;
mod cut;
mod entry;
mod error;
mod gather;
mod header;
mod json;
mod lines;
mod remark;
mod source;
mod table;
mod text;
mod workbook;

use std::{fs::File, io::Read, path::Path};

use flate2::bufread::GzDecoder;
use wordhoard_core::dictionary::{PackError, Packed};

pub use self::{error::ListError, remark::Remark, text::decode};
use self::{error::*, header::is_called, remark::FOREIGN};
use crate::word_list::{WordList, is_built_in};

/// How to read a list.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Keep the capitalised entries of a mostly lower-case list.
    pub keep_names: bool,
    /// Where the words are: a column's or a field's name, its number from 1, or `all`.
    pub column: Option<String>,
    /// Read only the rows that have each of these values in its column, as `(column, value)`.
    pub conditions: Vec<(String, String)>,
    /// Keep what became of each line, in [`Remark::fates`].
    pub explain: bool,
    /// Knows the folded words that judge the ways to cut a file. By default, the built-in list.
    pub dictionary: Option<fn(&str) -> bool>,
    /// What remarks and errors call these options.
    pub names: OptionNames,
}

impl ReadOptions {
    fn knows(&self, word: &str) -> bool {
        self.dictionary.unwrap_or(is_built_in)(word)
    }

    /// Whether the user spoke of a column called `name`.
    fn asks_for(&self, name: &str) -> bool {
        let tested = self.conditions.iter().map(|(column, _)| column);
        tested.chain(&self.column).any(|own| is_called(name, own))
    }
}

/// How the caller's users spell each option. The default is the command line's way.
#[derive(Clone, Copy, Debug)]
pub struct OptionNames {
    /// What turns [`ReadOptions::keep_names`] on.
    pub keep_names: &'static str,
    /// What comes before the value of [`ReadOptions::column`], with its space or `=`.
    pub column: &'static str,
}

impl Default for OptionNames {
    fn default() -> Self {
        Self {
            keep_names: "--keep-names",
            column: "--column ",
        }
    }
}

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
        // One part may follow another, and zeros may follow the last.
        while bytes.iter().any(|&byte| byte != 0) {
            let mut part = GzDecoder::new(&mut bytes).take(LIMIT + 1 - unpacked.len() as u64);
            part.read_to_end(&mut unpacked).map_err(broken("gzip"))?;
            within_limit(unpacked.len())?;
        }
        bytes = &unpacked;
    }
    match Packed::open(bytes) {
        _ if bytes.is_empty() => return Err(ListError::Empty),
        Err(PackError::NotAPack) => {}
        packed => return Ok((WordList::from_pack(&packed?)?, Remark::default())),
    }
    let (mut words, mut lacking) = (gather::Gatherer::default(), None);
    (words.remark.names, words.remark.fates) = (options.names, options.explain.then(Vec::new));
    let mut tables = workbook::sheets(bytes)?;
    if tables.is_empty() {
        let text = decode(bytes)?;
        let cut = || cut::table(lines::tidy(&text, &mut words.remark), options);
        tables.push(source::table(&text, options)?.unwrap_or_else(cut));
    }
    let sheets = Vec::from_iter((0..).zip(&tables).filter(|(_, t)| !t.text.is_empty()));
    let each = (sheets.len() > 1).then(|| "it has several sheets, and each was read".into());
    words.remark.assumption = each.or(words.remark.assumption);
    for (sheet, table) in sheets {
        words.remark.place.0 = sheet;
        // It is enough for one sheet to have the column that was asked for.
        lacking = words.gather(table, options).err().or(lacking);
    }
    let foreign = words.remark.left_out.iter().find(|l| l.0 == FOREIGN);
    match words.list.len() {
        len if foreign.is_some_and(|&(_, count, _)| count > len) => Err(ListError::OtherAlphabet),
        0 => Err(lacking.unwrap_or(ListError::NoWords(words.remark))),
        _ => Ok((words.list, words.remark)),
    }
}

/// One entry in lower case and without accents, if it is a word.
pub fn fold(entry: &str) -> Option<String> {
    let mut word = Vec::new();
    entry::fold(entry, &mut word).ok()?;
    String::from_utf8(word).ok()
}
