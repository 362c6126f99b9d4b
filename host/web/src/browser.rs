//! All that the game can ask of the browser. `script/game.js` is the other half.

mod script {
    #[link(wasm_import_module = "script")]
    unsafe extern "C" {
        /// Runs a service, and returns the length of its answer.
        pub(super) fn ask(name: *const u8, name_len: usize, text: *const u8, len: usize) -> usize;
        /// Copies that answer.
        pub(super) fn answer(room: *mut u8);
        /// Lets the browser run, and returns how many inputs then wait; or -1, if it cannot.
        pub(crate) safe fn breathe() -> i32;
        pub(crate) safe fn milliseconds() -> f64;
    }
}

pub(crate) use script::{breathe, milliseconds};

/// Gives `text` to one of the services in `script/main.js`, and returns its answer.
pub(crate) fn ask(service: &str, text: &[u8]) -> Vec<u8> {
    // SAFETY: the script reads only these slices, and writes as many bytes as it said it would.
    unsafe {
        let len = script::ask(service.as_ptr(), service.len(), text.as_ptr(), text.len());
        let mut answer = vec![0; len];
        script::answer(answer.as_mut_ptr());
        answer
    }
}

/// As [`ask`], for an answer in words.
pub(crate) fn ask_text(service: &str, text: &[u8]) -> String {
    String::from_utf8_lossy(&ask(service, text)).into()
}
