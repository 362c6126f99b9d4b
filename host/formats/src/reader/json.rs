//! Lays JSON of any shape out as a table, with a column for each place that has strings.

use indexmap::{IndexMap, IndexSet};
use serde_core::Deserialize;
use serde_json::{Deserializer, value::RawValue};

use super::{column::is_grid, entry::is_same, error::*, evidence::Reader, header::*, table::Table};

/// An object with more members than this is a dictionary, not a record.
const MOST_FIELDS: usize = 64;

type Map<'a> = IndexMap<String, &'a RawValue>;
type Walked = Result<(), ListError>;

/// Reads one value, or many in a row as JSON Lines has them.
pub(super) fn table(text: &str, reader: &Reader<'_>) -> Result<Table, ListError> {
    let values: Result<Vec<&RawValue>, _> = Deserializer::from_str(text).into_iter().collect();
    let mut walk = Walk {
        table: Table::default(),
        row: 0,
        span: 0,
        places: IndexSet::new(),
        reader,
    };
    match &values.map_err(broken("JSON"))?[..] {
        [value] => walk.visit(value.get(), "", Place::Value, 0)?,
        values => walk.list(values, "", Place::Value, 0)?,
    }
    // Nothing but rows is a table like any other, and may have a header.
    let has_fields = (walk.places.iter()).any(|(_, place)| !matches!(place, Place::Nth(_)));
    let name = |(field, place): (String, Place)| match place {
        Place::Key(_) if !field.ends_with('s') => "key".into(),
        _ if field.is_empty() => "value".into(),
        _ => field,
    };
    walk.table.fields = Vec::from_iter(walk.places.into_iter().filter(|_| has_fields).map(name));
    Ok(walk.table)
}

/// Where a string lies, below the nearest field.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    /// A key that is no field's name, at this depth.
    Key(usize),
    Value,
    Item,
    /// In a list that is an item of another.
    Nth(usize),
}

struct Walk<'a> {
    table: Table,
    row: usize,
    span: usize,
    places: IndexSet<(String, Place)>,
    reader: &'a Reader<'a>,
}

impl Walk<'_> {
    /// Parses one level at a time, as a whole tree would take many times the file's room.
    fn visit(&mut self, json: &str, field: &str, place: Place, depth: usize) -> Walked {
        match json.as_bytes()[0] {
            b'[' | b'{' if depth == DEEPEST => Err(ListError::TooDeep),
            b'[' => self.list(&parse::<Vec<_>>(json)?, field, place, depth + 1),
            b'{' => self.map(&parse(json)?, field, place, depth + 1),
            b'"' => self.put(field, place, &parse::<String>(json)?),
            // A number keeps its column in a row.
            _ if matches!(place, Place::Nth(_)) => self.put(field, place, "0"),
            _ => Ok(()),
        }
    }

    fn list(&mut self, items: &[&RawValue], field: &str, place: Place, depth: usize) -> Walked {
        let mut items = items.to_vec();
        for condition @ (name, wanted) in &self.reader.options.conditions {
            let is_met = |item: &&RawValue| {
                let mut record = parse::<Map<'_>>(item.get()).ok()?.into_iter();
                let value = record.find(|(key, _)| is_called(key, name))?.1.get();
                Some(is_same(&parse(value).unwrap_or(value.to_owned()), wanted))
            };
            if items.iter().any(|item| is_met(item).is_some()) {
                items.retain(|item| is_met(item) == Some(true));
                self.table.met.push(condition.clone());
            }
        }
        let are_groups = are_groups(&items[..items.len().min(50)], self.reader);
        for (at, item) in items.iter().enumerate() {
            let is_cell = |byte| place == Place::Item && matches!(byte, b'"' | b'-' | b'0'..=b'9');
            let place = match item.get().as_bytes()[0] {
                b'[' if are_groups || items[0].get().starts_with('"') => Place::Value,
                first if is_cell(first) => Place::Nth(at.min(MOST_FIELDS)),
                _ => Place::Item,
            };
            self.visit(item.get(), field, place, depth)?;
        }
        // A list called "words" is the words, even if it has none.
        if items.is_empty() && names_words(field) {
            self.put(field, Place::Item, "")?;
        }
        Ok(())
    }

    fn map(&mut self, map: &Map<'_>, field: &str, place: Place, depth: usize) -> Walked {
        let is_small = map.len() <= MOST_FIELDS;
        let is_record = is_small && map.len() > 1 && place == Place::Item;
        // Two keys such as "easy words" and "hard words" are groups.
        let has_name = is_small && !is_record && map.keys().filter(|k| names_words(k)).count() == 1;
        // One record's clue must not land in the row of the one before.
        self.row += usize::from(is_record && !self.table.text.is_empty());
        for (key, value) in map {
            let is_known = || match value.get().starts_with('"') {
                true => !key.ends_with('s') && (depth > 1 && is_label(key) || names_words(key)),
                false => has_name && names_words(key),
            };
            let is_field = is_record
                || is_small
                    && (self
                        .reader
                        .options
                        .column
                        .iter()
                        .any(|own| is_called(key, own))
                        || is_known());
            if !is_record {
                self.put(field, Place::Key(depth), key)?;
            }
            let field = if is_field { key } else { field };
            self.visit(value.get(), field, Place::Value, depth)?;
        }
        Ok(())
    }

    fn put(&mut self, field: &str, place: Place, text: &str) -> Walked {
        let (column, _) = self.places.insert_full((field.into(), place));
        self.span += self.table.put(self.row, column, text);
        within_cells(self.span, "with a column for each field, its JSON spans")
    }
}

/// Whether these are lists of words, rather than rows of a word and notes on it.
fn are_groups(items: &[&RawValue], reader: &Reader<'_>) -> bool {
    let lists: Result<Vec<Vec<String>>, _> = items.iter().map(|item| parse(item.get())).collect();
    let rows = lists.iter().flatten();
    let rows = Vec::from_iter(rows.map(|row| row.iter().map(String::as_str).collect()));
    !rows.is_empty() && is_grid(&rows, true, reader)
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, ListError> {
    serde_json::from_str(json).map_err(broken("JSON"))
}
