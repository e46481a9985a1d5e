/** The device's two clocks drift apart by less than this between two words from the server. */
const driftMs = 2000;

/**
 * Counts down from the server's last word, by the device's steady clock. The wall clock never moves the count,
 * because a person or a time service can set it.
 */
export class SittingClock {
  #timeLeftMs = 0;
  #heardAt = { wall: 0, steady: 0 };

  constructor(timeLeftMs: number) {
    this.set(timeLeftMs);
  }

  set(timeLeftMs: number): void {
    this.#timeLeftMs = timeLeftMs;
    this.#heardAt = { wall: Date.now(), steady: performance.now() };
  }

  secondsLeft(): number {
    return Math.max(0, Math.ceil((this.#timeLeftMs - this.#passedMs()) / 1000));
  }

  /** Either the wall clock was set forward, or the steady one stopped while the device slept. Only the server knows. */
  mayBeSlow(): boolean {
    return Date.now() - this.#heardAt.wall > this.#passedMs() + driftMs;
  }

  #passedMs(): number {
    return performance.now() - this.#heardAt.steady;
  }
}
