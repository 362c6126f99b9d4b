//! The dialogue, fed bytes and a make-believe clock.

mod common;

use common::{MINI, seeded, with_pool, words};
use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::{
    console::{Console, Input, Setup},
    dictionary::Sorted,
};

const MENU: &str = "wordhoard> ";
const BOGGLE_WORDS: [&str; 5] = ["quiet", "quit", "quite", "tie", "zoo"];

struct Player<'a> {
    console: Console<'a>,
    now: u32,
}

impl Player<'_> {
    fn input(&mut self, inputs: impl IntoIterator<Item = Input>) -> String {
        let mut out = Vec::new();
        for input in inputs {
            self.console.handle(input, self.now, &mut out).unwrap();
        }
        String::from_utf8(out).unwrap()
    }

    fn keys(&mut self, keys: impl AsRef<[u8]>) -> String {
        self.input(keys.as_ref().iter().copied().map(Input::Byte))
    }

    /// Lets time pass, with ticks only when the console asks for them.
    fn wait(&mut self, mut millis: u32) -> String {
        let mut out = String::new();
        while let Some(pause) = self
            .console
            .next_tick_in(self.now)
            .filter(|&pause| pause <= millis)
        {
            (self.now, millis) = (self.now.wrapping_add(pause), millis - pause);
            out += &self.input([Input::Tick]);
        }
        self.now = self.now.wrapping_add(millis);
        out
    }
}

fn at_the_menu(echo: bool, test: impl FnOnce(&mut Player<'_>)) {
    let (goblin_words, mut boggle_words) = (words(&MINI), words(&BOGGLE_WORDS));
    let (goblin_words, boggle_words) = (goblin_words.as_slice(), Sorted::build(&mut boggle_words));
    with_pool(512, |pool| {
        let mut setup = Setup::new(&goblin_words, &boggle_words, pool, 1);
        (setup.echo, setup.colour) = (echo, false);
        // The clock wraps during every timed test.
        test(&mut Player {
            console: Console::menu(setup),
            now: u32::MAX - 500,
        });
    });
}

#[test]
fn a_round_of_boggle_reads_as_recorded() {
    at_the_menu(true, |player| {
        let keys = "boggle qi/te\rQUITE\rquite it zoo tei\r/show tei\r/left\r/hint\r/what\r\r";
        assert_eq!(
            player.keys(keys).replace("\r\n", "\n"),
            include_str!("golden/round.txt")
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
        assert_eq!(player.keys("\x1b[A\x1bOB\x1b[3~\x1b[1;5C\x07\0"), "");
        assert_eq!(player.keys("é€\x15"), "??\x08 \x08\x08 \x08");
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
            ("goblin 6 2 1", "'1'"),
            ("goblin fair perfect", "not both"),
            ("boggle time", "time takes a number"),
            ("boggle 99999999999", "seed takes a number"),
            ("boggle size 20x20", "128"),
            ("boggle abcd seed 1", "takes no seed"),
            ("solve", "takes a board"),
            ("solve abc/de", "row 2"),
            ("solve abcd scoring best", "standard or linear"),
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
                .contains("1 words, 1 points")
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
            ending.starts_with("\r\nTime's up!") && ending.contains("You: 1 words"),
            "{ending}"
        );
        assert!(player.keys("help\r").contains("goblin [LETTERS"));
    });
}

#[test]
fn a_word_typed_through_the_buzzer_reaches_no_prompt() {
    at_the_menu(true, |player| {
        player.keys("boggle qi/te time 2\r");
        player.wait(1900);
        player.keys("qu");
        assert!(player.wait(200).ends_with(MENU));
        assert_eq!(player.keys("it\r"), "");
        assert!(player.keys("help\r").contains("goblin [LETTERS"));
    });
}

#[test]
fn the_end_of_input_finishes_the_line_and_the_round() {
    at_the_menu(false, |player| {
        player.keys("boggle qi/te\ntie");
        assert!(
            player
                .input([Input::End])
                .ends_with("You: 1 words, 1 points\nComputer: 4 words, 6 points\n")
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
