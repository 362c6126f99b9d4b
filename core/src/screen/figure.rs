//! The goblin himself, and the stuff that he takes.

use super::{
    action::Point,
    canvas::{Canvas, Flow},
    ink::Ink,
};

pub(super) const FIGURE_WIDTH: usize = 15;
pub(super) const FIGURE_HEIGHT: usize = 6;

/// A picture and a name. With more guesses than this, the player has two of some things.
#[rustfmt::skip]
const STUFF: [(&str, &str); 13] = [
    ("_#_", "hat"), ("o-m", "key"), ("o-o", "glasses"), ("(:)", "biscuit"), ("==>", "pencil"),
    ("<><", "goldfish"), ("[=]", "book"), ("c[]", "mug"), ("--o", "lollipop"), ("($)", "coin"),
    ("--E", "fork"), ("|><", "bow tie"), ("@-,", "rose"),
];

#[derive(Clone, Copy, Default)]
pub(super) enum Mood {
    #[default]
    Sly,
    Bored,
    Cross,
    Gleeful,
    Triumphant,
    Beaten,
}

pub(super) fn draw_goblin(canvas: &mut Canvas, (x, y): Point, mood: Mood) {
    let (eyes, mouth) = match mood {
        Mood::Sly => ("o   o", r"`-v-'"),
        Mood::Bored => ("-   -", r" --- "),
        Mood::Cross => (">   <", r"/^^^\"),
        Mood::Gleeful => ("^   ^", r"\vvv/"),
        Mood::Triumphant => ("$   $", r"\VVV/"),
        Mood::Beaten => ("x   x", r".-~-."),
    };
    let arms = match mood {
        Mood::Gleeful | Mood::Triumphant => r"  \__/###\__/  ",
        _ => r"    //###\\    ",
    };
    let body = [
        r"|\  .-'''-.  /|",
        r"| \/       \/ |",
        r" \_    V    _/ ",
        r"   \       /   ",
        r"    '-._.-'    ",
        arms,
    ];
    for (row, line) in body.iter().enumerate() {
        canvas.text((x, y + row), Ink::Good, line);
    }
    canvas.text((x + 5, y + 1), Ink::Strong, eyes);
    canvas.text((x + 5, y + 3), Ink::Strong, mouth);
}

/// What he says, in a bubble of up to three lines that points left.
pub(super) fn draw_speech(canvas: &mut Canvas, (x, y): Point, right: usize, speech: &str) {
    let lay_out = |visit: &mut dyn FnMut(Point, &str)| {
        let mut flow = Flow::new((x + 2, y + 1), right - 2);
        speech
            .split(' ')
            .for_each(|word| visit(flow.place(word.len(), 1), word));
        flow.row()
    };
    let last_row = lay_out(&mut |_, _| {});
    canvas.outline((x, y), (right - x, last_row + 2 - y), Ink::Faint);
    canvas.text((x - 1, y + 1), Ink::Faint, "─┤");
    lay_out(&mut |place, word| _ = canvas.text(place, Ink::Plain, word));
}

/// The name of the piece that goes when the player has this many guesses left.
pub(super) fn piece(guesses_left: u32) -> &'static str {
    STUFF[guesses_left as usize % STUFF.len()].1
}

/// As many of `pieces` as fit on a row.
pub(super) fn draw_stuff(
    canvas: &mut Canvas,
    (x, y): Point,
    right: usize,
    ink: Ink,
    pieces: impl Iterator<Item = u32>,
) {
    for (x, piece) in (x..right.saturating_sub(2)).step_by(4).zip(pieces) {
        canvas.text((x, y), ink, STUFF[piece as usize % STUFF.len()].0);
    }
}
