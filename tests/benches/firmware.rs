//! The micro:bit's budgets, measured in QEMU: `cargo bench-firmware [LIST]`.

use wordhoard_tests::{Board, Emulator, Image, MENU, chosen_list};

/// Rare letters prune the dictionary least; common ones reach the search soonest.
const GUESS_ORDERS: [&str; 2] = ["qjxzwkvfybhgmpudclotnraise", "esiarntolcdupmghbyfvkwzxjq"];
const GOBLIN_PROMPT: &str = "letter\": ";

struct Meter {
    board: Emulator,
    stack: u64,
}

impl Meter {
    /// The instructions that the next logged event took. A microsecond is a thousand.
    fn instructions(&mut self) -> u64 {
        let line = self.board.log(" us, stack ");
        let (before, after) = line.split_once(" us, stack ").unwrap();
        let number = |text: Option<&str>| text.unwrap().parse::<u64>().unwrap();
        self.stack = number(after.split(',').next());
        1000 * number(before.rsplit(' ').next())
    }

    fn command(&mut self, line: &str, prompt: &str) -> u64 {
        self.board.console.ask(format!("{line}\r"), prompt);
        self.instructions()
    }

    /// The slowest start, reply or hint, in games of every length.
    fn slowest_goblin(&mut self, options: &str, hints: bool) -> u64 {
        let mut slowest = 0;
        for (letters, order) in
            (2..=28).flat_map(|letters| GUESS_ORDERS.map(|order| (letters, order)))
        {
            let mut lines = vec![format!("goblin {letters} 14 {options}")];
            for guess in order.chars() {
                lines.extend(
                    hints
                        .then(|| "/hint".to_owned())
                        .into_iter()
                        .chain([guess.into()]),
                );
            }
            for line in lines {
                self.board.console.send(line + "\r");
                let reply = self.board.console.until_any(&[GOBLIN_PROMPT, MENU]);
                if !reply.contains("Sorry") {
                    slowest = slowest.max(self.instructions());
                }
                assert!(!reply.contains("memory"), "{reply}");
                if reply.ends_with(MENU) {
                    break;
                }
            }
        }
        slowest
    }
}

fn main() {
    let image = Image::build(Board::Microbit, chosen_list().as_deref())
        .unwrap_or_else(|log| panic!("{log}"));
    let row = |what: &str, figure: u64, unit: &str| println!("{what:<44}{figure:>12} {unit}");
    row("Flash for code", image.code_bytes(), "bytes");
    row("Flash for words", image.word_bytes(), "bytes");
    row(
        "Flash free",
        (256 << 10) - image.code_bytes() - image.word_bytes(),
        "bytes",
    );

    let board = Emulator::boot(&image, &["-icount", "shift=0"]);
    let mut meter = Meter { board, stack: 0 };
    meter.board.console.until(MENU);
    let timed = |what: &str, instructions: u64| row(what, instructions, "instructions");
    timed("Reset to prompt", meter.instructions());
    timed(
        "Solving perslatgsineters, to start a round",
        meter.command("boggle perslatgsineters", "> "),
    );
    meter.command("/quit", MENU);
    timed(
        "  listing its words too",
        meter.command("solve perslatgsineters", MENU),
    );
    timed(
        "Dealing a 5x5 board",
        meter.command("boggle 1 size 5x5", "> "),
    );
    meter.command("/hint", "> ");
    meter.command("tea ten net set", "> ");
    timed(
        "Ending that round, with its output",
        meter.command("", MENU),
    );
    timed("Slowest goblin reply", meter.slowest_goblin("", false));
    timed("  fair", meter.slowest_goblin("fair seed 1", false));
    timed(
        "  perfect, or a hint",
        meter.slowest_goblin("perfect", true),
    );
    timed(
        "  with repeated letters, perfect or a hint",
        meter.slowest_goblin("perfect repeats", true),
    );

    row("Static RAM", image.static_bytes(), "bytes");
    row("Deepest stack seen", meter.stack, "bytes");
    row("Both", image.static_bytes() + meter.stack, "bytes");
}
