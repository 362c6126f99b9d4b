//! The history's file, in the platform's data folder. It is only ever added to.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use chrono::{Datelike, Local};
use wordhoard_core::play::Date;
use wordhoard_history::Store;

/// A writer holds the lock for one line. One that holds it for ten of these has been stopped.
const LOCK_WAIT: Duration = Duration::from_millis(10);

pub(crate) struct HistoryFile;

impl HistoryFile {
    pub(crate) fn path(&self) -> io::Result<PathBuf> {
        let folder = dirs::data_dir().ok_or_else(|| io::Error::other("there is no home folder"))?;
        Ok(folder.join("wordhoard").join("history.jsonl"))
    }
}

impl Store for HistoryFile {
    fn open(&mut self) -> io::Result<Option<impl Read + Seek>> {
        let path = self.path()?;
        exists(&path)?.then(|| File::open(path)).transpose()
    }

    fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        let path = self.path()?;
        if !exists(&path)? {
            path.parent().map(fs::create_dir_all).transpose()?;
        }
        let mut file = (File::options().read(true).append(true).create(true)).open(path)?;
        if lines.is_empty() {
            return Ok(());
        }
        // Without the lock, one write to the end is still nearly always whole.
        let is_held = |_: &u32| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        (0..10)
            .take_while(is_held)
            .for_each(|_| thread::sleep(LOCK_WAIT));
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(0))? > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        let mend: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
        file.write_all(&[mend, lines].concat())
    }
}

/// The local date.
pub(crate) fn today() -> Option<Date> {
    let now = Local::now();
    Date::new(now.year().try_into().ok()?, now.month(), now.day()).ok()
}

/// It refuses a pipe or a device, which might never end.
fn exists(path: &Path) -> io::Result<bool> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(true),
        Ok(_) => Err(io::Error::other("it is not a file")),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(false)
        }
        Err(error) => Err(error),
    }
}
