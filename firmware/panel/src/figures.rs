//! How each widget looks.

use embedded_graphics::{
    geometry::{AnchorPoint, AnchorX, AnchorY},
    pixelcolor::Rgb565,
    prelude::*,
    primitives::Rectangle,
};
use wordhoard_core::screen::{Align, Area, Ink, Kind, Mood, Widget, wrap};

use crate::{
    colours::{BUTTON, GROUND, IVORY, OPAQUE, SUNKEN, colour_of, mix},
    font::{Font, HUGE, LARGE, MEDIUM, SMALL, SMALL_BOLD},
    mark::Marks,
    pictures,
    surface::{CELL_HEIGHT, HEIGHT, WIDTH, pixels_of},
};

/// From the top of a row to the baseline of its small text.
const BASELINE: i32 = 10;
/// From one line of medium text to the next.
const LEADING: i32 = 16;
const CORNER: u32 = 5;
/// In less room than this, he is drawn at half his size.
const GOBLIN_HEIGHT: u32 = 72;
/// Between an item's edge and its text.
const PADDING: i32 = 5;

pub(crate) fn draw(marks: &mut Marks, widget: Widget<'_>) {
    let (area, colour) = (pixels_of(widget.area), colour_of(widget.ink));
    match widget.kind {
        Kind::Title => title(marks, area, widget),
        Kind::Tile { cell, step, from } => {
            tile(marks, area, widget);
            if cell.is_some() {
                path(marks, area, colour, step, from);
            }
        }
        Kind::Hole => marks.fill(
            area.resized(Size::new(8, 8), AnchorPoint::Center),
            4,
            SUNKEN,
        ),
        Kind::Button { .. } => button(marks, area, widget),
        Kind::Item { note, .. } => item(marks, area, widget, note),
        Kind::Meter { part, whole } => {
            let track = area.resized_height(6, AnchorY::Center);
            let filled = share(part, whole, track.size.width);
            marks.fill(track, 3, SUNKEN);
            marks.fill(track.resized_width(filled, AnchorX::Left), 3, colour);
        }
        Kind::Bar { part, whole } => {
            let height = share(part, whole, area.size.height).max(2);
            marks.fill(area.resized_height(height, AnchorY::Bottom), 3, colour);
        }
        Kind::Scrollbar { part, whole } => {
            let track = area.resized_width(4, AnchorX::Center);
            let thumb = track.resized_height(CELL_HEIGHT as u32, AnchorY::Top);
            let down = share(part, whole, track.size.height - thumb.size.height);
            marks.fill(track, 2, BUTTON);
            marks.fill(thumb.translate(Point::new(0, down as i32)), 2, colour);
        }
        Kind::Goblin(mood) => goblin(marks, area, mood),
        Kind::Speech => speech(marks, area, widget),
        Kind::Stuff(piece) if piece < pictures::STUFF.len() => {
            marks.stamp(pictures::STUFF[piece], area.top_left, colour);
        }
        _ => text(marks, area, widget),
    }
}

pub(crate) fn notice(marks: &mut Marks, text: &str) {
    let centre = Point::new(WIDTH as i32, HEIGHT as i32) / 2;
    paragraph(
        marks,
        wrap(text, 30),
        (&MEDIUM, LEADING),
        centre,
        colour_of(Ink::Strong),
    );
}

pub(crate) fn cross(marks: &mut Marks, middle: Point) {
    for arm in [Point::new(12, 0), Point::new(0, 12)] {
        marks.join(middle - arm, middle + arm, 1, colour_of(Ink::Accent));
    }
}

