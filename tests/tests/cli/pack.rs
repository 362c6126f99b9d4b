//! Where `pack` writes, and what it makes of images.

use std::{
    fs::{self, File, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
};

use wordhoard_core::dictionary::Packed;
use wordhoard_formats::{
    image::{Flash, Image, label},
    page::Page,
};

use super::{output, refused};
use crate::harness::{SAMPLE_LIST, Scratch, on_terminal, wordhoard};

fn pack_with(options: &str) -> Vec<u8> {
    let scratch = Scratch::default();
    let path = scratch.path("pack");
    output(&format!("pack {SAMPLE_LIST} -o {path}{options}"), "");
    fs::read(path).unwrap()
}

/// Firmware with no code, and `room` bytes for words.
fn firmware(room: u32) -> Flash {
    let addresses = [28, 28 + room].map(u32::to_le_bytes);
    let bytes = [&label(false), addresses.as_flattened()].concat();
    Flash { start: 0, bytes }
}

#[test]
fn a_file_keeps_its_mode() {
    let scratch = Scratch::default();
    let private = scratch.file("private", "");
    fs::set_permissions(&private, Permissions::from_mode(0o600)).unwrap();
    output(&format!("pack {SAMPLE_LIST} -o {private}"), "");
    assert_eq!(
        fs::metadata(&private).unwrap().permissions().mode() & 0o777,
        0o600
    );
    assert_eq!(fs::read(private).unwrap(), pack_with(""));
}

#[test]
fn links_are_followed_even_if_they_dangle() {
    let scratch = Scratch::default();
    let [first, second, circle] = ["first", "second", "circle"].map(|name| scratch.path(name));
    for (target, link) in [("second", &first), ("later", &second), ("circle", &circle)] {
        symlink(target, link).unwrap();
    }
    for _ in ["dangling", "whole"] {
        output(&format!("pack {SAMPLE_LIST} -o {first}"), "");
        assert!(fs::read_link(&first).is_ok() && fs::read_link(&second).is_ok());
        assert_eq!(fs::read(scratch.path("later")).unwrap(), pack_with(""));
    }
    refused(&format!("pack {SAMPLE_LIST} -o {circle}"), 1, "go round");
}

#[test]
fn streams_are_added_to() {
    let scratch = Scratch::default();
    for name in ["-", "/dev/stdout", "/dev/fd/1", "/dev/stderr"] {
        let log = scratch.file("log", "kept\n");
        let stream = File::options().append(true).open(&log).unwrap();
        let mut command = wordhoard(&["pack", SAMPLE_LIST, "-o", name]);
        let summary = match name {
            "/dev/stderr" => command.stderr(stream).output().unwrap().stdout,
            _ => command.stdout(stream).output().unwrap().stderr,
        };
        assert!(summary.starts_with(b"10 words"), "{name}");
        assert_eq!(
            fs::read(log).unwrap(),
            [b"kept\n".into(), pack_with("")].concat()
        );
    }
}

#[test]
fn a_terminal_is_not_sent_a_pack() {
    let mut terminal = on_terminal(&mut wordhoard(&["pack", SAMPLE_LIST, "-o", "-"]));
    assert!(!terminal.until("it is a terminal").contains("WHD"));
    assert_eq!(terminal.wait().code(), Some(1));
}

#[test]
fn grades_are_stored_on_request() {
    let is_graded = |options| Packed::open(&pack_with(options)).unwrap().is_graded();
    assert_eq!([is_graded(""), is_graded(" --graded")], [false, true]);
}

#[test]
fn an_image_takes_the_pack_or_says_why_not() {
    let (scratch, pack) = (Scratch::default(), pack_with(""));
    let into = |image: Image| {
        let image = scratch.file("image", image.to_bytes());
        format!(
            "pack {SAMPLE_LIST} --into {image} -o {}",
            scratch.path("new")
        )
    };
    let sizes = format!("{} bytes, and there is room for 40 bytes", pack.len());
    refused(&into(Image::Hex(firmware(40))), 1, &sizes);
    refused(
        &into(Image::UniversalHex([40, 4000].map(firmware))),
        1,
        "fits the v2 alone",
    );
    refused(
        &into(Image::Binary(firmware(4000))),
        1,
        "image: it is not a Wordhoard image",
    );
    let endless = format!(
        "pack {SAMPLE_LIST} --into /dev/zero -o {}",
        scratch.path("new")
    );
    refused(&endless, 1, "not a Wordhoard image");
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 1);

    output(&into(Image::Uf2(firmware(4000))), "");
    let Ok(Image::Uf2(flash)) = Image::read(&fs::read(scratch.path("new")).unwrap()) else {
        panic!("it should still be a UF2");
    };
    assert!(flash.bytes[28..].starts_with(&pack));
}

/// A page with its slots, and no game.
fn page() -> String {
    let slot = |name| format!(r#"<script type="text/plain" id="{name}"></script>"#);
    let page = Page(
        ["pack-version", "words", "notes", "coarse-pack", "lesson"]
            .map(slot)
            .concat()
            + "</html>",
    );
    page.with("pack-version", &u32::MAX.to_le_bytes())
        .unwrap()
        .0
}

#[test]
fn only_an_empty_file_or_its_own_kind_is_replaced() {
    let scratch = Scratch::default();
    let image = scratch.file("image", Image::Uf2(firmware(4000)).to_bytes());
    let page = scratch.file("page", page());
    let commands = [
        format!("pack {SAMPLE_LIST}"),
        format!("pack {SAMPLE_LIST} --into {image}"),
        format!("pack {SAMPLE_LIST} --into {page}"),
        format!("sheet {}", scratch.file("list", "moss")),
    ];
    for (own, command) in commands.iter().enumerate() {
        let path = scratch.file("old", "");
        for _ in ["empty", "its own kind"] {
            output(&format!("{command} -o {path}"), "");
        }
        let letter = b"<!DOCTYPE html><p>Dear parents".to_vec();
        for old in [fs::read(&path).unwrap(), letter, b"week,word\n".into()] {
            for other in (0..commands.len()).filter(|&other| other != own) {
                let line = format!("{} -o {}", commands[other], scratch.file("old", &old));
                refused(&line, 1, "old: it exists");
                assert_eq!(fs::read(&path).unwrap(), old);
            }
        }
        output(&format!("{command} -o {path} --force"), "");
    }
    let added = scratch.file("added", pack_with(""));
    refused(
        &format!("pack --add {added} -o {added}"),
        1,
        "the list itself",
    );
    refused(
        &format!("{} -o {}", commands[3], scratch.path("week.PDF")),
        2,
        "HTML",
    );
}

#[test]
fn a_page_of_any_name_keeps_a_short_lists_names() {
    let scratch = Scratch::default();
    let (list, page) = (
        scratch.file("list", "Oslo\nmoss\nsoup\n"),
        scratch.file("page.htm", page()),
    );
    let summary = output(&format!("pack {list} --into {page} -o {page}"), "");
    assert!(summary.starts_with("a lesson of 3 words"), "{summary}");
}
