import { shownNames } from '../examinees/person.ts';
import type { Notes } from './notes.ts';
import type { RosterSeat, Step } from './plan.ts';
import type { RosterRow } from './reading.ts';
import { describeSeat, indexSeats, isBlank, isNamed, type SeatIndex } from './seats.ts';
import { admit, amend, leave } from './steps.ts';

function findPresent(row: RosterRow, people: SeatIndex): RosterSeat | undefined {
  const similar = people.byIdWithoutZeros(row.loginId);
  const lostZeros = similar && row.name && isNamed(similar, row.name) ? similar : undefined;
  return people.byId(row.loginId) ?? people.byEmail(row.email) ?? lostZeros;
}

function planPresent(row: RosterRow, seat: RosterSeat, notes: Notes): Step | undefined {
  const hasId = row.loginId === seat.loginId;
  if (hasId && row.name && shownNames(seat).name && !isNamed(seat, row.name)) {
    const message = `「${row.loginId}」は${describeSeat(seat)}が使っています。別の人であれば、別のIDにするか空欄にしてください。同じ人であれば「更新」で取り込んでください。`;
    return notes.refuse(row, 'loginId', message);
  }
  const field = !hasId && row.email ? 'email' : 'loginId';
  notes.warn(row, field, `「${row[field]}」は${describeSeat(seat)}として登録済みのため、追加しません。`);
  return leave(row, seat, 'present');
}

function pointOutNamesake(row: RosterRow, people: SeatIndex, notes: Notes): void {
  const namesake = people.byName(row.name);
  if (!namesake || (row.birthDate && namesake.birthDate && row.birthDate !== namesake.birthDate)) return;
  notes.warn(row, 'name', `${describeSeat(namesake)}と同じ氏名です。別の人として追加します。`);
}

/** Newcomers take the blank seat whose ID they carry, or the next one. Those that were handed out come last. */
export function planAdd(rows: RosterRow[], allSeats: RosterSeat[], notes: Notes): Step[] {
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
    if (present) return planPresent(row, present, notes) ?? [];
    pointOutNamesake(row, people, notes);

    const own = blankById(row.loginId);
    if (own) return amend(row, own);
    const seat = free[taken++];
    if (seat) return admit(row, seat);
    seatless.push(row);
    return [];
  });

  if (seatless[0]) {
    const message = `空いている受検枠が${seatless.length}名分足りず、この行からは追加できません。検査の受検者数を増やすか、行を減らしてください。`;
    notes.refuse(seatless[0], null, message);
  }
  return steps;
}
