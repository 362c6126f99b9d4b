// The touch chip, and a finger on resistive glass that is as noisy as a real one.

import { HEIGHT, WIDTH } from './st7789.js';

/** @typedef {{ x: number, y: number }} Place */

const START = 0x80;
const POWER_MODE = 0x03;
/** The channels. */
const [ALONG_WIDTH, PRESSURE_RISING, PRESSURE_FALLING, ALONG_HEIGHT] = [1, 3, 4, 5];
const FULL = 4095;
/** For this long as it lands and as it lifts, the finger is felt, but at any place and pressure. */
const WILD_NANOS = 5e6;
/** About 3 pixels either way. */
const JITTER = 35;
/** The share of steady readings that are wild all the same. */
const SPIKES = 0.02;

export class Xpt2046 {
  /** A bit takes at least 400 ns. */
  fastest = 2.5e6;
  /** @type {Place | null} */
  #place = null;
  #wildUntil = 0;
  #isListening = true;
  /** The bits that it has yet to send, at the top of 16. */
  #answer = 0;
  /** Its noise is the same in every run. */
  #seed = 1;
  #clock;
  #settling;
  #setPen;

  /**
   * @param {import('rp2040js').RP2040['clock']} clock
   * @param {(isHigh: boolean) => void} setPen drives the pin that goes low under a touch
   */
  constructor(clock, setPen) {
    this.#clock = clock;
    this.#setPen = setPen;
    this.#settling = clock.createAlarm(() => this.#signal());
    this.#signal();
  }

  get isPressed() {
    return this.#place !== null;
  }

  /** @param {Place | null} place */
  touch(place) {
    if (this.isPressed !== (place !== null)) {
      this.#wildUntil = this.#clock.nanos + WILD_NANOS;
      this.#settling.schedule(WILD_NANOS);
    }
    this.#place = place;
    this.#signal();
  }

  /** @param {number} byte */
  exchange(byte) {
    const sent = this.#answer >> 8;
    this.#answer = (this.#answer << 8) & 0xffff;
    if (byte & START) {
      this.#answer = Math.min(Math.max(Math.round(this.#measure((byte >> 4) & 7)), 0), FULL) << 3;
      this.#isListening = (byte & POWER_MODE) % 2 === 0;
      this.#signal();
    }
    return sent;
  }

  /** @param {number} channel */
  #measure(channel) {
    if (this.#isWild() || this.#random() < SPIKES) return FULL * this.#random();
    if (!this.#place) return channel === PRESSURE_FALLING ? FULL : 0;
    // The ranges are those that Slint's board support gives.
    const steady = {
      [ALONG_WIDTH]: 3857 - (3550 * this.#place.x) / WIDTH,
      [ALONG_HEIGHT]: 288 + (3500 * this.#place.y) / HEIGHT,
      [PRESSURE_RISING]: 600,
      [PRESSURE_FALLING]: 3000,
    };
    return (steady[channel] ?? 0) + JITTER * (2 * this.#random() - 1);
  }

  #isWild() {
    return this.#clock.nanos < this.#wildUntil;
  }

  #signal() {
    this.#setPen(!(this.#isListening && (this.isPressed || this.#isWild())));
  }

  #random() {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
    return this.#seed / 2 ** 32;
  }
}
