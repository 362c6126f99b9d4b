//! The file of a proof's finished classes. docs/proofs.md describes it.

use std::{
    collections::BTreeMap,
    fmt,
    fs::File,
    io::{BufRead, BufReader, Read, Seek, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::part::Part;

const MAGIC: &str = "wordhoard ledger 1 ";

/// A board that is worth enough. It displays as `best` prints one.
#[derive(Serialize, Deserialize)]
pub(super) struct Found {
    pub(super) board: String,
    pub(super) words: u32,
    pub(super) points: u32,
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.board, self.words, self.points)
    }
}

/// The boards of each finished class, by its number.
pub(super) type Finished = BTreeMap<usize, Vec<Found>>;

pub(super) struct Ledger(File);

impl Ledger {
    /// Makes the file, or takes it up. `proof` tells proofs apart.
    pub(super) fn open(path: &Path, proof: u32, part: Part) -> Result<(Self, Finished)> {
        let open = || {
            let mut file = (File::options().read(true).append(true).create(true)).open(path)?;
            file.try_lock().context("another run is using it")?;
            if file.metadata()?.len() == 0 {
                file.write_all(format!("{MAGIC}{proof:08x} {part}\n").as_bytes())?;
            }
            file.rewind()?;
            let (its_part, finished, len) = parse(&file, proof)?;
            ensure!(its_part == part, "it is of part {its_part}, not {part}");
            // Windows cannot cut a file that is open only for appending.
            File::options().write(true).open(path)?.set_len(len)?;
            Ok((Self(file), finished))
        };
        open().with_context(|| unusable(path))
    }

    pub(super) fn read(path: &Path, proof: u32) -> Result<(Part, Finished)> {
        let read = || parse(&File::open(path)?, proof);
        let (part, finished, _) = read().with_context(|| unusable(path))?;
        Ok((part, finished))
    }

    pub(super) fn append(&mut self, class: usize, boards: &[Found]) -> Result<()> {
        let entry = serde_json::to_string(&(class, boards))?;
        let line = format!("{:08x} {entry}\n", crc32fast::hash(entry.as_bytes()));
        (self.0.write_all(line.as_bytes())).context("cannot write the ledger")
    }
}

fn unusable(path: &Path) -> String {
    format!("cannot use the ledger {}", path.display())
}

/// Its part, its classes, and the length of its whole lines. A line that is cut short or damaged
/// is a class that must be done again.
fn parse(file: &File, proof: u32) -> Result<(Part, Finished, u64)> {
    let (mut reader, mut line) = (BufReader::new(file), Vec::new());
    let mut len = reader.by_ref().take(100).read_until(b'\n', &mut line)?;
    let header = str::from_utf8(&line).ok();
    let header = header.and_then(|line| line.strip_prefix(MAGIC)?.strip_suffix('\n'));
    let header = header.and_then(|header| header.trim_end().split_once(' '));
    let (its_proof, part) = header.context("it is some other kind of file")?;
    ensure!(
        its_proof == format!("{proof:08x}"),
        "it is of another list, or other options"
    );
    let part = part
        .parse()
        .map_err(|_| anyhow!("its first line is damaged"))?;

    let mut finished = Finished::new();
    loop {
        line.clear();
        reader.read_until(b'\n', &mut line)?;
        if !line.ends_with(b"\n") {
            return Ok((part, finished, len as u64));
        }
        len += line.len();
        finished.extend(entry_in(&line));
    }
}

fn entry_in(line: &[u8]) -> Option<(usize, Vec<Found>)> {
    let (check, entry) = str::from_utf8(line).ok()?.trim_end().split_once(' ')?;
    let is_whole = u32::from_str_radix(check, 16) == Ok(crc32fast::hash(entry.as_bytes()));
    serde_json::from_str(entry).ok().filter(|_| is_whole)
}
