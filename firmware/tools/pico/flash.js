// The Pico's flash chip, which a file can keep from one run to the next.

import { constants, fstatSync, openSync, readSync, writeSync } from 'node:fs';

export const FLASH_START = 0x10000000;
const CAPACITY = 2 << 20;
const SECTOR = 4096;
const PAGE = 256;

export class Flash {
  bytes = Buffer.alloc(CAPACITY, 0xff);
  /** @type {number | undefined} */
  #file;

  /** @param {string | undefined} path What a file lacks, or a missing file, reads as erased. */
  constructor(path) {
    if (!path) return;
    this.#file = openSync(path, constants.O_RDWR | constants.O_CREAT);
    const { size } = fstatSync(this.#file);
    if (size > CAPACITY) throw new Error(`${path} is larger than the Pico's 2 MiB of flash`);
    readSync(this.#file, this.bytes, 0, size, 0);
    this.#save(size, CAPACITY - size);
  }

  /**
   * As the boot ROM does, it erases only the sectors that the image has a part in.
   * @param {Buffer} image An ELF or a UF2.
   */
  drag(image) {
    const pieces = [...(image.toString('latin1', 0, 3) === 'UF2' ? uf2(image) : elf(image))];
    for (const [offset, { length }] of pieces) {
      this.bytes.fill(0xff, offset - (offset % SECTOR), Math.ceil((offset + length) / SECTOR) * SECTOR);
    }
    for (const [offset, bytes] of pieces) this.bytes.set(bytes, offset);
    this.#save(0, CAPACITY);
  }

  /**
   * @param {number} offset
   * @param {number} length
   */
  erase(offset, length) {
    checkWhole(SECTOR, offset, length);
    this.bytes.fill(0xff, offset, offset + length);
    this.#save(offset, length);
  }

  /**
   * It can only clear bits.
   * @param {number} offset
   * @param {Uint8Array} bytes
   */
  program(offset, bytes) {
    checkWhole(PAGE, offset, bytes.length);
    for (const [at, byte] of bytes.entries()) this.bytes[offset + at] &= byte;
    this.#save(offset, bytes.length);
  }

  /**
   * @param {number} offset
   * @param {number} length
   */
  #save(offset, length) {
    if (this.#file !== undefined) writeSync(this.#file, this.bytes, offset, length, offset);
  }
}

/**
 * @param {number} unit
 * @param {number} offset
 * @param {number} length
 */
function checkWhole(unit, offset, length) {
  if (offset % unit || length % unit || offset + length > CAPACITY) {
    throw new Error(`${length} bytes at ${offset} are not whole units of ${unit} in the flash`);
  }
}

/**
 * @param {Buffer} file
 * @returns {Generator<[number, Buffer]>}
 */
function* uf2(file) {
  for (let block = 0; block < file.length; block += 512) {
    const [address, length] = [12, 16].map((field) => file.readUInt32LE(block + field));
    yield [address - FLASH_START, file.subarray(block + 32, block + 32 + length)];
  }
}

/**
 * @param {Buffer} file
 * @returns {Generator<[number, Buffer]>}
 */
function* elf(file) {
  const [table, size, count] = [file.readUInt32LE(28), file.readUInt16LE(42), file.readUInt16LE(44)];
  for (let header = table; header < table + size * count; header += size) {
    const [type, offset, address, length] = [0, 4, 12, 16].map((field) => file.readUInt32LE(header + field));
    if (type === 1 && length > 0) yield [address - FLASH_START, file.subarray(offset, offset + length)];
  }
}
