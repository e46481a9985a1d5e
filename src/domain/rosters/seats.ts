import { isNamedByStaff, shownNames } from '../examinees/person.ts';
import { hasAny } from '../fields/field.ts';
import { nameKey } from '../japanese/names.ts';
import type { RosterSeat, Stake } from './plan.ts';

/** Whether a seat has no person yet. A blank seat may still have a link, from slips that were printed for blank seats. */
export function isBlank(seat: RosterSeat): boolean {
  const detail = seat.name ?? seat.kana ?? seat.typedName ?? seat.birthDate ?? seat.email;
  const remark = seat.memo1 || seat.memo2 || seat.verdict || hasAny(seat.fields);
  return seat.status === 'notStarted' && !seat.isFromRoster && !detail && !remark;
}

/** A birth date on a seat that staff have not filled in was recorded by a sign-in. */
function isClaimed(seat: RosterSeat): boolean {
  return seat.birthDate !== null && !isNamedByStaff(seat);
}

/** The stake of somebody who may hold a slip or a link for this seat, or has signed in with its ID. */
export function slipStakes(seat: RosterSeat): Stake[] {
  if (seat.hasLink) return ['link'];
  return seat.handedOutBy === 'slip' || isClaimed(seat) ? ['handedOutId'] : [];
}

/** As `slipStakes`, for a seat without a name: there an ID that went out in a list counts too. */
export function holderStakes(seat: RosterSeat): Stake[] {
  return seat.handedOutBy && !seat.hasLink ? ['handedOutId'] : slipStakes(seat);
}

export function stakesOf(seat: RosterSeat): Stake[] {
  const held: Stake[] = [];
  if (seat.status !== 'notStarted') held.push('result');
  else if (seat.typedName) held.push('profile');
  if (seat.email) held.push('address');
  return [...held, ...slipStakes(seat)];
}

/** Whether the seat's person goes by this name, on the roster or by their own typing. */
export function isNamed(seat: RosterSeat, name: string): boolean {
  if (seat.name === name) return true;
  const known = shownNames(seat);
  return [known.name, known.mismatchedName].some((other) => other && nameKey(other) === nameKey(name));
}

/** Names a seat in a message: 番号 3（森川 葵）. */
export function describeSeat(seat: RosterSeat): string {
  const { name } = shownNames(seat);
  return `番号 ${seat.number}${name ? `（${name}）` : ''}`;
}

/** What a spreadsheet leaves of an ID that it takes for a number. */
export function withoutZeros(loginId: string): string {
  return /^\d+$/.test(loginId) ? loginId.replace(/^0+(?=\d)/, '') : loginId;
}

type Finder = (value: string | null) => RosterSeat | undefined;

function finder(
  seats: RosterSeat[],
  read: (seat: RosterSeat) => string | null,
  fold = (value: string): string => value,
): Finder {
  let index: Map<string, RosterSeat> | undefined;
  return (value) => {
    if (value === null) return undefined;
    index ??= new Map(
      seats.flatMap((seat) => {
        const own = read(seat);
        return own === null ? [] : [[fold(own), seat]];
      }),
    );
    return index.size > 0 ? index.get(fold(value)) : undefined;
  };
}

export type SeatIndex = Record<'byId' | 'byIdWithoutZeros' | 'byEmail' | 'byName', Finder>;

export function indexSeats(seats: RosterSeat[]): SeatIndex {
  return {
    byId: finder(seats, (seat) => seat.loginId),
    byIdWithoutZeros: finder(seats, (seat) => seat.loginId, withoutZeros),
    byEmail: finder(
      seats,
      (seat) => seat.email,
      (email) => email.toLowerCase(),
    ),
    byName: finder(seats, (seat) => shownNames(seat).name, nameKey),
  };
}
