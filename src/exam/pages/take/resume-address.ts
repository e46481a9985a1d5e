import type { Sitting } from '../../saving/open-sittings.ts';
import type { Addresses } from '../../visit/addresses.ts';
import { resumePage, splitIntoPages } from './paging.ts';

/** The address of the page on which the person left off. */
export function resumeAddress(to: Addresses, sitting: Sitting): string {
  return to.take(sitting.part.id, resumePage(splitIntoPages(sitting), sitting.queue.getState().answers));
}
