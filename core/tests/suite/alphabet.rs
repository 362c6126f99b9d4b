//! Alphabets, and 32 letters in every engine.

use std::{collections::BTreeSet, ops::ControlFlow};

use proptest::prelude::*;
use wordhoard_core::{
    alphabet::{Alphabet, AlphabetError, Language},
    boggle::{Board, BoardError, Maker, Round, Rules, Solver, Tray},
    dictionary::{
        Dictionary, Packed, PrefixDictionary, Sorted, Trie, TrieNode, Vocabulary, pack_format,
    },
    goblin::{self, Goblin, Reply, Settings},
    play::{BoggleMatch, BoggleOptions, Kit},
    random::Random,
    word::{Letters, Word, WordError},
};

use crate::common::{list, seeded, with_pool, words};

const RUSSIAN: &str = "абвгдежзийклмнопрстуфхцчшщъыьэюя";
/// English letters, and the Russian ones that stand for them: the first, the one in the place
/// of `q`, and some past `z`.
const RELABELLED: [&str; 2] = ["abcdef", "архщъя"];

fn russian() -> Alphabet {
    let cases = |c: char| [c, c.to_uppercase().next().unwrap()];
    Alphabet::new(RUSSIAN.chars().map(cases)).unwrap()
}

fn in_russian(text: &str) -> String {
    let [from, to] = RELABELLED;
    let relabel = |c| from.find(c).map_or(c, |at| to.chars().nth(at).unwrap());
    text.chars().map(relabel).collect()
}

fn spell(alphabet: &Alphabet, text: &str) -> Vec<u8> {
    alphabet.spell(text.as_bytes()).collect()
}

fn words_of(spelled: &[Vec<u8>]) -> Vec<Word<'_>> {
    Vec::from_iter(spelled.iter().map(|word| Word::new(word).unwrap()))
}

fn solve(alphabet: &Alphabet, solver: &dyn Solver, board: &Board) -> Vec<String> {
    let mut found = Vec::new();
    let mut add = |word: Word<'_>, _: &_| found.push(alphabet.show(word.as_bytes()).to_string());
    solver.solve(board, Rules::default(), &mut add).unwrap();
    found
}

#[test]
fn each_language_folds_in_its_own_way() {
    for (language, typed, shown) in [
        (Language::English, "NIÑO Bär", "nino bar"),
        (
            Language::Spanish,
            "NIÑO nin\u{303}o Pingüino país",
            "niño niño pinguino pais",
        ),
        (
            Language::French,
            "École cœur garçon e\u{301}te\u{301}",
            "ecole coeur garcon ete",
        ),
        (
            Language::German,
            "Bär Straße U\u{308}BEL café",
            "baer strasse uebel cafe",
        ),
    ] {
        let alphabet = Alphabet::of(language);
        assert_eq!(alphabet.show(&spell(&alphabet, typed)).to_string(), shown);
        assert_eq!(alphabet.language(), Some(language));
    }
}

#[test]
fn no_other_text_passes_for_a_letter() {
    let (alphabet, mut room) = (russian(), [0; 4]);
    for c in char::MIN..=char::MAX {
        let text = c.encode_utf8(&mut room);
        let is_russian = RUSSIAN.contains(&text.to_lowercase());
        assert_eq!(
            Word::new(&spell(&alphabet, text)).is_ok(),
            is_russian,
            "{c:?}"
        );
        assert_eq!(Word::new(text).is_ok(), c.is_ascii_lowercase(), "{c:?}");
    }
    assert_eq!(Word::new("a{"), Err(WordError::NotALetter(b'{')));
    assert!(Letters::ALL.iter().eq(b'a'..=b'z'));
    assert_eq!(
        alphabet.show(&spell(&alphabet, "Да, w€\x1b")).to_string(),
        "да, w??"
    );
    assert_eq!(
        Board::parse_in(&alphabet, "да/wа".as_bytes()),
        Err(BoardError::Foreign('w'))
    );
}

#[test]
fn unfit_alphabets_are_refused() {
    let new = |letters: &str| Alphabet::new(letters.chars().map(|c| [c, c])).err();
    assert_eq!(new("a"), Some(AlphabetError::Size));
    assert_eq!(new(&format!("{RUSSIAN}ё")), Some(AlphabetError::Size));
    assert_eq!(new("aba"), Some(AlphabetError::Repeated('a')));
    for unfit in ['/', '\u{1b}', '\u{301}', '字', 'ب'] {
        assert_eq!(
            new(&format!("ab{unfit}")),
            Some(AlphabetError::Unfit(unfit))
        );
    }
    assert_eq!(russian().add_fold("ё", "e"), Err(AlphabetError::Fold));
}

