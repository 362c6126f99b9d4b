//! Weighs a table's columns by the words that they give, and chooses among them.

use hashbrown::HashSet;

use super::{ListError, entry::*, evidence::Reader, header::*, remark::*, spelling::*, table::*};

/// What a sample of a table's rows shows of its columns.
pub(super) struct Survey<'a> {
    table: &'a Table,
    /// How many rows the header and the titles above it take.
    pub(super) headings: usize,
    pub(super) names: Row<'a>,
    pub(super) rows: Vec<Row<'a>>,
    /// For each column, its different words. One that the dictionary knows counts twice.
    pub(super) worths: Vec<usize>,
    /// How many of those it knows.
    known: Vec<usize>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(table: &'a Table, reader: &Reader<'_>) -> Self {
        let cells = |row: &'a str| Row::from_iter(row.split('\t').map(trim).take(WIDEST));
        let mut rows = Vec::from_iter(sample(&table.text).into_iter().map(cells));
        let headings = header(table, &rows, reader).map_or(0, |at| at + 1);
        let names = rows.drain(..headings).next_back();
        let names = names.unwrap_or(table.fields.iter().map(String::as_str).collect());
        let width = rows.iter().map(Vec::len).fold(names.len(), usize::max);
        let worth = |at| {
            let first_word = |cell| entries(cell, false, reader).find_map(|e| reader.word_of(&e));
            let cells = column(&rows, at).filter(|cell| !is_definition(cell));
            let words = HashSet::<_>::from_iter(cells.filter_map(first_word));
            // Sentences, labels and synonyms have known words in any list, so that is no evidence.
            let is_full = width > 1 && 2 * words.len() > rows.len();
            let is_single = !table.is_spaced() && !most(column(&rows, at), |c| c.contains(','));
            let is_known = |word: &&Vec<u8>| is_full && is_single && reader.knows(word);
            let known = words.iter().filter(is_known).count();
            (words.len() + known, known)
        };
        let (worths, known) = (0..width).map(worth).unzip();
        Self {
            table,
            headings,
            names,
            rows,
            worths,
            known,
        }
    }

    /// Among the columns whose names pass `test`, the first that is nearly as good as any.
    pub(super) fn best(&self, test: impl Fn(&str) -> bool) -> Option<usize> {
        let mut among = Vec::from_iter((0..self.worths.len()).filter(|&at| test(self.name(at))));
        for counts in [&self.worths, &self.known] {
            let most = among.iter().map(|&at| counts[at]).max()?;
            among.retain(|&at| 3 * counts[at] > 2 * most || most == 0);
        }
        among.first().copied()
    }

    /// The column with this name or number.
    pub(super) fn find(&self, wanted: &str) -> Result<usize, ListError> {
        let all = || 0..self.worths.len();
        let numbered = all().find(|at| wanted.parse() == Ok(at + 1));
        let found = numbered.or(self.best(|name| is_called(name, wanted)));
        let known = Vec::from_iter(all().take(30).map(|at| self.label(at)));
        found.ok_or(ListError::NoColumn(wanted.into(), known.join(", ")))
    }

    /// The column of words, or `None` if they all are. The remark says if that was in doubt.
    pub(super) fn guess(&self, reader: &Reader<'_>, remark: &mut Remark) -> Option<usize> {
        let (worths, is_json) = (&self.worths, !self.table.fields.is_empty());
        let is_plural = |at| self.name(at).ends_with(['s', 'S']);
        // In JSON, "word" may be just one of a dictionary's keys.
        let is_credible = |&at: &usize| !is_json || worths[at] > 0 || is_plural(at);
        let named = self.best(names_words).filter(is_credible);
        let is_own =
            |name: &str| language_called(name).is_some_and(|l| Some(l) == reader.language());
        let chosen = named.or(self.best(is_own)).or(self.best(|_| true))?;
        let is_grid = !is_json && is_grid(&self.rows, self.names.is_empty(), reader);
        let takes_all = is_grid && named.is_none();
        // "Word" settles it, but "words" may be one group among others.
        let is_open = |name| name != "key" && (is_grid || is_plural(chosen) || names_words(name));
        let share = |at| 1 + 3 * usize::from(named.is_none() || is_open(self.name(at)));
        let is_varied = |at| at != chosen && 4 * worths[at] > 3 * column(&self.rows, at).count();
        let is_rival = |&at: &usize| is_varied(at) && share(at) * worths[at] > worths[chosen];
        let is_note = |row: &Row<'_>| row.iter().any(|cell| has_letters(cell) && !is_word(cell));
        let doubt = match (0..worths.len()).find(is_rival) {
            _ if takes_all && self.rows.len() + self.names.len() == 1 => return None,
            _ if takes_all => "every word on each line was read".into(),
            Some(rival) if !self.table.is_spaced() || !most(&self.rows, is_note) => {
                let [chosen, rival] = [chosen, rival].map(|at| self.label(at));
                format!("column {chosen} was read, but {rival} has words too")
            }
            _ => return Some(chosen),
        };
        remark
            .assumptions
            .insert(format!("{doubt} (choose with --column NAME|NUMBER|all)"));
        (!takes_all).then_some(chosen)
    }

    /// The column of clues to those in `words`: one that is named so, or else one of sentences.
    /// In a lesson, a translation will do.
    pub(super) fn clues(&self, words: usize, reader: &Reader<'_>) -> Option<usize> {
        let others = || (0..self.worths.len()).filter(move |&at| at != words);
        let is_prose = |&at: &usize| match self.table.separator {
            " " => at > words && most(&self.rows, |row| row.len() > at + 1),
            _ => most(column(&self.rows, at), |cell| cell.contains(' ')),
        };
        let named = others().find(|&at| CLUES.is_match(self.name(at)));
        let texts = |at| HashSet::<_>::from_iter(column(&self.rows, at).filter(|c| has_letters(c)));
        let is_varied = |&at: &usize| reader.is_lesson && 2 * texts(at).len() > self.rows.len();
        named
            .or(others().find(is_prose))
            .or(others().find(is_varied))
    }

    /// Whether a column gives each value once, for the rows below too, as merged cells are saved.
    pub(super) fn is_merged(&self, at: usize, words: Option<usize>, remark: &mut Remark) -> bool {
        let values = Vec::from_iter(column(&self.rows, at));
        // A tick beside some of the words is the same each time.
        let is_merged = column(&self.rows[..self.rows.len().min(1)], at).count() == 1
            && self.rows.len() > values.len()
            && values.windows(2).all(|pair| pair[0] != pair[1])
            && (values.len() > 1 || words.is_none_or(|words| at < words))
            && self.table.fields.is_empty();
        let label = self.label(at);
        let merged = format!("a blank in column {label} was read as the value above");
        remark.assumptions.extend(is_merged.then_some(merged));
        is_merged
    }

    fn name(&self, at: usize) -> &str {
        self.names.get(at).unwrap_or(&"")
    }

    fn label(&self, at: usize) -> String {
        let name = self.names.get(at).copied();
        let name = name.or(column(&self.rows, at).next()).unwrap_or("");
        format!("{} {}", at + 1, quoted(name))
    }
}

