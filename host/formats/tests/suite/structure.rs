//! Lists with structure: groups, tables, JSON, source code and containers.

use std::io::{Cursor, Write};

use flate2::{Compression, write::GzEncoder};
use wordhoard_formats::reader::{OptionNames, ReadOptions, parse};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const SIX: &str = "troll cafe moss hoard soup ember";

/// The words with a space between each and the remark, or else the error.
fn read_with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<(String, String), String> {
    let (list, remark) = parse(bytes.as_ref(), options).map_err(|error| error.to_string())?;
    let words = Vec::from_iter(list.iter().map(|word| word.to_string()));
    Ok((words.join(" "), remark.to_string()))
}

fn read(bytes: impl AsRef<[u8]>) -> Result<(String, String), String> {
    read_with(bytes, &ReadOptions::default())
}

fn column(bytes: impl AsRef<[u8]>, name: &str) -> Result<String, String> {
    let options = ReadOptions {
        column: Some(name.into()),
        ..ReadOptions::default()
    };
    read_with(bytes, &options).map(|(words, _)| words)
}

#[track_caller]
fn all_give_six(texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text).map(|(words, _)| words), Ok(SIX.into()), "{text}");
    }
}

#[track_caller]
fn refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let error = read(bytes).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

fn each(row: &str) -> String {
    SIX.split(' ').map(|word| row.replace('@', word)).collect()
}

#[test]
fn lines_of_words_are_read_whole_under_any_heading() {
    all_give_six(&[
        "troll cafe moss\nhoard soup ember\n",
        "troll\tcafe\tmoss\thoard\nsoup\tember\n",
        "WEEK 1\nTROLL CAFE MOSS\nWEEK 2\nHOARD SOUP EMBER\n",
        "Week 1: troll, cafe, moss.\nWeek 2: hoard, soup, ember.\n",
        "Caves: troll, cafe, moss\nKitchens: hoard, soup, ember\n",
        "Things:\ntroll, ice cream, cafe, moss\n\nMore things:\nhoard, soup, ember\n",
        "Caves\ntroll cafe moss\nKitchens\nhoard soup ember\n",
        "troll • cafe • moss\nhoard • soup • ember\nPlease learn these by Friday.\n",
        "Week,Words\n1,\"troll, cafe, moss\"\n2,\"hoard, soup, ember\"\n",
        "easy,medium,hard\ntroll,cafe,moss\nhoard,soup,ember\n",
    ]);
}

#[test]
fn words_that_recur_are_definitions() {
    all_give_six(&[
        &each("@ some kind of thing\n"),
        &each("@,noun,easy\n"),
        "troll ugly giant of myth\ncafe place selling coffee\nmoss plant of damp ground\n\
         hoard secret store\nsoup hot liquid food\nember dying coal\n",
    ]);
}

#[test]
fn markup_and_spellings_are_no_part_of_a_word() {
    all_give_six(&[
        &("# Caves\n\nHere are the words for this term.\n\n".to_owned() + &each("- **@**\n")),
        &each("- [ ] `@`\n"),
        &each("1.@\n"),
        &each("* **@:** a kind of thing\n"),
        &each("@ (noun)\n"),
        &("| No. | Word |\n| --- | --- |\n".to_owned() + &each("| 1 | _@_ |\n")),
        "TROLL\nCAFE café\nMOSS\nHOARD\nSOUP soùp söup\nEMBER\n",
    ]);
}

#[test]
fn quoted_cells_may_span_lines_but_a_stray_quote_may_not() {
    all_give_six(&[
        &("word,clue\n".to_owned() + &each("@,\"one, two\n# three\n\nfour\"\n")),
        &each("@\t\"a quotation that never ends\n"),
    ]);
}

#[test]
fn a_column_named_as_words_wins() {
    for text in [
        "French,Spelling word\nchat,cat\nchien,dog\n",
        "id,french,headword\n\n1,chat,cat\n2,chien,dog\n",
        r#"[{"french": "chat", "term": "cat"}, {"term": "dog", "french": "chien"}]"#,
    ] {
        let (words, remark) = read(text).unwrap();
        assert!(
            words == "cat dog" && !remark.contains("--column"),
            "{text}: {words}: {remark}"
        );
    }
}

