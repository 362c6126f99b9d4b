//! How each widget looks in characters.

use super::canvas::{Canvas, Place};
use crate::screen::{Area, Ink, Kind, Mood, Widget, wrap};

/// In the order of [`Kind::Stuff`].
const STUFF: [&str; 13] = [
    "_#_", "o-m", "o-o", "(:)", "==>", "<><", "[=]", "c[]", "--o", "($)", "--E", "|><", "@-,",
];

const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];

pub(super) fn draw(canvas: &mut Canvas<'_>, widget: Widget<'_>) {
    let (area, ink, text) = (widget.area, widget.ink, widget.text);
    let (corner, middle) = ((area.x, area.y), middle(area));
    match widget.kind {
        Kind::Text => _ = canvas.text(corner, ink, text),
        Kind::Title => {
            canvas.repeat(corner, Ink::Faint, '─', area.width);
            let end = canvas.text(corner, ink, text);
            canvas.put((end, area.y), ink, ' ');
        }
        Kind::Link { address } => {
            canvas.text(corner, ink, text);
            canvas.link = address.try_into().unwrap_or_default();
        }
        Kind::Tile { cell, step, from } => {
            draw_tile(canvas, widget, cell.is_some(), step);
            from.into_iter().for_each(|from| join(canvas, from, widget));
        }
        Kind::Hole => canvas.put(middle, Ink::Faint, '·'),
        Kind::Button { key: "", .. } => {
            let start = middle.0 - text.chars().count().saturating_sub(1) / 2;
            canvas.repeat((area.x, middle.1), ink, ' ', area.width);
            canvas.text((start, middle.1), ink, text);
            if ink == Ink::Bad {
                canvas.put((area.x, middle.1), ink, '×');
            }
        }
        Kind::Button { key, .. } => {
            let end = canvas.text(corner, Ink::Accent, key);
            canvas.text((end + 1, area.y), ink, text);
        }
        Kind::Item { key, note, .. } => {
            let indent = if key.is_empty() { 0 } else { 4 };
            canvas.text((area.x + 1, area.y), Ink::Accent, key);
            canvas.text((area.x + indent, area.y), ink, text);
            let start = area.right().saturating_sub(note.chars().count());
            canvas.text((start, area.y), Ink::Faint, note);
        }
        Kind::Meter { part, whole } => {
            canvas.repeat(corner, Ink::Faint, '─', area.width);
            canvas.repeat(corner, ink, '━', share(part, whole, area.width));
        }
        Kind::Bar { part, whole } => {
            const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
            let eighths = share(part, whole, 8 * area.height).max(1);
            for row in 0..eighths.div_ceil(8) {
                let glyph = EIGHTHS[(eighths - 8 * row).min(8) - 1];
                canvas.repeat((area.x, area.bottom() - 1 - row), ink, glyph, area.width);
            }
        }
        Kind::Scrollbar { part, whole } => {
            (area.y..area.bottom()).for_each(|y| canvas.put((area.x, y), Ink::Faint, '│'));
            let thumb = part as usize * (area.height - 1) / whole.max(1) as usize;
            canvas.put((area.x, area.y + thumb), ink, '┃');
        }
        Kind::Goblin(mood) => draw_goblin(canvas, corner, mood),
        Kind::Speech => {
            canvas.text((area.x - 1, area.y + 1), Ink::Faint, "─┤");
            canvas.outline(area);
            for (y, line) in (area.y + 1..).zip(wrap(text, area.width - 4)) {
                canvas.text((area.x + 2, y), ink, line);
            }
        }
        Kind::Stuff(piece) => _ = canvas.text(corner, ink, STUFF[piece]),
    }
}

fn middle(area: Area) -> Place {
    let half = |length: usize| length.saturating_sub(1) / 2;
    (area.x + half(area.width), area.y + half(area.height))
}

/// It lights only the inside, which keeps a keystroke's bytes few.
fn draw_tile(canvas: &mut Canvas<'_>, tile: Widget<'_>, is_on_board: bool, step: Option<usize>) {
    let (area, ink, text) = (tile.area, tile.ink, tile.text);
    let ((x, y), reach) = (middle(area), (area.width / 2).max(2) - 1);
    if area.height > 1 {
        canvas.outline(area);
    }
    if ink.is_lit() {
        canvas.repeat((x - reach, y), ink, ' ', 2 * reach + 1);
    }
    // The first tile is marked even where there is colour.
    if let Some(step) = step.filter(|&step| step == 0 || !canvas.has_colour) {
        let [open, close] = if step == 0 { ['(', ')'] } else { ['[', ']'] };
        canvas.put((x - reach, y), ink, open);
        canvas.put((x + reach, y), ink, close);
    }
    match text.chars().count() {
        0 if is_on_board => canvas.put((x, y), Ink::Faint, '·'),
        0 if area.height == 1 => canvas.put((x, y), Ink::Faint, '_'),
        0 => {}
        width => _ = canvas.text((x - (width - 1) / 2, y), ink, text),
    }
}

/// Draws the step of a path that leads to `tile`.
fn join(canvas: &mut Canvas<'_>, from: Area, tile: Widget<'_>) {
    let (from, to) = (middle(from), middle(tile.area));
    let between = (from.0.midpoint(to.0), from.1.midpoint(to.1));
    let way = |from: usize, to: usize| (to.cmp(&from) as i8 + 1) as usize;
    let glyph = match (tile.kind, canvas.glyph_at(between)) {
        _ if from.1.abs_diff(to.1) == 1 => return,
        (Kind::Tile { step: None, .. }, _) => '━',
        (_, '↖'..='↙') => '╳',
        _ => ARROWS[way(from.1, to.1)][way(from.0, to.0)],
    };
    canvas.put(between, tile.ink.unlit(), glyph);
}

fn draw_goblin(canvas: &mut Canvas<'_>, (x, y): Place, mood: Mood) {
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

/// Rounded so that only all fills it, and only nothing leaves it empty.
fn share(part: u32, whole: u32, steps: usize) -> usize {
    // Huge numbers lose their low bits, since to divide 64 takes a kilobyte of flash.
    let lost = 12_u32.saturating_sub(whole.leading_zeros());
    let exact = (part.min(whole) >> lost) * steps as u32 / (whole >> lost).max(1);
    (exact as usize).max(usize::from(part > 0)).min(steps)
}
