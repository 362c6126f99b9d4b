use std::path::Path;

use wordhoard_core::random::Random;
use wordhoard_tests::{Board, Emulator, Image, MENU, Scratch};

use crate::{at_the_menu, built_in};

#[test]
#[ignore = "needs the Cortex-M targets"]
fn the_code_leaves_flash_for_a_pack_of_enable2k() {
    let code = built_in(Board::Microbit).code_bytes();
    assert!(code + 208_500 <= 256 << 10, "the code takes {code} bytes");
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
    for (list, cause) in [
        (too_large.as_str(), "overflowed by"),
        ("no-such-list", "cannot use \"no-such-list\""),
    ] {
        let log = Image::build(Board::Microbit, Some(Path::new(list)))
            .err()
            .unwrap();
        assert!(log.contains(cause), "{log}");
    }
}

#[test]
#[ignore = "needs QEMU"]
fn the_hex_file_boots() {
    assert!(
        at_the_menu(&Image::hex())
            .console
            .ask("solve qite\r", MENU)
            .contains("quiet")
    );
}

#[test]
#[ignore = "needs QEMU"]
fn the_core_runs_alone_in_other_firmware() {
    let mut board = Emulator::boot(&Image::example("core_alone"), &[]);
    board.log("found quiet");
    assert_eq!(board.log("the hints won"), "the hints won: true");
}
