// Waveshare's Pico-ResTouch-LCD-2.8: the two chips and the light, wired to a Pico.

import { GPIOPinState } from 'rp2040js';

import { St7789 } from './st7789.js';
import { Xpt2046 } from './xpt2046.js';

/** @typedef {import('./xpt2046.js').Place} Place */
/** @typedef {{ micros: number, bytes: number }} Response From a touch to the last byte that it sent to the display. */

const [IS_DATA, DISPLAY_SELECT, LIGHT, RESET, TOUCH_SELECT, PEN, CARD_SELECT] = [8, 9, 13, 15, 16, 17, 22];
/** The clock and the two data lines. */
const BUS = [10, 11, 12];
const [SPI_FUNCTION, PWM_FUNCTION] = [1, 4];
/** The registers of the light's PWM slice. */
const [ENABLE, COMPARE, TOP] = [0x78, 0x84, 0x88];
const GLANCE_NANOS = 2e6;
/** A finger stays until the chip has been seen asleep this often, however slowly it is emulated. */
const GLANCES = { move: 8, landOrLift: 30 };

export class Board {
  display = new St7789();
  #chip;
  #glass;
  /** @type {Map<number, number>} */
  #pwm = new Map();
  #bytes = 0;
  #lastByteAt = 0;
  /** When the light first came on. */
  litAtMicros = 0;

  /** @param {import('../chip.js').Chip} chip */
  constructor(chip) {
    this.#chip = chip;
    this.#glass = new Xpt2046(chip.clock, (isHigh) => chip.gpio[PEN].setInputValue(isHigh));
    chip.gpio[RESET].addListener((state) => state === GPIOPinState.Low && this.display.reset());
    chip.spi[1].onTransmit = (word) => chip.spi[1].completeTransmit(this.#transmit(word));
    // The library would emulate each edge, and so never let the chip sleep.
    chip.pwm.readUint32 = (offset) => this.#pwm.get(offset) ?? 0;
    chip.pwm.writeUint32 = (offset, value) => {
      this.#pwm.set(offset, value);
      if (this.brightness > 0) this.litAtMicros ||= Math.round(chip.clock.nanos / 1000);
    };
  }

  /** From 0 to 1. */
  get brightness() {
    const [enable, compare, top] = [ENABLE, COMPARE, TOP].map((offset) => this.#pwm.get(offset) ?? 0);
    const isDriven = this.#chip.gpio[LIGHT].functionSelect === PWM_FUNCTION && enable & 1;
    return isDriven ? Math.min((compare >>> 16) / (top + 1), 1) : 0;
  }

  /**
   * Presses, moves or lifts the finger, and waits until the firmware has had its say.
   * @param {Place | null} place
   * @returns {Promise<Response>}
   */
  touch(place) {
    const { clock } = this.#chip;
    const [start, bytes] = [clock.nanos, this.#bytes];
    let glances = this.#glass.isPressed && place ? GLANCES.move : GLANCES.landOrLift;
    this.#glass.touch(place);
    return new Promise((resolve) => {
      const glance = clock.createAlarm(() => {
        if (this.#chip.isAsleep) glances -= 1;
        if (glances > 0) return glance.schedule(GLANCE_NANOS);
        resolve({ micros: Math.round(Math.max(this.#lastByteAt - start, 0) / 1000), bytes: this.#bytes - bytes });
      });
      glance.schedule(GLANCE_NANOS);
    });
  }

  /** @param {number} word */
  #transmit(word) {
    const { gpio, clock, spi } = this.#chip;
    const { dataBits, clockFrequency } = spi[1];
    const isForDisplay = !gpio[DISPLAY_SELECT].outputValue;
    if (isForDisplay === !gpio[TOUCH_SELECT].outputValue || !gpio[CARD_SELECT].outputValue) {
      throw new Error('SPI1 ran without exactly one chip selected');
    }
    if (clockFrequency > (isForDisplay ? this.display : this.#glass).fastest) throw new Error('SPI1 ran too fast');
    // The processor is charged for the wire's time as well as its own, though really they overlap.
    clock.tick((dataBits * 1e9) / clockFrequency);
    if (!isForDisplay) return this.#glass.exchange(word);

    if (gpio[IS_DATA].outputValue) {
      if (dataBits === 16) this.display.data(word >> 8);
      this.display.data(word & 0xff);
    } else if (BUS.every((pin) => gpio[pin].functionSelect === SPI_FUNCTION)) {
      this.display.command(word);
    }
    this.#bytes += dataBits / 8;
    this.#lastByteAt = clock.nanos;
    return 0;
  }
}