/// `a pet` says what another word means, where `the dog` and `to run` are entries.
fn is_definition(cell: &str) -> bool {
    matches!(cell.split_once(' '), Some(("a" | "an" | "A" | "An", _)))
}

/// Whether reading on past each row's first word gives more new words than it leaves unexplained.
pub(super) fn is_grid(rows: &[Row<'_>], has_no_header: bool, reader: &Reader<'_>) -> bool {
    let is_run = matches!(rows, [only] if only.len() > 2);
    let is_word = |entry: &str| match entry.contains(' ') {
        true => is_run && reader.is_phrase(entry),
        false => reader.word_of(entry).is_some(),
    };
    let (mut seen, mut all, mut balance, mut wide) = (HashSet::new(), Vec::new(), 0, 0);
    for row in rows {
        // A word may have a list of synonyms, but a list beside a list is a group.
        let is_headed = row.first().is_some_and(|cell| is_word(cell));
        let mark = if is_headed { " | " } else { ", " };
        let items = row.iter().flat_map(|cell| cell.split(mark)).map(trim);
        let items = Vec::from_iter(items.filter(|item| has_letters(item)));
        for (at, &item) in items.iter().enumerate().skip(1) {
            let is_glue = matches!(item, "a" | "an" | "the" | "to" | "of") && rows.len() > 1;
            let is_upper = |cell| case_of(cell) == Some(Case::Upper);
            balance += match is_word(item).then(|| seen.insert(item)) {
                _ if at == 1 && is_upper(items[0]) && !is_upper(item) => -12,
                Some(false) if is_glue => -40,
                Some(false) => -12,
                Some(true) => 2,
                None => 0,
            };
        }
        balance -= 5 * isize::from(rows.len() > 1 && !items.iter().skip(1).all(|i| is_word(i)));
        wide += usize::from(items.len() > 2);
        all.extend(items.iter().map(|item| item.to_lowercase()));
    }
    // Two to a line are likelier a word and its meaning.
    let in_order = 1 + all.windows(2).filter(|pair| pair[0] < pair[1]).count();
    let is_one_run = 10 * in_order >= 9 * all.len() || rows.len() == 1 && has_no_header;
    balance > 0 && (is_one_run || 2 * wide >= rows.len())
}
