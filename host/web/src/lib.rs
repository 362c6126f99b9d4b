//! The game as WebAssembly. The script gives it input, and paints the pages that it describes.

#![cfg(target_family = "wasm")]

mod browser;
mod glossary;
mod kit;
mod patience;
mod school;
mod storage;
mod tab;
mod texts;

use std::cell::RefCell;

use crate::tab::Tab;

thread_local! {
    static TAB: RefCell<Tab> = RefCell::new(Tab::new());
}

/// Takes the input that the script has waiting.
#[unsafe(no_mangle)]
pub extern "C" fn wake() {
    if let Ok(input) = serde_json::from_slice(&browser::ask("input", b"")) {
        TAB.with_borrow_mut(|tab| tab.take(input));
    }
}
