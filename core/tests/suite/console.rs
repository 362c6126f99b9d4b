//! The dialogue, fed bytes and a make-believe clock.

use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::{
    boggle::{Refusal, Score},
    commands::Command,
    console::Input,
    dictionary::Sorted,
    goblin::Reply,
    play::{Event, GoblinOptions, Kit, Request},
};

use crate::common::{
    MINI,
    player::{MENU, Player, console},
    seeded, with_pool, words,
};

const BOGGLE_WORDS: [&str; 5] = ["quiet", "quit", "quite", "tie", "zoo"];

fn at_the_menu(echo: bool, test: impl FnOnce(&mut Player<'_>)) {
    let (goblin_words, mut boggle_words) = (words(&MINI), words(&BOGGLE_WORDS));
    let (goblin_words, boggle_words) = (goblin_words.as_slice(), Sorted::build(&mut boggle_words));
    with_pool(512, |pool| {
        let kit = Kit::new(&goblin_words, &boggle_words, pool);
        test(&mut Player::new(console(kit, echo, false)));
    });
}

#[test]
fn a_round_of_boggle_reads_as_recorded() {
    at_the_menu(true, |player| {
        let keys = "boggle qi/te\rQUITE\rquite it zoo tei\r/show tei\r/left\r/hint\r/what\r\r";
        assert_eq!(
            player.keys(keys).replace("\r\n", "\n"),
            include_str!("../golden/round.txt")
        );
    });
}

#[test]
fn the_goblin_says_the_numbers_that_the_player_did_not_choose() {
    at_the_menu(false, |player| {
        assert!(player.keys("goblin 6\n").contains("------ has 6 letters"));
        assert_eq!(
            player.keys("/hint\n"),
            "Hint: try 'e'\nGoblin says \"Guess a letter\": "
        );
        assert_eq!(player.keys("/quit\n"), MENU);
        assert_eq!(
            player.keys("goblin guesses 1 --letters 6\n"),
            "\nGoblin says \"Guess a letter\": "
        );
        assert!(
            player
                .keys("/\n")
                .ends_with("Tally: won 0 of 1 against the goblin.\nwordhoard> ")
        );
        assert!(player.keys("goblin 3 1\no\nn\ne\n").contains("won 1 of 2"));
    });
}

#[test]
fn the_editor_takes_keys_as_terminals_send_them() {
    at_the_menu(true, |player| {
        assert_eq!(player.keys("ab\x7f\x08\x08"), "ab\x08 \x08\x08 \x08");
        assert_eq!(
            player.keys("\x1b[A\x1bOB\x1b[3~\x1b[1;5C\x1b[[A\x1b[<0;9;9M\x1b[M e%\x1bb\x07\0"),
            ""
        );
        assert_eq!(player.keys("é€\x15"), "e?\x08 \x08\x08 \x08");
        assert_eq!(player.keys(b"\xe9t\x15"), "?t\x08 \x08\x08 \x08");
        assert_eq!(
            player.keys("a bc \x17\x17"),
            "a bc ".to_owned() + &"\x08 \x08".repeat(5)
        );
        assert_eq!(
            player.keys("he\x0c\x15"),
            "he\r\nwordhoard> he\x08 \x08\x08 \x08"
        );
        assert_eq!(player.keys("\r\n\n\r").matches(MENU).count(), 3);
        assert_eq!(
            player.keys("goblin\rx\x03").rsplit_once(": ").unwrap().1,
            "x^C\r\nwordhoard> "
        );
        assert!(player.keys("quit\r").ends_with(MENU) && !player.console.is_finished());
    });
}

#[test]
fn a_spoiled_line_is_rejected_whole() {
    at_the_menu(false, |player| {
        assert!(
            player
                .keys(format!("help {}\n", "x".repeat(400)))
                .starts_with("\nSorry: that line is too long")
        );
        player.keys("goblin 6 1\n");
        player.input([Input::Byte(b'z'), Input::Lost]);
        assert!(player.keys("\n").starts_with("Sorry: some keys were lost"));
        assert!(player.keys("é\n").contains("One letter!"));
        assert!(
            player
                .keys(format!("{0}z{0}\n", " ".repeat(1000)))
                .contains("No dice!")
        );
    });
}

#[test]
fn menu_mistakes_name_their_cause() {
    at_the_menu(false, |player| {
        for (line, cause) in [
            ("dance", "'dance'"),
            ("goblin 9", "9-letter"),
            ("goblin 6 0", "guesses"),
            ("again", "no game"),
            ("continue", "no game to continue"),
            ("boggle rival 11", "from 1 to 10"),
            ("boggle --engine trie", "'engine'"),
            ("goblin 6 2 1", "'1'"),
            ("goblin fair perfect", "not both"),
            ("boggle time", "time takes a number"),
            ("boggle 99999999999", "seed takes a number"),
            ("boggle size 20x20", "128"),
            ("boggle abcd seed 1", "takes no seed"),
            ("solve", "takes a board"),
            ("solve abc/de", "row 2"),
            ("solve abcd scoring best", "standard, linear or super"),
        ] {
            let reply = player.keys(format!("{line}\n"));
            assert!(
                reply.contains(cause) && reply.ends_with(MENU),
                "{line}: {reply}"
            );
        }
        assert!(
            player
                .keys("solve time qzzz min-length 4 scoring linear\n")
                .contains("1 word, 1 point")
        );
    });
}

#[test]
fn time_runs_out_unprompted_and_a_half_typed_word_goes_with_it() {
    at_the_menu(true, |player| {
        assert!(
            player
                .keys("boggle qi/te time 61\r")
                .ends_with("[1:01] score 0> ")
        );
        assert_eq!(player.wait(52_000), "");
        assert!(player.keys("tie\r").ends_with("[0:09] score 1> "));
        player.keys("qui");
        assert_eq!(player.wait(8999), "");
        let ending = player.wait(1);
        assert!(
            ending.starts_with("\r\nTime's up!") && ending.contains("You: 1 word,"),
            "{ending}"
        );
        assert!(player.wait(700).ends_with(MENU));
        assert!(player.keys("help\r").contains("goblin [LETTERS"));
    });
}

#[test]
fn keys_after_the_buzzer_are_dropped_until_the_typing_pauses() {
    at_the_menu(true, |player| {
        for before in ["qu", ""] {
            player.keys("boggle qi/te time 2\r");
            player.wait(1900);
            player.keys(before);
            assert!(player.wait(300).contains("Computer: "));
            assert_eq!(
                player.keys("it\r") + &player.wait(600) + &player.keys("yes\r") + &player.wait(699),
                ""
            );
            assert!(player.wait(1).ends_with(MENU));
            assert!(player.keys("help\r").contains("goblin [LETTERS"));
        }
    });
}

#[test]
fn every_event_reaches_the_caller() {
    use Event::*;
    let score = |words, points| Score { words, points };
    at_the_menu(true, |player| {
        player.keys("boggle qi/te\rquite zoo tie\r/hint please\r\rsolve qite\r");
        player.keys("goblin 6 1\r\rz\ragain\r/quit\ragain\r\x03");
        let board = score(4, 6);
        assert_eq!(
            player.events[..7],
            [
                BoggleStarted(board),
                WordFound(2),
                WordRefused(Refusal::NotOnTheBoard),
                WordFound(1),
                Hinted,
                BoggleEnded(score(2, 3), board),
                Solved(board)
            ]
        );
        assert_eq!(
            player.events[7..],
            [
                GoblinStarted(5),
                GoblinReplied(Reply::Invalid),
                GoblinReplied(Reply::Wrong),
                GoblinWon,
                GoblinStarted(5),
                Left,
                GoblinStarted(5),
                Interrupted
            ]
        );
    });
    let (list, none) = (words(&MINI), Sorted::build(&mut []));
    let list = list.as_slice();
    with_pool(512, |pool| {
        let mut player = Player::new(console(Kit::new(&list, &none, pool), true, true));
        let goblin = Request::Goblin(GoblinOptions::default());
        player.console.start(&Command::Casual(goblin), "").unwrap();
        player.greet();
        player.input([Input::Tick]);
        assert_eq!(player.events, [GoblinStarted(5)]);
    });
}

#[test]
fn a_line_of_words_gets_every_verdict_and_one_drawing() {
    at_the_menu(false, |player| {
        player.keys("boggle qi/te\n");
        let reply = player.keys("TÍE, zoo;quit.\n");
        assert_eq!(reply.matches("+---------+").count(), 2);
        assert!(reply.ends_with("+\ntie +1  (1 of 4 found)\nzoo: not on the board\nquit +1  (2 of 4 found)\nscore 2> "), "{reply}");
        assert_eq!(
            player.keys("/found\n"),
            "\ntie          quit\nSo far: 2 words, 2 points\nscore 2> "
        );
    });
}

#[test]
fn a_hint_grows_until_its_word_is_found() {
    at_the_menu(false, |player| {
        player.keys("boggle qi/te\nquit quite quiet\n");
        assert!(player.keys("/hint\n").contains("3 letters starts with 't'"));
        assert!(
            player
                .keys("/hint\n")
                .contains("3 letters starts with 'ti'")
        );
        assert!(!player.keys("/hint\n").contains("tie"));
        assert!(player.keys("tie\n/hint\n").contains("No words are left"));
    });
}

#[test]
fn the_goblins_help_shows_the_letters_tried() {
    at_the_menu(false, |player| {
        let help = player.keys("goblin 6 5\nz\ne\n/help\n");
        assert!(
            help.contains("His word has no repeated letter.\nLetters tried: z, e\n"),
            "{help}"
        );
    });
}

#[test]
fn tiles_and_holes_are_drawn() {
    at_the_menu(false, |player| {
        player.keys("boggle [qui]t/.e\n");
        assert_eq!(
            player.keys("/show quite\n"),
            "
  +-----------+
  | (Qui-[T]  |
  |       |   |
  |  .   [E]  |
  +-----------+
score 0> "
        );
    });
}

#[test]
fn the_end_of_input_finishes_the_line_and_the_round() {
    at_the_menu(false, |player| {
        player.keys("boggle qi/te\ntie");
        assert!(
            player
                .input([Input::End])
                .ends_with("You: 1 word, 1 point\nComputer: 4 words, 6 points\n")
        );
        assert!(player.console.is_finished());
    });
}

const PHRASES: [&str; 22] = [
    "goblin ", "boggle ", "solve ", "qi/te ", "6 ", "1 ", "size ", "3x3 ", "time ", "perfect ",
    "debug ", "--", "/hint", "/show ", "/left", "/quit", "quit", "e", "\r", "\r", "\r", "\r",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_replay_line_gives_the_same_game(
        board in prop_oneof![
            select(&["board ti/me", "board se/ed", "board si/ze", "board di/ce", "board rival/", "board untimed/", "size 2x2", "size 1x5 dice classic", "7 dice super"][..]).prop_map(String::from),
            "(([quite.]|\\[(q|ui|qui)\\]){2}e/){1,3}",
        ],
        options in prop::sample::subsequence(&["min-length 4", "scoring linear", "time 61", "vocabulary basic", "rival 9"][..], 0..=5).prop_shuffle(),
    ) {
        at_the_menu(false, |player| {
            let mut play = |line: &str| {
                let round = player.keys(format!("{line}\nquite tie\n\n"));
                let (start, end) = (round.find("  +-").expect(&round), round.find("Tally").or(round.find(MENU)).unwrap());
                round[start..end].to_owned()
            };
            let first = play(&format!("boggle {board} {}", options.join(" ")));
            let replay = first.lines().find_map(|line| line.strip_prefix("Replay this board: ")).unwrap();
            assert!(options.iter().all(|option| replay.contains(option)));
            assert_eq!(play(replay), first);
        });
    }

    #[test]
    fn no_keys_upset_it_or_come_back_as_control_codes(
        keys in vec(prop_oneof![5 => select(&PHRASES[..]).prop_map(Vec::from), 1 => vec(any::<u8>(), 1..4)], 0..150),
    ) {
        at_the_menu(true, |player| {
            let out: String = keys.iter().map(|keys| player.keys(keys) + &player.wait(90)).collect();
            assert!(out.replace("\r\n", "").replace("\x08 \x08", "").bytes().all(|byte| (b' '..=b'~').contains(&byte)));
            player.wait(1000);
            assert!(player.keys("\x03").ends_with(MENU));
        });
    }
}
