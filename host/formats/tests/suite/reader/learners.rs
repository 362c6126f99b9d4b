//! Lists as learners of a language keep them.

use wordhoard_core::alphabet::{Alphabet, Language, Language::*};
use wordhoard_formats::{alphabet::Lettering, text::encoding_named};

use super::*;

#[track_caller]
fn all_give(language: Language, cases: &[(&str, &str)]) {
    let options = ReadOptions {
        letters: Alphabet::of(language).into(),
        ..ReadOptions::default()
    };
    let wrong = cases
        .iter()
        .map(|(text, words)| (text, words, shown(text, &options).0));
    let wrong = Vec::from_iter(wrong.filter(|(_, words, found)| found != *words));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn shown(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> (String, String) {
    let (list, remark) = parse(bytes.as_ref(), options).unwrap();
    (
        Vec::from_iter(list.iter().map(|word| list.text(word))).join(" "),
        remark.to_string(),
    )
}

#[test]
fn a_list_is_weighed_in_the_language_asked_for() {
    all_give(
        Spanish,
        &[
            ("el perro,the dog\ncorrer,to run\n", "perro correr"),
            ("the dog - el perro\nto run - correr\n", "perro correr"),
        ],
    );
    all_give(
        French,
        &[
            ("dog,chien\nhouse,maison\n", "chien maison"),
            (
                "table,table\npain,douleur\ndog,chien\nhouse,maison\n",
                "table douleur chien maison",
            ),
            (
                "english,francais\ncar,voiture\npain,douleur\n",
                "voiture douleur",
            ),
        ],
    );
    all_give(
        German,
        &[("Englisch;Deutsch\ndog;Hund\nhouse;Haus\n", "hund haus")],
    );
    all_give(
        English,
        &[
            ("el perro,the dog\ncorrer,to run\n", "dog run"),
            ("a pet,cat\na bird,hen\n", "cat hen"),
        ],
    );
}

#[test]
fn articles_and_endings_are_no_part_of_a_word() {
    all_give(
        German,
        &[
            (
                "laufen\nschnell\nder\u{a0}Hund\ndie Katze, -n\n",
                "laufen schnell hund katze",
            ),
            (
                "der Hund, -e\ndas Haus, Häuser\ndie Katze, -n\n",
                "hund haus katze",
            ),
            (
                "der Hund (-e)\ndas Kaugummipapier\nsich freuen\n",
                "hund kaugummipapier freuen",
            ),
        ],
    );
    all_give(
        French,
        &[
            (
                "l'école\nLe jardin (m)\nun/une élève\nl’ami(e)\n",
                "ecole jardin eleve ami amie",
            ),
            (
                "curieux(se)\nsportif(ve)\nvie(f)\nrouge(zze)\n",
                "curieux curieuse sportif sportive vie rouge",
            ),
            (
                "manger\nheureux, -euse\nactif/ve\nchat m.\nlire\n",
                "manger heureux actif active chat lire",
            ),
        ],
    );
    all_give(
        Spanish,
        &[(
            "bueno/a\nel/la estudiante\nalto(a)\nsol\nmar\n",
            "bueno buena estudiante alto alta sol mar",
        )],
    );
    all_give(
        English,
        &[(
            "cat\nto run\n(to) sing\na priori\nbear(n)\nhen\nfox\n",
            "cat run sing bear hen fox",
        )],
    );
}

#[test]
fn phrases_are_not_cut_to_their_first_words() {
    for text in [
        "ice cream\nhot dog\nfire engine\n",
        "Ice Cream\nHot Dog\nFire Engine\n",
        "ice cream, hot dog, fire engine\n",
        "give up\nget up\ngive in\nlook up\n",
        "break the ice\nhit the hay\ncold feet\n",
    ] {
        refused(text, "as a phrase");
    }
    all_give(
        English,
        &[
            ("ice cream\nhot dog\nfire engine\ncat\n", "cat"),
            (
                "dog noun\ncat noun\nrun verb\nhen noun\n",
                "dog cat run hen",
            ),
        ],
    );
    assert_eq!(column("sing sang\ntake took\n", "1").unwrap(), "sing take");
}

#[test]
fn a_code_page_is_named_and_can_be_chosen() {
    let mut options = ReadOptions {
        letters: Lettering::Auto,
        ..ReadOptions::default()
    };
    let saved = |text: &str| {
        encoding_named("cp1250")
            .unwrap()
            .encode(text)
            .0
            .into_owned()
    };
    let polish = "źródło żółć książka łąka gęś ślimak miłość dom kot";
    let (words, remark) = shown(saved(&polish.replace(' ', "\n")), &options);
    assert_eq!(words, polish);
    assert!(
        remark.contains(r#"windows-1250, as in "źródło""#),
        "{remark}"
    );

    options.encoding = encoding_named("windows-1250");
    assert_eq!(shown(saved("ćma\nkoń\n"), &options).0, "ćma koń");
    assert_eq!(
        shown("ćma\nkoń\n", &options),
        ("ćma koń".into(), String::new())
    );

    let unmarked = b"c\0a\0t\0\n\0";
    refused(unmarked, "--encoding utf-16");
    options.encoding = encoding_named("utf-16");
    assert_eq!(shown(unmarked, &options).0, "cat");
}