#[test]
fn q_is_qu_only_where_the_language_has_it_so() {
    let own = Alphabet::new("ipqu".chars().map(|c| [c, c.to_ascii_uppercase()])).unwrap();
    for (alphabet, tiles) in [
        (Alphabet::of(Language::Spanish), "qu p i q"),
        (own, "q p i q"),
    ] {
        let board = Board::parse_in(&alphabet, b"qp/i[q]").unwrap();
        let read = board
            .tiles()
            .map(|tile| alphabet.show(tile.letters()).to_string());
        assert_eq!(Vec::from_iter(read).join(" "), tiles);
        let shown = board.shown_in(&alphabet).to_string();
        assert_eq!(Board::parse_in(&alphabet, shown.as_bytes()), Ok(board));
    }
}

#[test]
fn dice_follow_the_list_and_keep_its_rare_letters() {
    let mut alphabet = russian();
    let spelled = ["ааааааая", "ааааааар", "аааааааа", "ррр"].map(|word| spell(&alphabet, word));
    alphabet.fit_dice(words_of(&spelled));
    let random = &mut Random::new(1);
    let boards = (0..100).map(|_| Tray::new(&alphabet, None, None).roll(random));
    let rolled = String::from_iter(boards.map(|board| board.shown_in(&alphabet).to_string()));
    assert_eq!(
        String::from_iter(BTreeSet::from_iter(rolled.chars())),
        "аря"
    );
    assert!(rolled.matches('а').count() > 5 * rolled.matches('я').count());
}

#[test]
fn a_board_is_made_from_any_letters() {
    let alphabet = russian();
    let spelled = ["яюэьыъ", "рфа"].map(|word| spell(&alphabet, word));
    let (given, none) = (words_of(&spelled), Sorted::build(&mut []));
    let mut maker = Maker::new(&given, &none, &none, Rules::default()).unwrap();
    maker.alphabet = &alphabet;
    let made = maker.smallest(&mut Random::new(1), &mut |_| {});
    let board = made.unwrap().board;
    assert!(
        given
            .iter()
            .all(|&word| board.trace(word).unwrap().is_some())
    );
    assert_eq!(board.size().cells(), 9);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn boggle_is_the_same_in_other_letters(list in list("[a-f]{1,8}", 200), cells in "[a-f]{16}") {
        let (alphabet, mut english) = (russian(), words(&list));
        let expected = solve(&Alphabet::ENGLISH, &Sorted::build(&mut english), &cells.parse().unwrap());
        let expected = Vec::from_iter(expected.iter().map(|word| in_russian(word)));

        let spelled = Vec::from_iter(list.iter().map(|word| spell(&alphabet, &in_russian(word))));
        let board = Board::parse_in(&alphabet, in_russian(&cells).to_uppercase().as_bytes()).unwrap();
        let (mut relabelled, mut arena) = (words_of(&spelled), [TrieNode::EMPTY; 2000]);
        let trie = Trie::build(relabelled.clone(), &mut arena).unwrap();
        let sorted = Sorted::build(&mut relabelled);
        assert_eq!(solve(&alphabet, &trie, &board), expected);
        assert_eq!(solve(&alphabet, &sorted, &board), expected);
        let mut count = 0;
        trie.list_words(&mut |_, _| count += 1);
        assert_eq!(count, list.len());

        let total = with_pool(1024, |pool| {
            let mut round = Round::new(&trie, pool, board.clone(), Rules::default()).unwrap();
            expected.iter().for_each(|word| drop(round.play(&spell(&alphabet, word))));
            let found = round.found().map(|word| alphabet.show(word.as_word().as_bytes()).to_string());
            assert_eq!(Vec::from_iter(found), expected);
            round.total()
        });
        assert_eq!(total.words as usize, expected.len());

        #[cfg(feature = "scorer")]
        {
            use wordhoard_core::boggle::{Level, Scorer, ScoringNode, ScoringTrie};
            let mut nodes = vec![ScoringNode::default(); ScoringTrie::nodes_needed(sorted)];
            let trie = ScoringTrie::build(sorted, Rules::default(), &mut nodes).unwrap();
            let mut scratch = vec![0; Scorer::scratch_len(&trie)];
            assert_eq!(Scorer::new(trie, &mut scratch, Level::new()).unwrap().score(&board), Ok(total));
        }
    }

    #[test]
    fn the_goblin_is_the_same_in_other_letters(list in list("[a-f]{7}", 40)) {
        let transcript = |alphabet: &Alphabet, relabel: fn(&str) -> String| with_pool(4096, |pool| {
            let spelled = Vec::from_iter(list.iter().map(|word| spell(alphabet, &relabel(word))));
            let (source, mut settings) = (words_of(&spelled), Settings::new(7, 9));
            (settings.repeats, settings.alphabet) = (true, alphabet.letters());
            let source = source.as_slice();
            let mut said = goblin::par(&source, pool, settings, |_| {}).unwrap().wrong_guesses.to_string();
            let mut goblin = Goblin::new(&source, pool, settings).unwrap();
            while let Some(hint) = goblin.hint() {
                assert_ne!(goblin.guess(hint.letter), Ok(Reply::Invalid));
                said += &format!("{} {}\n", alphabet.show(&[hint.letter]), alphabet.show(goblin.clues().pattern()));
            }
            said
        });
        let english = transcript(&Alphabet::ENGLISH, str::to_owned);
        assert_eq!(transcript(&russian(), in_russian), in_russian(&english));
    }
}

