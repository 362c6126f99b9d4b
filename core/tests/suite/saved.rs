//! Matches that are cut short, and taken up again from the shelf.

use std::{cell::Cell, sync::LazyLock};

use proptest::{collection::vec, prelude::*, sample::Index};
use wordhoard_core::{
    alphabet::{Alphabet, Language},
    commands::{Command, Mistake, Request, StartError},
    dictionary::{Packed, Sorted},
    history::{Bookmark, Journal},
    play::{Date, Kit, Languages, MemoryJournal, Wordhoard},
    pool::Pool,
    word::Word,
};

use crate::common::{Graded, refusal, run, seeded, shelf::SharedShelf, with_pool, words_to_find};

const FIRST_LINE: &str = "wordhoard match 1\n";
const GOLDEN: &str = include_str!("../golden/v1.match");
const AWKWARD: [&str; 4] = ["Handicap", "time 5", "Zoë, Jr.", "--end"];

static SPANISH: LazyLock<Alphabet> = LazyLock::new(|| Alphabet::of(Language::Spanish));

/// The built-in list, respelled so that many of its words have an ñ.
static MOCK_SPANISH: LazyLock<Sorted<'static>> = LazyLock::new(|| {
    let lines = include_str!("../../../host/words/built-in.txt").lines();
    let words = lines.filter_map(|line| line.strip_suffix(" 1"));
    sorted(&SPANISH, words.map(|word| word.replace('r', "ñ")))
});

fn sorted(alphabet: &Alphabet, words: impl IntoIterator<Item: AsRef<str>>) -> Sorted<'static> {
    let spell = |word: &str| Vec::from_iter(alphabet.spell(word.as_bytes())).leak();
    let words = words
        .into_iter()
        .map(|word| Word::new(&*spell(word.as_ref())).unwrap());
    Sorted::build(Vec::from_iter(words).leak())
}

struct Both<'p>(&'p Pool<'p, u32>);

impl Languages for Both<'_> {
    fn kit(&self, language: Language) -> Option<Kit<'_>> {
        let mut kit = Kit::new(Graded::built_in(), Graded::built_in(), self.0);
        if language == Language::Spanish {
            kit = Kit::new(&*MOCK_SPANISH, &*MOCK_SPANISH, self.0);
            kit.alphabet = &SPANISH;
        }
        Some(kit)
    }
}

#[derive(Clone, Copy, Debug)]
enum List {
    /// In both languages.
    Long,
    /// Each word has its own length.
    Week,
    Semana,
    Golden,
}

/// What outlives a game.
struct House {
    journal: MemoryJournal,
    shelf: SharedShelf,
}

impl House {
    fn new(saved: &str) -> Self {
        Self {
            journal: MemoryJournal::new(),
            shelf: SharedShelf::holding(saved),
        }
    }

