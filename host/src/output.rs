//! Standard output.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

/// Lends `write` a buffered standard output, and reports a failure to flush it too.
pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}
