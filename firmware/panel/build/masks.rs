//! The table that `src/mask.rs` reads.

use zeno::Placement;

#[derive(Default)]
pub(crate) struct Masks {
    entries: Vec<String>,
    pub(crate) coverage: Vec<u8>,
}

impl Masks {
    /// Adds a mask of one byte a pixel, and returns the source of its id.
    pub(crate) fn add(&mut self, place: Placement, pixels: &[u8]) -> String {
        let Placement {
            left,
            top,
            width,
            height,
        } = place;
        let (id, start) = (self.entries.len(), self.coverage.len());
        self.entries.push(format!(
            "Mask {{ left: {left}, top: {top}, width: {width}, height: {height}, start: {start} }}"
        ));
        let level = |pixel: Option<&u8>| pixel.map_or(0, |pixel| pixel.saturating_add(8) / 17);
        for row in pixels.chunks(width.max(1) as usize) {
            let pairs = row.chunks(2);
            (self.coverage).extend(pairs.map(|pair| level(pair.first()) | level(pair.get(1)) << 4));
        }
        format!("MaskId({id})")
    }

    pub(crate) fn source(&self) -> String {
        format!("&[{}]", self.entries.join(",\n"))
    }
}
