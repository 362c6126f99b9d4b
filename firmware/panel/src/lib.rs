//! Wordhoard's [screen](wordhoard_core::screen) on a 320×240 display, under resistive glass.
//!
//! A [`Painter`] turns widgets into pixels, and a [`Pointer`] turns readings of the glass into
//! actions. Neither touches a chip, so both are tested on the desktop.

#![no_std]
#![forbid(unsafe_code)]

mod band;
mod calibration;
mod colours;
mod figures;
mod finger;
mod font;
mod mark;
mod mask;
mod painter;
mod pointer;
mod surface;

pub use calibration::{Calibrating, Calibration, Progress};
pub use finger::{Contact, Reading};
pub use painter::Painter;
pub use pointer::Pointer;
pub use surface::SURFACE;

mod pictures {
    use embedded_graphics::pixelcolor::Rgb565;

    use crate::{colours::rgb, mask::MaskId};

    include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
}
