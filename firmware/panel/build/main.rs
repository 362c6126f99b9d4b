//! Turns the fonts and the pictures into masks, so that the chip has only to blend them.

mod fonts;
mod masks;
mod pictures;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let (out, mut masks) = (PathBuf::from(env::var("OUT_DIR")?), masks::Masks::default());
    fs::write(out.join("fonts.rs"), fonts::source(&mut masks)?)?;
    fs::write(out.join("pictures.rs"), pictures::source(&mut masks))?;
    fs::write(out.join("masks.rs"), masks.source())?;
    fs::write(out.join("masks.bin"), masks.coverage)?;
    Ok(())
}
