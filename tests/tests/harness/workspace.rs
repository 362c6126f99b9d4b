//! Where things are.

use std::{
    env,
    path::{Path, PathBuf},
};

use escargot::CargoBuild;

/// The workspace's folder.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A package's program, built as these tests or benchmarks were: for debug or for release.
/// `WORDHOARD_PROGRAMS` may name a folder where it is built already.
pub(crate) fn program(package: &str, name: &str) -> PathBuf {
    if let Some(folder) = env::var_os("WORDHOARD_PROGRAMS") {
        return root().join(folder).join(name);
    }
    let build = CargoBuild::new().manifest_path(root().join("Cargo.toml"));
    let built = build.package(package).bin(name).current_release().run();
    built.unwrap().path().into()
}
