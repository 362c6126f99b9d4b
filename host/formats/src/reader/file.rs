//! Opens a file of any kind, and reads it as a word list or a lesson.

use std::{borrow::Cow, fs::File, io::Read, path::Path};

use flate2::bufread::GzDecoder;
use hashbrown::HashMap;
use wordhoard_core::dictionary::*;

use super::{
    ReadOptions, entry::is_same, error::*, evidence::Reader, gather::*, lesson::*, remark::*,
    spelling::*, table::Table, workbook,
};
use crate::{alphabet::*, distinct::Distinct, text::decode, word_list::*};

/// Reads a list or a pack from a file or a pipe.
pub fn read(path: &Path, options: &ReadOptions) -> Result<(WordList, Remark), ListError> {
    parse(&contents(path)?, options)
}

/// The bytes of a file or a pipe, to be parsed more than once.
pub fn contents(path: &Path) -> Result<Vec<u8>, ListError> {
    if path.is_dir() {
        return Err(ListError::Folder);
    }
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(within_limit(file.metadata()?.len())? + 1);
    within_limit(file.take(LIMIT + 1).read_to_end(&mut bytes)?)?;
    Ok(bytes)
}

/// Reads the contents of a list or a pack.
pub fn parse(bytes: &[u8], options: &ReadOptions) -> Result<(WordList, Remark), ListError> {
    let bytes = unzipped(bytes)?;
    if let Some(list) = unpacked(&bytes, options)? {
        return Ok((list, Remark::default()));
    }
    let (list, remark) = read_tables(&bytes, options, false, list_of)?;
    if options.letters.alphabet().is_some() {
        return Ok((list, remark));
    }
    // That reading found the entries, whatever their letters.
    let entries = list.spelled().flat_map(str::from_utf8);
    let mut options = options.clone();
    options.letters = from_text(entries.flat_map(str::chars))?.into();
    read_tables(&bytes, &options, false, list_of)
}

/// Reads the [`contents`] of a list or a pack as a lesson, which has at least one entry.
pub fn parse_lesson(bytes: &[u8], options: &ReadOptions) -> Result<Lesson, ListError> {
    let (bytes, mut lesson) = (unzipped(bytes)?, Lesson::default());
    match unpacked(&bytes, options)? {
        Some(list) => lesson.entries.extend(list.iter().map(|word| Entry {
            spelling: list.text(word).into(),
            clue: None,
        })),
        None => lesson = read_tables(&bytes, options, true, lesson_of)?,
    }
    match lesson.entries.is_empty() {
        true => Err(ListError::NoWords(lesson.remark.into())),
        false => Ok(lesson),
    }
}

fn unzipped(mut bytes: &[u8]) -> Result<Cow<'_, [u8]>, ListError> {
    if !infer::archive::is_gz(bytes) {
        return Ok(bytes.into());
    }
    let mut whole = Vec::new();
    // One part may follow another, and zeros may follow the last.
    while bytes.iter().any(|&byte| byte != 0) {
        let mut part = GzDecoder::new(&mut bytes).take(LIMIT + 1 - whole.len() as u64);
        part.read_to_end(&mut whole).map_err(broken("gzip"))?;
        within_limit(whole.len())?;
    }
    Ok(whole.into())
}

fn unpacked(bytes: &[u8], options: &ReadOptions) -> Result<Option<WordList>, ListError> {
    let packed = match Packed::open(bytes) {
        _ if bytes.is_empty() => return Err(ListError::Empty),
        Err(PackError::NotAPack) => return Ok(None),
        packed => packed?,
    };
    let own = describe(&packed.alphabet());
    match (&options.letters, options.conditions.first()) {
        (Lettering::Given(given), _) if describe(given) != own => Err(ListError::OtherPack(own)),
        (_, Some((name, _))) => Err(ListError::NoColumn(name.clone(), "packed words".into())),
        _ => Ok(Some(WordList::from_pack(&packed)?)),
    }
}

fn read_tables<T>(
    bytes: &[u8],
    options: &ReadOptions,
    is_lesson: bool,
    read: fn(&[Table], &Reader<'_>, Remark) -> Result<T, ListError>,
) -> Result<T, ListError> {
    let knows = &built_in_test(options.letters.alphabet());
    let reader = Reader {
        options,
        knows,
        is_lesson,
    };
    let (mut tables, mut remark) = (workbook::sheets(bytes)?, Remark::new(&reader));
    if tables.is_empty() {
        let (text, code_page) = decode(bytes, options.encoding)?;
        remark.assumptions.extend(code_page);
        tables.push(table_of(&text, &reader, &mut remark)?);
    }
    read(&tables, &reader, remark)
}

fn list_of(
    tables: &[Table],
    reader: &Reader<'_>,
    mut remark: Remark,
) -> Result<(WordList, Remark), ListError> {
    let alphabet = reader.options.letters.alphabet();
    let (mut list, mut distinct) = (
        WordList::new(alphabet.cloned().unwrap_or_default()),
        Distinct::default(),
    );
    // How the words that had accents were spelled, by index.
    let (mut accented, mut word) = (HashMap::new(), Vec::new());
    gather(
        tables,
        reader,
        &mut remark,
        |mut entry, drops_names, clue, remark| {
            let case = fold(alphabet, entry, &mut word).or_else(|_| {
                entry = reader.without_article(entry);
                fold(alphabet, entry, &mut word)
            });
            match case {
                Err(reason) => return remark.note(reason, entry),
                Ok(Case::Upper | Case::Mixed) if drops_names => {
                    return remark.note(Reason::Name, entry);
                }
                Ok(_) => {}
            }
            let Some(index) = distinct.find(&list, &word) else {
                if !entry.is_ascii() {
                    accented.insert(list.len(), entry.to_owned());
                }
                list.push_spelled(&word, entry, clue);
                return remark.note(None, entry);
            };
            let plain = list.alphabet().show(&word).to_string();
            let earlier = accented.get(&index).unwrap_or(&plain);
            match earlier.eq_ignore_ascii_case(entry) || is_same(earlier, entry) {
                true => remark.note(Reason::Repeated, entry),
                false => remark.note(Reason::Merged, &[entry, earlier].join(" = ")),
            }
        },
    )?;
    let foreign = remark
        .left_out
        .get(&Reason::Foreign)
        .map_or(0, |&(count, _)| count);
    match list.len() {
        len if foreign > len => Err(ListError::OtherAlphabet(describe(list.alphabet()))),
        0 => Err(ListError::NoWords(remark.into())),
        _ => Ok((list.with_fitted_dice(), remark)),
    }
}
