//! Firmware images: their bytes, and swapping their words.

use proptest::prelude::*;
use wordhoard_core::dictionary::pack_format::{MAGIC, VERSION};
use wordhoard_formats::image::{Flash, Image, ImageError, label};

use crate::seeded;

const STM32: u32 = 0x0800_0000;

/// `code` words of code, and a label with `room` bytes after it.
fn firmware(code: usize, room: usize) -> Flash {
    let mut bytes = [b"code".repeat(code), label(false)].concat();
    let start = STM32 + bytes.len() as u32 + 8;
    bytes.extend(
        [start, start + room as u32]
            .map(u32::to_le_bytes)
            .as_flattened(),
    );
    Flash {
        start: STM32,
        bytes,
    }
}

fn pack(version: u32, len: usize) -> Vec<u8> {
    let head = MAGIC.into_iter().chain(version.to_le_bytes());
    head.chain((0..=u8::MAX).cycle()).take(len).collect()
}

fn every_form(flash: &Flash) -> [Image; 4] {
    let both = |flash: Flash| Image::UniversalHex([flash.clone(), flash]);
    [Image::Uf2, both, Image::Hex, Image::Binary].map(|form| form(flash.clone()))
}

fn swap(file: &[u8], pack: &[u8]) -> Result<Vec<u8>, ImageError> {
    Ok(Image::read(file)?.with_packs(pack, b"coarse")?.to_bytes())
}

#[test]
fn hex_crosses_64_kib_with_a_linear_address() {
    let flash = Flash {
        start: 0xffe0,
        bytes: vec![0x11; 33],
    };
    let expected = format!(
        ":020000040000FA\n:20FFE000{}E1\n:020000040001F9\n:0100000011EE\n:00000001FF\n",
        "11".repeat(32)
    );
    assert_eq!(Image::Hex(flash).to_bytes(), expected.as_bytes());
}

#[test]
fn a_uf2_block_is_as_the_boot_rom_wants_it() {
    let flash = Flash {
        start: 0x1000_0000,
        bytes: vec![7; 257],
    };
    let file = Image::Uf2(flash).to_bytes();
    let words = Vec::from_iter(
        file[512..]
            .as_chunks()
            .0
            .iter()
            .map(|&word| u32::from_le_bytes(word)),
    );
    let header = [
        0x0a32_4655,
        0x9e5d_5157,
        0x2000,
        0x1000_0100,
        256,
        1,
        2,
        0xe48b_ff56,
    ];
    assert_eq!(
        (&words[..8], words[8], &words[127..]),
        (&header[..], 7, &[0x0ab1_6f30][..])
    );
}

#[test]
fn firmware_with_a_start_block_is_for_the_rp2350() {
    let bytes = [&[0; 272][..], &0xffff_ded3_u32.to_le_bytes(), &[0; 236]].concat();
    let image = Image::Uf2(Flash {
        start: 0x1000_0000,
        bytes,
    });
    let file = image.to_bytes();
    assert_eq!(file[28..32], 0xe48b_ff59_u32.to_le_bytes());
    assert_eq!(Image::read(&file), Ok(image));
}

#[test]
fn every_section_of_a_universal_hex_fills_whole_sectors() {
    for len in 1..300 {
        let flash = Flash {
            start: 0,
            bytes: vec![1; len],
        };
        let file =
            String::from_utf8(Image::UniversalHex([flash.clone(), flash]).to_bytes()).unwrap();
        let start = |id| {
            file.find(&format!(":020000040000FA\n:0400000A{id}C0DE"))
                .unwrap()
        };
        assert_eq!([start("9900"), start("9903") % 512], [0, 0]);
        assert_eq!(file.strip_suffix(":00000001FF\n").unwrap().len() % 512, 0);
        let (v1, v2) = file.split_at(start("9903"));
        for (section, data) in [(v1, "00"), (v2, "0D")] {
            let mut kinds = Vec::from_iter(section.lines().map(|line| &line[7..9]));
            kinds.retain(|kind| !["0C", "01"].contains(kind));
            kinds.dedup();
            assert_eq!(kinds, ["04", "0A", data, "0B"]);
        }
    }
}

#[test]
fn the_room_is_exact_and_the_version_is_checked() {
    for file in every_form(&firmware(3, 100)).map(|image| image.to_bytes()) {
        assert!(swap(&file, &pack(VERSION, 100)).is_ok());
        let too_large = ImageError::TooLarge {
            size: 101,
            room: 100,
        };
        assert_eq!(swap(&file, &pack(VERSION, 101)), Err(too_large));
        let too_old = ImageError::TooOld {
            reads: VERSION,
            pack: VERSION + 2,
        };
        assert_eq!(swap(&file, &pack(VERSION + 2, 100)), Err(too_old));
        assert_eq!(
            swap(&file, &pack(VERSION + 1, 100)),
            Err(ImageError::OnlyEnglish)
        );
    }
}

