//! Cuts a stream into batches of whole lines, in constant memory and without waiting for more.

use std::io::{self, BufRead, Read};

use wordhoard_formats::text::Encoding;

use crate::input::{Stream, in_lines};

/// The rest of a longer line may be dropped.
pub(super) const LONGEST_LINE: usize = 4 << 10;

#[derive(Default)]
pub(super) struct Batch {
    pub(super) number: u64,
    lines_before: u64,
    /// Lines that each end in LF.
    text: Vec<u8>,
}

impl Batch {
    /// Each line with its number, from 1.
    pub(super) fn lines(&self) -> impl Iterator<Item = (u64, &[u8])> {
        let lines = self.text.split_inclusive(|&byte| byte == b'\n');
        (self.lines_before + 1..).zip(lines.map(|line| &line[..line.len() - 1]))
    }
}

pub(super) struct Batches {
    /// `None` once it has ended or failed.
    source: Option<Stream>,
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
    after_return: bool,
    batches: u64,
    lines: u64,
}

impl Batches {
    /// Reads `batch_bytes` at a time.
    pub(super) fn new(
        source: Box<dyn Read + Send>,
        batch_bytes: usize,
        encoding: Option<Encoding>,
    ) -> io::Result<Self> {
        Ok(Self {
            source: Some(in_lines(
                Stream::with_capacity(batch_bytes, source),
                encoding,
            )?),
            partial: Vec::new(),
            after_return: false,
            batches: 0,
            lines: 0,
        })
    }

    /// Fills `batch` with the whole lines that have arrived; false at the end.
    pub(super) fn next(&mut self, batch: &mut Batch) -> io::Result<bool> {
        let text = &mut batch.text;
        text.clear();
        while text.is_empty() {
            text.append(&mut self.partial);
            if !self.read(text)? {
                if text.is_empty() {
                    return Ok(false);
                }
                text.push(b'\n');
            }
            let whole = text
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(0, |end| end + 1);
            self.partial
                .extend(text.drain(whole..).take(LONGEST_LINE + 1));
        }
        (batch.number, batch.lines_before) = (self.batches, self.lines);
        self.batches += 1;
        self.lines += text.iter().filter(|&&byte| byte == b'\n').count() as u64;
        Ok(true)
    }

    /// Appends what one read gives, with every kind of line end as LF; false at the end.
    fn read(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        let Some(mut source) = self.source.take() else {
            return Ok(false);
        };
        let bytes = source.fill_buf()?;
        let len = bytes.len();
        if self.after_return || bytes.contains(&b'\r') {
            for &byte in bytes {
                if !(std::mem::replace(&mut self.after_return, byte == b'\r') && byte == b'\n') {
                    text.push(if byte == b'\r' { b'\n' } else { byte });
                }
            }
        } else {
            text.extend_from_slice(bytes);
        }
        source.consume(len);
        self.source = (len > 0).then_some(source);
        Ok(len > 0)
    }
}
