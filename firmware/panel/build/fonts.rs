//! DejaVu, in five sizes.

use std::{error::Error, fmt::Write, ops::RangeInclusive};

use ab_glyph::{Font, FontRef, ScaleFont};
use dejavu::{sans, sans_condensed, sans_mono};
use zeno::Placement;

use crate::masks::Masks;

/// The height of DejaVu's capitals, in ems.
const CAPITAL: f32 = 1493.0 / 2048.0;
/// ASCII, Latin-1, Latin Extended-A, Greek, Cyrillic, punctuation and arrows.
#[rustfmt::skip]
const CHARACTERS: [RangeInclusive<char>; 8] = [
    ' '..='~', '\u{a0}'..='ſ', 'Ά'..='ώ', 'Ѐ'..='џ', 'Ґ'..='ґ', '–'..='…', '←'..='↓', '✓'..='✓',
];

pub(crate) fn source(masks: &mut Masks) -> Result<String, Box<dyn Error>> {
    let any: fn(&char) -> bool = |_| true;
    let on_tiles: fn(&char) -> bool = |glyph| glyph.is_ascii() || glyph.is_uppercase();
    let mut source = String::new();
    for (name, file, capital, is_wanted) in [
        ("SMALL", sans_mono::regular(), 9.3, any),
        ("SMALL_BOLD", sans_mono::bold(), 9.3, any),
        ("MEDIUM", sans_condensed::bold(), 10.8, any),
        ("LARGE", sans::bold(), 17.0, on_tiles),
        ("HUGE", sans::bold(), 24.0, on_tiles),
    ] {
        let font = FontRef::try_from_slice(file)?;
        let em = font.units_per_em().ok_or("the font has no em")?;
        let font = font.as_scaled(capital / CAPITAL * font.height_unscaled() / em);
        let mut glyphs = String::new();
        for character in CHARACTERS.into_iter().flatten().filter(is_wanted) {
            let glyph = font.scaled_glyph(character);
            // The first is the box that stands for any missing glyph.
            if glyph.id.0 != 0 {
                let (advance, (place, pixels)) = (font.h_advance(glyph.id), draw(&font, glyph));
                let (advance, mask) = (advance.round(), masks.add(place, &pixels));
                writeln!(
                    glyphs,
                    "Glyph {{ character: {character:?}, advance: {advance}, mask: {mask} }},"
                )?;
            }
        }
        let capital = capital.round();
        writeln!(
            source,
            "pub(crate) static {name}: Font = Font {{ capital: {capital}, glyphs: &[{glyphs}] }};"
        )?;
    }
    Ok(source)
}

fn draw<F: Font>(font: &impl ScaleFont<F>, glyph: ab_glyph::Glyph) -> (Placement, Vec<u8>) {
    let Some(outline) = font.outline_glyph(glyph) else {
        return Default::default();
    };
    let bounds = outline.px_bounds();
    let place = Placement {
        left: bounds.min.x as i32,
        top: bounds.min.y as i32,
        width: bounds.width() as u32,
        height: bounds.height() as u32,
    };
    let mut pixels = vec![0; (place.width * place.height) as usize];
    // Blending in the display's own values would leave thin, light strokes too faint.
    outline.draw(|x, y, coverage| {
        pixels[(y * place.width + x) as usize] = (255.0 * coverage.powf(0.8)) as u8;
    });
    (place, pixels)
}
