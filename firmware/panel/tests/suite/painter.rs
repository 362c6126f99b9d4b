use std::collections::HashSet;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::{
    dictionary::Packed,
    pages::Button,
    play::{Kit, MemoryJournal, Wordhoard},
    pool::{Pool, ledger_len},
    screen::{self, Action, Screen},
};
use wordhoard_panel::{Painter, SURFACE};

use crate::seeded;

const WIDTH: usize = 320;
const PIXELS: usize = WIDTH * 240;
#[rustfmt::skip]
const OPENINGS: [&str; 8] = [
    "", "settings", "stats", "daily", "goblin 3 2", "boggle", "boggle size 6x6", "boggle hu./ret",
];

struct Display {
    painter: Painter,
    pixels: Vec<Option<Rgb565>>,
}

impl Display {
    fn new() -> Self {
        let (painter, pixels) = (Painter::new(), vec![None; PIXELS]);
        Self { painter, pixels }
    }

    /// Returns how many pixels were sent.
    fn paint(&mut self) -> usize {
        let (mut is_sent, mut sent) = (vec![false; PIXELS], 0);
        self.painter.paint(&mut |area, pixels| {
            assert_eq!(area.points().count(), pixels.len());
            for (point, &pixel) in area.points().zip(pixels) {
                let at = point.y as usize * WIDTH + point.x as usize;
                assert!(!std::mem::replace(&mut is_sent[at], true), "it flickers");
                self.pixels[at] = Some(pixel);
            }
            sent += pixels.len();
        });
        sent
    }

    fn show(&mut self, screen: &mut Screen, game: &mut Wordhoard<'_>) -> usize {
        screen.draw(game, &mut |widget| self.painter.add(widget));
        self.paint()
    }
}

fn with_screen(line: &str, test: impl FnOnce(&mut Screen, &mut Wordhoard<'_>)) {
    let words = Packed::open(include_bytes!("../../../../core/tests/golden/v1.pack")).unwrap();
    let (mut slots, mut ledger) = ([0; 4096], [0; ledger_len(4096)]);
    let (pool, mut journal) = (Pool::new(&mut slots, &mut ledger), MemoryJournal::new());
    let (mut game, mut screen) = (
        Wordhoard::new(Kit::new(&words, &words, &pool), 1),
        Screen::new(),
    );
    game.keep_history_in(&mut journal);
    screen.resize(&mut game, SURFACE);
    screen.open(&mut game, line);
    test(&mut screen, &mut game);
}

fn actions() -> impl Strategy<Value = Action> {
    let point = || (0..640_usize, 0..320_usize).prop_map(|(x, y)| screen::Point { x, y });
    prop_oneof![
        2 => point().prop_map(Action::Press),
        2 => point().prop_map(Action::Drag),
        1 => Just(Action::Release),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn sending_what_differs_gives_the_same_picture_as_sending_all(
        opening in select(&OPENINGS[..]),
        actions in vec(actions(), 12),
    ) {
        with_screen(opening, |screen, game| {
            let mut display = Display::new();
            for (second, action) in (0..).zip(actions) {
                let mut fresh = Display::new();
                display.show(screen, game);
                assert_eq!(fresh.show(screen, game), PIXELS);
                assert!(display.pixels == fresh.pixels);
                assert_eq!(display.show(screen, game), 0);
                screen.act(game, display.painter.resolve(action), 1000 * second);
            }
        });
    }
}

#[test]
fn a_pressed_tile_sends_little_more_than_itself() {
    with_screen("boggle perslatgsineters untimed", |screen, game| {
        let mut display = Display::new();
        display.show(screen, game);
        screen.act(game, Action::Press(screen::Point { x: 48, y: 48 }), 0);
        let (tile, prompt) = (48 * 48, WIDTH * 24);
        assert!((tile..tile + prompt).contains(&display.show(screen, game)));
    });
}

#[test]
fn a_press_is_resolved_against_the_page_that_is_showing() {
    with_screen("settings", |screen, game| {
        let (mut display, foot) = (
            Display::new(),
            Action::Press(screen::Point { x: 9, y: 319 }),
        );
        display.show(screen, game);
        assert_eq!(display.painter.resolve(foot), Action::Button(Button::Leave));
        screen.open(game, "boggle hun/ret");
        display.show(screen, game);
        assert_eq!(display.painter.resolve(foot), Action::Button(Button::Hint));
        let tile = Action::Press(screen::Point { x: 48, y: 100 });
        assert_eq!(display.painter.resolve(tile), tile);
    });
}

#[test]
fn names_in_european_alphabets_have_their_own_letters() {
    let picture = |letter: char| {
        let mut display = Display::new();
        display.painter.add_notice(letter.encode_utf8(&mut [0; 4]));
        display.paint();
        display.pixels
    };
    let letters = "?nñÑéßœłžΩжї·×→";
    let pictures: HashSet<_> = letters.chars().map(picture).collect();
    assert_eq!(pictures.len(), letters.chars().count());
    assert!(picture('語') == picture('?'));
}
