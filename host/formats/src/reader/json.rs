//! Lays JSON of any shape out as a table, with a column for each place that has strings.

use indexmap::{IndexMap, IndexSet};
use serde_json::{Deserializer, from_str, value::RawValue};

use super::{
    column::is_grid,
    error::{DEEPEST, ListError, broken, within_limit},
    header::{is_called, is_label, names_words},
    table::Table,
};

/// An object with more members than this is a dictionary, not a record.
const MOST_FIELDS: usize = 64;

/// Reads one value, or many in a row as JSON Lines has them.
pub(super) fn table(text: &str, wanted: Option<&str>) -> Result<Table, ListError> {
    let values: Result<Vec<&RawValue>, _> = Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(broken("JSON"))?;
    let place = if values.len() > 1 {
        Place::Item
    } else {
        Place::Value
    };
    let mut walk = Walk {
        wanted,
        ..Walk::default()
    };
    for value in values {
        walk.visit(value.get(), "", place, 0)?;
    }
    // Nothing but lists in lists is a table like any other, and may have a header.
    if walk
        .places
        .iter()
        .all(|(_, place)| matches!(place, Place::Nth(_)))
    {
        walk.table.fields.clear();
    }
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

#[derive(Default)]
struct Walk<'a> {
    table: Table,
    places: IndexSet<(String, Place)>,
    wanted: Option<&'a str>,
}

impl Walk<'_> {
    /// Parses one level at a time, as a whole tree would take many times the file's room.
    fn visit(
        &mut self,
        json: &str,
        field: &str,
        place: Place,
        depth: usize,
    ) -> Result<(), ListError> {
        match json.as_bytes()[0] {
            b'[' | b'{' if depth == DEEPEST => return Err(ListError::TooDeep),
            b'[' => {
                let items: Vec<&RawValue> = from_str(json).map_err(broken("JSON"))?;
                // Lists in a list are rows, unless they are just groups of words.
                let lists = items.iter().take(50).map_while(|item| {
                    item.get()
                        .starts_with('[')
                        .then(|| from_str(item.get()).ok())?
                });
                let lists: Vec<Vec<String>> = lists.collect();
                let rows = Vec::from_iter(
                    lists
                        .iter()
                        .map(|list| list.iter().map(String::as_str).collect()),
                );
                let are_groups = rows.len() == items.len().min(50) && is_grid(&rows, true);
                for (at, item) in items.into_iter().enumerate() {
                    let place = match item.get().as_bytes()[0] {
                        b'[' if are_groups => Place::Value,
                        b'{' => Place::Item,
                        _ if place == Place::Item => Place::Nth(at.min(MOST_FIELDS)),
                        _ => Place::Item,
                    };
                    self.visit(item.get(), field, place, depth + 1)?;
                }
            }
            b'{' => {
                let map: IndexMap<String, &RawValue> = from_str(json).map_err(broken("JSON"))?;
                let is_record = place == Place::Item && (2..=MOST_FIELDS).contains(&map.len());
                for (key, value) in &map {
                    let is_note = || depth > 0 && value.get().starts_with('"') && is_label(key);
                    let is_named = || names_words(key) || is_note() || is_called(key, self.wanted);
                    let is_field = is_record || map.len() <= MOST_FIELDS && is_named();
                    if !is_record && !(is_field && map.len() == 1) {
                        self.put(field, Place::Key(depth), key)?;
                    }
                    let field = if is_field { key } else { field };
                    self.visit(value.get(), field, Place::Value, depth + 1)?;
                }
            }
            b'"' => self.put(
                field,
                place,
                &from_str::<String>(json).map_err(broken("JSON"))?,
            )?,
            _ if matches!(place, Place::Nth(_)) => self.put(field, place, "0")?,
            _ => {}
        }
        Ok(())
    }

    fn put(&mut self, field: &str, place: Place, text: &str) -> Result<(), ListError> {
        let (column, is_new) = self.places.insert_full((field.into(), place));
        if is_new {
            let kind = if matches!(place, Place::Key(_)) {
                "key"
            } else {
                "value"
            };
            self.table
                .fields
                .push(if field.is_empty() { kind } else { field }.into());
        }
        let (row, last) = self.table.last;
        self.table
            .put(row + usize::from(column <= last), column, text);
        within_limit(self.table.text.len()).map(drop)
    }
}
