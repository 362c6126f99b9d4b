//! Each player's saved matches, in a file of its own beside the history.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, Read, Write},
    path::PathBuf,
};

use tempfile::NamedTempFile;
use wordhoard_core::play::{Name, Shelf};

use crate::history::HistoryFile;

/// In bytes. No match is so long.
const LONGEST: u64 = 1 << 20;

#[derive(Default)]
pub(crate) struct MatchFiles {
    /// As it was last read.
    text: String,
}

impl Shelf for MatchFiles {
    fn put(&mut self, player: Option<&Name>, text: &dyn Display) {
        // The history is in the same folder, and says so if that cannot be written.
        let _ = replace(player, &text.to_string());
    }

    fn get(&mut self, player: Option<&Name>) -> &str {
        // A pipe or a device might never end.
        let path = path_of(player).ok().filter(|path| path.is_file());
        let mut bytes = Vec::new();
        if let Some(Ok(file)) = path.map(File::open) {
            let _ = file.take(LONGEST).read_to_end(&mut bytes);
        }
        self.text = String::from_utf8_lossy(&bytes).into();
        &self.text
    }
}

fn replace(player: Option<&Name>, text: &str) -> io::Result<()> {
    let path = path_of(player)?;
    if text.is_empty() {
        return fs::remove_file(path);
    }
    let mut file = NamedTempFile::new_in(path.with_file_name(""))?;
    file.write_all(text.as_bytes())?;
    file.persist(path)?;
    Ok(())
}

/// The name is in hexadecimal, so that it is never a path.
fn path_of(player: Option<&Name>) -> io::Result<PathBuf> {
    let name = player.map_or("", Name::as_str).bytes();
    let digits = String::from_iter(name.map(|byte| format!("{byte:02x}")));
    Ok((HistoryFile.path()?).with_file_name(format!("match{digits}.txt")))
}
