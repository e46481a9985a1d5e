/** The device's wall clock and monotonic clock normally drift apart by less than this between two replies. */
const driftMs = 2000;

/**
 * Counts down from the time left that the server last reported. It uses the monotonic clock, because a person
 * or a time service can change the wall clock.
 */
export class SittingClock {
  #timeLeftMs = 0;
  #reportedAt = { wall: 0, monotonic: 0 };

  constructor(timeLeftMs: number) {
    this.set(timeLeftMs);
  }

  set(timeLeftMs: number): void {
    this.#timeLeftMs = timeLeftMs;
    this.#reportedAt = { wall: Date.now(), monotonic: performance.now() };
  }

  secondsLeft(): number {
    return Math.max(0, Math.ceil((this.#timeLeftMs - this.#passedMs()) / 1000));
  }

  /**
   * Whether the countdown may show too much time. The clocks disagree if the wall clock was set forward, or
   * if the monotonic one stopped while the device slept, and only the server can tell which.
   */
  mayBeSlow(): boolean {
    return Date.now() - this.#reportedAt.wall > this.#passedMs() + driftMs;
  }

  #passedMs(): number {
    return performance.now() - this.#reportedAt.monotonic;
  }
}
