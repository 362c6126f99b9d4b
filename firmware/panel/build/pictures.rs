//! The goblin and the things that he takes, as SVG paths in pixels.

use zeno::{Cap, Fill, Mask, Stroke, Style, Transform};

use self::Pen::{Filled, Line, Mirrored};
use crate::masks::Masks;

#[derive(Clone, Copy)]
enum Pen {
    Filled,
    Line(f32),
    /// Again on the other side of the goblin.
    Mirrored(&'static Pen),
}

/// A colour, a pen and a path.
type Layer = (u32, Pen, &'static str);

const GOBLIN_WIDTH: f32 = 120.0;
const PAIR: Pen = Mirrored(&Filled);
const PAIR_OF_LINES: Pen = Mirrored(&Line(2.6));
const SKIN: u32 = 0x7cc04a;
const SHADE: u32 = 0x4e8f35;
const DARK: u32 = 0x1c2a14;
const EYE: u32 = 0xfff3b0;
const TOOTH: u32 = 0xffffff;
const TUNIC: u32 = 0x8a5a34;

#[rustfmt::skip]
const GOBLIN: &[Layer] = &[
    (TUNIC, Filled, "M32 71 C34 60 46 56 60 56 C74 56 86 60 88 71 Z"),
    (SKIN, PAIR, "M38 25 C26 24 13 17 4 8 C6 27 18 41 38 45 Z"),
    (0xd98a7a, PAIR, "M33 30 C25 28 17 24 11 19 C15 29 22 36 33 39 Z"),
    (0xffc94d, Line(1.8), "M98 38 A3.5 3.5 0 1 1 94 40"),
    (SHADE, Line(2.0), "M60 9 Q59 4 61 2 M55 9 Q53 5 50 4 M65 9 Q67 5 71 4"),
    (SKIN, Filled, "M60 7 C42 7 31 18 31 34 C31 51 44 64 60 64 C76 64 89 51 89 34 C89 18 78 7 60 7 Z"),
    (SHADE, Filled, "M60 28 C57 33 54 38 55 40 C57 43 63 43 65 40 C66 38 63 33 60 28 Z"),
];

#[rustfmt::skip]
const FACES: [(&str, &[Layer]); 6] = [
    ("SLY", &[
        (EYE, PAIR, "M39 26 L55 29 C54 37 40 37 39 26 Z"),
        (DARK, Filled, "M48 30.5 a2.6 2.8 0 1 0 5.2 0 a2.6 2.8 0 1 0 -5.2 0 M74 30 a2.6 2.8 0 1 0 5.2 0 a2.6 2.8 0 1 0 -5.2 0"),
        (DARK, Line(2.4), "M38 23 L55 27 M65 25 Q73 16 82 20"),
        (TOOTH, Filled, "M66 51 L69.5 57 L72 49 Z"),
        (DARK, Line(2.4), "M46 49 Q62 56 77 45"),
    ]),
    ("BORED", &[
        (EYE, PAIR, "M39 29 H55 C54 37 40 37 39 29 Z"),
        (DARK, PAIR, "M44 29 a3 3.5 0 0 0 6 0 Z"),
        (DARK, PAIR_OF_LINES, "M39 28.5 H55"),
        (DARK, Line(2.4), "M50 52 H70"),
    ]),
    ("CROSS", &[
        (EYE, PAIR, "M39 24 L55 31 C51 38 37 35 39 24 Z"),
        (0xc02818, PAIR, "M45 31 a2.6 2.6 0 1 0 5.2 0 a2.6 2.6 0 1 0 -5.2 0"),
        (DARK, PAIR_OF_LINES, "M38 21 L56 30"),
        (DARK, Filled, "M45 56 C48 43 72 43 75 56 Q60 53 45 56 Z"),
        (TOOTH, PAIR, "M49 55 L52 48.5 L55 54.3 Z"),
    ]),
    ("GLEEFUL", &[
        (DARK, PAIR_OF_LINES, "M40 31 Q47 20 54 31"),
        (DARK, Filled, "M41 43 Q60 50 79 43 C76 64 44 64 41 43 Z"),
        (TOOTH, PAIR, "M45 44.5 L49 52 L52 46 L56 52 L60 46.5 Z"),
    ]),
    ("TRIUMPHANT", &[
        (0xffc94d, PAIR, "M39 27 a8 8 0 1 0 16 0 a8 8 0 1 0 -16 0"),
        (TOOTH, PAIR, "M47 20.5 Q48 26 53.5 27 Q48 28 47 33.5 Q46 28 40.5 27 Q46 26 47 20.5 Z"),
        (DARK, Filled, "M40 42 Q60 49 80 42 C78 67 42 67 40 42 Z"),
        (0xe0605a, Filled, "M51 58 Q60 51 69 58 Q60 63 51 58 Z"),
        (TOOTH, PAIR, "M44 43.5 L48 52 L52 45 L56 51 L60 45.5 Z"),
    ]),
    ("BEATEN", &[
        (DARK, PAIR_OF_LINES, "M42 24 L52 34 M52 24 L42 34"),
        (DARK, Line(2.4), "M46 54 Q50 47 55 51 Q60 55 65 51 Q70 47 74 54"),
        (0x8fd8ff, Filled, "M82 11 C78 17 77 22 82 22 C87 22 86 17 82 11 Z"),
    ]),
];

/// 24 by 12, in the order of `Kind::Stuff`. They take the colour of their ink.
#[rustfmt::skip]
const STUFF: [(Pen, &str); 13] = [
    (Filled, "M7 0 H17 V7 H7 Z M7 8 H17 V10 H21 V12 H3 V10 H7 Z"),
    (Line(2.0), "M9 6 a3.5 3.5 0 1 0 -7 0 a3.5 3.5 0 1 0 7 0 H22 V10 M18 6 V9"),
    (Line(1.5), "M10 7 a3.7 3.7 0 1 0 -7.4 0 a3.7 3.7 0 1 0 7.4 0 Q12 5 14 7 a3.7 3.7 0 1 0 7.4 0 a3.7 3.7 0 1 0 -7.4 0 M2.6 6 L1 3 M21.4 6 L23 3"),
    (Filled, "M6 6 a6 6 0 1 0 12 0 a6 6 0 1 0 -12 0 M9 3 h2 v2 h-2 Z M13 4 h2 v2 h-2 Z M10 8 h2 v2 h-2 Z M14 7 h1 v2 h-1 Z"),
    (Filled, "M1 3 H4 V9 H1 Z M5 3 H16 V9 H5 Z M17 3 L23 6 L17 9 Z"),
    (Filled, "M2 1 L8 5 C12 -1 19 0 22 6 C19 12 12 13 8 7 L2 11 Z M16 4 h2 v2 h-2 Z"),
    (Filled, "M3 1 Q8 -1 11.5 2 V12 Q8 9 3 11 Z M21 1 Q16 -1 12.5 2 V12 Q16 9 21 11 Z"),
    (Filled, "M5 1 H15 V2 C23 1 23 11 15 10 Q15 12 13 12 H7 Q5 12 5 10 Z M15 4 V8 C20 9 20 3 15 4 Z"),
    (Line(1.5), "M2 6 H12 a4.8 4.8 0 1 1 9.6 0 a4.8 4.8 0 0 1 -9.6 0 M14.5 6 a2.3 2.3 0 1 1 2.3 2.3"),
    (Filled, "M6 6 a6 6 0 1 0 12 0 a6 6 0 1 0 -12 0 M7.6 6 a4.4 4.4 0 1 0 8.8 0 a4.4 4.4 0 1 0 -8.8 0 M11 3 h2 v6 h-2 Z"),
    (Line(1.6), "M2 6 H22 M22 2 H17 C12 2 12 10 17 10 H22"),
    (Filled, "M3 1 L10 4 V8 L3 11 Z M21 1 L14 4 V8 L21 11 Z M11 4 h2 v4 h-2 Z"),
    (Line(1.5), "M22 7 H11 M15 7 Q16 2 20 2 Q19 6 15 7 M11 6 a4.5 4.5 0 1 0 -9 0 a4.5 4.5 0 1 0 9 0 M8 5 a2 2 0 1 0 -1 3"),
];

/// It joins a bubble at its right.
const TAIL: &str = "M1 0 Q-5 8 -16 12 Q-6 14 1 11 Z";

pub(crate) fn source(masks: &mut Masks) -> String {
    let mut source = String::new();
    for (name, layers) in FACES.into_iter().chain([("GOBLIN", GOBLIN)]) {
        let [whole, half] = [1.0, 0.5].map(|scale| {
            String::from_iter(layers.iter().flat_map(|&(colour, pen, path)| {
                let ids = draw(pen, path, scale, masks).into_iter();
                ids.map(move |id| format!("({id}, rgb({colour:#x})),"))
            }))
        });
        let sizes = format!("[&[{whole}], &[{half}]]");
        source += &format!("pub(crate) const {name}: [&[(MaskId, Rgb565)]; 2] = {sizes};\n");
    }
    let stuff = STUFF
        .map(|(pen, path)| draw(pen, path, 1.0, masks))
        .concat();
    source += &format!(
        "pub(crate) const STUFF: &[MaskId] = &[{}];\n",
        stuff.join(",")
    );
    source
        + &format!(
            "pub(crate) const TAIL: MaskId = {};\n",
            draw(Filled, TAIL, 1.0, masks)[0]
        )
}

fn draw(mut pen: Pen, path: &str, scale: f32, masks: &mut Masks) -> Vec<String> {
    let mut sides = vec![Transform::scale(scale, scale)];
    let style = loop {
        match pen {
            Filled => break Style::from(Fill::EvenOdd),
            Line(width) => break Style::Stroke(*Stroke::new(width).cap(Cap::Round)),
            Mirrored(&inner) => {
                let right = scale * GOBLIN_WIDTH;
                sides.push(Transform::new(-scale, 0.0, 0.0, scale, right, 0.0));
                pen = inner;
            }
        }
    };
    let draw_side = |side| {
        let (pixels, place) = Mask::new(path).style(style).transform(Some(side)).render();
        masks.add(place, &pixels)
    };
    sides.into_iter().map(draw_side).collect()
}
