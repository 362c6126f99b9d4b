// Runs a Pico with its USB serial port on standard input and output.

import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { setImmediate, setTimeout } from 'node:timers/promises';

import { Flash } from './flash.js';
import { Port } from './port.js';
import { run } from './run.js';

const STEPS_A_TURN = 100_000;
const LONGEST_NAP_MS = 4;

const variant = ['--panel', '--pico2'].find((flag) => flag === process.argv[2]);
const [imagePath, probePath] = process.argv.slice(variant ? 3 : 2);
const { Chip } = await import(variant === '--pico2' ? '../pico2/chip.js' : './chip.js');
const panel = variant === '--panel' ? await import('./panel/server.js') : null;
const flash = openFlash();
let chip, port;

function openFlash() {
  try {
    return new Flash(process.env.WORDHOARD_FLASH);
  } catch (error) {
    console.error(`cannot use WORDHOARD_FLASH: ${error.message}`);
    process.exit(1);
  }
}

function powerOn() {
  chip = new Chip(flash);
  panel?.attach(chip);
  port = new Port(chip.usbCtrl);
  port.onSerialData = (bytes) => process.stdout.write(bytes);
}

/** Answers the tests, as `tests/tests/harness/probe.rs` describes. */
function attachProbe() {
  const socket = connect(probePath);
  const answers = {
    read: (address, length) => Buffer.from(Array.from({ length }, (_, at) => chip.readUint8(address + at))),
    reset: () => Buffer.of(chip.wantsReset),
    open: (isOpen) => {
      port.setOpen(Boolean(isOpen));
      return Buffer.of(1);
    },
  };
  createInterface(socket).on('line', (line) => {
    const [request, ...numbers] = line.split(' ');
    socket.write(answers[request](...numbers.map(Number)));
  });
}

function attachTerminal() {
  console.error('This is an emulated Pico. Ctrl-A then X leaves it.');
  process.stdin.setRawMode(true);
  let last = '';
  process.stdin.on('data', (keys) => {
    last = last.slice(-1) + keys.toString('latin1');
    if (last.toLowerCase().includes('\x01x')) process.exit();
  });
}

flash.drag(readFileSync(imagePath));
powerOn();
if (probePath) attachProbe();
if (process.stdin.isTTY) attachTerminal();
process.stdin.on('data', (keys) => port.type(keys));
process.stdout.on('error', () => process.exit());

for (;;) {
  // A probe catches the reset, as a real one can.
  if (chip.wantsReset && !probePath) powerOn();
  port.deliver();
  const idleNanos = run(chip, STEPS_A_TURN);
  if (idleNanos === 0) {
    await setImmediate();
  } else {
    // Asleep, the chip keeps to real time.
    const start = performance.now();
    await setTimeout(Math.min(idleNanos / 1e6, LONGEST_NAP_MS));
    chip.clock.tick(Math.min(idleNanos, (performance.now() - start) * 1e6));
  }
}