/// Any text, and any kind of widget that has no look of its own.
fn text(marks: &mut Marks, area: Rectangle, widget: Widget<'_>) {
    let (ink, mut colour) = (widget.ink, colour_of(widget.ink));
    let is_tall = widget.area.height > 1;
    if ink.is_lit() {
        marks.fill(area.offset(-i32::from(is_tall)), CORNER, colour);
        colour = GROUND;
    }
    let lines = wrap(widget.text, widget.area.width).take(widget.area.height);
    if is_tall && widget.align == Align::Centre && lines.clone().count() == 1 {
        return label(marks, area, widget.text.trim(), &[&MEDIUM], colour);
    }
    let is_bold = ink.is_lit() || matches!(ink, Ink::Strong | Ink::Accent);
    let font = if is_bold { &SMALL_BOLD } else { &SMALL };
    // Like a label, it keeps to the middle of a tall area.
    let top = (widget.area.height - lines.clone().count()) * CELL_HEIGHT / 2;
    for (y, line) in (BASELINE + top as i32..).step_by(CELL_HEIGHT).zip(lines) {
        let spare = area.size.width as i32 - font.width(line);
        let x = match widget.align {
            Align::Left => 0,
            Align::Centre => spare / 2,
            Align::Right => spare,
        };
        marks.write(line, font, area.top_left + Point::new(x, y), colour);
    }
}

fn title(marks: &mut Marks, area: Rectangle, widget: Widget<'_>) {
    let (start, right) = (area.top_left, (area.top_left + area.size).x);
    let colour = colour_of(widget.ink);
    let end = marks.write(
        widget.text,
        &SMALL_BOLD,
        start + Point::new(0, BASELINE),
        colour,
    ) + PADDING;
    let rule = Size::new((right - end).max(0) as u32, 1);
    marks.fill(
        Rectangle::new(Point::new(end, start.y + 6), rule),
        0,
        BUTTON,
    );
}

fn tile(marks: &mut Marks, area: Rectangle, widget: Widget<'_>) {
    let side = area.size.width.min(area.size.height);
    let face = area.offset(-(side as i32 / 18).max(1));
    let colour = match widget.ink {
        _ if widget.text.is_empty() => return marks.fill(face, side / 6, BUTTON),
        Ink::Strong | Ink::Plain => IVORY,
        ink => colour_of(ink),
    };
    let top = raised(marks, face, side / 6, side / 16, colour);
    label(marks, top, widget.text, &[&HUGE, &LARGE, &MEDIUM], GROUND);
}

/// A line from the tile before, or a disc where the path starts.
fn path(
    marks: &mut Marks,
    tile: Rectangle,
    colour: Rgb565,
    step: Option<usize>,
    from: Option<Area>,
) {
    let (side, colour) = (
        tile.size.width.min(tile.size.height),
        mix(colour, IVORY, OPAQUE / 2),
    );
    match (step, from) {
        (_, Some(from)) => marks.join(middle(pixels_of(from)), middle(tile), side / 8, colour),
        (Some(0), _) => marks.dot(middle(tile), side * 3 / 8, colour),
        _ => {}
    }
}

fn button(marks: &mut Marks, area: Rectangle, widget: Widget<'_>) {
    let (face, colour) = (area.offset(-1), colour_of(widget.ink));
    let (top, colour) = match widget.ink {
        ink if ink.is_lit() => (raised(marks, face, CORNER, 2, colour), GROUND),
        // A letter that was wrong, or a choice that is not open, lies flat.
        Ink::Bad | Ink::Faint => {
            marks.fill(face, CORNER, SUNKEN);
            (face, mix(SUNKEN, colour, OPAQUE * 3 / 4))
        }
        Ink::Plain => (raised(marks, face, CORNER, 2, BUTTON), Rgb565::WHITE),
        _ => (raised(marks, face, CORNER, 2, BUTTON), colour),
    };
    label(marks, top, widget.text, &[&MEDIUM], colour);
}

