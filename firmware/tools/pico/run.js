// Steps either chip, with the sleep that both libraries leave out.

/**
 * Runs for at most `steps`, and returns the nanoseconds for which nothing more will happen.
 * @param {import('./chip.js').Chip | import('../pico2/chip.js').Chip} chip
 * @param {number} steps
 */
export function run(chip, steps) {
  const { clock } = chip;
  while (steps-- > 0 && !chip.wantsReset) {
    // Any pending interrupt ends `wfi`, but is not taken while interrupts are off.
    chip.isAsleep &&= !chip.hasInterrupt;
    if (!chip.isAsleep) {
      const { processor } = chip;
      clock.tick((processor.executeInstruction() * 1e9) / chip.clkSys);
      chip.isAsleep = processor.waiting;
      processor.waiting = false;
    } else if (clock.nanosToNextAlarm < 1e6) {
      clock.tick(clock.nanosToNextAlarm);
    } else {
      return clock.nanosToNextAlarm;
    }
  }
  return chip.wantsReset ? Infinity : 0;
}