    /// The game is dropped unwarned, as by a kill. Its searches stop short while the flag is set.
    fn sit<T>(
        &mut self,
        list: List,
        seed: u32,
        work: impl FnOnce(&mut Wordhoard<'_>, &Cell<bool>) -> T,
    ) -> T {
        let week = sorted(&Alphabet::ENGLISH, ["hill", "shell", "island", "because"]);
        let semana = sorted(&SPANISH, ["año", "niño", "señor", "mañana"]);
        let golden = Packed::open(include_bytes!("../golden/v1.pack")).unwrap();
        let is_hurried = Cell::new(false);
        let should_stop = || is_hurried.get();
        with_pool(1 << 14, |pool| {
            let both = Both(pool);
            let mut kit = match list {
                List::Long => both.kit(Language::English).unwrap(),
                List::Week => Kit::new(&week, &week, pool),
                List::Semana => Kit::new(&semana, &semana, pool),
                List::Golden => Kit::new(&golden, &golden, pool),
            };
            match list {
                List::Long => kit.languages = Some(&both),
                List::Semana => kit.alphabet = &SPANISH,
                List::Week | List::Golden => {}
            }
            kit.should_stop = &should_stop;
            kit.calendar = &|| Date::new(2027, 3, 1).ok();
            let mut game = Wordhoard::new(kit, seed);
            game.keep_history_in(&mut self.journal);
            game.keep_match_on(&mut self.shelf);
            work(&mut game, &is_hurried)
        })
    }

    fn history(&mut self) -> String {
        let mut text = String::new();
        let replayed = self.journal.replay(&mut Bookmark::default(), &mut |entry| {
            entry.write_json(&mut text).unwrap()
        });
        replayed.map(|()| text).unwrap()
    }
}

#[derive(Clone, Copy, Debug)]
enum Move {
    /// A word of the board or a letter of the alphabet, after so many seconds and a bit.
    Try(usize, u32),
    /// A right letter, or the end of a turn.
    Advance,
    Hint,
}

fn is_over(game: &Wordhoard<'_>) -> bool {
    game.winner().is_some()
}

/// Makes a move, and says where it leaves the match.
fn make(game: &mut Wordhoard<'_>, next: Move) -> String {
    if let Some(word) = game.practice().and_then(|all| all.word()) {
        game.answer(if let Move::Advance = next {
            word.as_str()
        } else {
            "slip"
        });
        return position(game);
    }
    // Time between moves is not played.
    game.set_hidden(true);
    game.set_hidden(false);
    game.tick(0);
    let alphabet = game.kit().alphabet;
    let letters = Vec::from_iter(alphabet.letters().iter());
    let guess = |game: &mut Wordhoard<'_>, letter| {
        _ = game
            .guess(alphabet.show(&[letter]).to_string().as_bytes())
            .unwrap()
    };
    match (next, game.goblin().map(|it| it.goblin())) {
        (Move::Try(place, _), Some(_)) => guess(game, letters[place % letters.len()]),
        (Move::Advance, Some(goblin)) => {
            let mut letters = Vec::new();
            goblin.for_each_candidate(|word| letters.extend_from_slice(word.as_bytes()));
            let letter = letters
                .into_iter()
                .find(|letter| !goblin.clues().pattern().contains(letter));
            guess(game, letter.unwrap());
        }
        (Move::Hint, Some(_)) => _ = game.letter_hint(),
        (Move::Try(place, seconds), None) => {
            let all = words_to_find(game);
            let _ = game.play(&Vec::from_iter(
                alphabet.spell(all[place % all.len()].as_bytes()),
            ));
            game.tick(seconds * 1001);
        }
        (Move::Advance, None) => game.end(),
        (Move::Hint, None) => _ = game.word_hint().unwrap(),
    }
    position(game)
}

fn position(game: &Wordhoard<'_>) -> String {
    let (alphabet, mut text) = (game.kit().alphabet, format!("{:?}", game.winner()));
    if let Some(boggle) = game.boggle() {
        let round = boggle.round();
        let found = Vec::from_iter(round.found().map(|word| alphabet.text(word).to_string()));
        text += &format!(
            ", {} {found:?} of {}, clock {:?}, rival {:?}",
            round.board().shown_in(alphabet),
            round.total().words,
            boggle.seconds_left(),
            boggle.rival_points()
        );
        for (player, name) in game
            .together()
            .iter()
            .flat_map(|all| all.players())
            .enumerate()
        {
            let all = game.together().unwrap();
            text += &format!(
                ", {name}: {} {:?}",
                all.words_of(player).count(),
                (all.turn().is_none()).then(|| all.result_of(player, boggle))
            );
        }
    }
    if let Some(current) = game.goblin() {
        let (goblin, word) = (current.goblin(), current.word());
        text += &format!(
            ", {} of {} words, {} left, {:?}",
            alphabet.show(goblin.clues().pattern()),
            goblin.candidate_count(),
            goblin.guesses_left(),
            word.map(|word| alphabet.text(word).to_string())
        );
    }
    text.extend(
        game.daily()
            .map(|it| format!(", {} streak {}", it.daily.date, it.streak)),
    );
    text.extend(game.practice().map(|all| {
        let word = all.word().map(|word| word.as_str().to_owned());
        format!(", {word:?}, {} of {} known", all.known(), all.total())
    }));
    text
}

