//! Finds the entries in a cell, and folds each to a word or says why it is none.

use std::{borrow::Cow, iter::once};

use unicode_normalization::UnicodeNormalization;
use wordhoard_core::{accents::is_invisible, alphabet::Language};

use super::{evidence::Reader, spelling::*};

const PADDING: &str = "\"“”[]{},;*†★☆△▲";
/// Parts of speech and genders, as dictionaries shorten them.
const PARTS: &str = "n. v. vt. vi. a. ad. adj. adv. prep. pron. conj. det. m. f. nm. nf. pl.";

/// A cell without its padding, quotes, stars, numbering, emphasis or short note.
pub(super) fn trim(cell: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || is_invisible(c) || PADDING.contains(c);
    let cell = cell.trim_matches(|c: char| !c.is_ascii_alphanumeric() && is_padding(c));
    let cell = match cell.split_once(['.', ')']) {
        Some((number, rest)) if number.parse::<u16>().is_ok() && is_word(rest.trim()) => rest,
        _ if cell.ends_with(')') || cell.matches(' ').nth(1).is_none() => without_note(cell),
        _ => cell,
    };
    let is_mark = |c| matches!(c, '\'' | '‘' | '’' | '_' | '`');
    let is_marked = cell.starts_with(is_mark) && cell.ends_with(is_mark);
    cell.trim_matches(|c: char| c.is_whitespace() || c == '*' || is_marked && is_mark(c))
}

/// An entry up to where its sound, its part of speech or an aside in brackets starts.
pub(super) fn without_note(entry: &str) -> &str {
    let (word, rest) = entry.split_at(entry.find([' ', '[', '（']).unwrap_or(entry.len()));
    let rest = rest.trim_start();
    let is_part = rest.contains('.') && PARTS.split(' ').any(|part| rest.starts_with(part));
    let is_note = is_part || rest.starts_with(['[', '（', '/']) && !rest.starts_with("/ ");
    match word.split_once('/') {
        Some((word, sound)) if sound.ends_with('/') => word,
        _ if is_note => word,
        _ if entry.ends_with(')') => entry.split(" (").next().unwrap_or(entry),
        _ => entry,
    }
}

/// The entries of a cell: its forms, or those of each item if it is a list.
pub(super) fn entries<'a>(
    cell: &'a str,
    is_in_grid: bool,
    reader: &Reader<'_>,
) -> impl Iterator<Item = Cow<'a, str>> {
    let is_prose = cell.is_ascii() && cell.starts_with(char::is_lowercase) && !cell.ends_with(' ');
    let is_inner = |c: char| c.is_alphabetic() || c == '\'' || c == '-' || c == ' ' && is_prose;
    let is_plain = cell.starts_with(char::is_alphabetic) && cell.chars().all(is_inner);
    let items = || cell.split([',', ';', '|']);
    let is_long = || is_in_grid || items().nth(2).is_some();
    let is_entry = |item| is_word(item) || reader.word_of(item).is_some();
    let is_list = !is_plain && is_long() && most(items().map(trim), is_entry);
    let items = cell.split(move |c| is_list && matches!(c, ',' | ';' | '|'));
    let items = (!is_plain).then_some(items).into_iter().flatten().map(trim);
    let items = items.filter(move |item| !item.is_empty() && (!is_in_grid || has_letters(item)));
    let forms = items.flat_map(|item| with_article(item, reader));
    is_plain.then_some(cell.into()).into_iter().chain(forms)
}

/// The forms of an entry, each after its article if it has one.
fn with_article<'a>(entry: &'a str, reader: &Reader<'_>) -> Vec<Cow<'a, str>> {
    let word = reader.without_article(entry);
    let article = entry[..entry.len() - word.len()].replace(['(', ')'], "");
    // A plural or a feminine may follow, as in `das Haus, Häuser` or `heureux, -euse`.
    let word = match word.split_once([',', ';']) {
        Some((word, _)) if !article.is_empty() => word,
        Some((word, end)) if end.trim().starts_with(['-', '–', '¨', '~']) => word,
        _ => word,
    };
    let forms = forms(without_note(word), reader).into_iter();
    Vec::from_iter(forms.map(|form| Cow::from(article.clone()) + form))
}

/// What an entry stands for, such as both words of `armor/armour` or of `toward(s)`.
fn forms<'a>(entry: &'a str, reader: &Reader<'_>) -> Vec<Cow<'a, str>> {
    let parts = Vec::from_iter(entry.split(['/', '(', ')', ' ']));
    let (first, case) = (parts[0], case_of(parts[0]));
    let is_form = |form: &str| case_of(form.trim()) == case && (form.len() > 1 || form == "a");
    let is_respelled = |other| other != first && reader.word_of(other) == reader.word_of(first);
    let unnumbered = entry.strip_suffix(char::is_numeric).unwrap_or("");
    match parts[..] {
        // Dictionaries number the words that are spelled alike, but `mp3` is none of those.
        _ if unnumbered.len() > 1 && reader.is_known(unnumbered) => vec![unnumbered.into()],
        _ if parts.len() == 1 || case.is_none() => vec![entry.into()],
        [_, end]
            if entry.contains('/')
                && let Some(form) = feminine(first, end, reader) =>
        {
            vec![first.into(), form.into()]
        }
        _ if entry.split('/').all(is_form) => entry.split('/').map(|f| f.trim().into()).collect(),
        [_, inside, end] if entry.contains('(') && entry.contains(')') => {
            // The brackets may hold a note instead, as in `run(verb)`.
            let long = Some(parts.concat()).filter(|long| reader.is_known(long));
            let long = long.or_else(|| feminine(first, inside, reader));
            once([first, end].concat())
                .chain(long)
                .map(Cow::from)
                .collect()
        }
        // Games list a word as its tiles and then its spellings, as in `CAFE café`.
        [_, next, ..] if case != Some(Case::Mixed) && is_respelled(next) => vec![first.into()],
        _ => vec![entry.into()],
    }
}

/// The known word that `ending` makes in place of the last letters, as `ve` does of `sportif`.
fn feminine(word: &str, ending: &str, reader: &Reader<'_>) -> Option<String> {
    let ending = ending.trim_start_matches('-');
    let is_feminine = ending.ends_with(['e', 'a']) && reader.language() != Some(Language::English);
    let lengths = (2..=word.len()).rev().take(5).filter(|_| is_feminine);
    let mut forms = lengths.filter_map(|len| Some(word.get(..len)?.to_owned() + ending));
    forms.find(|form| form != word && reader.is_known(form))
}

/// Whether more than half of `items` pass `test`.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let vote = |item| if test(item) { 1 } else { -1 };
    items.into_iter().map(vote).sum::<isize>() > 0
}

pub(super) fn is_number(cell: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || ".,%+-eE()".contains(c);
    cell.contains(|c: char| c.is_ascii_digit()) && cell.chars().all(is_part)
}

/// Whether they differ only in case, in how accents are stored, or as 2 does from 2.0.
pub(super) fn is_same(one: &str, other: &str) -> bool {
    let [a, b] = [one, other].map(|text| String::from_iter(text.trim().to_lowercase().nfkd()));
    a == b || a.parse::<f64>().is_ok_and(|n| b.parse() == Ok(n))
}

pub(super) fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

pub(super) fn is_word(entry: &str) -> bool {
    case_of(entry).is_some()
}
