//! Runs `wordhoard serve` on loopback, and plays at it as the script does.

use std::{
    io::{BufRead, BufReader, Lines},
    net::TcpStream,
    process::{Child, ChildStderr, ChildStdout, Stdio},
    time::Duration,
};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::command::{run, wordhoard};

const PATIENCE: Duration = Duration::from_secs(60);

/// The server, which is killed on drop.
pub(crate) struct Evening {
    pub(crate) server: Child,
    /// As `127.0.0.1:PORT`.
    pub(crate) place: String,
    pub(crate) screen_key: String,
    pub(crate) join_key: String,
    rounds: Lines<BufReader<ChildStdout>>,
    _remarks: Lines<BufReader<ChildStderr>>,
}

impl Evening {
    /// With these options beside `--listen` and `--json`.
    pub(crate) fn new(options: &[&str]) -> Self {
        let mut command = wordhoard(&["serve", "--listen", "127.0.0.1:0", "--json"]);
        command.args(options).stdin(Stdio::null());
        let mut server = (command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn())
        .unwrap();
        let mut remarks = BufReader::new(server.stderr.take().unwrap()).lines();
        let [(place, screen_key), (_, join_key)] =
            ["Screen: http://", "Join: http://"].map(|label| {
                let line =
                    remarks.find_map(|line| Some(line.unwrap().strip_prefix(label)?.to_owned()));
                let (place, key) = line.as_ref().unwrap().split_once('/').unwrap();
                (place.to_owned(), key.to_owned())
            });
        Self {
            rounds: BufReader::new(server.stdout.take().unwrap()).lines(),
            server,
            place,
            screen_key,
            join_key,
            _remarks: remarks,
        }
    }

    pub(crate) fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.place).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    pub(crate) fn screen(&self) -> Browser {
        self.open(&self.screen_key, 0)
    }

    /// The same number is the same phone, and the same tab of it.
    pub(crate) fn phone(&self, number: u8) -> Browser {
        self.open(&self.join_key, number)
    }

    pub(crate) fn join(&self, number: u8, name: &str) -> Browser {
        let mut phone = self.phone(number);
        phone.ask(json!({ "fill": name }));
        phone.press("Join");
        phone
    }

    /// The JSON of the next round to be judged.
    pub(crate) fn result(&mut self) -> Value {
        serde_json::from_str(&self.rounds.next().unwrap().unwrap()).unwrap()
    }

    fn open(&self, key: &str, number: u8) -> Browser {
        let address = format!("ws://{}/{key}", self.place);
        let mut browser = Browser {
            socket: tungstenite::client(address, self.connect()).unwrap().0,
            view: Value::Null,
            count: 0,
        };
        let token = [number; 16];
        browser.send(&json!({ "token": token, "tab": 1, "locales": [], "canType": true }));
        browser.hear().unwrap();
        browser.count = browser.view["taken"].as_u64().unwrap();
        browser
    }
}

impl Drop for Evening {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

/// A phone, or the screen.
pub(crate) struct Browser {
    pub(crate) socket: WebSocket<TcpStream>,
    /// The last update, with its frame whole.
    pub(crate) view: Value,
    /// The number of the last input.
    pub(crate) count: u64,
}

impl Browser {
    pub(crate) fn send(&mut self, message: &Value) {
        self.socket
            .send(Message::text(message.to_string()))
            .unwrap();
    }

    /// Sends an input, and does not wait.
    pub(crate) fn tell(&mut self, input: Value) {
        self.count += 1;
        self.send(&json!({ "number": self.count, "round": self.view["round"], "input": input }));
    }

    /// Sends an input, and waits for the page that follows from it.
    pub(crate) fn ask(&mut self, input: Value) {
        self.tell(input);
        let count = self.count;
        self.until(|browser| browser.view["taken"] == count);
    }

    pub(crate) fn press(&mut self, button: &str) {
        self.ask(json!({ "button": button }));
    }

    pub(crate) fn enter(&mut self, word: &str) {
        self.ask(json!({ "paste": format!("{word} ") }));
    }

    /// Takes the next update. `None` once the server has closed the link.
    pub(crate) fn hear(&mut self) -> Option<()> {
        let text = loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                break text;
            }
        };
        let mut update: Value = serde_json::from_str(&text).unwrap();
        for node in update["frame"]["nodes"].as_array_mut().unwrap() {
            if let Some(place) = node.as_u64() {
                *node = self.view["frame"]["nodes"][place as usize].take();
            }
        }
        self.view = update;
        Some(())
    }

    #[track_caller]
    pub(crate) fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let started = std::time::Instant::now();
        while !is_so(self) {
            assert!(
                self.hear().is_some() && started.elapsed() < PATIENCE,
                "{}",
                self.view
            );
        }
    }

    #[track_caller]
    pub(crate) fn until_stage(&mut self, stage: &str) {
        self.until(|browser| browser.view["stage"] == stage);
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.view["frame"].to_string().contains(text)
    }

    /// As the screen: ends the round, and says yes.
    pub(crate) fn end_round(&mut self) {
        self.until_stage("Playing");
        self.press("End");
        self.press("End");
    }
}

/// What `judge --json` says of each player's name and words.
pub(crate) fn judged(options: &[&str], sheets: &[(String, Vec<String>)]) -> Value {
    let sheets = Vec::from_iter(
        sheets
            .iter()
            .map(|(name, words)| format!("{name}={}", words.join(","))),
    );
    let arguments = ["judge", "--json"].iter().chain(options).copied();
    let arguments = Vec::from_iter(arguments.chain(sheets.iter().map(String::as_str)));
    serde_json::from_str(&run(&arguments, "").ok()).unwrap()
}
