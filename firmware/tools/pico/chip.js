// An RP2040 in rp2040js, with what that leaves out: the boot ROM, sleep, faults and reset.

import { ConsoleLogger, LogLevel, RP2040 } from 'rp2040js';

const FLASH = 0x10000000;
const BOOT_STACK = 0x20041f00;
const HARD_FAULT = 3;
/** The offset of the register that asks for a reset. */
const AIRCR = 0xd0c;
const SYSINFO = 0x40000000;
/** Revision B2. The library claims B1, but lacks what the fix for its erratum E5 waits for. */
const CHIP_ID = 0x20002927;

export class Chip extends RP2040 {
  isAsleep = false;
  wantsReset = false;

  constructor(image) {
    super();
    this.logger = new ConsoleLogger(LogLevel.Error);
    for (const [address, bytes] of image.toString('latin1', 0, 3) === 'UF2' ? uf2(image) : elf(image)) {
      this.flash.set(bytes, address - FLASH);
    }
    // As the boot ROM leaves things for the second stage.
    Object.assign(this.core, { PC: FLASH, SP: BOOT_STACK, LR: 0 });

    this.findPeripheral(SYSINFO).readUint32 = (offset) => (offset === 0 ? CHIP_ID : 0);
    this.onBreak = () => {
      this.core.PC -= this.core.breakRewind;
      this.core.exceptionEntry(HARD_FAULT);
    };
    const write = this.ppb.writeUint32.bind(this.ppb);
    this.ppb.writeUint32 = (offset, value) => {
      this.wantsReset ||= offset === AIRCR;
      write(offset, value);
    };
  }

  /** Runs for at most `steps`, and returns the nanoseconds for which nothing more will happen. */
  run(steps) {
    const { core, clock } = this;
    while (steps-- > 0 && !this.wantsReset) {
      // Any pending interrupt ends `wfi`, but is not taken while interrupts are off.
      this.isAsleep &&= !core.pendingSystick && !(core.pendingInterrupts & core.enabledInterrupts);
      if (!this.isAsleep) {
        clock.tick((core.executeInstruction() * 1e9) / this.clkSys);
        this.isAsleep = core.waiting;
        core.waiting = false;
      } else if (clock.nanosToNextAlarm < 1e6) {
        clock.tick(clock.nanosToNextAlarm);
      } else {
        return clock.nanosToNextAlarm;
      }
    }
    return this.wantsReset ? Infinity : 0;
  }
}

function* uf2(file) {
  for (let block = 0; block < file.length; block += 512) {
    const [address, length] = [12, 16].map((field) => file.readUInt32LE(block + field));
    yield [address, file.subarray(block + 32, block + 32 + length)];
  }
}

function* elf(file) {
  const [table, size, count] = [file.readUInt32LE(28), file.readUInt16LE(42), file.readUInt16LE(44)];
  for (let header = table; header < table + size * count; header += size) {
    const [type, offset, address, length] = [0, 4, 12, 16].map((field) => file.readUInt32LE(header + field));
    if (type === 1 && length > 0) yield [address, file.subarray(offset, offset + length)];
  }
}
