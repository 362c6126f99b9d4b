//! Measures the micro:bit v1 in QEMU, where counts of instructions are exact.

use super::{emulator::Emulator, firmware::Firmware, link::MENU};

/// Rare letters prune the dictionary least; common ones reach the search soonest.
const GUESS_ORDERS: [&str; 2] = ["qjxzwkvfybhgmpudclotnraise", "esiarntolcdupmghbyfvkwzxjq"];
const GOBLIN_PROMPT: &str = "letter\": ";
/// The bytes of stack that no game may touch. They are left for an interrupt at the worst moment.
const SPARE_STACK: u32 = 256;

/// One measurement.
pub(crate) struct Figure {
    /// What was measured.
    pub(crate) what: &'static str,
    /// The result.
    pub(crate) measured: u64,
    /// The most that it may be.
    pub(crate) budget: Option<u64>,
}

impl Figure {
    /// Panics unless something was measured, and within its budget.
    pub(crate) fn check(self) {
        let (what, measured) = (self.what, self.measured);
        let allowed = 1..=self.budget.unwrap_or(u64::MAX);
        assert!(
            allowed.contains(&measured),
            "{what}: {measured} is not in {allowed:?}"
        );
    }
}

/// Plays the hardest games, and gives their instructions and then the stack that they took.
pub(crate) fn measure(firmware: &Firmware) -> (Vec<Figure>, Figure) {
    let board = Emulator::boot_with(firmware, &["-icount", "shift=0"]);
    let mut meter = Meter { board, stack: 0 };
    meter.board.console.until(MENU);
    let mut figures = Vec::new();
    let mut note = |what, measured| {
        figures.push(Figure {
            what,
            measured,
            budget: None,
        });
    };

    note("Reset to prompt", meter.instructions());
    let start = meter.command("boggle perslatgsineters", "> ");
    note("Solving perslatgsineters, to start a round", start);
    meter.command("/quit", MENU);
    let listing = meter.command("solve perslatgsineters", MENU);
    note("  listing its words too", listing);
    // No roll has such a word, so the board is built from the list: the deepest call of all.
    meter.command("boggle 1 size 3x3 min-length 10 rival 10 time 99", "> ");
    meter.command("", MENU);
    let deal = meter.command("boggle 1 size 5x5", "> ");
    note("Dealing a 5x5 board", deal);
    meter.command("/hint", "> ");
    meter.command("tea ten net set", "> ");
    let ending = meter.command("", MENU);
    note("Ending that round, with its output", ending);
    for (what, options, hints) in [
        ("Slowest goblin reply", "", false),
        ("  fair", "fair seed 1", false),
        ("  perfect, or a hint", "perfect", true),
        ("  the same, with repeats", "perfect repeats", true),
    ] {
        note(what, meter.slowest_goblin(options, hints));
    }

    let stack = Figure {
        what: "The deepest stack seen",
        measured: meter.stack,
        budget: Some((firmware.stack_bytes() - SPARE_STACK).into()),
    };
    (figures, stack)
}

/// The deepest stack so far, by a line of the log.
pub(crate) fn stack_in(line: &str) -> u64 {
    let (_, after) = line.split_once(" us, stack ").unwrap();
    after.split(',').next().unwrap().parse().unwrap()
}

struct Meter {
    board: Emulator,
    stack: u64,
}

impl Meter {
    /// The instructions that the next logged event took. A microsecond is a thousand.
    fn instructions(&mut self) -> u64 {
        let line = self.board.log(" us, stack ");
        self.stack = stack_in(&line);
        let (before, _) = line.split_once(" us, ").unwrap();
        1000 * before.rsplit(' ').next().unwrap().parse::<u64>().unwrap()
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
