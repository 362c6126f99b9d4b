//! The handheld in its emulator, driven through its panel's address as a browser drives it.

use std::{io::Cursor, net::TcpListener, process::Command};

use serde_json::Value;

use super::{
    command::Scratch,
    firmware::Firmware,
    link::{Link, MENU, PATIENCE, eventually},
    meter::Figure,
    workspace::root,
};

/// A pixel's column and row.
pub(crate) type Pixel = (u32, u32);

/// The board with the most words, and the middles of its tiles that spell `pert`.
pub(crate) const RICH_ROUND: &str = "play boggle perslatgsineters untimed\r";
pub(crate) const PERT: [Pixel; 4] = [(24, 36), (72, 36), (120, 36), (120, 84)];
pub(crate) const END_BUTTON: Pixel = (300, 228);
/// The one in the question that follows.
pub(crate) const SURE_BUTTON: Pixel = (50, 228);
pub(crate) const HOME_BUTTON: Pixel = (300, 228);
const DOWN_BUTTON: Pixel = (290, 228);
const BOGGLE_ITEM: Pixel = (100, 126);
const GOBLIN_ITEM: Pixel = (100, 150);
pub(crate) const SETTINGS_ITEM: Pixel = (50, 198);
const ON_THE_PANEL: &str = "Ctrl-C returns here.";

pub(crate) struct Handheld {
    /// Its serial console.
    pub(crate) console: Link,
    port: u16,
    _files: Scratch,
}

impl Handheld {
    /// Switches it on with these variables set, and waits for its light.
    pub(crate) fn boot(firmware: &Firmware, variables: &[(&str, &str)]) -> Self {
        let spare = TcpListener::bind("127.0.0.1:0").and_then(|spare| spare.local_addr());
        let (files, port) = (Scratch::default(), spare.unwrap().port());
        let console = Link::piped(
            Command::new(root().join("firmware/tools/boot"))
                .arg(files.file("handheld.uf2", firmware.image().to_bytes()))
                .env("WORDHOARD_PANEL_PORT", port.to_string())
                .envs(variables.iter().copied()),
        );
        let handheld = Self {
            console,
            port,
            _files: files,
        };
        eventually("the panel", || {
            minreq::get(handheld.address("light")).send().ok()
        });
        eventually("its light", || {
            (handheld.light()["brightness"] == 1).then_some(())
        });
        handheld
    }

    /// The same, at the menu and the home page.
    pub(crate) fn at_home(firmware: &Firmware, variables: &[(&str, &str)]) -> Self {
        let mut handheld = Self::boot(firmware, variables);
        handheld.console.until(MENU);
        handheld
    }

    pub(crate) fn address(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}/{path}", self.port)
    }

    /// Types a line that opens on the panel.
    pub(crate) fn open(&mut self, line: &str) {
        self.console.ask(line, ON_THE_PANEL);
        self.lift();
    }

    /// Returns the microseconds until the display had all that followed from it.
    pub(crate) fn press(&self, (x, y): Pixel) -> u64 {
        self.touch(&format!("{x} {y}"))
    }

    /// Likewise. With no finger down, it only waits until the chip is idle.
    pub(crate) fn lift(&self) -> u64 {
        self.touch("")
    }

    /// Returns the microseconds of the press.
    pub(crate) fn tap(&self, pixel: Pixel) -> u64 {
        (self.press(pixel), self.lift()).0
    }

    /// Waits out the moment after a match in which touches are taken to be late.
    pub(crate) fn pause(&self) {
        (0..14).for_each(|_| _ = self.lift());
    }

    /// Red, green and blue for each pixel.
    pub(crate) fn picture(&self) -> Vec<u8> {
        let file = self.send(minreq::get(self.address("panel.png")));
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        assert_eq!(reader.info().size(), (320, 240));
        let mut pixels = vec![0; 3 * 320 * 240];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    pub(crate) fn light(&self) -> Value {
        serde_json::from_slice(&self.send(minreq::get(self.address("light")))).unwrap()
    }

    fn touch(&self, body: &str) -> u64 {
        let answer = self.send(minreq::post(self.address("touch")).with_body(body));
        serde_json::from_slice::<Value>(&answer).unwrap()["micros"]
            .as_u64()
            .unwrap()
    }

    fn send(&self, request: minreq::Request) -> Vec<u8> {
        let response = request.with_timeout(PATIENCE.as_secs()).send().unwrap();
        assert_eq!(response.status_code, 200);
        response.into_bytes()
    }
}

/// Microseconds, by the emulator's count of cycles and the time of each byte on the wire.
pub(crate) fn measure_handheld(firmware: &Firmware) -> Vec<Figure> {
    const TILE: Option<u64> = Some(30_000);
    const PAGE: Option<u64> = Some(150_000);
    let (mut handheld, mut figures) = (Handheld::at_home(firmware, &[]), Vec::new());
    let mut note = |what, budget, measured| {
        figures.push(Figure {
            what,
            measured,
            budget,
        })
    };

    note(
        "Power to the home page",
        Some(2_000_000),
        handheld.light()["micros"].as_u64().unwrap(),
    );
    note("Opening the settings", PAGE, handheld.tap(SETTINGS_ITEM));
    note("Going home", PAGE, handheld.tap(HOME_BUTTON));
    note("Starting Goblin", PAGE, handheld.tap(GOBLIN_ITEM));
    handheld.open("play\r");
    // A deal rolls the dice until it likes the board.
    note("Starting Boggle", None, handheld.tap(BOGGLE_ITEM));
    handheld.console.ask("\x03", MENU);
    handheld.open(RICH_ROUND);
    note("Lighting a touched tile", TILE, handheld.press(PERT[0]));
    let steps = PERT[1..].iter().map(|&tile| handheld.press(tile));
    note("Lighting a tile in a drag", TILE, steps.max().unwrap());
    note("Judging the word, from the lift", PAGE, handheld.lift());
    handheld.pause();
    handheld.tap(END_BUTTON);
    note(
        "The results of perslatgsineters",
        PAGE,
        handheld.tap(SURE_BUTTON),
    );
    handheld.pause();
    note("  and their next page", PAGE, handheld.tap(DOWN_BUTTON));
    figures
}
