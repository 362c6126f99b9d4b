//! The sheets of an xlsx or ods workbook, a cell at a time: a whole range would fill every gap.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Xlsx, XlsxError};
use quick_xml::{escape::unescape, events::Event};
use zip::ZipArchive;

use super::{error::*, table::*};

type Fallible = Result<(), Box<dyn std::error::Error>>;
/// Takes a cell's sheet, its row and column, and its text.
type Put<'a> = &'a mut dyn FnMut(usize, (u32, u32), &str) -> Fallible;

/// A table for each sheet, or none if this is no workbook.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Table>, ListError> {
    let is_zip = infer::archive::is_zip(bytes);
    let read = match is_zip.then(|| ZipArchive::new(Cursor::new(bytes))) {
        Some(Ok(zip)) if zip.index_for_name("xl/workbook.xml").is_some() => xlsx,
        Some(Ok(_)) if infer::odf::is_ods(bytes) => ods,
        _ => return Ok(Vec::new()),
    };
    let (mut tables, mut size, mut span) = (vec![Table::default()], 0, 0);
    let mut put = |sheet: usize, (row, column): (u32, u32), text: &str| {
        size = within_limit(size + text.len())?;
        within_cells(span + row as usize + column as usize, "its sheets span")?;
        tables.resize_with(sheet + 1, Table::default);
        span += tables[sheet].put(row as usize, column as usize, text);
        Ok(())
    };
    let outcome = read(bytes, &mut put).map(|()| tables);
    outcome.map_err(|error| error.downcast().map_or_else(broken("workbook"), |own| *own))
}

fn xlsx(bytes: &[u8], put: Put<'_>) -> Fallible {
    // The parts are measured by unpacking them, as the sizes that they declare may be false.
    let (mut zip, mut size) = (ZipArchive::new(Cursor::new(bytes))?, 0);
    for index in 0..zip.len() {
        size += io::copy(&mut zip.by_index(index)?.take(LIMIT + 1), &mut io::sink())?;
        within_limit(size)?;
    }
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    for (sheet, name) in book.sheet_names().iter().enumerate() {
        let mut cells = match book.worksheet_cells_reader(name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells?,
        };
        while let Some(cell) = cells.next_cell()? {
            match Data::from(cell.get_value().clone()) {
                Data::Empty => {}
                value => put(sheet, cell.get_position(), &value.to_string())?,
            }
        }
    }
    Ok(())
}

/// `calamine` would obey "repeat this row a million times", though that adds no word.
fn ods(bytes: &[u8], put: Put<'_>) -> Fallible {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let content = io::read_to_string(zip.by_name("content.xml")?.take(LIMIT + 1))?;
    within_limit(content.len())?;
    let mut xml = quick_xml::Reader::from_str(&content);
    xml.config_mut().expand_empty_elements = true;
    let (mut sheet, mut rows, mut columns) = (0, 0..0, 0..0);
    // A number or a date has a value, apart from the text that shows it.
    let (mut value, mut text) = (None, String::new());
    loop {
        match xml.read_event()? {
            Event::Start(tag) => {
                let ending = |end| tag.attributes().flatten().find(|a| a.key.0.ends_with(end));
                let repeats = ending("-repeated").and_then(|count| count.value.parse().ok());
                let after = |end: u32| end..end.saturating_add(repeats.unwrap_or(1));
                match tag.name().0 {
                    "table:table-row" => (rows, columns) = (after(rows.end), 0..0),
                    "table:table-cell" | "table:covered-table-cell" => {
                        value = ending("value").map(|own| own.value.into_owned());
                        (columns, text) = (after(columns.end), String::new());
                    }
                    "office:annotation" | "draw:frame" => _ = xml.read_to_end(tag.name())?,
                    "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                    _ => {}
                }
            }
            Event::Text(chars) => text += &chars,
            Event::GeneralRef(name) => text += &format!("&{};", &*name),
            Event::End(tag) if tag.name().0.ends_with("table-cell") => {
                let cell = unescape(value.as_ref().unwrap_or(&text).trim())?;
                let mut copies = columns
                    .clone()
                    .take(WIDEST)
                    .take_while(|_| !cell.is_empty());
                copies.try_for_each(|column| put(sheet, (rows.start, column), &cell))?;
            }
            Event::End(tag) if tag.name().0 == "table:table" => (sheet, rows) = (sheet + 1, 0..0),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
