// The boot ROM's functions that write the flash. Each is a breakpoint, and then a return.

const BREAK_AND_RETURN = 0x4770be00;
/** Where the ROM keeps the address of the function that finds the others. */
const FINDER = 0x18;
const FIRST_FUNCTION = 0x100;
const RAM_START = 0x20000000;
/** The register by which the second stage says how flash is to be read. */
const SPI_CTRLR0 = 0xf4;
const SSI = 0x18000000;

export class Rom {
  /** While this is false, the chip can neither read flash nor run code from it. */
  isFlashMapped = true;
  #chip;
  /** @type {Record<string, (...registers: number[]) => number | void>} By their codes. */
  #functions;

  /**
   * @param {import('rp2040js').RP2040} chip
   * @param {import('./flash.js').Flash} flash
   */
  constructor(chip, flash) {
    this.#chip = chip;
    const unmapped = () => {
      if (this.isFlashMapped) throw new Error('the flash was written while it was mapped');
      return flash;
    };
    this.#functions = {
      find: (_, code) => this.#addressOf(String.fromCharCode(code & 0xff, code >> 8)),
      IF: () => {},
      EX: () => {
        this.isFlashMapped = false;
      },
      RE: (offset, length) => unmapped().erase(offset, length),
      RP: (offset, from, length) =>
        unmapped().program(offset, chip.sram.subarray(from - RAM_START).subarray(0, length)),
      // Until this, the chip's cache would go on showing what was there.
      FC: () => chip.flash.set(flash.bytes),
    };
    chip.flash.set(flash.bytes);
    chip.bootrom.fill(BREAK_AND_RETURN, FIRST_FUNCTION / 4);
    chip.bootrom[FINDER / 4] = this.#addressOf('find');

    const ssi = chip.findPeripheral(SSI);
    const write = ssi.writeUint32.bind(ssi);
    ssi.writeUint32 = (offset, value) => {
      this.isFlashMapped ||= offset === SPI_CTRLR0;
      write(offset, value);
    };
  }

  /**
   * Runs the function at `address`, and says whether there is one.
   * @param {number} address
   */
  call(address) {
    const { registers } = this.#chip.core;
    const run = Object.values(this.#functions)[(address - FIRST_FUNCTION) / 4];
    if (run) registers[0] = run(...registers) ?? 0;
    return Boolean(run);
  }

  /** @param {string} code */
  #addressOf(code) {
    const index = Object.keys(this.#functions).indexOf(code);
    if (index < 0) throw new Error(`the emulated ROM has no function ${code}`);
    return FIRST_FUNCTION + 4 * index + 1;
  }
}
