//! Boots an image in QEMU, and reads its defmt log out of memory as a debugger would.

use std::{
    collections::VecDeque,
    fs,
    io::{BufRead, BufReader, Write},
    os::unix::net::UnixStream,
    process::Command,
};

use defmt_decoder::{DecodeError, Table};
use serde_json::{Value, json};

use crate::{
    Image, Link, Scratch,
    link::{PATIENCE, eventually},
    root,
};

/// In the RTT control block: the first channel's buffer, size and write position.
const RTT_CHANNEL: u64 = 28;

/// A running board.
pub struct Emulator {
    /// Its serial console.
    pub console: Link,
    monitor: BufReader<UnixStream>,
    scratch: Scratch,
    table: Table,
    rtt: u64,
    /// How far into the log's ring we have read, and what we have not yet handed on.
    position: usize,
    partial: Vec<u8>,
    lines: VecDeque<String>,
}

impl Emulator {
    /// Boots `image` through the same script as Cargo does, with more of QEMU's `options`.
    pub fn boot(image: &Image, options: &[&str]) -> Self {
        let scratch = Scratch::default();
        let file = match &image.hex {
            Some(hex) => scratch.file("image.hex", hex),
            None => scratch.file("image", &image.elf),
        };
        let socket = scratch.path("qmp");
        let mut qemu = Command::new(root().join("firmware/tools/qemu"));
        qemu.args([image.board.names()[2], &file]).args(options);
        let console =
            Link::piped(qemu.args(["-qmp", &format!("unix:{socket},server=on,wait=off")]));
        let monitor = eventually("QEMU to start", || UnixStream::connect(&socket).ok());
        monitor.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut emulator = Self {
            console,
            monitor: BufReader::new(monitor),
            scratch,
            table: Table::parse(&image.elf).unwrap().unwrap(),
            rtt: image.symbol("_SEGGER_RTT").0,
            position: 0,
            partial: Vec::new(),
            lines: VecDeque::new(),
        };
        emulator.execute("qmp_capabilities", json!({}));
        emulator
    }

    /// The next line of the log that holds `text`. The ring is small, so ask often, or
    /// [skip](Self::skip_log) what has gone by.
    pub fn log(&mut self, text: &str) -> String {
        eventually(&format!("{text:?} in the log"), || {
            self.read_log();
            std::iter::from_fn(|| self.lines.pop_front()).find(|line| line.contains(text))
        })
    }

    /// Catches up with the log, which may have lapped its ring since it was last read.
    pub fn skip_log(&mut self) {
        self.read_log();
        self.lines.clear();
    }

    /// Waits for the chip to reset, in an emulator that is set to pause then.
    pub fn wait_for_reset(&mut self) {
        eventually("a reset", || {
            (self.execute("query-status", json!({}))["status"] == "shutdown").then_some(())
        });
    }

    fn read_log(&mut self) {
        let channel = self.memory(self.rtt + RTT_CHANNEL, 12);
        let field = |index: usize| u32::from_le_bytes(channel.as_chunks().0[index]) as usize;
        let (buffer, size, written) = (field(0), field(1), field(2));
        if size == 0 || written == self.position {
            return;
        }
        let mut ring = self.memory(buffer as u64, size);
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

    fn memory(&mut self, address: u64, len: usize) -> Vec<u8> {
        let file = self.scratch.path("memory");
        self.execute(
            "memsave",
            json!({"val": address, "size": len, "filename": file}),
        );
        fs::read(file).unwrap()
    }

    fn execute(&mut self, command: &str, arguments: Value) -> Value {
        let request = json!({"execute": command, "arguments": arguments}).to_string();
        self.monitor
            .get_mut()
            .write_all(request.as_bytes())
            .unwrap();
        for line in (&mut self.monitor).lines() {
            let mut reply: Value = serde_json::from_str(&line.unwrap()).unwrap();
            assert!(reply.get("error").is_none(), "{reply}");
            if let Some(value) = reply.get_mut("return") {
                return value.take();
            }
        }
        panic!("QEMU has gone")
    }
}
