//! The full screen, as a terminal shows it.

mod input;
mod pictures;
mod updates;

use wordhoard_core::{
    console::FullScreen,
    play::{Kit, MemoryJournal},
};

use crate::common::{
    Graded,
    player::{Player, console},
    with_pool,
};

const ROUND: &str = "play boggle snrt/oiel/eqtt/rsat\r";
const DOWN: &str = "\x1b[B";

struct Terminal<'a> {
    player: Player<'a>,
    glass: vt100::Parser,
}

impl Terminal<'_> {
    fn show(&mut self, output: String) -> String {
        self.glass.process(output.as_bytes());
        output
    }

    fn keys(&mut self, keys: impl AsRef<[u8]>) -> String {
        let output = self.player.keys(keys);
        self.show(output)
    }

    fn wait(&mut self, millis: u32) -> String {
        let output = self.player.wait(millis);
        self.show(output)
    }

    fn escape(&mut self) {
        self.keys("\x1b");
        self.wait(100);
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.glass.screen_mut().set_size(rows, columns);
        self.player.console.resize(columns, rows);
        self.wait(0);
    }

    /// Presses at the first point, drags through the others, and lets go.
    fn drag(&mut self, points: &[(u16, u16)]) {
        let report =
            |code, (x, y): (u16, u16), end| format!("\x1b[<{code};{};{}{end}", x + 1, y + 1);
        let moves = String::from_iter(points[1..].iter().map(|&point| report(32, point, 'M')));
        self.keys(report(0, points[0], 'M') + &moves + &report(0, points[points.len() - 1], 'm'));
    }

    fn picture(&self) -> String {
        let rows = self.glass.screen().rows(0, u16::MAX);
        String::from_iter(rows.map(|row| format!("\n{}", row.trim_end())))
            .trim_end()
            .to_owned()
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        assert!(
            self.picture().contains(text),
            "no {text:?} in:{}",
            self.picture()
        );
    }

    #[track_caller]
    fn looks_like(&self, picture: &str) {
        assert!(
            self.picture() == picture,
            "it looks like:{}\nEND",
            self.picture()
        );
    }
}

fn at_the_menu((columns, rows): (u16, u16), colour: bool, test: impl FnOnce(&mut Terminal<'_>)) {
    let (words, mut journal) = (Graded::built_in(), MemoryJournal::new());
    let mut screen: FullScreen = FullScreen::new();
    with_pool(1 << 14, |pool| {
        let mut kit = Kit::new(words, words, pool);
        kit.effort = 50_000_000;
        let mut console = console(kit, true, colour);
        console.add_play(&mut journal);
        console.add_full_screen(&mut screen);
        console.resize(columns, rows);
        test(&mut Terminal {
            player: Player::new(console),
            glass: vt100::Parser::new(rows, columns, 0),
        });
    });
}
