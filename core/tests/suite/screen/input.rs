//! Keys, the mouse and the clock.

use wordhoard_core::play::Event;

use super::{ROUND, at_the_menu};

#[test]
fn a_word_is_dragged_round_corners_or_clicked_out() {
    let middle = |row: u16, column: u16| (6 + 8 * column, 4 + 4 * row);
    at_the_menu((80, 24), true, |terminal| {
        terminal.keys(ROUND);
        // From T to I, the pointer strays over the corner of E.
        terminal.drag(&[
            middle(2, 2),
            (19, 9),
            middle(1, 1),
            middle(0, 1),
            middle(1, 1),
            middle(1, 2),
        ]);
        terminal.shows("tie +1");
        for (row, column) in [(0, 0), (2, 1), (1, 1), (2, 2), (2, 2)] {
            terminal.drag(&[middle(row, column)]);
        }
        terminal.shows("quit +1");
        terminal.keys("/");
        terminal.shows("│  R  │ │  E  │ │  O  │ │  S  │");
        terminal.drag(&[middle(0, 3), middle(0, 2), middle(1, 3)]);
        terminal.shows("son +1");
    });
}

#[test]
fn the_clock_stops_while_the_board_is_hidden() {
    at_the_menu((80, 24), true, |terminal| {
        terminal.keys(format!("{ROUND}/"));
        terminal.wait(1000);
        terminal.escape();
        assert!(!terminal.picture().contains("Qu") && terminal.player.next_tick_in().is_none());
        terminal.wait(500_000);
        terminal.keys("\r");
        terminal.resize(39, 20);
        terminal.shows("too small");
        terminal.wait(500_000);
        terminal.resize(80, 24);
        terminal.wait(1000);
        terminal.shows("Qu");
        terminal.shows("2:58");
    });
}

#[test]
fn a_terminal_can_report_its_own_size() {
    at_the_menu((80, 24), true, |terminal| {
        terminal.keys("play\r\x1b[1;2R");
        terminal.shows("Today's board");
        terminal.keys("\x1b[10;30R");
        terminal.shows("too small");
    });
}

#[test]
fn keys_typed_through_the_buzzer_are_dropped() {
    at_the_menu((80, 24), true, |terminal| {
        terminal.keys("play boggle qi/te time 1\r");
        terminal.wait(1000);
        for key in "quit\rh\r".bytes() {
            terminal.wait(300);
            assert_eq!(terminal.keys([key]), "");
        }
        terminal.wait(700);
        assert_eq!(terminal.player.next_tick_in(), None, "it is idle");
        terminal.keys("\r");
        terminal.shows("Rival 2");
        assert!(matches!(
            terminal.player.events[..],
            [
                Event::BoggleStarted(_),
                Event::BoggleEnded(..),
                Event::BoggleStarted(_)
            ]
        ));
    });
}

#[test]
fn a_board_asks_the_date_and_keeps_the_streak() {
    at_the_menu((80, 24), true, |terminal| {
        for (date, streak) in [("20270228", 1), ("20270301", 2)] {
            terminal.keys("play\rt20270230\r");
            terminal.shows("not a day");
            terminal.keys(format!("{date}\r"));
            let board = terminal.picture();
            let letters = board.lines().filter(|row| row.contains("│  ")).map(|row| {
                row.rsplit_once('│')
                    .unwrap()
                    .0
                    .replace(['│', ' '], "")
                    .replace("Qu", "q")
            });
            let letters = String::from_iter(letters);
            terminal.keys("\x03");
            let words = terminal.keys(format!("solve {letters} vocabulary everyday\r"));
            let ten = String::from_iter(
                words
                    .split_whitespace()
                    .skip(4)
                    .take(10)
                    .map(|word| format!("{word} ")),
            );
            terminal.keys(format!("daily\r{ten}\x05n"));
            terminal.shows("safe");
            assert!(
                terminal
                    .keys("\x03")
                    .contains(&format!(" words, streak {streak}\r\n"))
            );
        }
    });
}

#[test]
fn an_old_terminals_mouse_works() {
    let report = |code: u8, (x, y): (u8, u8)| [0x1b, b'[', b'M', 32 + code, 33 + x, 33 + y];
    at_the_menu((80, 24), true, |terminal| {
        terminal.keys(ROUND);
        let (t, i, e) = ((22, 12), (14, 8), (22, 8));
        terminal.keys([report(0, t), report(32, i), report(32, e), report(3, e)].concat());
        terminal.shows("tie +1");
    });
}

