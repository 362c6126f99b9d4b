//! Packs the word list, and gives the linker the board's memory map.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "board")]
    if let Err(cause) = board::prepare() {
        println!(
            "cargo::error={}",
            cause.to_string().replace(char::is_control, "?")
        );
    }
}

#[cfg(feature = "board")]
mod board {
    use std::{
        env,
        error::Error,
        ffi::OsString,
        fs,
        path::{Path, PathBuf},
    };

    use wordhoard_formats::{
        alphabet::{Lettering, from_letters},
        image::label,
        pack::{pack, pack_coarse},
        reader::{self, ReadOptions},
        word_list::WordList,
    };

    pub(crate) fn prepare() -> Result<(), Box<dyn Error>> {
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let list = word_list()?;
        if !list.alphabet().is_english() && !cfg!(feature = "alphabets") {
            return Err("this board plays only English, from a to z".into());
        }
        fs::write(out.join("words.label"), label(cfg!(feature = "alphabets")))?;
        let mut packs = pack(&list)?;
        if cfg!(feature = "play") {
            packs.extend(pack_coarse(&list));
        }
        fs::write(out.join("words.pack"), packs)?;
        fs::copy(memory_map()?, out.join("memory.x"))?;
        fs::copy("words.x", out.join("words.x"))?;
        println!("cargo::rerun-if-changed=memory");
        println!("cargo::rerun-if-changed=words.x");
        println!("cargo::rustc-link-search={}", out.display());
        for argument in ["--nmagic", "--icf=all", "-O2", "-Tlink.x", "-Tdefmt.x"] {
            println!("cargo::rustc-link-arg={argument}");
        }
        println!("cargo::rustc-link-arg-bins=-Twords.x");
        Ok(())
    }

    /// The file in `memory` that is named after an enabled feature.
    fn memory_map() -> Result<PathBuf, Box<dyn Error>> {
        let features = env::var("CARGO_CFG_FEATURE")?;
        let maps = features
            .split(',')
            .map(|feature| PathBuf::from(format!("memory/{feature}.x")));
        match &Vec::from_iter(maps.filter(|map| map.exists()))[..] {
            [map] => Ok(map.clone()),
            _ => Err("enable one board's feature, with its map in firmware/memory".into()),
        }
    }

    fn word_list() -> Result<WordList, Box<dyn Error>> {
        let Some(given) = setting("WORDHOARD_DICT") else {
            return Ok(WordList::built_in());
        };
        let options = ReadOptions {
            letters: match setting("WORDHOARD_ALPHABET") {
                None => Lettering::Usual,
                Some(auto) if auto == "auto" => Lettering::Auto,
                Some(letters) => from_letters(&letters.to_string_lossy())?.into(),
            },
            keep_names: setting("WORDHOARD_KEEP_NAMES").is_some(),
            column: setting("WORDHOARD_COLUMN").map(|name| name.to_string_lossy().into()),
            ..ReadOptions::default()
        };
        // Build scripts run in their package's folder, one below the workspace root.
        let path = Path::new("..").join(&given);
        let (list, remark) = reader::read(&path, &options)
            .map_err(|cause| format!("cannot use {given:?}: {}", with_variables(cause)))?;
        println!("cargo::rerun-if-changed={}", path.display());
        if !remark.is_empty() {
            println!("cargo::warning={given:?}: {}", with_variables(remark));
        }
        Ok(list)
    }

    /// The reader advises flags, which a build does not take.
    fn with_variables(advice: impl ToString) -> String {
        (advice.to_string())
            .replace("--keep-names", "WORDHOARD_KEEP_NAMES=1")
            .replace("--column ", "WORDHOARD_COLUMN=")
            .replace("--alphabet ", "WORDHOARD_ALPHABET=")
    }

    fn setting(name: &str) -> Option<OsString> {
        println!("cargo::rerun-if-env-changed={name}");
        env::var_os(name).filter(|value| !value.is_empty())
    }
}
