//! gzip and workbooks.

use std::io::{Cursor, Write};

use flate2::{Compression, write::GzEncoder};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::*;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn gzip_is_unpacked_whole_or_refused() {
    let both = [gzip(b"[\"troll\", "), gzip(b"\"moss\"]")].concat();
    assert_eq!(read(&both).unwrap().0, "troll moss");
    assert_eq!(
        read([&both[..], &[0; 512]].concat()).unwrap().0,
        "troll moss"
    );
    refused(&both[..both.len() - 5], "broken gzip");
    refused(gzip(&[b'a'; 1 << 20]).repeat(129), "128 MiB");
}

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in parts {
        zip.start_file(name, stored).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of two sheets, each given as `A1=text` with commas between.
fn xlsx(sheets: [&str; 2]) -> Vec<u8> {
    let cell = |(at, text)| format!(r#"<row><c r="{at}" t="str"><v>{text}</v></c></row>"#);
    let [one, two] = sheets.map(|cells| {
        let cells = cells.split(',').filter_map(|cell| cell.split_once('='));
        format!(
            "<worksheet><sheetData>{}</sheetData></worksheet>",
            String::from_iter(cells.map(cell))
        )
    });
    let link = |id, kind, to| {
        format!(
            r#"<Relationship Id="{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{to}"/>"#
        )
    };
    let links = |all: &[String]| format!("<Relationships>{}</Relationships>", all.concat());
    let book = r#"<workbook><sheets><sheet name="A" r:id="a"/><sheet name="B" r:id="b"/></sheets></workbook>"#;
    zip(&[
        (
            "_rels/.rels",
            &links(&[link("w", "officeDocument", "xl/workbook.xml")]),
        ),
        ("xl/workbook.xml", book),
        (
            "xl/_rels/workbook.xml.rels",
            &links(&[
                link("a", "worksheet", "worksheets/a.xml"),
                link("b", "worksheet", "worksheets/b.xml"),
            ]),
        ),
        ("xl/worksheets/a.xml", &one),
        ("xl/worksheets/b.xml", &two),
    ])
}

#[test]
fn every_sheet_of_a_workbook_is_read() {
    let book = xlsx([
        "A1=My list,A3=No.,B3=Word,A4=1,B4=troll,A5=2,B5=moss",
        "C2=soup,C3=ember",
    ]);
    let (words, remark) = read(&book).unwrap();
    assert!(
        words == "troll moss soup ember" && remark.contains("sheets"),
        "{words}: {remark}"
    );
    assert_eq!(column(&book, "word").unwrap(), "troll moss");
    assert_eq!(read(xlsx(["A1=moss,XFD1048576=1", ""])).unwrap().0, "moss");
    refused(zip(&[("xl/workbook.xml", "<workbook")]), "broken workbook");
    refused(zip(&[("words.txt", "moss")]), "zip");
}

/// A workbook with these rows in each sheet.
fn ods(sheets: &[&str]) -> Vec<u8> {
    let sheet = |rows| format!("<table:table>{rows}</table:table>");
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &String::from_iter(sheets.iter().map(sheet))),
    ])
}

fn ods_row(repeats: u64, cells: &str) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

fn ods_cell(attributes: &str, content: &str) -> String {
    format!("<table:table-cell {attributes}>{content}</table:table-cell>")
}

#[test]
fn an_ods_cell_gives_its_value_or_else_its_text() {
    let cells = [
        ods_cell("", "<text:p>tro<text:span>ll</text:span></text:p>"),
        ods_cell(
            "",
            "<office:annotation><text:p>a note</text:p></office:annotation><text:p>caf&#233;</text:p>",
        ),
        ods_cell("", "<text:p>ice<text:s/>cream</text:p>"),
        ods_cell("", "<text:p>two</text:p><text:p>lines</text:p>"),
        ods_cell(r#"office:boolean-value="true""#, "<text:p>WAHR</text:p>"),
    ];
    let second = ods_row(1, &ods_cell("", "<text:p>moss</text:p>"));
    let book = ods(&[&cells.map(|cell| ods_row(1, &cell)).concat(), &second]);
    assert_eq!(read(book).unwrap().0, "troll cafe true moss");
}

#[test]
fn what_an_ods_sheet_repeats_keeps_its_place_and_costs_nothing() {
    let moss = ods_cell("", "<text:p>moss</text:p>");
    let ones = ods_cell(r#"table:number-columns-repeated="90" office:value="1""#, "");
    let gap = r#"<table:table-cell table:number-columns-repeated="9"/>"#;
    let book = ods(&[&ods_row(1_000_000, &(ones + gap + &moss))]);
    assert_eq!(column(book, "100").unwrap(), "moss");
    let far = ods_row(4_000_000_000, gap) + &ods_row(1, &moss);
    refused(ods(&[&far]), "limit of 134217728 cells");
}

#[test]
fn a_small_file_that_is_mostly_gaps_is_refused_for_its_cells() {
    let fields = Vec::from_iter((0..17_000).map(|n| format!(r#"{{"word":"moss","f{n}":"x"}}"#)));
    refused(
        format!("[{}]", fields.join(",")),
        "limit of 134217728 cells",
    );
    let cells = Vec::from_iter((1..9000).map(|row| format!("XFD{row}=moss")));
    refused(xlsx([&cells.join(","), ""]), "limit of 134217728 cells");
}
