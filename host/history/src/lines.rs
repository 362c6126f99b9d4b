//! Cuts stored bytes into lines.

use std::io::{self, BufRead, BufReader, Read};

/// A longer line is passed over without being held in memory.
const LONGEST_LINE: u64 = 64 << 10;

/// How far a reading came.
#[derive(Debug, Default)]
pub struct Reading {
    /// The bytes that need not be read again. A last line may still be on its way.
    pub settled: u64,
    /// The lines that were not understood.
    pub strays: usize,
}

/// Gives `visit` each line and the place where it starts. That says whether it understood.
pub(crate) fn for_each_line(
    stored: impl Read,
    visit: &mut dyn FnMut(&[u8], u64) -> bool,
) -> io::Result<Reading> {
    let mut stored = BufReader::new(stored);
    let (mut line, mut reading) = (Vec::new(), Reading::default());
    loop {
        line.clear();
        let mut len = (&mut stored)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)? as u64;
        let is_too_long = len == LONGEST_LINE && !line.ends_with(b"\n");
        if len == 0 {
            return Ok(reading);
        } else if is_too_long {
            len += stored.skip_until(b'\n')? as u64;
        }
        // An editor may have left a byte order mark.
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        let is_understood = !is_too_long && visit(text, reading.settled);
        if is_understood || is_too_long || line.ends_with(b"\n") {
            reading.settled += len;
        }
        reading.strays += usize::from(!is_understood && !text.trim_ascii().is_empty());
    }
}
