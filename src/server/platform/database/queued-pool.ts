import { minuteMs } from '../../../domain/time/durations.ts';
import { BasePool, type Lease } from './base-pool.ts';

export const connectionTimeoutMs = minuteMs;

interface Waiter {
  since: number;
  admit(): void;
}

/** A share of a pool's connections, with a queue of its own, so that work outside the share never waits behind it. */
export class QueuedPool extends BasePool {
  readonly share: number;
  readonly #pool: BasePool;
  readonly #waiters = new Set<Waiter>();
  #freeCount: number;

  constructor(pool: BasePool, share: number) {
    super();
    this.share = share;
    this.#pool = pool;
    this.#freeCount = share;
  }

  get waitingCount(): number {
    return this.#waiters.size;
  }

  get longestWaitMs(): number {
    const [first] = this.#waiters;
    return first ? performance.now() - first.since : 0;
  }

  async lease(): Promise<Lease> {
    await this.#enter();
    const lease = await this.#pool.lease().catch((error) => {
      this.#leave();
      throw error;
    });
    return {
      ...lease,
      release: (isBroken) => {
        lease.release(isBroken);
        this.#leave();
      },
    };
  }

  async #enter(): Promise<void> {
    if (this.#freeCount > 0) {
      this.#freeCount--;
      return;
    }
    await new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#waiters.delete(waiter);
        // In the words of `pg`, so that both are taken for the same trouble.
        reject(new Error('timeout exceeded when trying to connect'));
      }, connectionTimeoutMs);
      const admit = (): void => {
        clearTimeout(timer);
        resolve();
      };
      const waiter = { since: performance.now(), admit };
      this.#waiters.add(waiter);
    });
  }

  #leave(): void {
    const [next] = this.#waiters;
    if (!next) {
      this.#freeCount++;
      return;
    }
    this.#waiters.delete(next);
    next.admit();
  }
}
