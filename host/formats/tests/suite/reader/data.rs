//! JSON and source code.

use super::*;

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

#[test]
fn known_labels_do_not_outweigh_unknown_words() {
    let ducks = r#"{"about": "a b", "source": "c d", "ducks": ["nene", "smew", "garganey", "quxx", "zzyx"]}"#;
    assert!(read(ducks).unwrap().0.starts_with("nene smew"));
}