#[test]
fn a_column_of_words_is_never_passed_over_in_silence() {
    for text in [
        "cat chat\ndog chien\n",
        "1. cat    3. chat\n2. dog    4. chien\n",
        "english,french\ncat,chat\ndog,chien\n",
        r#"{"cat": "chat", "dog": "chien"}"#,
        r#"[["cat", "chat"], ["dog", "loup"], ["dog", "chien"]]"#,
    ] {
        let (words, remark) = read(text).unwrap();
        assert!(
            remark.contains("--column NAME|NUMBER|all"),
            "{text}: {words}: {remark}"
        );
        assert!(column(text, "2").unwrap().starts_with("chat"), "{text}");
    }
}

#[test]
fn a_column_can_be_chosen() {
    let records = r#"[{"present": "sing", "past": "sang"}, {"present": "take", "past": "took"}]"#;
    for text in ["present,past\nsing,sang\ntake,took\n", records] {
        assert_eq!(column(text, "Past").unwrap(), "sang took");
        assert_eq!(column(text, "1").unwrap(), "sing take");
        assert_eq!(column(text, "all").unwrap(), "sing sang take took");
        for wrong in ["future", "0", "3"] {
            let error = column(text, wrong).unwrap_err();
            assert!(error.contains(r#"1 "present", 2 "past""#), "{error}");
        }
    }
    assert_eq!(column("animal,noise\ncat,purr\n", "noise").unwrap(), "purr");
    assert_eq!(
        column(r#"{"a": ["ant"], "b": ["bee"]}"#, "b").unwrap(),
        "bee"
    );
}

#[test]
fn options_are_spelled_as_the_caller_says() {
    let names = OptionNames {
        alphabet: "WORDHOARD_ALPHABET=",
        keep_names: "NAMES=1",
        column: "COLUMN=",
    };
    let options = ReadOptions {
        names,
        ..ReadOptions::default()
    };
    let (_, remark) = read_with("cat,chat\ndog,chien\nOslo,oslo\n", &options).unwrap();
    assert!(
        remark.contains("COLUMN=NAME") && remark.contains("NAMES=1 keeps"),
        "{remark}"
    );
}

#[test]
fn json_of_any_shape_gives_its_words_without_a_remark() {
    let list = |item| format!("[{}]", each(item).trim_end_matches(','));
    let map = |member| format!("{{{}}}", each(member).trim_end_matches(','));
    for json in [
        list(r#""@","#).replace("cafe", r"caf\u00e9"),
        list(r#"["@", -3.5],"#),
        list(r#"{"hint": "a thing", "word": "@", "tags": ["noun"]},"#),
        list(r#"{"@": "a thing"},"#),
        map(r#""@": 1,"#),
        map(r#""@": {"pos": "noun", "senses": ["a thing"]},"#),
        map(r#""id_@": {"name": "@", "pos": "noun"},"#),
        each("{\"word\": \"@\", \"count\": 3}\n"),
        format!(r#"{{"about": "caves", "words": {}}}"#, list(r#""@","#)),
        r#"{"1": ["troll", "cafe"], "2": {"2a": ["moss", "hoard", "soup", "ember"]}}"#.into(),
        r#"{"easy_words": ["troll", "cafe", "moss"], "hard_words": ["hoard", "soup", "ember"]}"#
            .into(),
        list(r#"["@", ["noun", "thing"]],"#),
        format!("```json\n{}\n```\n", map(r#""@": 1,"#)),
        r#"{"levels": [["troll", "cafe", "moss"], ["hoard", "soup", "ember"]]}"#.into(),
    ] {
        assert_eq!(read(&json), Ok((SIX.into(), String::new())), "{json}");
    }
    assert_eq!(read(r#"{"term": 1, "word": 2}"#).unwrap().0, "term word");
    assert_eq!(
        read(r#"{"word": {"def": "a b"}, "cat": {}}"#).unwrap().0,
        "word cat"
    );
    refused(r#"{"about": "nothing", "words": []}"#, "no words");
}

#[test]
fn code_is_read_only_if_it_is_one_list_of_strings() {
    all_give_six(&[
        &format!(
            "const words = [{}];\nexport default words;\n",
            each("\"@\", ")
        ),
        &format!("# It's a list.\nWORDS = (\n{})\n", each("    '@',  # so\n")),
        &format!("# made by 'a b'.split() = ['so']\n{}(\n", each("@\n")),
    ]);
    refused(
        format!("let l = [\n{}];", each("{ word: '@', hint: 'so' },\n")),
        "source code",
    );
    refused("Here it is:\n[{\"word\": \"moss\"}]", "source code");
    refused("words = 'troll cafe moss'.split()", "source code");
    for broken in [
        r#"["a", "b""#,
        r#"["a" "b"]"#,
        r#"{"words": ["a"]"#,
        "{\"a\": 1}\n{\"b",
    ] {
        refused(broken, "broken JSON");
    }
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| format!("{}\"moss\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(read(nested(32)).unwrap().0, "moss");
    refused(nested(33), "limit of 32");
    refused(nested(100_000), "limit of 32");
}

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

#[test]
fn an_ods_sheet_may_repeat_only_empty_cells_without_end() {
    let ods = |last_cell: &str| {
        let row = |repeats, cell: &str| {
            format!(
                r#"<table:table-row table:number-rows-repeated="{repeats}">{cell}</table:table-row>"#
            )
        };
        let moss = r#"<table:table-cell office:value-type="string"><text:p>moss</text:p></table:table-cell>"#;
        let wide = format!(r#"<table:table-cell table:number-columns-repeated="90" {last_cell}/>"#);
        let rows = row(1, moss) + &row(1_000_000, &wide);
        zip(&[
            ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
            ("META-INF/manifest.xml", "<manifest:manifest/>"),
            (
                "content.xml",
                &format!(r#"<table:table table:name="A">{rows}</table:table>"#),
            ),
        ])
    };
    assert_eq!(read(ods("")).unwrap().0, "moss");
    refused(
        ods(r#"office:value-type="float" office:value="1""#),
        "limit of 4194304 cells",
    );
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

const TERM: &str = "Week,Word,Clue\n2,cat,It purrs.\n2,Oslo,\n3,zebra,It has stripes.\n";

fn rows_where(bytes: &str, conditions: &[(&str, &str)]) -> Result<String, String> {
    let conditions = conditions
        .iter()
        .map(|&(column, value)| (column.into(), value.into()));
    let options = ReadOptions {
        keep_names: true,
        conditions: conditions.collect(),
        ..ReadOptions::default()
    };
    read_with(bytes, &options).map(|(words, _)| words)
}

#[test]
fn rows_can_be_chosen() {
    assert_eq!(rows_where(TERM, &[("week", "2")]).unwrap(), "cat oslo");
    assert_eq!(
        rows_where(TERM, &[("1", "2"), ("word", "OSLO")]).unwrap(),
        "oslo"
    );
    assert_eq!(rows_where(TERM, &[("week", "3.0")]).unwrap(), "zebra");
    assert_eq!(read(TERM.replace("3,", "#N/A,")).unwrap().0, "cat zebra");
    let error = rows_where(TERM, &[("term", "2")]).unwrap_err();
    assert!(error.contains(r#"1 "Week", 2 "Word""#), "{error}");
}

fn clues(text: &str) -> Vec<Option<String>> {
    let (list, _) = parse(text.as_bytes(), &ReadOptions::default()).unwrap();
    list.iter()
        .map(|word| list.clue(word).map(String::from))
        .collect()
}

#[test]
fn a_short_list_keeps_its_clues() {
    let both = ["It purrs.", "It has stripes."].map(|clue| Some(clue.to_owned()));
    for text in [
        TERM,
        "cat\tIt purrs.\nzebra\tIt has\u{1b}stripes.\n",
        r#"{"cat": "It purrs.", "zebra": "It has stripes."}"#,
    ] {
        assert_eq!(clues(text), both, "{text}");
    }
    assert_eq!(clues("cat,12\nzebra,3\n"), [None, None]);
}

#[test]
fn a_clue_keeps_the_separators_in_it() {
    for text in [
        "cat It has 4 legs, and fur.\nzebra It is a horse, but with stripes.\n",
        "word,clue\ncat,It has 4 legs, and fur.\nzebra,Stripes.\n",
        r#"[{"word": "cat", "hint": "It has 4 legs,\n and fur."}, {"word": "zebra"}]"#,
    ] {
        assert_eq!(
            clues(text)[0].as_deref(),
            Some("It has 4 legs, and fur."),
            "{text}"
        );
    }
    let records = r#"[{"word": "cat", "n": 1}, {"hint": "It barks.", "word": "dog"}]"#;
    assert_eq!(clues(records)[0], None);
}

#[test]
fn records_can_be_chosen_by_any_field() {
    let weeks = r#"[{"words": ["cat", "dog"], "week": 2}, {"words": ["emu"], "week": "3"}, {"words": ["gnu"]}]"#;
    assert_eq!(rows_where(weeks, &[("Week", "2")]).unwrap(), "cat dog");
    assert_eq!(rows_where(weeks, &[("week", "3")]).unwrap(), "emu");
    assert!(
        rows_where(weeks, &[("term", "3")])
            .unwrap_err()
            .contains("no column")
    );
}

#[test]
fn decoration_is_no_part_of_a_word() {
    let plain = SIX.replace(' ', "\n");
    for moss in [
        "*moss",
        "moss1 n. A2",
        "moss[mɒs] n. musgo",
        "moss/mɒs/ n. 苔",
        "moss²",
    ] {
        all_give_six(&[
            &plain.replace("moss", moss),
            &each(&(moss.replace("moss", "@") + "\n")),
        ]);
    }
    all_give_six(&[
        &("#html:true\n".to_owned()
            + &each("\"<b style=\"\"color: #f00\"\">@</b>&nbsp;\"\tR & D<br>x\n")),
        "troll, cafe | moss, hoard\nsoup, ember\n",
        "troll cafe moss\ntroll hoard soup\nember\n",
    ]);
    assert_eq!(read("cat\nmp3\nn/a\nrun(verb)\n").unwrap().0, "cat run");
}

#[test]
fn an_entry_may_have_two_forms() {
    let forms = "armor armour toward towards color colour";
    assert_eq!(
        read("armor/armour,n\ntoward(s),p\ncolo(u)r,n\n").unwrap().0,
        forms
    );
    assert_eq!(
        read("child/children\nman/men\n").unwrap().0,
        "child children man men"
    );
    assert_eq!(read("child/niño\nman/hombre\n").unwrap().0, "child man");
}

#[test]
fn a_phrase_before_a_separator_is_not_cut_to_its_first_word() {
    for separator in ["/////", "\t", " - ", ": ", " | ", ","] {
        refused(
            "break the ice@start talking\ncold feet@sudden doubts\n".replace('@', separator),
            "phrase",
        );
    }
}

#[test]
fn a_separator_within_the_notes_parts_nothing() {
    let glosses = ["巨魔", "咖啡", "苔", "宝藏", "汤", "余烬"];
    for notes in ["@,x", "n. @;x", "[@] a thing;x"] {
        let line = |(word, gloss)| format!("{word} {}\n", notes.replace('@', gloss));
        all_give_six(&[&String::from_iter(SIX.split(' ').zip(glosses).map(line))]);
    }
}

#[test]
fn known_labels_do_not_outweigh_unknown_words() {
    let ducks = r#"{"about": "a b", "source": "c d", "ducks": ["nene", "smew", "garganey", "quxx", "zzyx"]}"#;
    assert!(read(ducks).unwrap().0.starts_with("nene smew"));
}

#[test]
fn the_dictionary_chooses_between_columns_and_can_be_swapped() {
    let text = "ancla,anchor\ncesta,basket\nbosque,forest\nescalera,ladder\n";
    let (words, remark) = read(text).unwrap();
    assert!(
        words == "anchor basket forest ladder" && remark.contains("--column"),
        "{words}: {remark}"
    );
    let spanish = ReadOptions {
        dictionary: Some(|word| word.ends_with('a')),
        ..ReadOptions::default()
    };
    assert_eq!(
        read_with(text, &spanish).unwrap().0,
        "ancla cesta bosque escalera"
    );
    assert_eq!(
        read("blorp large animal\nzorf small bird\n")
            .unwrap()
            .0
            .split(' ')
            .next(),
        Some("blorp")
    );
}

#[test]
fn each_fate_has_the_number_of_its_line() {
    let options = ReadOptions {
        explain: true,
        ..ReadOptions::default()
    };
    let text = "# pets\n\nword,clue\ncat,\"one\n\ntwo\"\n\ndog,barks\ncat,purrs\n";
    for line_end in ["\n", "\r\n", "\r"] {
        let (_, remark) = parse(text.replace('\n', line_end).as_bytes(), &options).unwrap();
        let fates = remark.fates.unwrap().into_iter();
        assert_eq!(
            Vec::from_iter(fates.map(|((_, line), fate)| format!("{line} {fate}"))),
            [
                "0 a comment or a rule",
                r#"2 left out "word clue", as a title or header"#,
                "3 cat",
                "7 dog",
                r#"8 left out "cat", repeated"#,
            ]
        );
    }
}
