import { shownNames } from '../examinees/person.ts';
import type { IssueLog } from './issues.ts';
import type { RosterSeat, Step } from './plan.ts';
import type { RosterRow } from './reading.ts';
import { describeSeat, indexSeats, isBlank, isNamed, type SeatIndex } from './seats.ts';
import { admit, amend, keep } from './steps.ts';

function findPresent(row: RosterRow, people: SeatIndex): RosterSeat | undefined {
  const similar = people.byIdWithoutZeros(row.loginId);
  const lostZeros = similar && row.name && isNamed(similar, row.name) ? similar : undefined;
  return people.byId(row.loginId) ?? people.byEmail(row.email) ?? lostZeros;
}

function planPresent(row: RosterRow, seat: RosterSeat, log: IssueLog): Step | undefined {
  const hasId = row.loginId === seat.loginId;
  if (hasId && row.name && shownNames(seat).name && !isNamed(seat, row.name)) {
    const message = `「${row.loginId}」は${describeSeat(seat)}が使っています。別の人であれば、別のIDにするか空欄にしてください。同じ人であれば「更新」で取り込んでください。`;
    return log.refuse(row, 'loginId', message);
  }
  const field = !hasId && row.email ? 'email' : 'loginId';
  log.warn(row, field, `「${row[field]}」は${describeSeat(seat)}として登録済みのため、追加しません。`);
  return keep(row, seat, 'present');
}

function warnOfNamesake(row: RosterRow, people: SeatIndex, log: IssueLog): void {
  const namesake = people.byName(row.name);
  if (!namesake || (row.birthDate && namesake.birthDate && row.birthDate !== namesake.birthDate)) return;
  log.warn(row, 'name', `${describeSeat(namesake)}と同じ氏名です。別の人として追加します。`);
}

/** Newcomers take the blank seat whose ID they carry, or the next one. Those that were handed out come last. */
export function planAdd(rows: RosterRow[], allSeats: RosterSeat[], log: IssueLog): Step[] {
  const seats = allSeats.filter(({ isErased }) => !isErased);
  const people = indexSeats(seats.filter((seat) => !isBlank(seat)));
  const blanks = seats.filter(isBlank);
  const { byId: blankById } = indexSeats(blanks);
  const askedFor = new Set(rows.map((row) => blankById(row.loginId)));
  const isHandedOut = (seat: RosterSeat): boolean => seat.hasLink || seat.handedOutBy !== null;
  const free = blanks
    .filter((seat) => !askedFor.has(seat))
    .sort((a, b) => Number(isHandedOut(a)) - Number(isHandedOut(b)));

  const seatless: RosterRow[] = [];
  let taken = 0;
  const steps = rows.flatMap((row) => {
    const present = findPresent(row, people);
    if (present) return planPresent(row, present, log) ?? [];
    warnOfNamesake(row, people, log);

    const own = blankById(row.loginId);
    if (own) return amend(row, own);
    const seat = free[taken++];
    if (seat) return admit(row, seat);
    seatless.push(row);
    return [];
  });

  if (seatless[0]) {
    const message = `空いている受検枠が${seatless.length}名分足りず、この行からは追加できません。検査の受検者数を増やすか、行を減らしてください。`;
    log.refuse(seatless[0], null, message);
  }
  return steps;
}
