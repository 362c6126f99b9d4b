// Runs in the browser: keeps the picture fresh, and passes the mouse on as a finger.

const FRAME_MS = 80;
/** Each place takes the emulator a moment, so nearer ones than this are left out. */
const STEP_PIXELS = 8;

const canvas = document.querySelector('canvas');
const status = document.querySelector('p');
/** @type {number[] | null} */
let finger = null;
let sent = Promise.resolve();

/** @param {number[] | null} place */
function send(place) {
  finger = place;
  sent = sent.then(() => fetch('touch', { method: 'POST', body: place?.join(' ') ?? '' })).catch(sayStopped);
}

/** @param {PointerEvent} event */
function placeOf({ offsetX, offsetY }) {
  const scale = canvas.width / canvas.clientWidth;
  const within = (offset, length) => Math.min(Math.max(Math.floor(offset * scale), 0), length - 1);
  return [within(offsetX, canvas.width), within(offsetY, canvas.height)];
}

function sayStopped() {
  status.textContent = 'The emulator has stopped.';
}

async function refresh() {
  const picture = await (await fetch('panel.png')).blob();
  canvas.getContext('2d').drawImage(await createImageBitmap(picture), 0, 0);
  status.textContent = 'The mouse is your finger. A real Pico is quicker than this.';
}

canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  send(placeOf(event));
};
canvas.onpointermove = (event) => {
  const [x, y] = placeOf(event);
  if (finger && Math.hypot(x - finger[0], y - finger[1]) >= STEP_PIXELS) send([x, y]);
};
canvas.onlostpointercapture = () => send(null);

for (;;) {
  await refresh().catch(sayStopped);
  await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
}
