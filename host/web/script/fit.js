// Nobody scrolls a television, so its text is as large as lets it all be seen.

const [LARGEST, SMALLEST, STEP] = [2, 0.5, 0.94];

/** Sets `--caption-scale` and `--pane-scale`, which the style sheet uses. */
export function fit() {
  for (const part of ["caption", "pane"]) {
    const element = document.querySelector(`.${part}`);
    for (let scale = LARGEST; element && scale >= SMALLEST; scale *= STEP) {
      document.documentElement.style.setProperty(`--${part}-scale`, String(scale));
      if (element.scrollHeight <= element.clientHeight) break;
    }
  }
}
