//! The sheets of an xlsx or ods workbook.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx, XlsxError};
use quick_xml::events::Event;
use zip::ZipArchive;

use super::{error::*, table::Table};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// A table for each sheet, or none if this is no workbook.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Table>, ListError> {
    let is_zip = infer::archive::is_zip(bytes);
    let read = match is_zip.then(|| ZipArchive::new(Cursor::new(bytes))) {
        Some(Ok(zip)) if zip.index_for_name("xl/workbook.xml").is_some() => xlsx,
        Some(Ok(_)) if infer::odf::is_ods(bytes) => ods,
        _ => return Ok(Vec::new()),
    };
    let sheets = check_parts(bytes).and_then(|()| read(bytes));
    sheets.map_err(|error| error.downcast().map_or_else(broken("workbook"), |own| *own))
}

/// Measures the parts by unpacking them, as the sizes that they declare may be false.
fn check_parts(bytes: &[u8]) -> Fallible<()> {
    let (mut zip, mut size) = (ZipArchive::new(Cursor::new(bytes))?, 0);
    for index in 0..zip.len() {
        size += io::copy(&mut zip.by_index(index)?.take(LIMIT + 1), &mut io::sink())?;
        within_limit(size)?;
    }
    Ok(())
}

/// Takes a cell at a time, since a whole range would fill every gap between them.
fn xlsx(bytes: &[u8]) -> Fallible<Vec<Table>> {
    let (mut book, mut tables) = (Xlsx::new(Cursor::new(bytes))?, Vec::new());
    let (mut size, mut span) = (0, 0);
    for name in book.sheet_names() {
        let mut cells = match book.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells?,
        };
        let mut table = Table::default();
        while let Some(cell) = cells.next_cell()? {
            let (row, column) = cell.get_position();
            within_limit(size + table.text.len() - table.span)?;
            let spanned = (span + table.span) as u64 + u64::from(row) + u64::from(column);
            within_cells(spanned, MOST_CELLS, "its sheets span")?;
            match Data::from(cell.get_value().clone()) {
                Data::Empty => {}
                value => table.put(row as usize, column as usize, &value.to_string()),
            }
        }
        size += table.text.len() - table.span;
        span += table.span;
        tables.push(table);
    }
    Ok(tables)
}

fn ods(bytes: &[u8]) -> Fallible<Vec<Table>> {
    check_repeats(ZipArchive::new(Cursor::new(bytes))?.by_name("content.xml")?)?;
    let mut tables = Vec::new();
    for (_, sheet) in Ods::new(Cursor::new(bytes))?.worksheets() {
        let table = tables.push_mut(Table::default());
        let (_, left) = sheet.start().unwrap_or((0, 0));
        for (row, column, value) in sheet.used_cells() {
            table.put(row, left as usize + column, &value.to_string());
        }
    }
    Ok(tables)
}

/// An ods file may say "repeat this a million times", and `calamine` would do so.
fn check_repeats(content: impl Read) -> Fallible<()> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    let mut buffer = Vec::new();
    // Where the current cell ends and how many it stands for. Floats cannot overflow.
    let (mut rows, mut columns, mut tall, mut wide) = (0.0, 0.0, 1.0, 1.0);
    // What the cells with values come to: their text, and the rectangles around them.
    let (mut text, mut width, mut area, mut earlier_area) = (0.0, 0.0_f64, 0.0, 0.0);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) => {
                let value = |name| tag.try_get_attribute(name).ok().flatten();
                let number = |name| value(name)?.value.parse::<u64>().ok();
                let count = |name| number(name).unwrap_or(1) as f64;
                match tag.name().as_ref() {
                    "table:table" => (earlier_area, rows, width) = (area, 0.0, 0.0),
                    "table:table-row" => {
                        tall = count("table:number-rows-repeated");
                        (rows, columns) = (rows + tall, 0.0);
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        wide = count("table:number-columns-repeated");
                        columns += wide;
                    }
                    _ => text += tall * wide * count("text:c"),
                }
                if value("office:value-type").is_some() || value("table:formula").is_some() {
                    width = width.max(columns);
                    area = earlier_area + rows * width;
                    text += tall * wide * tag.len() as f64;
                }
            }
            Event::Text(chars) => text += tall * wide * chars.trim().len() as f64,
            Event::Eof => return Ok(()),
            _ => {}
        }
        within_cells(area as u64, MOST_ODS_CELLS, "its sheets span")?;
        within_limit(text as u64)?;
    }
}
