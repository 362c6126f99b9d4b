//! Builds the page, and runs the scripts of `tests/page` on it in Chromium and Firefox.

use std::{process::Command, sync::LazyLock};

use crate::harness::{binary, program, root};

/// Building it adds its Rust target, if that is missing.
static PAGE: LazyLock<String> = LazyLock::new(|| {
    let mut images = Command::new(program("images", "images"));
    succeed(images.arg("page")).trim().into()
});

fn succeed(command: &mut Command) -> String {
    let output = command.current_dir(root()).output().unwrap();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{stdout}{stderr}");
    stdout.into()
}

fn run_script(name: &str) {
    let mut node = Command::new("node");
    node.env("PAGE", &*PAGE).env("WORDHOARD", binary());
    succeed(node.args(["--test", &format!("tests/page/{name}.js")]));
}

#[test]
#[ignore = "needs Chromium: tests/run"]
fn it_plays() {
    run_script("play");
}

#[test]
#[ignore = "needs Chromium: tests/run"]
fn it_practises_spelling() {
    run_script("practice");
}

#[test]
#[ignore = "needs Chromium: tests/run"]
fn it_has_native_controls() {
    run_script("controls");
}

#[test]
#[ignore = "needs Chromium: tests/run"]
fn it_speaks_other_languages() {
    run_script("messages");
}

#[test]
#[ignore = "needs Chromium: tests/run"]
fn it_keeps_a_history() {
    run_script("history");
}

#[test]
#[ignore = "needs Chromium: tests/run"]
fn it_loses_nothing_that_is_stored() {
    run_script("storage");
}

#[test]
#[ignore = "needs Chromium: tests/run"]
fn it_is_an_app() {
    run_script("app");
}

#[test]
#[ignore = "needs Firefox: tests/run"]
fn it_is_an_app_in_firefox() {
    run_script("firefox");
}

#[test]
#[ignore = "needs Chromium: tests/run"]
fn it_takes_a_lesson_to_a_pupil_and_back() {
    run_script("lessons");
}

#[test]
#[ignore = "needs Chromium: tests/run"]
fn it_holds_a_party() {
    run_script("party");
}

#[test]
#[ignore = "needs Chromium: tests/run"]
fn it_fits_and_is_accessible() {
    run_script("looks");
}