fn start(game: &mut Wordhoard<'_>, line: &str) {
    if line == "challenge" {
        let language = game.profile().preferences.language.code();
        for line in [
            "player Cy",
            &format!("settings language {language}"),
            "boggle time 40 scoring linear",
        ] {
            run(game, line).unwrap();
        }
        make(game, Move::Try(3, 0));
        game.end();
        let code = game.challenge().unwrap();
        run(game, "player -").unwrap();
        run(game, &format!("challenge {code}")).unwrap();
        return;
    }
    let mut command = game.read(line.as_bytes(), true).unwrap();
    if let Command::Start(Request::Together(options)) = &mut command
        && options.players.is_empty()
    {
        options.players = AWKWARD.iter().map(|name| name.parse().unwrap()).collect();
    }
    game.run(&command).unwrap();
}

const KINDS: [&str; 12] = [
    "boggle time 40",
    "boggle untimed 3x5 min-length 4 scoring 1,5,9 vocabulary full rival 8",
    "challenge",
    "together Ann Bo Cy time 20",
    "together Ann Bo handicap",
    "together handicap untimed",
    "together time 30",
    "daily",
    "goblin",
    "goblin 5 9 fair repeats",
    "goblin 8 6 perfect vocabulary basic",
    "practice",
];

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let tries = (0..999_usize, 0..12_u32).prop_map(|(place, seconds)| Move::Try(place, seconds));
    vec(
        prop_oneof![8 => tries, 1 => Just(Move::Advance), 1 => Just(Move::Hint)],
        0..14,
    )
}

/// Makes the moves, or as many as the match has room for.
fn make_all(game: &mut Wordhoard<'_>, moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    Vec::from_iter(
        moves
            .into_iter()
            .map_while(|next| (!is_over(game)).then(|| make(game, next))),
    )
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_match_that_is_cut_at_any_move_ends_as_if_it_were_not(moves in moves(), cut: Index, seed: u32) {
        let (before, after) = moves.split_at(cut.index(moves.len() + 1));
        for (line, is_spanish) in KINDS.into_iter().flat_map(|line| [(line, false), (line, true)]) {
            let list = match (line, is_spanish) {
                ("practice", false) => List::Week,
                ("practice", true) => List::Semana,
                _ => List::Long,
            };
            let begin = |game: &mut Wordhoard<'_>, is_hurried: &Cell<bool>| {
                for line in ["player Bo", "settings vocabulary basic", "player -"] {
                    run(game, line).unwrap();
                }
                if is_spanish && line != "practice" {
                    run(game, "settings language es").unwrap();
                }
                start(game, line);
                is_hurried.set(game.goblin().is_some());
                make_all(game, before.iter().copied());
                is_hurried.set(false);
                is_over(game)
            };
            let finish = |game: &mut Wordhoard<'_>| make_all(game, after.iter().copied().chain(std::iter::repeat(Move::Advance)));

            let (mut whole, mut halved) = (House::new(""), House::new(""));
            let expected = whole.sit(list, seed, |game, is_hurried| {
                begin(game, is_hurried);
                finish(game)
            });
            let was_over = halved.sit(list, seed, begin);
            let saved = halved.shelf.text();
            halved.sit(list, !seed, |game, _| match was_over {
                true => assert_eq!(refusal(game, "continue"), StartError::NothingSaved),
                false => {
                    run(game, "continue").expect(&saved);
                    assert_eq!(finish(game), expected, "{saved}");
                }
            });
            assert_eq!(halved.history(), whole.history(), "{saved}");
            halved.sit(list, seed, |game, _| assert_eq!(refusal(game, "continue"), StartError::NothingSaved));
        }
    }
}

#[test]
fn a_timed_round_comes_back_hidden_with_its_clock_to_the_millisecond() {
    let mut house = House::new("");
    house.sit(List::Long, 1, |game, _| {
        run(game, "boggle qi/te time 9").unwrap();
        game.tick(0);
        game.tick(2300);
    });
    house.sit(List::Long, 2, |game, _| {
        run(game, "continue").unwrap();
        game.tick(0);
        game.tick(50_000);
        game.set_hidden(false);
        game.tick(50_000);
        assert_eq!(
            (
                game.boggle().unwrap().seconds_left(),
                game.next_tick_in(50_000)
            ),
            (Some(7), Some(700))
        );
    });
}