const V3: &[u8] = include_bytes!("../golden/v3.pack");

#[test]
fn the_golden_pack_opens_whole_with_its_folding_and_its_dice() {
    let packed = Packed::open(V3).unwrap();
    let (alphabet, mut found) = (packed.alphabet(), String::new());
    assert_eq!(
        (packed.verify(), alphabet.to_string()),
        (Ok(()), RUSSIAN.into())
    );
    packed.list_words(&mut |word, _| found += &format!("{}\n", alphabet.text(word)));
    assert_eq!(found, include_str!("../golden/v3.txt"));
    assert_eq!(spell(&alphabet, "ЁЖИ\u{306}"), spell(&alphabet, "ежй"));
    let board = Tray::new(&alphabet, None, None).roll(&mut Random::new(1));
    assert_eq!(board.shown_in(&alphabet).to_string(), "ееотриижятжосмик");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_record_under_a_valid_checksum_upsets_the_game(at in 72..700_usize, byte: u8) {
        let mut bytes = V3.to_vec();
        bytes[at] = byte;
        let checksum = pack_format::checksum(&bytes[12..]);
        bytes[8..12].copy_from_slice(&checksum.to_le_bytes());
        if let Ok(packed) = Packed::open(&bytes) {
            let alphabet = packed.alphabet();
            let board = Tray::new(&alphabet, None, None).roll(&mut Random::new(1));
            let shown = format!("{alphabet}{}{}", board.shown_in(&alphabet), solve(&alphabet, &packed, &board).concat());
            assert!(!shown.contains(char::is_control));
        }
    }
}

/// Words that most adults know, but no child.
struct Everyday<'a>(Sorted<'a>);

impl Dictionary for Everyday<'_> {
    fn grade(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.0.grade(word).and(Some(Vocabulary::Everyday))
    }
}

impl PrefixDictionary for Everyday<'_> {
    fn walk_graded(
        &self,
        first: Letters,
        shortest: usize,
        mut guide: impl FnMut(Word<'_>, Option<Vocabulary>) -> ControlFlow<(), Letters>,
    ) {
        self.0.walk(first, shortest, |prefix, is_word| {
            guide(prefix, is_word.then_some(Vocabulary::Everyday))
        });
    }
}

#[test]
fn the_rival_shuns_the_inflections_of_his_own_language_alone() {
    let plays = |alphabet: &Alphabet, text: &str| {
        let spelled = [spell(alphabet, text)];
        let mut list = words_of(&spelled);
        let list = Everyday(Sorted::build(&mut list));
        let mut options = BoggleOptions::default();
        options.board = Board::parse_in(alphabet, format!("{text}/").as_bytes()).ok();
        options.rival = Some(BoggleOptions::MAX_RIVAL);
        with_pool(1024, |pool| {
            let mut kit = Kit::new(&list, &list, pool);
            kit.alphabet = alphabet;
            let round = BoggleMatch::new(&kit, &options, 0).unwrap();
            round.rival_score().unwrap().words == 1
        })
    };
    let own = Alphabet::new(('a'..='z').map(|c| [c, c.to_ascii_uppercase()])).unwrap();
    for (language, played, shunned) in [
        (Language::English, "abyss", "joying"),
        (Language::English, "mirando", "rares"),
        (Language::Spanish, "pared", "mirando"),
        (Language::Spanish, "señor", "leones"),
        (Language::French, "ouest", "parlez"),
        (Language::German, "hering", "lachtet"),
    ] {
        let alphabet = Alphabet::of(language);
        assert!(plays(&alphabet, played), "{played}");
        assert!(!plays(&alphabet, shunned), "{shunned}");
        assert!(plays(&own, shunned), "{shunned}");
    }
}
