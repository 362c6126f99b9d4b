//! Finds the row that names a table's columns.

use wordhoard_core::alphabet::Language;

use super::{ReadOptions, entry::*, evidence::Reader, spelling::*, table::*};

/// Declares regular expressions that are compiled when first used.
macro_rules! patterns {
    ($($scope:vis $name:ident = $text:literal;)*) => {$(
        $scope static $name: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("it is a constant"));
    )*};
}
pub(super) use patterns;

patterns! {
    WORDS = r"(?ix)^((\w+[\ _-])?words?([\ _-]?list|\ ?\d+)?|(head|key)words?|terms?|lemmas?|entry
        |token|spellings?|vocab(ulary)?|mots?|vocabula(ire|rio)|wort|w(ö|Ö)rter|vokabeln?|palabras?)$";
    LABELS = r"(?ix)^(def|definitions?|meanings?|desc(ription)?|gloss|notes?|hints?|clues?|examples?
        |sentence|question|answer|counts?|freq(uency)?|rank|id|no\.?|\#|score|pos|part\ of\ speech
        |type|week|category|topic|theme|level|difficulty|(week|list|unit|grade|year|level)\ ?\d+
        |easy|medium|hard|name|front|back|translation|synonyms?|antonyms?|opposite|nouns?|verbs?
        |adjectives?|adverbs?|singular|plural|base|infinitive|present|past|(past\ )?participle
        |future|british|american|uk|us|en|es|fr|de|italian|dutch|latin|traducci.n|traduction
        |(ü|Ü)bersetzung)$";
    // English, Spanish, French and German, each in all four.
    LANGUAGES = r"(?ix)^((english|ingl.s|anglais|englisch)|(spanish|espa.ol|espagnol|spanisch)
        |(french|franc.s|fran.ais|franz..?sisch)|(german|alem.n|allemand|deutsch))$";
    pub(super) CLUES = r"(?i)(clue|hint|def(inition)?|meaning|sentence|example|description|gloss)s?$";
}

/// Whether columns of words are called this.
pub(super) fn names_words(name: &str) -> bool {
    name.len() < 40 && WORDS.is_match(name)
}

/// Whether columns of any kind are often called this.
pub(super) fn is_label(name: &str) -> bool {
    names_words(name) || name.len() < 40 && (LABELS.is_match(name) || LANGUAGES.is_match(name))
}

pub(super) fn language_called(name: &str) -> Option<Language> {
    let groups = LANGUAGES.captures(name)?;
    Some(Language::ALL[groups.iter().skip(2).position(|group| group.is_some())?])
}

/// Whether the user spoke of a column called `name`.
pub(super) fn is_asked_for(name: &str, options: &ReadOptions) -> bool {
    let tested = options.conditions.iter().map(|(column, _)| column);
    tested
        .chain(&options.column)
        .any(|own| is_called(name, own))
}

pub(super) fn is_called(name: &str, wanted: &str) -> bool {
    wanted != "all" && !is_number(wanted) && is_same(name, wanted)
}

/// Which row is the header. Only titles come above one, and those are narrower.
pub(super) fn header(table: &Table, rows: &[Row<'_>], reader: &Reader<'_>) -> Option<usize> {
    let width = |row: &Row<'_>| row.iter().filter(|cell| !cell.is_empty()).count();
    rows.iter().take(10).enumerate().position(|(at, row)| {
        let is_title =
            |above| width(above) < width(row) || above.iter().all(|c| reader.word_of(c).is_none());
        let is_wanted = row.iter().any(|name| is_asked_for(name, reader.options));
        let is_on_top = table.fields.is_empty() && rows[..at].iter().all(is_title);
        is_on_top && (is_wanted || is_header(row, &rows[at + 1..], table.is_spaced()))
    })
}

fn is_header(row: &Row<'_>, below: &[Row<'_>], is_spaced: bool) -> bool {
    let named = Vec::from_iter((0..row.len()).filter(|&at| !row[at].is_empty()));
    let any = |test: &dyn Fn(usize) -> bool| named.iter().any(|&at| test(at));
    let all = |test: &dyn Fn(usize) -> bool| !any(&|at| !test(at));
    let is_capital = |at: usize| row[at].starts_with(char::is_uppercase);
    let stands_out = |at: usize| {
        let own = case_of(row[at]).unwrap_or(Case::Mixed);
        most(column(below, at).filter_map(case_of), |case| case != own)
    };
    let tops_notes = |at| most(column(below, at), |c| is_number(c) || c.contains(' '));
    match named[..] {
        _ if named.is_empty() || any(&|at| is_number(row[at])) => false,
        // "Term" is likelier a word than a header, and so is "word" above "work".
        [at] if names_words(row[at]) && !most(below, |row| row.len() > at + 1) => {
            let words = Vec::from_iter(column(below, at).take(20).map(str::to_lowercase));
            let name = row[at].to_lowercase();
            let is_unsorted = words.len() > 2 && words.is_sorted() && name > words[0];
            let is_unlike = |next: &String| next.get(..2) != name.get(..2);
            let is_common = matches!(&*name, "term" | "entry" | "token");
            stands_out(at) || is_unsorted || !is_common && words.first().is_some_and(is_unlike)
        }
        [_] => false,
        _ if all(&|at| is_label(row[at])) => true,
        _ if any(&|at| is_label(row[at]) && (stands_out(at) || tops_notes(at))) => true,
        _ if is_spaced || below.is_empty() => false,
        _ => {
            let is_short = |at: usize| row[at].matches(' ').count() <= usize::from(is_capital(at));
            any(&|at| names_words(row[at]) || LANGUAGES.is_match(row[at]))
                && most(&named, |&at| is_short(at))
                || any(&|at| most(column(below, at), is_number))
                || all(&is_capital) && most(&named, |&at| stands_out(at))
        }
    }
}
