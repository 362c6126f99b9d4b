use embedded_graphics::prelude::Point;
use proptest::{collection::vec, prelude::*};
use wordhoard_core::screen::{self, Action};
use wordhoard_panel::{Calibrating, Calibration, Contact, Pointer, Progress, Reading};

use crate::seeded;

/// Enough samples with no touch for any finger to have lifted.
const GONE: [Contact; 20] = [Contact::None; 20];

/// By Slint's figures.
fn usual(pixel: Point) -> Reading {
    Point::new(3857 - pixel.x * 3550 / 320, 288 + pixel.y * 3500 / 240)
}

fn tap(reading: Reading) -> Vec<Contact> {
    [&[Contact::Firm(reading); 6][..], &GONE].concat()
}

fn feel(pointer: &mut Pointer, contacts: &[Contact], now: u32) -> Vec<Action> {
    Vec::from_iter((contacts.iter()).filter_map(|&contact| pointer.feel(contact, now)))
}

fn is_near(point: screen::Point, pixel: Point) -> bool {
    (point.x / 2)
        .abs_diff(pixel.x as usize)
        .max((point.y * 3 / 4).abs_diff(pixel.y as usize))
        <= 3
}

fn pixels() -> impl Strategy<Value = Point> {
    (0..320, 0..240).prop_map(Point::from)
}

fn wild() -> impl Strategy<Value = Vec<Contact>> {
    let anywhere = (0..4096, 0..4096).prop_map(|reading| Contact::Firm(reading.into()));
    vec(
        prop_oneof![4 => anywhere, 1 => Just(Contact::Light), 1 => Just(Contact::None)],
        0..8,
    )
}

#[test]
fn a_touch_lands_firmly_and_may_then_ease_off() {
    let (mut contact, reading) = (Contact::None, Point::new(2000, 2000));
    let firm = [400, 969, 970, 400, 344, 400].map(|pressure| {
        contact = contact.then(pressure, reading, pressure);
        contact == Contact::Firm(reading)
    });
    assert_eq!(firm, [false, false, true, true, false, false]);
    assert_eq!(contact.then(2000, reading, 0), Contact::Light);
}

/// Taps where `aim` says for each of four crosses.
fn calibrate(calibrating: &mut Calibrating, aim: impl Fn(Point) -> Reading) -> Option<Calibration> {
    let mut progress = None;
    for _ in 0..4 {
        let contacts = tap(aim(calibrating.prompt().1.unwrap()));
        progress = contacts
            .into_iter()
            .filter_map(|contact| calibrating.feel(contact))
            .last();
    }
    match progress.unwrap() {
        Progress::Done(made) => Some(made),
        Progress::Next => None,
    }
}

fn after_the_hold() -> Calibrating {
    let mut calibrating = Calibrating::default();
    for contact in tap(Point::new(2000, 2000)) {
        calibrating.feel(contact);
    }
    calibrating
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_noisy_tap_is_one_press_and_one_release(
        pixel in pixels(),
        (landing, slip, lifting) in (wild(), wild(), wild()),
        jitter in vec((-17..=17, -17..=17), 8..40),
    ) {
        let steady = jitter.into_iter().map(|off| Contact::Firm(usual(pixel) + Point::from(off)));
        let steady = Vec::from_iter(steady);
        let contacts = [landing, steady.clone(), slip, steady, lifting, GONE.into()].concat();
        let mut pointer = Pointer::new(Calibration::PUBLISHED);
        let actions = feel(&mut pointer, &contacts, 0);
        let is_right = matches!(actions[..], [Action::Press(at), Action::Release] if is_near(at, pixel));
        prop_assert!(is_right && !pointer.is_following(), "{actions:?}");
    }

    #[test]
    fn calibrating_finds_glass_that_is_shifted_skewed_mirrored_or_turned(
        (pixel, shift) in (pixels(), -150..150_i32),
        (is_mirrored, is_turned) in any::<(bool, bool)>(),
    ) {
        let glass = |pixel: Point| {
            let Point { x, y } = usual(pixel) + Point::new(shift + pixel.y / 4, -shift);
            let x = if is_mirrored { 4200 - x } else { x };
            if is_turned { Point::new(y, x) } else { Point::new(x, y) }
        };
        let made = calibrate(&mut after_the_hold(), glass).unwrap();
        prop_assert_eq!(Calibration::from_bytes(made.to_bytes()), Some(made));
        let actions = feel(&mut Pointer::new(made), &tap(glass(pixel)), 0);
        prop_assert!(matches!(actions[0], Action::Press(at) if is_near(at, pixel)));
    }
}

#[test]
fn a_fast_drag_is_followed() {
    // A thousand pixels a second.
    let way = (0..150).map(|sample| Contact::Firm(usual(Point::new(10 + 2 * sample, 100))));
    let actions = feel(
        &mut Pointer::new(Calibration::PUBLISHED),
        &Vec::from_iter(way),
        0,
    );
    assert!(actions.len() > 60);
    assert!(matches!(actions[..], [.., Action::Drag(at)] if is_near(at, Point::new(305, 100))));
}

#[test]
fn it_dims_after_a_minute_and_the_waking_touch_does_nothing_else() {
    let (mut pointer, tap) = (
        Pointer::new(Calibration::PUBLISHED),
        tap(Point::new(2000, 2000)),
    );
    assert_eq!(feel(&mut pointer, &tap, 59_000).len(), 2);
    pointer.feel(Contact::None, 118_000);
    assert!(!pointer.is_dim());
    pointer.feel(Contact::None, 119_000);
    assert!(pointer.is_dim());
    assert_eq!(feel(&mut pointer, &tap, 120_000), []);
    assert!(!pointer.is_dim());
    assert_eq!(feel(&mut pointer, &tap, 121_000).len(), 2);
}

#[test]
fn touches_that_do_not_line_up_are_asked_for_again() {
    let mut calibrating = after_the_hold();
    assert_eq!(
        calibrate(&mut calibrating, |_| Point::new(2000, 2000)),
        None
    );
    let slipping =
        |cross: Point| usual(cross + Point::new(0, 30 * i32::from(cross == Point::new(32, 24))));
    assert_eq!(calibrate(&mut calibrating, slipping), None);
    assert!(calibrating.prompt().0.contains("did not line up"));
    assert!(calibrate(&mut calibrating, usual).is_some());
}

#[test]
fn the_stored_form_is_fixed_and_nonsense_is_refused() {
    let bytes = [
        0xae, 0x0d, 0x7e, 0x02, 0x96, 0x02, 0x7e, 0x02, 0x96, 0x02, 0x6e, 0x0d,
    ];
    assert_eq!(Calibration::PUBLISHED.to_bytes(), bytes);
    assert_eq!(
        [[0; 12], [0xff; 12]].map(Calibration::from_bytes),
        [None; 2]
    );
}
