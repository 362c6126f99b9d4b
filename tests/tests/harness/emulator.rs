//! Boots firmware in its emulator, and reads its defmt log out of memory as a debugger would.

use std::{
    collections::VecDeque, os::unix::net::UnixListener, process::Command, thread, time::Duration,
};

use defmt_decoder::{DecodeError, Table};
use wordhoard_formats::image::Image;
use wordhoard_images::{Board, MICROBIT, NETDUINO};

use super::{
    command::Scratch,
    firmware::Firmware,
    link::{Link, eventually},
    probe::{Probe, Qmp, Scripted},
    workspace::root,
};

/// In the RTT control block: the first channel's buffer, size and write position.
const RTT_CHANNEL: u32 = 28;

/// Whether the board's emulator is QEMU, which is by far the quickest.
pub(crate) fn is_in_qemu(board: Board) -> bool {
    [MICROBIT.name, NETDUINO.name].contains(&board.name)
}

/// A running board. It stops if it asks for a reset.
pub(crate) struct Emulator {
    /// Its serial console.
    pub(crate) console: Link,
    probe: Box<dyn Probe>,
    _files: Scratch,
    table: Table,
    rtt: u32,
    /// How far into the log's ring we have read, and what we have not yet handed on.
    position: usize,
    partial: Vec<u8>,
    lines: VecDeque<String>,
}

impl Emulator {
    /// Boots the file that a user would flash, through the same script as Cargo does.
    pub(crate) fn boot(firmware: &Firmware) -> Self {
        Self::boot_with(firmware, &[])
    }

    /// Drags the file onto a board whose flash is kept at `path`. Dropping it cuts the power.
    pub(crate) fn boot_on_flash(firmware: &Firmware, path: &str) -> Self {
        Self::start(firmware, &[], path)
    }

    pub(super) fn boot_with(firmware: &Firmware, qemu_options: &[&str]) -> Self {
        Self::start(firmware, qemu_options, "")
    }

    fn start(firmware: &Firmware, qemu_options: &[&str], flash: &str) -> Self {
        let (files, image) = (Scratch::default(), firmware.image());
        let extension = match image {
            Image::Uf2(_) => "uf2",
            Image::Hex(_) | Image::UniversalHex(_) => "hex",
            Image::Binary(_) => "bin",
        };
        let name = format!("{}.{extension}", firmware.board.name);
        let mut boot = Command::new(root().join("firmware/tools/boot"));
        boot.arg(files.file(&name, image.to_bytes()));
        boot.env("WORDHOARD_FLASH", flash);

        let path = files.path("probe");
        let listener = UnixListener::bind(&path).unwrap();
        listener.set_nonblocking(true).unwrap();
        let accept = || eventually("the emulator to start", || listener.accept().ok()).0;
        let (console, probe): (_, Box<dyn Probe>) = if is_in_qemu(firmware.board) {
            boot.args(["-qmp", &format!("unix:{path}")])
                .args(["-action", "reboot=shutdown,shutdown=pause"]);
            let console = Link::piped(boot.args(qemu_options));
            (console, Box::new(Qmp::new(accept(), files.path("memory"))))
        } else {
            (
                Link::piped(boot.arg(path)),
                Box::new(Scripted::new(accept())),
            )
        };
        Self {
            console,
            probe,
            _files: files,
            table: Table::parse(&firmware.program.elf).unwrap().unwrap(),
            rtt: firmware.address("_SEGGER_RTT"),
            position: 0,
            partial: Vec::new(),
            lines: VecDeque::new(),
        }
    }

    /// The next line of the log that holds `text`. The ring is small, so ask often, or
    /// [skip](Self::skip_log) what has gone by.
    pub(crate) fn log(&mut self, text: &str) -> String {
        eventually(&format!("{text:?} in the log"), || {
            self.read_log();
            std::iter::from_fn(|| self.lines.pop_front()).find(|line| line.contains(text))
        })
    }

    /// Catches up with the log, which may have lapped its ring since it was last read.
    pub(crate) fn skip_log(&mut self) {
        self.read_log();
        self.lines.clear();
    }

    /// The word at an address.
    pub(crate) fn word_at(&mut self, address: u32) -> u32 {
        u32::from_le_bytes(self.probe.memory(address, 4).as_chunks().0[0])
    }

    /// Waits for the chip to ask for a reset.
    pub(crate) fn wait_for_reset(&mut self) {
        eventually("a reset", || self.probe.has_reset().then_some(()));
    }

    /// Closes or opens the Pico's serial port, as a terminal would.
    pub(crate) fn set_port_open(&mut self, is_open: bool) {
        self.probe.set_port_open(is_open);
        // A computer sends one request at a time, and this one takes the chip a moment.
        thread::sleep(Duration::from_millis(200));
    }

    fn read_log(&mut self) {
        let channel = self.probe.memory(self.rtt + RTT_CHANNEL, 12);
        let field = |index: usize| u32::from_le_bytes(channel.as_chunks().0[index]) as usize;
        let (buffer, size, written) = (field(0), field(1), field(2));
        if size == 0 || written == self.position {
            return;
        }
        let mut ring = self.probe.memory(buffer as u32, size);
        ring.rotate_left(self.position);
        self.partial
            .extend(&ring[..(written + size - self.position) % size]);
        self.position = written;

        let whole = self
            .partial
            .iter()
            .rposition(|&byte| byte == 0)
            .map_or(0, |end| end + 1);
        let mut decoder = self.table.new_stream_decoder();
        decoder.received(self.partial.drain(..whole).as_slice());
        loop {
            match decoder.decode() {
                Ok(frame) => self.lines.push_back(frame.display_message().to_string()),
                // The ring overwrote the start of this one.
                Err(DecodeError::Malformed) => {}
                Err(DecodeError::UnexpectedEof) => return,
            }
        }
    }
}
