// IDs avoid look-alikes (0/O/Q/D, 1/I/L, 2/Z, 5/S, 8/B, U/V), because they are read off paper and typed on a phone.
const letters = 'ACEFGHJKMNPRTWXY';
const characters = `${letters}34679`;
const length = 8;

/** The database index `seats_own_ids` repeats this pattern, and must be rebuilt if it changes. */
export const drawnIdPattern = `^[${letters}][${characters}]{${length - 1}}$`;
const drawnShape = new RegExp(drawnIdPattern);

export function hasDrawnShape(loginId: string): boolean {
  return drawnShape.test(loginId);
}

/** How an ID left the system: on a slip, or in a file that lists the seats. Somebody may hold it from then on. */
export type HandOut = 'slip' | 'file';

/** Gives a whole number from 0 to below `limit`. */
type RandomInt = (limit: number) => number;

/** Draws distinct login IDs. Each starts with a letter, so that no spreadsheet reads it as a number. */
export function drawLoginIds(count: number, randomInt: RandomInt, taken = new Set<string>()): string[] {
  const ids = new Set<string>();
  while (ids.size < count) {
    let id = letters.charAt(randomInt(letters.length));
    while (id.length < length) id += characters.charAt(randomInt(characters.length));
    if (!taken.has(id)) ids.add(id);
  }
  return [...ids];
}