#[test]
fn each_player_has_their_own() {
    House::new("").sit(List::Long, 1, |game, _| {
        let left = [
            ("Ann", "goblin"),
            ("Bo", "boggle untimed"),
            ("-", "goblin 4"),
        ]
        .map(|(name, line)| {
            run(game, &format!("player {name}")).unwrap();
            assert_eq!(refusal(game, "continue"), StartError::NothingSaved);
            run(game, line).unwrap();
            make(game, Move::Try(4, 0))
        });
        for (name, left) in ["ANN", "Bo", "-"].into_iter().zip(left) {
            run(game, &format!("player {name}")).unwrap();
            run(game, "continue").unwrap();
            assert_eq!(position(game), left);
        }
    });
}

#[test]
fn neither_a_daily_board_nor_a_casual_match_displaces_another() {
    House::new("").sit(List::Long, 1, |game, _| {
        run(game, "goblin").unwrap();
        let left = make(game, Move::Try(4, 0));
        for (line, is_play) in [("daily", true), ("boggle", false)] {
            for last in [Move::Hint, Move::Advance] {
                let command = game.read(line.as_bytes(), is_play).unwrap();
                game.run(&command).unwrap();
                make_all(game, [Move::Try(4, 0), last]);
                run(game, "continue").unwrap();
                assert_eq!(position(game), left);
            }
        }
    });
}

/// Each of the golden file's matches, with the list that it was played on.
fn golden() -> impl Iterator<Item = (String, List)> {
    GOLDEN.split(FIRST_LINE).skip(1).map(|rest| {
        let list = if rest.contains("language es") {
            List::Semana
        } else {
            List::Golden
        };
        (format!("{FIRST_LINE}{rest}"), list)
    })
}

/// Where the match stands once it is restored. One that is refused must stay on the shelf.
fn restore(saved: &str, list: List) -> Option<String> {
    let mut house = House::new(saved);
    let restored = house.sit(list, 1, |game, _| match run(game, "continue") {
        Ok(_) => Some(position(game)),
        Err(error) => {
            assert!(
                matches!(error, Mistake::Start(StartError::NotRestored)),
                "{error}"
            );
            assert!(game.boggle().is_none() && game.goblin().is_none());
            None
        }
    });
    if restored.is_none() {
        assert_eq!((&*house.shelf.text(), &*house.history()), (saved, ""));
    }
    restored
}

#[test]
fn the_golden_matches_are_restored() {
    let positions = golden().map(|(saved, list)| restore(&saved, list).expect(&saved) + "\n");
    assert_eq!(
        String::from_iter(positions),
        include_str!("../golden/v1.match.txt")
    );
}

#[test]
fn another_list_or_a_broken_text_is_refused_and_kept() {
    for (saved, list) in golden() {
        for other in [List::Long, List::Week] {
            assert_eq!(restore(&saved, other), None, "{other:?} {saved}");
        }
        let cuts = saved
            .trim_end()
            .char_indices()
            .skip(1)
            .map(|(end, _)| saved[..end].to_owned());
        let strays = saved
            .match_indices('\n')
            .map(|(end, _)| format!("{}\n\0{}", &saved[..end], &saved[end..]));
        let later = saved.replace("match 1", "match 2");
        for broken in cuts
            .chain(strays.take(saved.lines().count() - 2))
            .chain([later])
        {
            assert_eq!(restore(&broken, list), None, "{broken}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_garbled_text_is_refused(which: Index, at: Index, len in 0..4_usize, noise in "[-0-9a-zñ ]{0,3}|\n|\\PC|4294967295|end\n") {
        let all = Vec::from_iter(golden());
        let (saved, list) = which.get(&all);
        let mut glyphs = Vec::from_iter(saved.chars());
        let at = at.index(glyphs.len() - len);
        glyphs.splice(at..at + len, noise.chars());
        let garbled = String::from_iter(glyphs);
        assert!(restore(&garbled, *list).is_none() || garbled.trim_end() == saved.trim_end());
    }
}
