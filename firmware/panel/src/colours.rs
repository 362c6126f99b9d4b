//! The palette.

use embedded_graphics::{
    pixelcolor::{Rgb565, raw::RawU16},
    prelude::*,
};
use wordhoard_core::screen::Ink;

/// Full cover, for [`mix`].
pub(crate) const OPAQUE: u32 = 32;

pub(crate) const GROUND: Rgb565 = rgb(0x101c31);
/// Empty tiles, tracks, and keys that are spent.
pub(crate) const SUNKEN: Rgb565 = rgb(0x212c4a);
pub(crate) const BUTTON: Rgb565 = rgb(0x31456b);
pub(crate) const IVORY: Rgb565 = rgb(0xf7efde);

pub(crate) const fn rgb(hex: u32) -> Rgb565 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb565::new(red >> 3, green >> 2, blue >> 3)
}

/// An ink's own colour, whether it is the text's or the ground's.
pub(crate) fn colour_of(ink: Ink) -> Rgb565 {
    rgb(match ink.unlit() {
        Ink::Faint => 0xa0aec8,
        Ink::Strong => 0xffffff,
        Ink::Accent => 0xffbe3c,
        Ink::Good => 0x73df84,
        Ink::Bad => 0xff8278,
        Ink::Rival => 0xd0a6ff,
        Ink::Link => 0x73c7ff,
        _ => 0xe0e6f0,
    })
}

/// `over` on `under`, with a `cover` of up to [`OPAQUE`].
pub(crate) fn mix(under: Rgb565, over: Rgb565, cover: u32) -> Rgb565 {
    // With green moved to the upper half, one multiplication scales all three channels.
    const APART: u32 = 0x07e0_f81f;
    let spread = |colour: Rgb565| (u32::from(colour.into_storage()) * 0x1_0001) & APART;
    let mixed = ((spread(under) * (OPAQUE - cover) + spread(over) * cover) / OPAQUE) & APART;
    RawU16::new((mixed | mixed >> 16) as u16).into()
}
