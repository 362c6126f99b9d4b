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
mod spelling;
mod table;
mod text;
mod workbook;

use std::{fs::File, io::Read, path::Path};

use flate2::bufread::GzDecoder;
use wordhoard_core::{
    alphabet::{Alphabet, Language},
    dictionary::{PackError, Packed},
};

pub use self::{error::ListError, remark::Remark, text::decode};
use self::{error::*, header::is_called, remark::FOREIGN};
use crate::{
    alphabet::{Lettering, describe, from_text},
    word_list::{WordList, is_built_in},
};

/// How to read a list.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The letters that its words are written in.
    pub letters: Lettering,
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
    /// `None` while the letters are yet to be found.
    fn alphabet(&self) -> Option<&Alphabet> {
        match &self.letters {
            Lettering::Usual => Some(&Alphabet::ENGLISH),
            Lettering::Auto => None,
            Lettering::Given(alphabet) => Some(alphabet),
        }
    }

    /// In German, a capital marks any noun.
    fn keeps_capitals(&self) -> bool {
        self.keep_names || self.alphabet().and_then(Alphabet::language) == Some(Language::German)
    }

    fn knows(&self, word: &[u8]) -> bool {
        self.alphabet().is_some_and(Alphabet::is_english)
            && str::from_utf8(word).is_ok_and(self.dictionary.unwrap_or(is_built_in))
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
    /// Likewise, for [`ReadOptions::letters`].
    pub alphabet: &'static str,
}

impl Default for OptionNames {
    fn default() -> Self {
        Self {
            keep_names: "--keep-names",
            column: "--column ",
            alphabet: "--alphabet ",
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
        packed => return Ok((unpack(&packed?, options)?, Remark::default())),
    }
    if options.alphabet().is_some() {
        return gather(bytes, options);
    }
    // The first reading finds the entries, whatever their letters.
    let (entries, _) = gather(bytes, options)?;
    let entries = (0..entries.len()).filter_map(|index| str::from_utf8(entries.get(index)).ok());
    let mut options = options.clone();
    options.letters = from_text(entries.flat_map(str::chars))?.into();
    gather(bytes, &options)
}

fn unpack(packed: &Packed<'_>, options: &ReadOptions) -> Result<WordList, ListError> {
    let own = describe(&packed.alphabet());
    match (&options.letters, options.conditions.first()) {
        (Lettering::Given(given), _) if describe(given) != own => {
            Err(ListError::PackedOtherwise(own))
        }
        (_, Some((name, _))) => Err(ListError::NoColumn(name.clone(), "packed words".into())),
        _ => Ok(WordList::from_pack(packed)?),
    }
}

fn gather(bytes: &[u8], options: &ReadOptions) -> Result<(WordList, Remark), ListError> {
    let alphabet = options.alphabet().cloned().unwrap_or_default();
    let (mut words, mut lacking) = (gather::Gatherer::default(), None);
    (words.remark.names, words.remark.fates) =
        (options.names.into(), options.explain.then(Vec::new));
    words.remark.is_lettered = alphabet.language().is_none();
    words.list = WordList::new(alphabet);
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
        len if foreign.is_some_and(|&(_, count, _)| count > len) => Err(ListError::OtherAlphabet(
            describe(words.list.alphabet()),
            options.names.alphabet,
        )),
        0 => Err(lacking.unwrap_or(ListError::NoWords(words.remark))),
        _ => Ok((words.list.with_fitted_dice(), words.remark)),
    }
}

/// One entry in lower case and without accents, if it is an English word.
pub fn fold(entry: &str) -> Option<String> {
    String::from_utf8(spell(&Alphabet::ENGLISH, entry)?).ok()
}

/// One entry as `alphabet` spells it, if it is a word.
pub fn spell(alphabet: &Alphabet, entry: &str) -> Option<Vec<u8>> {
    spelling::word_of(entry, Some(alphabet))
}
