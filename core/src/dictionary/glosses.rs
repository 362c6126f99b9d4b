//! Reads packed glosses where they lie.
//!
//! The bytes are three tables, and numbers are little-endian.
//!
//! | Table | Each record |
//! | --- | --- |
//! | Words, sorted | The word as a change to the one before; a zero; its gloss's number in two bytes; and its lemma, if it is a form of one, as a change to the word |
//! | Glosses | For each term, one byte under 96 that is its number; or else two, `a` and `b`, for the number 96 + (`a` − 96) × 256 + `b` |
//! | Terms | What lies between two spaces, as a change to the term before |
//!
//! A *change* is a byte for how many letters to keep, and then the letters to add. A table is a
//! count of groups, where each starts, and where the last ends, in four bytes each; and then the
//! groups. A group is up to 16 records, each after a byte for its length. Its first keeps no letters.

use core::{fmt, iter};

use super::glossary::{FORM_OF, Glossary};
use crate::word::{MAX_LETTERS, Word};

const GROUP: usize = 16;
const SHORT_CODES: u8 = 96;

/// A [`Glossary`] in the form of `host/words/glosses/*.bin`, which may change with each release.
///
/// It touches only the few hundred bytes that a word needs. Damaged bytes may give a wrong gloss
/// or none, but never a panic.
#[derive(Clone, Copy)]
pub struct Glosses<'a>(&'a [u8]);

impl<'a> Glosses<'a> {
    /// Borrows the bytes, and reads none yet.
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    fn write(self, word: &[u8], out: &mut dyn fmt::Write) -> Option<()> {
        let (words, rest) = Table::split(self.0)?;
        let (glosses, rest) = Table::split(rest)?;
        let (terms, _) = Table::split(rest)?;

        let (number, lemma) = words.meaning_of(word)?.split_first_chunk()?;
        let number = usize::from(u16::from_le_bytes(*number));
        let mut codes = glosses.group(number / GROUP).nth(number % GROUP)?.iter();
        // A full `out` keeps the gloss's start, and the word is still known.
        let mut say = |text: &str| _ = out.write_str(text);
        let mut gap = "";
        if !lemma.is_empty() {
            let mut text = Text(word.try_into().ok()?);
            text.change(lemma)?;
            say(FORM_OF);
            say(text.as_str()?);
            gap = ": ";
        }
        while let Some(&first) = codes.next() {
            let number = match first.checked_sub(SHORT_CODES) {
                Some(high) => u16::from(SHORT_CODES) + u16::from_be_bytes([high, *codes.next()?]),
                None => first.into(),
            };
            say(gap);
            say(terms.term(number.into())?.as_str()?);
            gap = " ";
        }
        Some(())
    }
}

impl Glossary for Glosses<'_> {
    fn define(&self, word: Word<'_>, out: &mut dyn fmt::Write) -> bool {
        self.write(word.as_bytes(), out).is_some()
    }
}

#[derive(Clone, Copy)]
struct Table<'a> {
    starts: &'a [[u8; 4]],
    groups: &'a [u8],
}

impl<'a> Table<'a> {
    /// The table that `bytes` start with, and what follows it.
    fn split(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (count, rest) = bytes.split_first_chunk()?;
        let (starts, rest) = rest.split_at_checked(number(count).checked_mul(4)?)?;
        let (end, rest) = rest.split_first_chunk()?;
        let (groups, rest) = rest.split_at_checked(number(end))?;
        let starts = starts.as_chunks().0;
        Some((Self { starts, groups }, rest))
    }

    fn group(self, index: usize) -> impl Iterator<Item = &'a [u8]> {
        let start = self.starts.get(index).into_iter();
        start.flat_map(move |start| self.group_at(start))
    }

    fn group_at(self, start: &[u8; 4]) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        let mut rest = self.groups.get(number(start)..).unwrap_or_default();
        let records = iter::from_fn(move || {
            let len = *rest.split_off_first()?;
            rest.split_off(..usize::from(len))
        });
        records.take(GROUP)
    }

    /// What follows the zero in the record of `word`.
    fn meaning_of(self, word: &[u8]) -> Option<&'a [u8]> {
        let later = self.starts.partition_point(|start| {
            let first = self.group_at(start).next().and_then(change_and_meaning);
            first.is_some_and(|(change, _)| &change[1..] <= word)
        });
        let mut text = Text::default();
        for record in self.group(later.checked_sub(1)?) {
            let (change, meaning) = change_and_meaning(record)?;
            text.change(change)?;
            if text.0 == word {
                return Some(meaning);
            }
        }
        None
    }

    fn term(self, number: usize) -> Option<Text> {
        let mut text = Text::default();
        let mut changes = self.group(number / GROUP);
        (0..=number % GROUP).try_for_each(|_| text.change(changes.next()?))?;
        Some(text)
    }
}

fn number(bytes: &[u8; 4]) -> usize {
    u32::from_le_bytes(*bytes) as usize
}

fn change_and_meaning(record: &[u8]) -> Option<(&[u8], &[u8])> {
    let zero = 1 + record.iter().skip(1).position(|&byte| byte == 0)?;
    Some((&record[..zero], &record[zero + 1..]))
}

#[derive(Default)]
struct Text(heapless::Vec<u8, MAX_LETTERS>);

impl Text {
    fn change(&mut self, change: &[u8]) -> Option<()> {
        let (&kept, added) = change.split_first()?;
        self.0.truncate(kept.into());
        self.0.extend_from_slice(added).ok()
    }

    fn as_str(&self) -> Option<&str> {
        str::from_utf8(&self.0).ok()
    }
}
