use std::{fs, path::Path, process::Command};

use wordhoard_core::random::Random;
use wordhoard_images::{HANDHELD, MICROBIT, MICROBIT_V2, NETDUINO, PICO, PICO_2};

use super::common::{at_the_menu, with_words};
use crate::harness::{Emulator, Firmware, MENU, SAMPLE_LIST, Scratch, building, program};

/// The name and contents of each file that `cargo images` lists.
fn images(arguments: &[&str], list: Option<&str>) -> Vec<(String, Vec<u8>)> {
    let images = Command::new(program("images", "images"));
    building(images, list.map(Path::new), |images| {
        let output = images.args(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let read = |path: &str| {
            (
                path.rsplit('/').next().unwrap().into(),
                fs::read(path).unwrap(),
            )
        };
        str::from_utf8(&output.stdout)
            .unwrap()
            .lines()
            .map(read)
            .collect()
    })
}

#[test]
#[ignore = "needs the Cortex-M targets"]
fn the_images_hold_the_firmware_that_is_tested() {
    let expected = [
        ("wordhoard-pico.uf2", &[PICO][..]),
        ("wordhoard-pico2.uf2", &[PICO_2]),
        ("wordhoard-handheld.uf2", &[HANDHELD]),
        ("wordhoard-microbit.hex", &[MICROBIT, MICROBIT_V2]),
        ("wordhoard-microbit-v2.hex", &[MICROBIT_V2]),
        ("wordhoard-stm32f405.bin", &[NETDUINO]),
    ];
    let mut files = images(&[], None);
    assert_eq!(files.pop().unwrap().0, "wordhoard.html");
    let licences = String::from_utf8(files.pop().unwrap().1).unwrap();
    assert!(licences.contains("\nrp2040-boot2-") && licences.contains("\nnrf51-hal-"));
    assert_eq!(files.len(), expected.len());
    for ((name, file), (expected_name, boards)) in files.iter().zip(expected) {
        assert_eq!(name, expected_name);
        for &board in boards {
            let tested = Firmware::of(board).program.flash.bytes;
            let listed = Firmware::of(board).read_back(file).program.flash.bytes;
            assert!(listed.starts_with(&tested), "{name}");
        }
    }
}

#[test]
#[ignore = "needs QEMU"]
fn the_hex_file_boots_with_the_list_that_was_named() {
    let [(name, file)] = &images(&["microbit-hex"], Some(SAMPLE_LIST))[..] else {
        panic!("there should be one file");
    };
    assert_eq!(name, "microbit.hex");
    let mut board = at_the_menu(&Firmware::of(MICROBIT).read_back(file));
    assert!(board.console.ask("solve onex\r", MENU).contains("1 word"));
}

#[test]
#[ignore = "needs the Cortex-M targets"]
fn a_list_that_cannot_be_used_fails_the_build() {
    let (scratch, mut random) = (Scratch::default(), Random::new(1));
    let noise = (1..500_000).map(|at| {
        if at % 10 == 0 {
            b'\n'
        } else {
            b'a' + random.below(26) as u8
        }
    });
    let too_large = scratch.file("noise", Vec::from_iter(noise));
    let russian = scratch.file("russian", "кот\nдом\n");
    for (list, cause) in [
        (russian.as_str(), "WORDHOARD_ALPHABET=auto"),
        (too_large.as_str(), "overflowed by"),
        ("core/tests/golden/v3.pack", "only English"),
        ("no-such-list", "cannot use \"no-such-list\""),
    ] {
        let log = Firmware::build(MICROBIT, Some(Path::new(list)))
            .err()
            .unwrap();
        assert!(log.contains(cause), "{log}");
    }
}

#[test]
#[ignore = "needs QEMU"]
fn a_board_plays_in_its_packs_alphabet() {
    let mut board = at_the_menu(&with_words(NETDUINO, "core/tests/golden/v3.pack"));
    assert!(board.console.ask("solve ДО/МЯ\r", MENU).contains("1 word"));
}

#[test]
#[ignore = "needs QEMU"]
fn the_core_runs_alone_in_other_firmware() {
    let mut board = Emulator::boot(&Firmware::example(MICROBIT, "core_alone"));
    assert_eq!(board.log("quite"), "quite: Ok(2), with Some(20) s left");
    assert_eq!(board.log("boggle"), "boggle won by: Some(Player)");
    assert_eq!(board.log("goblin"), "goblin won by: Some(Player)");
}

#[test]
#[ignore = "needs QEMU"]
fn the_assembly_copies_fills_and_divides_as_a_model_does() {
    let firmware = Firmware::example(MICROBIT, "check_intrinsics");
    // The toolchain's own are separate routines.
    assert_eq!(
        firmware.address("__aeabi_memcpy4"),
        firmware.address("memcpy")
    );
    let mut board = Emulator::boot(&firmware);
    assert_eq!(board.log("copies"), "copies: 0 wrong of 2560");
    assert_eq!(board.log("moves"), "moves: 0 wrong of 7680");
    assert_eq!(board.log("fills"), "fills: 0 wrong of 1280");
    assert_eq!(board.log("divisions"), "divisions: 0 wrong of 16512");
}
