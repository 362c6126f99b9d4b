//! `cargo images`, `cargo page` and `cargo microbit-hex`.

#![forbid(unsafe_code)]

mod page;

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};
use wordhoard_formats::image::Image;
use wordhoard_images::{Board, HANDHELD, MICROBIT, MICROBIT_V2, NETDUINO, PICO, PICO_2, Program};
use wordhoard_notices::Notices;

fn main() -> Result<()> {
    match &Vec::from_iter(env::args_os().skip(1))[..] {
        [] => write_all().and_then(|()| write_page()),
        [only] if only == "page" => write_page(),
        [only] if only == "microbit-hex" => {
            let v1 = MICROBIT.build()?;
            write(
                &v1.path.with_extension("hex"),
                &Image::Hex(v1.flash).to_bytes(),
            )
        }
        _ => bail!("this takes no arguments: it builds every image into target/images"),
    }
}

fn write_all() -> Result<()> {
    let mut notices = Notices::default();
    let mut build = |board: Board| -> Result<Program> {
        let program = board.build()?;
        notices.add(&program.notices(board)?);
        Ok(program)
    };
    let (v1, v2) = (build(MICROBIT)?, build(MICROBIT_V2)?.flash);
    let images = [
        ("pico.uf2", Image::Uf2(build(PICO)?.flash)),
        ("pico2.uf2", Image::Uf2(build(PICO_2)?.flash)),
        ("handheld.uf2", Image::Uf2(build(HANDHELD)?.flash)),
        ("microbit.hex", Image::UniversalHex([v1.flash, v2.clone()])),
        ("microbit-v2.hex", Image::Hex(v2)),
        ("stm32f405.bin", Image::Binary(build(NETDUINO)?.flash)),
    ];
    // Up from the program, its profile and its Rust target.
    let target = v1.path.ancestors().nth(3).context("no target folder")?;
    let folder = target.join("images");
    fs::create_dir_all(&folder)?;
    for (name, image) in images {
        write(&folder.join(format!("wordhoard-{name}")), &image.to_bytes())?;
    }
    let licences = folder.join("wordhoard-firmware-licences.txt");
    write(&licences, notices.text()?.as_bytes())
}

fn write_page() -> Result<()> {
    let (target, page) = page::build()?;
    let (images, site) = (target.join("images"), target.join("site"));
    fs::create_dir_all(&images)?;
    write(&images.join("wordhoard.html"), page.0.as_bytes())?;
    fs::create_dir_all(&site)?;
    for (name, bytes) in page::site(&page)? {
        replace(&site.join(name), &bytes)?;
    }
    eprintln!("The site is in {}", site.display());
    Ok(())
}

/// Writes an image, and prints its path.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).inspect(|()| println!("{}", path.display()))
}

/// Writes the file whole or not at all.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_extension("new");
    fs::write(&unfinished, bytes)
        .and_then(|()| fs::rename(&unfinished, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
