//! A QR code, as a picture.

use qrcodegen::{QrCode, QrCodeEcc};

/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// The side of the code for `text`, and an SVG path of its dark modules. `None` if it is too long.
pub(crate) fn outline(text: &str) -> Option<(i32, String)> {
    // A screen is never smudged, and fewer modules scan from further away.
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE));
    Some((code.size() + 2 * QUIET_ZONE, path.collect()))
}
