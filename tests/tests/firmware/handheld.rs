//! The Pico under its panel.

use wordhoard_images::HANDHELD;

use super::common::with_words;
use crate::harness::{
    END_BUTTON, Figure, Firmware, HOME_BUTTON, Handheld, MENU, PERT, RICH_ROUND, SAMPLE_LIST,
    SETTINGS_ITEM, SURE_BUTTON, Scratch, measure_handheld,
};

fn at_home() -> Handheld {
    Handheld::at_home(&Firmware::of(HANDHELD), &[])
}

#[test]
#[ignore = "needs Node.js"]
fn a_word_is_dragged_or_typed_on_a_board_that_the_menu_opened() {
    let mut handheld = at_home();
    let home = handheld.picture();
    handheld.open(RICH_ROUND);
    let board = handheld.picture();
    handheld.console.send("pert");
    handheld.pause();
    let typed = handheld.picture();
    assert!(board != home && typed != board);

    handheld.console.send("\x15");
    handheld.pause();
    assert!(handheld.picture() == board);
    PERT.into_iter().for_each(|tile| _ = handheld.press(tile));
    assert!(handheld.picture() == typed);
    handheld.lift();
    handheld.tap(END_BUTTON);
    handheld.tap(SURE_BUTTON);
    handheld.console.ask("\x03", MENU);
    assert!(handheld.console.ask("stats\r", MENU).contains("pert"));
}

#[test]
#[ignore = "needs Node.js"]
fn it_keeps_to_its_times() {
    let figures = measure_handheld(&Firmware::of(HANDHELD));
    figures.into_iter().for_each(Figure::check);
}

#[test]
#[ignore = "needs Node.js"]
fn the_light_dims_and_the_waking_touch_does_nothing_else() {
    let handheld = at_home();
    let home = handheld.picture();
    // Each takes 60 ms by the chip's own clock.
    let lifts = (1..2000).find(|_| handheld.lift() == 0 && handheld.light()["brightness"] != 1);
    assert!(lifts.is_some() && handheld.picture() != home);
    handheld.tap(SETTINGS_ITEM);
    assert!(handheld.picture() == home);
    handheld.tap(SETTINGS_ITEM);
    assert!(handheld.picture() != home);
}

#[test]
#[ignore = "needs Node.js"]
fn holding_the_glass_at_power_on_calibrates_it_for_good() {
    let mirrored = |(x, y)| (319 - x, 239 - y);
    let (firmware, files) = (Firmware::of(HANDHELD), Scratch::default());
    let flash = ("WORDHOARD_FLASH", &*files.path("flash"));
    let mut handheld = Handheld::boot(&firmware, &[flash, ("WORDHOARD_PANEL_HELD", "1")]);
    handheld.pause();
    for cross in [(32, 24), (288, 24), (288, 216), (32, 216)] {
        handheld.tap(mirrored(cross));
    }
    handheld.console.until(MENU);
    drop(handheld);

    let handheld = Handheld::at_home(&firmware, &[flash]);
    let home = handheld.picture();
    handheld.tap(mirrored(SETTINGS_ITEM));
    assert!(handheld.picture() != home);
    handheld.tap(mirrored(HOME_BUTTON));
    assert!(handheld.picture() == home);
}

#[test]
#[ignore = "needs Node.js"]
fn it_takes_other_words_and_says_on_the_panel_if_they_are_damaged() {
    let firmware = with_words(HANDHELD, SAMPLE_LIST);
    let mut handheld = Handheld::at_home(&firmware, &[]);
    assert!(
        handheld
            .console
            .ask("solve onex\r", MENU)
            .contains("1 word")
    );

    let pack = firmware.address("_pack_start");
    let mut damaged = Handheld::boot(&firmware.patched(pack, b"none"), &[]);
    damaged.console.until("damaged");
    let picture = damaged.picture();
    assert!(picture != handheld.picture() && picture.contains(&255));
}

#[test]
#[ignore = "needs Node.js"]
fn the_panels_address_refuses_bad_touches_and_other_sites() {
    let handheld = at_home();
    let touch = |body| minreq::post(handheld.address("touch")).with_body(body);
    for body in ["1", "1 2 3", "a b", "320 0", "0 -1"] {
        assert_eq!(touch(body).send().unwrap().status_code, 400, "{body}");
    }
    let foreign = touch("1 1").with_header("Origin", "http://example.org");
    assert_eq!(foreign.send().unwrap().status_code, 403);
    let page = minreq::get(handheld.address("")).send().unwrap();
    assert!(page.as_str().unwrap().contains("<canvas"));
}
