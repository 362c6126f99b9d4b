// The computer's end of the Pico's USB serial port.

import { createSetupPacket, DataDirection, SetupRecipient, SetupType, USBCDC } from 'rp2040js';

const SET_CONTROL_LINE_STATE = 0x22;
const DTR_AND_RTS = 0b11;
const PACKET_BYTES = 64;
/** In USB memory, the register by which the chip offers a packet on `endpoint`. */
const offerRegister = (endpoint) => 0x80 + 8 * endpoint;

export class Port extends USBCDC {
  #isOpen = false;
  #unread = null;
  #keys = Buffer.alloc(0);

  constructor(usb) {
    super(usb);
    this.onDeviceConnected = () => {
      // The chip made room for a packet before its endpoints were known.
      this.pendingReadSize = PACKET_BYTES;
      this.setOpen(true);
    };
    // Nobody collects packets from a closed port.
    const updated = usb.DPRAMUpdated.bind(usb);
    usb.DPRAMUpdated = (offset, value) => {
      const isHeld = this.initialized && !this.#isOpen && offset === offerRegister(this.inEndpoint);
      if (isHeld) this.#unread = () => updated(offset, value);
      else updated(offset, value);
    };
  }

  /** The library's own request goes to the device, where the standard has the interface. */
  cdcSetControlLineState() {
    this.initialized = true;
  }

  setOpen(isOpen) {
    this.#isOpen = isOpen;
    const request = {
      dataDirection: DataDirection.HostToDevice,
      type: SetupType.Class,
      recipient: SetupRecipient.Interface,
      bRequest: SET_CONTROL_LINE_STATE,
      wValue: isOpen ? DTR_AND_RTS : 0,
      wIndex: 0,
      wLength: 0,
    };
    this.usb.sendSetupPacket(createSetupPacket(request));
    this.#unread?.();
    this.#unread = null;
  }

  type(keys) {
    this.#keys = Buffer.concat([this.#keys, keys]);
  }

  /** Passes on as many waiting keys as there is room for. */
  deliver() {
    let sent = 0;
    while (this.#isOpen && sent < this.#keys.length && !this.txFIFO.full) {
      this.sendSerialByte(this.#keys[sent++]);
    }
    this.#keys = this.#keys.subarray(sent);
  }
}
