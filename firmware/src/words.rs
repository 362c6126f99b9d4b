//! The word list, which `words.x` puts at the end of the image.

use core::slice;

use wordhoard_core::dictionary::{Glossary, PackError, Packed};

#[unsafe(link_section = ".words.label")]
#[used]
static LABEL: [u8; 20] = *include_bytes!(concat!(env!("OUT_DIR"), "/words.label"));

const AS_BUILT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.pack"));

/// Never read by this name, since other words may have been put in its place.
#[unsafe(link_section = ".words.pack")]
#[used]
static PACK: [u8; AS_BUILT.len()] = *AS_BUILT.first_chunk().unwrap();

unsafe extern "C" {
    static _pack_start: [u8; 0];
    static _pack_limit: [u8; 0];
}

fn room() -> &'static [u8] {
    let (start, limit) = (&raw const _pack_start, &raw const _pack_limit);
    // SAFETY: all of this is flash, which nothing writes while the firmware runs.
    unsafe { slice::from_raw_parts(start.cast(), limit.addr() - start.addr()) }
}

/// Opens the pack that is in flash.
pub(crate) fn open() -> Result<Packed<'static>, PackError> {
    let room = room();
    let words = Packed::open_prefix(room)?;
    defmt::info!(
        "list: {=usize} words, in room for {=usize} bytes",
        words.word_count(),
        room.len()
    );
    Ok(words)
}

/// The pack of coarse words that follows `words`, unless they have an alphabet of their own.
#[cfg(feature = "play")]
pub(crate) fn coarse(words: &Packed<'_>) -> Option<Packed<'static>> {
    Packed::open_prefix(room().get(words.byte_len()..)?).ok()
}

/// Only a Pico's flash has room for definitions.
#[cfg(feature = "rp")]
pub(crate) const GLOSSARY: Option<&dyn Glossary> = Some(&wordhoard_core::dictionary::Glosses::new(
    include_bytes!("../../host/words/glosses/everyday.bin"),
));
#[cfg(not(feature = "rp"))]
pub(crate) const GLOSSARY: Option<&dyn Glossary> = None;

/// Room for about 1,100 words of a board, so that a page need not wait for the solver. Call it once.
#[cfg(feature = "handheld")]
pub(crate) fn recall<'a>(words: &'a Packed<'_>) -> wordhoard_core::boggle::Recall<'a> {
    let memory = defmt::unwrap!(cortex_m::singleton!(: [u8; 8192] = [0; _]));
    wordhoard_core::boggle::Recall::new(words, memory)
}