fn item(marks: &mut Marks, area: Rectangle, widget: Widget<'_>, note: &str) {
    let (face, colour) = (area.offset(-1), colour_of(widget.ink));
    let (ground, colour, note_colour) = match widget.ink.is_lit() {
        true => (colour, GROUND, GROUND),
        false => (
            BUTTON,
            colour,
            mix(colour_of(Ink::Faint), colour, OPAQUE / 3),
        ),
    };
    let top = raised(marks, face, CORNER, 2, ground);
    let start = |x, font: &Font| Point::new(x, middle(top).y + font.capital / 2);
    let (left, right) = (
        area.top_left.x + PADDING,
        (area.top_left + area.size).x - PADDING,
    );
    let room = right - left - SMALL.width(note.strip_prefix(' ').unwrap_or(note));
    let font = Font::fitting(
        &[&MEDIUM],
        widget.text,
        Size::new(room.max(0) as u32, top.size.height),
    );
    marks.write(widget.text, font, start(left, font), colour);
    marks.write(
        note,
        &SMALL,
        start(right - SMALL.width(note), font),
        note_colour,
    );
}

fn goblin(marks: &mut Marks, area: Rectangle, mood: Mood) {
    let face = match mood {
        Mood::Bored => pictures::BORED,
        Mood::Cross => pictures::CROSS,
        Mood::Gleeful => pictures::GLEEFUL,
        Mood::Triumphant => pictures::TRIUMPHANT,
        Mood::Beaten => pictures::BEATEN,
        _ => pictures::SLY,
    };
    let size = usize::from(area.size.height < GOBLIN_HEIGHT);
    for &(mask, colour) in pictures::GOBLIN[size].iter().chain(face[size]) {
        marks.stamp(mask, area.top_left, colour);
    }
}

fn speech(marks: &mut Marks, area: Rectangle, widget: Widget<'_>) {
    let bubble = area.offset(-2);
    marks.fill(bubble, 10, IVORY);
    marks.stamp(pictures::TAIL, bubble.top_left + Point::new(0, 11), IVORY);
    let lines = wrap(widget.text, widget.area.width.saturating_sub(4));
    let room = bubble.offset(-2).size.width as i32;
    let leading = LEADING.min(bubble.size.height as i32 / lines.clone().count().max(1) as i32);
    let fits = leading == LEADING && lines.clone().all(|line| MEDIUM.width(line) <= room);
    let font = if fits { &MEDIUM } else { &SMALL_BOLD };
    paragraph(marks, lines, (font, leading), middle(bubble), GROUND);
}

/// Lines of text, centred both ways.
fn paragraph<'t>(
    marks: &mut Marks,
    lines: impl Iterator<Item = &'t str> + Clone,
    (font, leading): (&Font, i32),
    mut centre: Point,
    colour: Rgb565,
) {
    centre.y -= (lines.clone().count() as i32 - 1) * leading / 2;
    for line in lines {
        marks.centre(line, font, centre, colour);
        centre.y += leading;
    }
}

/// A box with a shaded lower edge. It returns the part above that.
fn raised(marks: &mut Marks, face: Rectangle, radius: u32, edge: u32, colour: Rgb565) -> Rectangle {
    let top = face.resized_height(face.size.height.saturating_sub(edge), AnchorY::Top);
    marks.fill(face, radius, mix(colour, GROUND, OPAQUE * 3 / 8));
    marks.fill(top, radius, colour);
    top
}

/// Text in the middle of `area`, in the first of `fonts` that fits.
fn label(marks: &mut Marks, area: Rectangle, text: &str, fonts: &[&'static Font], colour: Rgb565) {
    let font = Font::fitting(fonts, text, area.size.saturating_sub(Size::new(2, 0)));
    marks.centre(text, font, middle(area), colour);
}

fn middle(area: Rectangle) -> Point {
    area.top_left + area.size / 2
}

/// Rounded so that only all fills it, and only nothing leaves it empty.
fn share(part: u32, whole: u32, length: u32) -> u32 {
    let exact = u64::from(part.min(whole)) * u64::from(length) / u64::from(whole.max(1));
    (exact as u32).max(u32::from(part > 0)).min(length)
}
