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
use wordhoard_core::{alphabet::Alphabet, dictionary::*};

pub use self::{error::ListError, remark::Remark, spelling::spell, text::decode};
use self::{error::*, gather::Gatherer, header::is_called, remark::FOREIGN};
use crate::{alphabet::*, word_list::*};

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

    fn word_of(&self, entry: &str) -> Option<Vec<u8>> {
        spell(self.alphabet(), entry)
    }

    /// Whether the dictionary that judges the ways to cut a file has this folded word.
    fn knows(&self, word: &[u8]) -> bool {
        self.alphabet().is_some_and(Alphabet::is_english) && is_built_in(word)
    }

    /// Whether the user spoke of a column called `name`.
    fn asks_for(&self, name: &str) -> bool {
        let tested = self.conditions.iter().map(|(column, _)| column);
        tested.chain(&self.column).any(|own| is_called(name, own))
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
    let (list, remark) = gather(bytes, options)?;
    if options.alphabet().is_some() {
        return Ok((list, remark));
    }
    // That reading found the entries, whatever their letters.
    let entries = list.spelled().flat_map(str::from_utf8);
    let mut options = options.clone();
    options.letters = from_text(entries.flat_map(str::chars))?.into();
    gather(bytes, &options)
}

fn unpack(packed: &Packed<'_>, options: &ReadOptions) -> Result<WordList, ListError> {
    let own = describe(&packed.alphabet());
    match (&options.letters, options.conditions.first()) {
        (Lettering::Given(given), _) if describe(given) != own => Err(ListError::OtherPack(own)),
        (_, Some((name, _))) => Err(ListError::NoColumn(name.clone(), "packed words".into())),
        _ => Ok(WordList::from_pack(packed)?),
    }
}

fn gather(bytes: &[u8], options: &ReadOptions) -> Result<(WordList, Remark), ListError> {
    let (mut words, mut lacking) = (Gatherer::default(), None);
    words.list = WordList::new(options.alphabet().cloned().unwrap_or_default());
    words.remark.fates = options.explain.then(Vec::new);
    words.remark.is_lettered = words.list.alphabet().language().is_none();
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
    let Gatherer { list, remark, .. } = words;
    let foreign = remark.left_out.get(FOREIGN).map_or(0, |&(count, _)| count);
    match list.len() {
        len if foreign > len => Err(ListError::OtherAlphabet(describe(list.alphabet()))),
        0 => Err(lacking.unwrap_or(ListError::NoWords(remark.into()))),
        _ => Ok((list.with_fitted_dice(), remark)),
    }
}
