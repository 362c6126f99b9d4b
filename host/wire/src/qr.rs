//! A QR code, as a picture.

use qrcodegen::{QrCode, QrCodeEcc};

/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// The side of the code for `text`, and an SVG path of its dark modules. `None` if it is too long.
pub(crate) fn outline(text: &str) -> Option<(i32, String)> {
    let code = encode(text)?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE));
    Some((code.size() + 2 * QUIET_ZONE, path.collect()))
}

/// The lines of the code for `text`, in blocks that are to be light on a dark ground.
pub fn qr_in_blocks(text: &str) -> Vec<String> {
    let Some(code) = encode(text) else {
        return Vec::new();
    };
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    // A cell is about twice as tall as it is wide.
    let cell = |x, y| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (false, false) => '█',
        (false, true) => '▀',
        (true, false) => '▄',
        (true, true) => ' ',
    };
    let line = |y| span.clone().map(|x| cell(x, y)).collect();
    span.clone().step_by(2).map(line).collect()
}

fn encode(text: &str) -> Option<QrCode> {
    // A screen is never smudged, and fewer modules scan from further away.
    QrCode::encode_text(text, QrCodeEcc::Low).ok()
}