#[test]
fn only_a_board_with_play_gets_the_coarse_words_and_needs_room_for_them() {
    let mut v2 = firmware(0, 106);
    v2.bytes[..20].copy_from_slice(&label(true));
    let (file, words) = (Image::Hex(v2.clone()).to_bytes(), pack(VERSION, 100));
    let too_large = ImageError::TooLarge {
        size: 107,
        room: 106,
    };
    assert_eq!(swap(&file, &pack(VERSION, 101)), Err(too_large));

    let both = Image::UniversalHex([firmware(0, 100), v2]).with_packs(&words, b"coarse");
    let Ok(Image::UniversalHex([v1, v2])) = both else {
        panic!("{both:?}");
    };
    assert_eq!(v1.bytes[28..], words);
    assert_eq!(v2.bytes[28..], [&words, &b"coarse\0\0"[..]].concat());
}

#[test]
fn a_pack_that_fits_only_the_v2_is_told_apart() {
    let file = Image::UniversalHex([firmware(1, 100), firmware(2, 200)]).to_bytes();
    let refusal = |size| swap(&file, &pack(VERSION, size)).unwrap_err();
    assert_eq!(
        refusal(200),
        ImageError::FitsV2Alone {
            size: 200,
            room: 100
        }
    );
    assert_eq!(
        refusal(201),
        ImageError::TooLarge {
            size: 201,
            room: 100
        }
    );
}

#[test]
fn a_label_out_of_its_place_makes_no_image() {
    let elf = [b"\x7fELF".into(), firmware(3, 100).bytes].concat();
    for file in [&elf[..], b"", b"words\n", b":00000001FF\n"] {
        assert_eq!(swap(file, &pack(VERSION, 20)), Err(ImageError::Foreign));
    }
}

#[test]
fn any_flipped_bit_before_the_words_of_a_sealed_image_is_refused() {
    let mut sealed = firmware(10, 100);
    sealed.seal();
    for image in every_form(&sealed) {
        let once = swap(&image.to_bytes(), &pack(VERSION, 20)).unwrap();
        assert!(swap(&once, &pack(VERSION, 40)).is_ok());
    }
    for bit in 0..8 * sealed.bytes.len() {
        let mut flipped = sealed.clone();
        flipped.bytes[bit / 8] ^= 1 << (bit % 8);
        for image in every_form(&flipped) {
            let swapped = swap(&image.to_bytes(), &pack(VERSION, 20));
            assert_eq!(swapped, Err(ImageError::Damaged), "bit {bit}");
        }
    }
}

#[test]
fn an_image_from_before_the_seal_is_taken() {
    let mut released = firmware(10, 100);
    released.bytes[40..48].copy_from_slice(b"codecode");
    assert!(swap(&released.bytes, &pack(VERSION, 20)).is_ok());
}

#[test]
fn a_hex_file_that_was_edited_is_refused_unless_only_its_line_ends_changed() {
    let file = String::from_utf8(Image::Hex(firmware(40, 100)).to_bytes()).unwrap();
    let swap = |file: &str| swap(file.as_bytes(), &pack(VERSION, 20));
    assert_eq!(swap(&file.replace('\n', "\r\n")), Ok(swap(&file).unwrap()));
    let third_line = file.lines().nth(2).unwrap();
    for edited in [
        file.replace(third_line, ""),
        file.replacen("636F", "637F", 1),
    ] {
        assert_eq!(swap(&edited), Err(ImageError::Damaged));
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn swapping_again_leaves_no_trace(code in 0..20_000_usize, lens in [8..3000_usize, 8..3000]) {
        let [first, second] = lens.map(|len| pack(VERSION, 4 * len));
        let empty = firmware(code, 12_000);
        let full = Flash { start: STM32, bytes: [empty.bytes.clone(), second.clone()].concat() };
        for (image, expected) in every_form(&empty).iter().zip(every_form(&full)) {
            let once = swap(&image.to_bytes(), &first)?;
            prop_assert!(swap(&once, &second)? == expected.to_bytes());
        }
    }

    #[test]
    fn a_download_that_was_cut_short_is_refused(share in 0.0..0.99) {
        for image in &every_form(&firmware(400, 100))[..3] {
            let file = image.to_bytes();
            let cut = &file[..(file.len() as f64 * share) as usize];
            prop_assert!(swap(cut, &pack(VERSION, 20)).is_err());
        }
    }
}
