//! Intel HEX, and the micro:bit's Universal Hex (version 0.4.0), which has a section for each board.

use super::flash::Flash;

const DATA: u8 = 0x00;
const END_OF_FILE: u8 = 0x01;
/// The top half of the addresses that follow. Some DAPLinks ignore the older type 02.
const UPPER_ADDRESS: u8 = 0x04;
const SECTION_START: u8 = 0x0a;
const SECTION_END: u8 = 0x0b;
const PADDING: u8 = 0x0c;
/// Data that a v1 skips, even if it knows nothing of sections.
const V2_DATA: u8 = 0x0d;

const V1_ID: [u8; 4] = [0x99, 0x00, 0xc0, 0xde];
const V2_ID: [u8; 4] = [0x99, 0x03, 0xc0, 0xde];
/// The most bytes in a record that DAPLink takes.
const RECORD_LEN: usize = 32;
/// The characters of a record with no data, and its line's end.
const EMPTY_RECORD_CHARS: usize = 12;
/// Sections are padded to whole sectors of the drive.
const SECTOR_CHARS: usize = 512;

/// The plain form.
pub(super) fn write(flash: &Flash) -> Vec<u8> {
    let mut out = Writer::default();
    out.upper_address(flash.start);
    out.data(flash, DATA);
    out.finish()
}

pub(super) fn write_universal([v1, v2]: &[Flash; 2]) -> Vec<u8> {
    let mut out = Writer::default();
    for (flash, id, kind) in [(v1, V1_ID, DATA), (v2, V2_ID, V2_DATA)] {
        out.upper_address(flash.start);
        out.record(SECTION_START, 0, &id);
        out.data(flash, kind);
        out.end_section();
    }
    out.finish()
}

/// What a file of either form holds: the plain or v1 data, and the v2's.
pub(super) fn read(file: &[u8]) -> Option<[Flash; 2]> {
    let (mut flashes, mut upper) = (<[Flash; 2]>::default(), [0; 2]);
    for line in str::from_utf8(file).ok()?.split_ascii_whitespace() {
        let record = hex::decode(line.strip_prefix(':')?).ok()?;
        let [len, high, low, kind, ref data @ .., _] = record[..] else {
            return None;
        };
        if usize::from(len) != data.len() || checksum(&record) != 0 {
            return None;
        }
        let address = u32::from_be_bytes([upper[0], upper[1], high, low]);
        match kind {
            DATA => flashes[0].append(address, data)?,
            V2_DATA => flashes[1].append(address, data)?,
            UPPER_ADDRESS => upper = data.try_into().ok()?,
            SECTION_START | SECTION_END | PADDING => {}
            END_OF_FILE => return Some(flashes),
            _ => return None,
        }
    }
    None
}

/// What makes the sum of `bytes` zero.
fn checksum(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, &byte| sum.wrapping_sub(byte))
}

#[derive(Default)]
struct Writer(String);

impl Writer {
    fn record(&mut self, kind: u8, address: u16, data: &[u8]) {
        let [high, low] = address.to_be_bytes();
        let mut record = [&[data.len() as u8, high, low, kind], data].concat();
        record.push(checksum(&record));
        self.0.extend([":", &hex::encode_upper(record), "\n"]);
    }

    fn upper_address(&mut self, address: u32) {
        self.record(UPPER_ADDRESS, 0, &address.to_be_bytes()[..2]);
    }

    fn data(&mut self, flash: &Flash, kind: u8) {
        for (address, piece) in flash.pieces(RECORD_LEN) {
            if address != flash.start && usize::from(address as u16) < RECORD_LEN {
                self.upper_address(address);
            }
            self.record(kind, address as u16, piece);
        }
    }

    fn end_section(&mut self) {
        loop {
            let used = self.0.len() + EMPTY_RECORD_CHARS;
            let missing = (used.next_multiple_of(SECTOR_CHARS) - used) / 2;
            if missing <= RECORD_LEN {
                return self.record(SECTION_END, 0, &[0xff; RECORD_LEN][..missing]);
            }
            let len = RECORD_LEN.min(missing - EMPTY_RECORD_CHARS / 2);
            self.record(PADDING, 0, &[0xff; RECORD_LEN][..len]);
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.record(END_OF_FILE, 0, &[]);
        self.0.into_bytes()
    }
}