#[test]
fn clicks_alt_and_pastes_are_not_guesses() {
    let strays: [&[u8]; 8] = [
        b"\x1b[M e%\x1b[M#z%",
        b"\x1b[M \xf0\0",
        b"\x1b\x7f",
        b"\x1bb",
        b"\x1b\r",
        "\x1bé".as_bytes(),
        b"\x1b[200~hello\r\x1b?\x1b[201~",
        b"\x1b[200~its end was lost",
    ];
    at_the_menu((80, 24), true, |terminal| {
        terminal.keys("play goblin\r");
        let before = terminal.picture();
        for keys in strays {
            terminal.keys(keys);
            terminal.wait(1000);
            assert_eq!(terminal.picture(), before, "{keys:?}");
        }
        terminal.keys("\x1b[");
        terminal.wait(100);
        terminal.keys("z");
        terminal.shows("No Z");
    });
}

#[test]
fn a_paste_plays_words_and_nothing_else() {
    at_the_menu((80, 24), true, |terminal| {
        terminal.keys(format!("{ROUND}\x1b[200~Tíe?\r\nquest /\x05\x1b[201~"));
        terminal.shows("2/79");
        terminal.shows("quest +2");
        terminal.shows("│  S  │ │  N  │");
    });
}

#[test]
fn leaving_clears_a_terminal_that_has_no_alternate_screen() {
    at_the_menu((80, 24), true, |terminal| {
        let sent = terminal.player.keys(format!("{ROUND}\x03"));
        terminal.show(sent.replace("\x1b[?1049h", "").replace("\x1b[?1049l", ""));
        terminal.looks_like("\nwordhoard>");
    });
}

#[test]
fn esc_asks_before_it_throws_the_goblin_away_and_his_remarks_do_not_linger() {
    at_the_menu((80, 24), true, |terminal| {
        terminal.keys("play goblin\rzz");
        terminal.shows("already guessed Z");
        terminal.wait(6000);
        terminal.shows("Guess a letter.");
        terminal.escape();
        terminal.shows("throw this game away?");
        terminal.keys("n");
        terminal.shows("9 wrong guesses left");
        terminal.escape();
        terminal.keys("y");
        terminal.shows("Today's board");
    });
}

#[test]
fn a_daily_boards_words_all_scroll_into_view_and_spent_tiles_fade() {
    at_the_menu((40, 20), true, |terminal| {
        let solved = terminal.keys("solve usetbzrtamoaasvd vocabulary everyday\r");
        let words = solved
            .split_whitespace()
            .skip(4)
            .take_while(|word| word.parse::<u32>().is_err());
        let words = Vec::from_iter(words.filter(|&word| word != "sub"));
        terminal.keys(format!("daily 2027-03-01\r{} ", words.join(" ")));
        terminal.wait(1000);
        let screen = terminal.glass.screen();
        let cells = (1..16).flat_map(|y| (0..24).filter_map(move |x| screen.cell(y, x)));
        let live = cells.filter(|cell| cell.bold()).map(|cell| cell.contents());
        assert_eq!(String::from_iter(live).replace(' ', ""), "USB");
        terminal.shows("___×1");
        let mut seen = terminal.picture();
        for step in 0..60 {
            match step % 3 {
                0 => _ = terminal.keys("\x1b[6~"),
                1 => _ = terminal.keys("\x1b[<65;30;10M"),
                _ => terminal.drag(&[(30, 12), (30, 11), (30, 9)]),
            }
            seen += &terminal.picture();
        }
        let seen = Vec::from_iter(seen.split(|c: char| !c.is_ascii_lowercase()));
        assert!(words.len() > 70 && words.iter().all(|word| seen.contains(word)));
    });
}

#[test]
fn the_board_is_hidden_between_turns() {
    at_the_menu((80, 24), true, |terminal| {
        terminal.keys("together Ann Bo\r");
        for name in ["Ann", "Bo"] {
            terminal.shows(&format!("{name}'s turn"));
            terminal.shows("│  ·  │ │  ·  │ │  ·  │ │  ·  │");
            terminal.wait(500_000);
            terminal.keys("\r");
            terminal.shows("3:00");
            terminal.wait(180_000);
        }
        terminal.shows("It's a draw between Ann and Bo.");
    });
}
