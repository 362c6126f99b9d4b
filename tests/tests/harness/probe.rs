//! Looks into a running emulator, as a debug probe would. Each probe catches a reset.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    os::unix::net::UnixStream,
};

use serde_json::{Value, json};

use super::link::PATIENCE;

pub(super) trait Probe {
    fn memory(&mut self, address: u32, len: usize) -> Vec<u8>;

    fn has_reset(&mut self) -> bool;

    fn set_port_open(&mut self, _is_open: bool) {
        panic!("a UART is always open");
    }
}

/// For the emulators that `firmware/tools` scripts. A request is a line, and its answer bytes.
///
/// | Request | Answer |
/// | --- | --- |
/// | `read ADDRESS LENGTH` | The memory there |
/// | `reset` | 1 if the chip has asked for a reset, or else 0 |
/// | `open 0`, `open 1` | 1, having closed or opened the Pico's port |
pub(super) struct Scripted(UnixStream);

impl Scripted {
    pub(super) fn new(socket: UnixStream) -> Self {
        socket.set_nonblocking(false).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(socket)
    }

    fn ask(&mut self, request: &str, len: usize) -> Vec<u8> {
        let mut answer = vec![0; len];
        writeln!(self.0, "{request}").unwrap();
        self.0.read_exact(&mut answer).unwrap();
        answer
    }
}

impl Probe for Scripted {
    fn memory(&mut self, address: u32, len: usize) -> Vec<u8> {
        self.ask(&format!("read {address} {len}"), len)
    }

    fn has_reset(&mut self) -> bool {
        self.ask("reset", 1) == [1]
    }

    fn set_port_open(&mut self, is_open: bool) {
        self.ask(&format!("open {}", u8::from(is_open)), 1);
    }
}

/// For QEMU, through its machine protocol.
pub(super) struct Qmp {
    monitor: BufReader<UnixStream>,
    /// The file through which memory comes.
    dump: String,
}

impl Qmp {
    pub(super) fn new(socket: UnixStream, dump: String) -> Self {
        let monitor = BufReader::new(Scripted::new(socket).0);
        let mut probe = Self { monitor, dump };
        probe.execute("qmp_capabilities", json!({}));
        probe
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

impl Probe for Qmp {
    fn memory(&mut self, address: u32, len: usize) -> Vec<u8> {
        let arguments = json!({"val": address, "size": len, "filename": self.dump});
        self.execute("memsave", arguments);
        fs::read(&self.dump).unwrap()
    }

    fn has_reset(&mut self) -> bool {
        self.execute("query-status", json!({}))["status"] == "shutdown"
    }
}
