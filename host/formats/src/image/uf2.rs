//! UF2, as a Pico's boot ROM takes it: blocks of 512 bytes that each carry 256.

use super::flash::Flash;

pub(super) const MAGIC: &[u8] = b"UF2\n";
const SECOND_MAGIC: u32 = 0x9e5d_5157;
const LAST_MAGIC: u32 = 0x0ab1_6f30;
const HAS_FAMILY: u32 = 0x2000;
const RP2040: u32 = 0xe48b_ff56;
const RP2350_ARM: u32 = 0xe48b_ff59;
/// An RP2350's firmware has this word in its first 4 KiB.
const START_BLOCK: [u8; 4] = 0xffff_ded3_u32.to_le_bytes();
const BLOCK_LEN: usize = 512;
const HEADER_LEN: usize = 32;
const PAGE_LEN: usize = 256;

pub(super) fn write(flash: &Flash) -> Vec<u8> {
    let count = flash.bytes.len().div_ceil(PAGE_LEN);
    let mut words = flash.bytes.as_chunks().0.iter().take(1024);
    let is_rp2350 = words.any(|&word| word == START_BLOCK);
    let family = if is_rp2350 { RP2350_ARM } else { RP2040 };
    let pages = flash.pieces(PAGE_LEN).enumerate();
    let blocks = pages.map(|(number, (address, page))| block(family, number, count, address, page));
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

fn block(family: u32, number: usize, count: usize, address: u32, page: &[u8]) -> Vec<u8> {
    let [len, number, count] = [PAGE_LEN, number, count].map(|field| field as u32);
    let fields = [
        SECOND_MAGIC,
        HAS_FAMILY,
        address,
        len,
        number,
        count,
        family,
    ];
    let mut block = [MAGIC, fields.map(u32::to_le_bytes).as_flattened(), page].concat();
    block.resize(BLOCK_LEN - size_of::<u32>(), 0);
    block.extend(LAST_MAGIC.to_le_bytes());
    block
}
