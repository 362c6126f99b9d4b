//! Packs the word list, and gives the linker the board's memory map.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(any(feature = "microbit", feature = "netduino"))]
    if let Err(cause) = image::prepare() {
        println!(
            "cargo::error={}",
            cause.to_string().replace(char::is_control, "?")
        );
    }
}

#[cfg(any(feature = "microbit", feature = "netduino"))]
mod image {
    use std::{env, error::Error, fs, path::Path};

    use wordhoard_formats::{
        pack::pack,
        reader::{self, ReadOptions},
        word_list::WordList,
    };

    const BOARD: &str = if cfg!(feature = "microbit") {
        "microbit"
    } else {
        "netduino"
    };

    pub(crate) fn prepare() -> Result<(), Box<dyn Error>> {
        let out = env::var("OUT_DIR")?;
        fs::write(Path::new(&out).join("words.pack"), pack(&word_list()?)?)?;
        fs::copy(
            format!("memory/{BOARD}.x"),
            Path::new(&out).join("memory.x"),
        )?;
        println!("cargo::rerun-if-changed=memory");
        println!("cargo::rustc-link-search={out}");
        for argument in ["--nmagic", "-Tlink.x", "-Tdefmt.x"] {
            println!("cargo::rustc-link-arg={argument}");
        }
        Ok(())
    }

    fn word_list() -> Result<WordList, Box<dyn Error>> {
        println!("cargo::rerun-if-env-changed=WORDHOARD_DICT");
        println!("cargo::rerun-if-env-changed=WORDHOARD_KEEP_NAMES");
        let setting = |name: &str| env::var_os(name).filter(|value| !value.is_empty());
        let Some(given) = setting("WORDHOARD_DICT") else {
            return Ok(WordList::built_in());
        };
        // Build scripts run in their package's folder, one below the workspace root.
        let path = Path::new("..").join(&given);
        let read = reader::read(
            &path,
            &ReadOptions {
                keep_names: setting("WORDHOARD_KEEP_NAMES").is_some(),
                ..ReadOptions::default()
            },
        );
        let (list, remark) = read.map_err(|cause| format!("cannot use {given:?}: {cause}"))?;
        println!("cargo::rerun-if-changed={}", path.display());
        if !remark.is_empty() {
            let remark = remark
                .to_string()
                .replace("--keep-names", "WORDHOARD_KEEP_NAMES=1");
            println!("cargo::warning={given:?}: {remark}");
        }
        Ok(list)
    }
}
