// The display's controller, as far as a driver needs it, behind Waveshare's glass.

export const WIDTH = 320;
export const HEIGHT = 240;

const [SLPOUT, NORON, INVOFF, INVON, DISPON] = [0x11, 0x13, 0x20, 0x21, 0x29];
const [CASET, RASET, RAMWR, MADCTL, COLMOD] = [0x2a, 0x2b, 0x2c, 0x36, 0x3a];
const KNOWN = [SLPOUT, NORON, INVOFF, INVON, DISPON, CASET, RASET, RAMWR, MADCTL, COLMOD];
/** The bits of MADCTL. */
const [MIRROR_ROWS, MIRROR_COLUMNS, EXCHANGE, BLUE_FIRST] = [0x80, 0x40, 0x20, 0x08];
const SIXTEEN_BITS = 5;

export class St7789 {
  /** A bit takes at least 16 ns. */
  fastest = 62.5e6;
  /** It starts as noise. Its 320 rows run across the picture, and its 240 columns up it. */
  #memory = Uint16Array.from({ length: WIDTH * HEIGHT }, () => Math.random() * 0x10000);
  /** @type {Map<number, number[]>} The arguments of each command, as it was last given. */
  #settings = new Map();
  #command = 0;
  /** The bytes that have come since RAMWR. */
  #written = 0;
  #highByte = 0;
  #window = { left: 0, top: 0, width: 0, height: 0, order: 0 };

  reset() {
    this.#settings.clear();
  }

  /** @param {number} command */
  command(command) {
    if (!KNOWN.includes(command)) throw new Error(`the ST7789's model lacks command ${command.toString(16)}`);
    this.#command = command;
    this.#settings.set(command, []);
    if (command === INVOFF) this.#settings.delete(INVON);
    if (command === RAMWR) this.#openWindow();
  }

  /** @param {number} byte */
  data(byte) {
    if (this.#command !== RAMWR) this.#settings.get(this.#command)?.push(byte);
    else if (this.#written++ % 2 === 0) this.#highByte = byte;
    else this.#store((this.#written >> 1) - 1, (this.#highByte << 8) | byte);
  }

  /**
   * Four bytes a pixel, as the eye sees them.
   * @param {number} brightness from 0 to 1
   */
  picture(brightness) {
    const isOn = this.#settings.has(SLPOUT) && this.#settings.has(DISPON);
    const scale = isOn ? 255 * brightness ** (1 / 2.2) : 0;
    // This glass shows true colours only when the controller inverts them.
    const flip = this.#settings.has(INVON) ? 0 : 0xffff;
    const [red, blue] = this.#byte(MADCTL) & BLUE_FIRST ? [2, 0] : [0, 2];
    const picture = Buffer.alloc(4 * this.#memory.length, 255);
    this.#memory.forEach((stored, at) => {
      const pixel = stored ^ flip;
      picture[4 * at + red] = (scale * (pixel >> 11)) / 31;
      picture[4 * at + 1] = (scale * ((pixel >> 5) & 63)) / 63;
      picture[4 * at + blue] = (scale * (pixel & 31)) / 31;
    });
    return picture;
  }

  #openWindow() {
    if ((this.#byte(COLMOD) & 7) !== SIXTEEN_BITS) throw new Error('the ST7789 was not set to 16 bits a pixel');
    const [[left, width], [top, height]] = [CASET, RASET].map((command) => {
      const [first, last] = [0, 2].map((at) => (this.#byte(command, at) << 8) | this.#byte(command, at + 1));
      return [first, last - first + 1];
    });
    this.#window = { left, top, width, height, order: this.#byte(MADCTL) };
    this.#written = 0;
  }

  /**
   * @param {number} count the pixels before this one
   * @param {number} pixel
   */
  #store(count, pixel) {
    const { left, top, width, height, order } = this.#window;
    const x = left + (count % width);
    const y = top + (Math.floor(count / width) % height);
    let column = order & EXCHANGE ? y : x;
    let row = order & EXCHANGE ? x : y;
    if (column >= HEIGHT || row >= WIDTH) throw new Error("a pixel fell outside the ST7789's memory");
    if (order & MIRROR_COLUMNS) column = HEIGHT - 1 - column;
    if (order & MIRROR_ROWS) row = WIDTH - 1 - row;
    this.#memory[(HEIGHT - 1 - column) * WIDTH + row] = pixel;
  }

  /** @param {number} command */
  #byte(command, at = 0) {
    return this.#settings.get(command)?.[at] ?? 0;
  }
}
