//! Gathers the chosen entries into a list of distinct words.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use unicode_normalization::UnicodeNormalization;

use super::{
    column::{Choice, choose},
    entry::{Case, Reason, case_of, fold, has_letters, is_word, listed, most},
    error::ListError,
    options::ReadOptions,
    remark::Remark,
    table::{Table, cells, for_each_line, sample},
};
use crate::word_list::{Note, WordList};

pub(super) fn words(
    tables: &[Table],
    options: &ReadOptions,
    mut remark: Remark,
) -> Result<(WordList, Remark), ListError> {
    let (mut distinct, mut word, mut lacking) = (Distinct::default(), Vec::new(), None);
    if tables.iter().filter(|table| !table.text.is_empty()).count() > 1 {
        remark.assumption = Some("it has several sheets, and the words of each were read".into());
    }
    for table in tables.iter().filter(|table| !table.text.is_empty()) {
        // It is enough for one sheet to have the column that was asked for.
        let choice = choose(table, options, &mut remark);
        let Ok(choice) = choice.map_err(|error| lacking = Some(error)) else {
            continue;
        };
        let sampled = sample(choice.body)
            .into_iter()
            .flat_map(|row| entries(row, &choice));
        let drops_names =
            !options.keep_names && most(sampled.filter_map(case_of), |case| case == Case::Lower);
        let mut add = |entry, row: &str, remark: &mut Remark| match fold(entry, &mut word) {
            Err(reason) => remark.leave_out(reason, entry),
            Ok(case) if drops_names && case != Case::Lower => remark.leave_out(Reason::Name, entry),
            Ok(_) => {
                if distinct.list.len() < WordList::MOST_WITH_CLUES {
                    let (spelling, clue) = (entry.into(), clue(row, &choice));
                    let note = distinct.list.notes.entry(word.clone());
                    note.or_insert(Note { spelling, clue });
                }
                distinct.insert(&word, entry, remark);
            }
        };
        for_each_line(choice.body, |row, is_bare| {
            let mut conditions = choice.tested.iter().zip(&options.conditions);
            let cell = |at| cells(row).nth(at).unwrap_or("").to_lowercase();
            if conditions.any(|(&at, (_, value))| cell(at) != value.to_lowercase()) {
                return;
            } else if is_bare && choice.column.unwrap_or(0) == 0 {
                return add(row, row, &mut remark);
            }
            let count = entries(row, &choice)
                .map(|e| add(e, row, &mut remark))
                .count();
            if count == 0 && table.fields.is_empty() && cells(row).any(is_word) {
                remark.leave_out(Reason::Elsewhere, row);
            }
        });
    }
    if distinct.list.len() > WordList::MOST_WITH_CLUES {
        distinct.list.notes.clear();
    }
    let foreign = remark.left_out.get(&Reason::OtherAlphabet);
    match distinct.list.len() {
        words if foreign.is_some_and(|&(count, _)| count > words) => Err(ListError::OtherAlphabet),
        0 => Err(lacking.unwrap_or(ListError::NoWords(remark))),
        _ => Ok((distinct.list, remark)),
    }
}

fn clue(row: &str, choice: &Choice<'_>) -> Option<String> {
    let clue = row.split('\t').nth(choice.clues?)?.trim();
    has_letters(clue).then(|| clue.replace(char::is_control, " "))
}

fn entries<'a>(row: &'a str, choice: &Choice<'_>) -> impl Iterator<Item = &'a str> + use<'a> {
    let (skip, take) = match choice.column {
        Some(at) if !choice.is_guess || row.contains('\t') => (at, 1),
        _ => (0, usize::MAX),
    };
    let is_all = choice.column.is_none();
    let chosen = cells(row).skip(skip).take(take).flat_map(listed);
    chosen.filter(move |entry| !entry.is_empty() && (!is_all || has_letters(entry)))
}

/// Builds a list without repeats. It hashes nothing for as long as the words are in order.
#[derive(Default)]
struct Distinct<'a> {
    list: WordList,
    indices: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// How the words that had accents were spelled, by index.
    spellings: Vec<(u32, &'a str)>,
}

impl<'a> Distinct<'a> {
    fn insert(&mut self, word: &[u8], entry: &'a str, remark: &mut Remark) {
        let (list, hasher, len) = (&self.list, &self.hasher, self.list.len());
        if !self.indices.is_empty() || len > 0 && list.get(len - 1) >= word {
            let hash = |&index: &u32| hasher.hash_one(list.get(index as usize));
            for index in self.indices.len() as u32..len as u32 {
                self.indices.insert_unique(hash(&index), index, hash);
            }
            let is_same = |&index: &u32| list.get(index as usize) == word;
            if let Some(index) = self.indices.find(hasher.hash_one(word), is_same) {
                let accented = self.spellings.binary_search_by_key(index, |&(at, _)| at);
                let plain = str::from_utf8(word).unwrap_or(entry);
                let earlier = accented.map_or(plain, |at| self.spellings[at].1);
                let lower = |text: &str| String::from_iter(text.to_lowercase().nfkd());
                return match earlier.eq_ignore_ascii_case(entry) || lower(earlier) == lower(entry) {
                    true => remark.leave_out(Reason::Repeat, entry),
                    false => remark.leave_out(Reason::Merged, &format!("{entry} = {earlier}")),
                };
            }
        }
        if !entry.is_ascii() {
            self.spellings.push((len as u32, entry));
        }
        self.list.push(word);
    }
}
