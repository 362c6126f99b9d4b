//! The browser, as the teacher's pages use it.

use serde_json::json;
use wordhoard_school::lessons::{Device, Task};

use crate::{
    browser::{ask, ask_text, breathe},
    storage::Storage,
    texts,
};

/// The name of the text that holds them all.
const LESSONS: &str = "lessons";

pub(crate) struct Browser(pub(crate) Storage);

impl Device for Browser {
    fn stored(&self) -> String {
        texts::get(LESSONS)
    }

    fn store(&self, text: &str) -> bool {
        texts::put(LESSONS, &text)
    }

    fn history(&self) -> Vec<u8> {
        self.0.lines().to_vec()
    }

    fn address(&self) -> Option<String> {
        Some(ask_text("address", b"")).filter(|address| !address.is_empty())
    }

    fn seed(&self) -> u32 {
        ask_text("seed", b"").parse().unwrap_or_default()
    }

    fn show_progress(&self, text: &str) {
        ask("progress", text.as_bytes());
        breathe();
    }
}

pub(crate) fn perform(task: Task) {
    let (service, text) = match task {
        Task::Copy(text) => ("copy", text),
        Task::SaveCsv(file) => ("saveCsv", json!(file).to_string()),
        Task::Give(file) => ("give", json!(file).to_string()),
        Task::SavePage(file) => ("savePage", json!(file).to_string()),
        Task::Print(html) => ("print", html),
        Task::ChooseFiles => ("chooseFiles", String::new()),
    };
    ask(service, text.as_bytes());
}
