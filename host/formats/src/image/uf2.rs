//! UF2, as the RP2040's boot ROM takes it: blocks of 512 bytes that each carry 256.

use super::flash::Flash;

pub(super) const MAGIC: &[u8] = b"UF2\n";
const SECOND_MAGIC: u32 = 0x9e5d_5157;
const LAST_MAGIC: u32 = 0x0ab1_6f30;
const HAS_FAMILY: u32 = 0x2000;
const RP2040: u32 = 0xe48b_ff56;
const BLOCK_LEN: usize = 512;
const HEADER_LEN: usize = 32;
const PAGE_LEN: usize = 256;

pub(super) fn write(flash: &Flash) -> Vec<u8> {
    let count = flash.bytes.len().div_ceil(PAGE_LEN);
    let pages = flash.pieces(PAGE_LEN).enumerate();
    let blocks = pages.map(|(number, (address, page))| block(number, count, address, page));
    blocks.flatten().collect()
}

/// Takes only what [`write()`] could have written.
pub(super) fn read(file: &[u8]) -> Option<Flash> {
    let mut flash = Flash::default();
    for block in file.as_chunks::<BLOCK_LEN>().0 {
        let address = u32::from_le_bytes(block.as_chunks().0[3]);
        flash.append(address, &block[HEADER_LEN..][..PAGE_LEN])?;
    }
    (write(&flash) == file).then_some(flash)
}

fn block(number: usize, count: usize, address: u32, page: &[u8]) -> Vec<u8> {
    let [len, number, count] = [PAGE_LEN, number, count].map(|field| field as u32);
    let fields = [
        SECOND_MAGIC,
        HAS_FAMILY,
        address,
        len,
        number,
        count,
        RP2040,
    ];
    let mut block = [MAGIC, fields.map(u32::to_le_bytes).as_flattened(), page].concat();
    block.resize(BLOCK_LEN - size_of::<u32>(), 0);
    block.extend(LAST_MAGIC.to_le_bytes());
    block
}
