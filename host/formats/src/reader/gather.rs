//! Gathers the chosen entries into a list of distinct words.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};
use wordhoard_core::alphabet::Language::German;

use super::{ListError, ReadOptions, column::Survey, entry::*, remark::*, spelling::*, table::*};
use crate::word_list::WordList;

/// Builds a list without repeats. It hashes nothing for as long as the words are in order.
#[derive(Default)]
pub(super) struct Gatherer {
    pub(super) list: WordList,
    pub(super) remark: Remark,
    indices: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// How the words that had accents were spelled, by index.
    spellings: HashMap<u32, String>,
}

impl Gatherer {
    pub(super) fn gather(&mut self, table: &Table, options: &ReadOptions) -> Result<(), ListError> {
        let survey = Survey::of(table, options);
        let column = match options.column.as_deref() {
            Some("all") => None,
            Some(wanted) => Some(survey.find(wanted)?),
            None => survey.guess(options, &mut self.remark),
        };
        let unmet = options.conditions.iter().filter(|c| !table.met.contains(c));
        let tests = unmet.map(|(name, value)| Ok((survey.find(name)?, value)));
        let tests = tests.collect::<Result<Vec<_>, ListError>>()?;
        // Where nothing names the column, a row of one cell is a word too.
        let is_guess = options.column.is_none() && survey.names.is_empty();
        let entries = |row| {
            let at = column.filter(|_| !is_guess || str::contains(row, '\t'));
            let (skip, take) = at.map_or((0, usize::MAX), |at| (at, 1));
            let cells = str::split(row, '\t').skip(skip).take(take);
            cells.flat_map(|cell| entries(cell, column.is_none(), options))
        };
        let (alphabet, sampled) = (options.alphabet(), sample(&table.text));
        let sampled = sampled[survey.headings..].iter().copied().flat_map(entries);
        let cases = sampled.filter_map(|entry| fold(alphabet, &entry, &mut Vec::new()).ok());
        // In German, a capital marks any noun.
        let keeps_names = options.keep_names || self.list.alphabet().language() == Some(German);
        let drops_names = !keeps_names && most(cases, |case| case == Case::Lower);
        let clues = column.and_then(|at| survey.clues(at));
        let (mut word, mut headings) = (Vec::new(), 0..survey.headings);
        for_each_line(&table.text, |line, row, is_bare| {
            self.remark.place.1 = line;
            let cell = |at: usize| row.split('\t').nth(at).unwrap_or("");
            if headings.next().is_some() {
                return self.remark.leave_out(HEADING, row);
            } else if tests.iter().any(|(at, value)| !is_same(cell(*at), value)) {
                return self.remark.tell(|| "not among the chosen rows".into());
            }
            let clue = || table.prose(row, clues?, survey.names.len());
            let mut add = |entry: &str| match fold(alphabet, entry, &mut word) {
                Err(reason) => self.remark.leave_out(reason, entry),
                Ok(Case::Upper | Case::Mixed) if drops_names => self.remark.leave_out(NAME, entry),
                Ok(_) => self.insert(&word, entry, clue),
            };
            if is_bare && column.unwrap_or(0) == 0 {
                return add(row);
            }
            let count = entries(row).map(|entry| add(&entry)).count();
            if count == 0 && table.fields.is_empty() && row.split('\t').map(trim).any(is_word) {
                self.remark.leave_out("outside the column of words", row);
            }
        });
        Ok(())
    }

    fn insert(&mut self, word: &[u8], entry: &str, clue: impl Fn() -> Option<String>) {
        let (list, hasher, len) = (&self.list, &self.hasher, self.list.len());
        if !self.indices.is_empty() || len > 0 && list.get(len - 1) >= word {
            let hash = |&index: &u32| hasher.hash_one(list.get(index as usize));
            for index in self.indices.len() as u32..len as u32 {
                self.indices.insert_unique(hash(&index), index, hash);
            }
            let is_word = |&index: &u32| list.get(index as usize) == word;
            if let Some(index) = self.indices.find(hasher.hash_one(word), is_word) {
                let plain = list.alphabet().show(word).to_string();
                let earlier = self.spellings.get(index).unwrap_or(&plain);
                return match earlier.eq_ignore_ascii_case(entry) || is_same(earlier, entry) {
                    true => self.remark.leave_out("repeated", entry),
                    false => self.remark.leave_out(MERGED, &[entry, earlier].join(" = ")),
                };
            }
        }
        if !entry.is_ascii() {
            self.spellings.insert(len as u32, entry.into());
        }
        self.remark.tell(|| entry.into());
        self.list.push_spelled(word, entry, clue);
    }
}
