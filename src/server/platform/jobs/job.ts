import type { Services } from '../services.ts';
import type { Queue } from './queue.ts';

export interface Attempt {
  /** No retry follows if this attempt fails. */
  isLast: boolean;
  /** Aborted as soon as the process begins to stop. The work then has ten seconds to end by itself. */
  stopping: AbortSignal;
  /** Aborted when that time is up, or the job was lost. */
  signal: AbortSignal;
}

/** A queue and the work that it stands for. After a crash the work runs again, so it must bear repeating. */
export interface Job<Payload extends object = object> {
  queue: Queue<Payload>;
  /** A cron expression, in Tokyo time. */
  schedule?: string;
  /** How many run at once in a process, one by default. With several, no tenant gets all the places. */
  concurrency?: number;
  run(services: Services, payload: Payload, attempt: Attempt): Promise<void>;
}

export function defineSchedule(
  name: string,
  schedule: string,
  run: (services: Services) => Promise<void>,
): Job {
  return { queue: { name, retries: 0 }, schedule, run };
}
