import type { Reply } from '../../../contract/call.ts';
import type { SeatRange, slipCalls } from '../../../contract/slips.ts';
import { slips as texts } from './messages.ts';

export type Slips = Reply<typeof slipCalls.getSlips>;

export interface PrintOptions {
  isPersonal: boolean;
  isMasked: boolean;
  range: SeatRange;
}

export interface Slip {
  number: number;
  loginId: string;
  name: string | null;
  /** A personal link. Without one the slip carries the shared link. */
  url?: string;
  /** True for a draft whose personal link will be issued on printing. */
  awaitsLink?: boolean;
  isMasked?: boolean;
}

export const slipsPerSheet = 6;

function pick(characters: string): string {
  return characters.charAt(Math.floor(Math.random() * characters.length));
}

/** Draws a fake ID of two digits and a letter. It avoids the real IDs, because an imported one may look the same. */
function mask(realIds: Set<string>): string {
  for (let tries = 0; tries < 100; tries++) {
    const masked = pick('123456789') + pick('0123456789') + pick('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
    if (!realIds.has(masked)) return masked;
  }
  return '---';
}

function inRange(seats: Slips['items'], { from, to }: SeatRange): Slips['items'] {
  return seats.filter(({ number }) => number >= from && number <= to);
}

/** Says why slips with the shared link would not let everyone in the range sign in. */
export function sharedObstacle({ requiresLink, items }: Slips, range: SeatRange): string | undefined {
  if (requiresLink) return texts.sharedRefused;
  const count = inRange(items, range).filter((seat) => seat.isLinkOnly).length;
  return count > 0 ? texts.linkOnly(count) : undefined;
}

export function draftSlips(seats: Slips['items'], { range, isMasked, isPersonal }: PrintOptions): Slip[] {
  const chosen = inRange(seats, range);
  if (!isMasked) return chosen.map((seat) => ({ ...seat, awaitsLink: isPersonal }));
  const realIds = new Set(seats.map((seat) => seat.loginId));
  return chosen.map((seat) => ({ ...seat, loginId: mask(realIds), isMasked }));
}
