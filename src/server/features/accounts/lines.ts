import { unavailable } from '../../platform/http/overload.ts';

interface Line {
  runningCount: number;
  waiting: (() => void)[];
}

/** Work that takes turns in this process, in one line for each name. A full line refuses with 503. */
export class Lines {
  readonly #lines = new Map<string, Line>();
  readonly #atOnce: number;
  readonly #maxWaiting: number;

  constructor({ atOnce, maxWaiting }: { atOnce: number; maxWaiting: number }) {
    this.#atOnce = atOnce;
    this.#maxWaiting = maxWaiting;
  }

  refuseIfFull(name = ''): void {
    const waitingCount = this.#lines.get(name)?.waiting.length ?? 0;
    if (waitingCount >= this.#maxWaiting) throw unavailable();
  }

  async run<Result>(work: () => Promise<Result>, name = ''): Promise<Result> {
    this.refuseIfFull(name);
    const line = this.#lines.get(name) ?? { runningCount: 0, waiting: [] };
    this.#lines.set(name, line);

    if (line.runningCount < this.#atOnce) line.runningCount++;
    else await new Promise<void>((resolve) => line.waiting.push(resolve));

    try {
      return await work();
    } finally {
      // The place passes straight to the next in line.
      const next = line.waiting.shift();
      if (next) next();
      else if (--line.runningCount === 0) this.#lines.delete(name);
    }
  }
}
