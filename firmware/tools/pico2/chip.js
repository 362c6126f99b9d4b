// An RP2350 in rp2350js, with what that leaves out: the flash chip's commands, and reset.

import { ConsoleLogger, RP2350 } from 'rp2350js';

const ONLY_ERRORS = 3;
const CORE_HZ = 150e6;
const SYSTICK = 0xe010;
const IO_QSPI = 0x40030000;
const QMI = 0x400d0000;
const [DIRECT_CSR, DIRECT_TX, DIRECT_RX] = [0, 4, 8];
const [IS_SELECTED, RX_EMPTY] = [1 << 2, 1 << 16];
const [IS_16_BITS, NO_REPLY] = [1 << 18, 1 << 20];
const WIDE_ADR = [0xf20f, 0xf2af];
const TOP_OF_OFFSET = 1 << 10;
const [PROGRAM_PAGE, ERASE_SECTOR] = [0x02, 0x20];

export class Chip extends RP2350 {
  isAsleep = false;
  wantsReset = false;

  /** @param {import('../pico/flash.js').Flash} flash */
  constructor(flash) {
    super({ coreArch: 'arm' });
    this.logger = new ConsoleLogger(ONLY_ERRORS);
    this.flash.set(flash.bytes);
    this.watchdog.onWatchdogTrigger = () => (this.wantsReset = true);
    this.#connect(flash);

    this.clkSys = this.armCore0.ppb().systickTimer.frequency = CORE_HZ;
    // The library has SysTick's registers 16 bytes too high.
    for (const access of ['readUint32ViaCore', 'writeUint32ViaCore']) {
      const original = this.ppb[access].bind(this.ppb);
      this.ppb[access] = (offset, ...rest) => original(offset >> 4 === SYSTICK >> 4 ? offset + 16 : offset, ...rest);
    }
    this.#alignAddresses();
  }

  get hasInterrupt() {
    const nvic = this.armCore0.ppb();
    return nvic.pendingSystick || (nvic.nvicPending[0] & nvic.nvicEnabled[0]) !== 0;
  }

  get processor() {
    return this.armCore0;
  }

  /** ADR counts from the program counter rounded down to a word. The library's 32-bit one does not. */
  #alignAddresses() {
    const core = this.armCore0;
    const execute = core.executeInstruction.bind(core);
    core.executeInstruction = () => {
      const at = core.regs.pc;
      const cycles = execute();
      if (at & 2 && core.regs.pc === at + 4 && WIDE_ADR.includes(this.readUint16(at) & ~TOP_OF_OFFSET)) {
        const second = this.readUint16(at + 2);
        if (second < 0x8000) core.regs.r[(second >> 8) & 0xf] -= 2;
      }
      return cycles;
    };
  }

  /**
   * Obeys the commands that the boot ROM sends. Every reply is zero, which means ready.
   * @param {import('../pico/flash.js').Flash} flash
   */
  #connect(flash) {
    // As ones, these pins' settings would tell the ROM to give up.
    this.findPeripheral(IO_QSPI).readUint32 = () => 0;
    const qmi = this.findPeripheral(QMI);
    const [read, write] = [qmi.readUint32.bind(qmi), qmi.writeUint32.bind(qmi)];
    let [sent, replies] = [[], 0];
    qmi.readUint32 = (offset) => {
      if (offset === DIRECT_RX) replies = Math.max(replies - 1, 0);
      return offset === DIRECT_CSR && replies > 0 ? read(offset) & ~RX_EMPTY : read(offset);
    };
    qmi.writeUint32 = (offset, value) => {
      write(offset, value);
      if (offset === DIRECT_TX) {
        sent.push(...[value & 0xff, (value >> 8) & 0xff].slice(0, value & IS_16_BITS ? 2 : 1));
        if (!(value & NO_REPLY)) replies += 1;
      } else if (offset === DIRECT_CSR && !(value & IS_SELECTED)) {
        const [command, high, middle, low, ...data] = sent.splice(0);
        const address = (high << 16) | (middle << 8) | low;
        if (command === ERASE_SECTOR) flash.erase(address, 4096);
        else if (command === PROGRAM_PAGE) flash.program(address, Uint8Array.from(data));
        else return;
        this.flash.set(flash.bytes);
      }
    };
  }
}
