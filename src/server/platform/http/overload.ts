import type { Call } from '../../../contract/call.ts';
import { unavailable } from '../fair-queue.ts';
import type { Services } from '../services.ts';

/** Some seconds' worth. Past it a save is better retried than kept in memory. */
const maxWaitingSaves = 5000;

/** Refuses a call before any of its work is done, so that repeating it is safe. */
export function refuseIfOverloaded({ db, settings }: Services, call: Call): void {
  const { longestWaitMs, waitingSaveCount } = db.load();
  const isOverloaded = call.hasPriority
    ? waitingSaveCount >= maxWaitingSaves
    : longestWaitMs > settings.overloadWaitMs;
  if (isOverloaded) throw unavailable();
}
