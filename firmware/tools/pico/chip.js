// An RP2040 in rp2040js, with what that leaves out: the boot ROM, faults and reset.

import { ConsoleLogger, LogLevel, RP2040 } from 'rp2040js';

import { FLASH_START } from './flash.js';
import { Rom } from './rom.js';

const BOOT_STACK = 0x20041f00;
const HARD_FAULT = 3;
const WATCHDOG = 0x40058000;
const RESETS = 0x4000c000;
/** All but the flash's pins. */
const HELD_IN_RESET = 0x1fffdbf;
const SYSINFO_IS_HELD = 1 << 19;
const SYSINFO = 0x40000000;
/** Revision B2. The library claims B1, but lacks what the fix for its erratum E5 waits for. */
const CHIP_ID = 0x20002927;

export class Chip extends RP2040 {
  isAsleep = false;
  wantsReset = false;

  /** @param {import('./flash.js').Flash} flash */
  constructor(flash) {
    super();
    this.logger = new ConsoleLogger(LogLevel.Error);
    this.rom = new Rom(this, flash);
    // As the boot ROM leaves things for the second stage.
    Object.assign(this.core, { PC: FLASH_START, SP: BOOT_STACK, LR: 0 });
    this.writeUint32(RESETS, HELD_IN_RESET);

    this.findPeripheral(SYSINFO).readUint32 = (offset) => {
      if (this.readUint32(RESETS) & SYSINFO_IS_HELD) throw new Error('SYSINFO was read while held in reset');
      return offset === 0 ? CHIP_ID : 0;
    };
    this.onBreak = () => {
      if (this.rom.call(this.core.PC - this.core.breakRewind)) return;
      this.core.PC -= this.core.breakRewind;
      this.core.exceptionEntry(HARD_FAULT);
    };
    // Only the watchdog resets the whole chip.
    this.findPeripheral(WATCHDOG).onWatchdogTrigger = () => (this.wantsReset = true);
  }

  get hasInterrupt() {
    const { core } = this;
    return core.pendingSystick || (core.pendingInterrupts & core.enabledInterrupts) !== 0;
  }

  /** The core, ready for its next instruction. */
  get processor() {
    const { core } = this;
    if (!this.rom.isFlashMapped && core.PC >>> 28 === 1) throw new Error('code ran from flash that was not mapped');
    return core;
  }
}
