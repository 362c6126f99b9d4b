//! Text with structure: groups, tables, markup and notes.

use super::*;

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
fn the_dictionary_chooses_between_columns() {
    let text = "ancla,anchor\ncesta,basket\nbosque,forest\nescalera,ladder\n";
    let (words, remark) = read(text).unwrap();
    assert!(
        words == "anchor basket forest ladder" && remark.contains("--column"),
        "{words}: {remark}"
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
fn chinese_punctuation_and_leaders_part_cells() {
    for row in [
        "@\u{3000}苔\n",
        "@：苔\n",
        "@，苔\n",
        "1、@ 苔\n",
        "@#a thing\n",
        "@.....a thing\n",
    ] {
        all_give_six(&[&each(row)]);
    }
}

#[test]
fn a_few_words_from_inside_sentences_are_no_list() {
    refused(each("@. A kind of thing.\n"), "no words");
}
