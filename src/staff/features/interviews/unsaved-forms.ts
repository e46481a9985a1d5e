import type { RatingForm } from '../../../domain/interviews/rating-form.ts';
import { reachDays } from '../../../domain/interviews/schedule.ts';

// A form stays in the browser only until the server has it, so that a reload or a closed tab loses nothing.

export interface UnsavedForm {
  form: RatingForm;
  /** The server's form that it was edited from. */
  base: RatingForm;
  /** The forms that were sent since, with no reply. The server may hold any one of them. */
  unanswered: RatingForm[];
}

const prefix = 'mochiaji-rating:';
const keptMs = (2 * reachDays + 1) * 24 * 60 * 60 * 1000;

/** Storage may be full or forbidden, and the form then lives in the page alone. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** Reads an interview's unsaved form, and drops those whose interviews have closed. */
export function readUnsaved(interviewId: string): UnsavedForm | undefined {
  return withStorage((storage) => {
    let found: UnsavedForm | undefined;
    for (const key of Object.keys(storage).filter((each) => each.startsWith(prefix))) {
      const stored: UnsavedForm & { keptAt: number } = JSON.parse(storage.getItem(key) ?? '');
      if (key === prefix + interviewId) found = stored;
      else if (Date.now() - stored.keptAt > keptMs) storage.removeItem(key);
    }
    return found;
  });
}

export function keepUnsaved(interviewId: string, unsaved: UnsavedForm | undefined): void {
  withStorage((storage) => {
    if (unsaved) storage.setItem(prefix + interviewId, JSON.stringify({ ...unsaved, keptAt: Date.now() }));
    else storage.removeItem(prefix + interviewId);
  });
}
