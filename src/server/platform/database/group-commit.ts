import type { BasePool, Wait } from './base-pool.ts';

/** Takes `$1`, a JSON array of rows that each have a `position`, and returns the positions that it wrote. */
export interface RowStatement {
  name: string;
  text: string;
}

interface Waiter {
  row: object;
  since: number;
  resolve(isWritten: boolean): void;
  reject(error: unknown): void;
}

const maxRows = 200;

/** When a write fails, rows that have waited this long fail with it, so an outage does not build an endless backlog. */
const maxWaitMs = 15_000;

export async function writeRows(
  pool: BasePool,
  statement: RowStatement,
  rows: object[],
  waits: Wait,
): Promise<boolean[]> {
  const values = [JSON.stringify(rows.map((row, position) => ({ ...row, position })))];
  const result = await pool.run({ ...statement, values, waits });
  const written = new Set(result.rows.map(({ position }) => position));
  return rows.map((_, position) => written.has(position));
}

/** Writes a row at once. Rows that arrive meanwhile share the next statement and commit, so each costs less under load. */
export class GroupCommit {
  readonly #write: (rows: object[]) => Promise<boolean[]>;
  readonly #waiters: Waiter[] = [];
  #writing: Promise<unknown> | undefined;

  constructor(pool: BasePool, statement: RowStatement) {
    this.#write = (rows) => writeRows(pool, statement, rows, 'never');
  }

  get waitingCount(): number {
    return this.#waiters.length;
  }

  /** Says whether the row was written, once that is committed. */
  add(row: object): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiters.push({ row, since: performance.now(), resolve, reject });
      if (!this.#writing) void this.#drain();
    });
  }

  /** Waits for the write in flight, if there is one, and fails if that does. */
  async awaitWrite(): Promise<void> {
    await this.#writing;
  }

  async #drain(): Promise<void> {
    while (this.#waiters.length > 0) {
      const group = this.#waiters.splice(0, maxRows);
      const writing = this.#write(group.map(({ row }) => row));
      this.#writing = writing;
      try {
        const written = await writing;
        for (const [position, { resolve }] of group.entries()) resolve(written[position] === true);
      } catch (error) {
        const overdue = this.#waiters.filter(({ since }) => performance.now() - since > maxWaitMs);
        for (const { reject } of [...group, ...this.#waiters.splice(0, overdue.length)]) reject(error);
      }
    }
    this.#writing = undefined;
  }
}
