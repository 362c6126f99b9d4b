//! The history's file, which is only ever added to.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write},
    path::PathBuf,
};

use super::line::Entry;

pub(crate) fn path() -> io::Result<PathBuf> {
    let folder = dirs::data_dir().ok_or_else(|| io::Error::other("there is no home folder"))?;
    Ok(folder.join("wordhoard").join("history.jsonl"))
}

/// Visits each entry, oldest first. Returns the number of lines that were not understood.
pub(crate) fn read(mut visit: impl FnMut(Entry<'_>)) -> io::Result<usize> {
    let mut file = match File::open(path()?) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(0);
        }
        opened => BufReader::with_capacity(64 << 10, opened?),
    };
    let (mut line, mut strays) = (Vec::new(), 0);
    while file.read_until(b'\n', &mut line)? > 0 {
        // An editor may have left a byte order mark.
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        match Entry::parse(text) {
            Some(entry) => visit(entry),
            None => strays += usize::from(!text.trim_ascii().is_empty()),
        }
        line.clear();
    }
    Ok(strays)
}

/// Opens it for adding to, and makes it if need be.
pub(super) fn open() -> io::Result<File> {
    let path = path()?;
    path.parent().map(fs::create_dir_all).transpose()?;
    File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)
}

pub(super) fn append(entry: &Entry<'_>) -> io::Result<()> {
    let mut file = open()?;
    // Some file systems have no locks. There, one write to the end is still nearly always whole.
    let _ = file.lock();
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(0))? > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A line that a crash tore must not swallow this one.
    let mend: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    file.write_all(&[mend, &entry.to_json()?, b"\n"].concat())
}
