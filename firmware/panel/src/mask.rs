//! How much of each pixel a letter or a picture covers. The build script draws them.

use embedded_graphics::{prelude::*, primitives::Rectangle};

static MASKS: &[Mask] = include!(concat!(env!("OUT_DIR"), "/masks.rs"));
static COVERAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/masks.bin"));

#[derive(Clone, Copy, Hash)]
pub(crate) struct MaskId(pub(crate) u16);

struct Mask {
    left: i8,
    top: i8,
    width: u8,
    height: u8,
    start: u32,
}

impl MaskId {
    /// Where it lies when it is drawn at `origin`.
    pub(crate) fn bounds(self, origin: Point) -> Rectangle {
        let mask = &MASKS[usize::from(self.0)];
        Rectangle::new(
            origin + Point::new(mask.left.into(), mask.top.into()),
            Size::new(mask.width.into(), mask.height.into()),
        )
    }

    /// Its coverage from row `y` on: four bits a pixel, the low ones first.
    pub(crate) fn row(self, y: usize) -> &'static [u8] {
        let mask = &MASKS[usize::from(self.0)];
        &COVERAGE[mask.start as usize + y * usize::from(mask.width).div_ceil(2)..]
    }
}
