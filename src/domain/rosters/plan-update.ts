import { shownNames } from '../examinees/person.ts';
import { searchKey } from '../japanese/text.ts';
import { roleLabels } from './columns.ts';
import type { IssueLog } from './issues.ts';
import type { RosterSeat, Step } from './plan.ts';
import type { RosterRow } from './reading.ts';
import {
  describeSeat,
  indexSeats,
  isBlank,
  isNamed,
  type SeatIndex,
  stakesOf,
  withoutZeros,
} from './seats.ts';
import { amend, keep, rename, replace } from './steps.ts';

const useAdd = '新しい受検者は「追加」で取り込んでください。';
const resorted = '並べ替えで行がずれていないか確かめてください。番号の列を削除すると、受検者IDで照合します。';

/** Whether a row's value and a seat's agree. Undefined if either is blank. */
function agree(given: string | null, stored: string | null): boolean | undefined {
  return given === null || stored === null
    ? undefined
    : given === stored || searchKey(given) === searchKey(stored);
}

function contradicts(row: RosterRow, seat: RosterSeat): boolean {
  return (['loginId', 'birthDate', 'email'] as const).some(
    (field) => agree(row[field], seat[field]) === false,
  );
}

/** A different name is a correction only where the rest of the row shows that it is the same person. */
function isSamePerson(row: RosterRow, seat: RosterSeat): boolean {
  const hasCredentials = agree(row.loginId, seat.loginId) && agree(row.birthDate, seat.birthDate);
  const isConfirmed =
    hasCredentials || agree(row.email, seat.email) || agree(row.kana, shownNames(seat).kana);
  return Boolean(isConfirmed) && !contradicts(row, seat);
}

/** Somebody in another seat whose ID or address the row carries. */
function otherOwner(row: RosterRow, seat: RosterSeat, index: SeatIndex): RosterSeat | undefined {
  const byEmail = agree(row.email, seat.email) ? undefined : index.byEmail(row.email);
  return [index.byId(row.loginId), byEmail].find((other) => other && other !== seat && !isBlank(other));
}

function planNewName(row: RosterRow, seat: RosterSeat, index: SeatIndex, log: IssueLog): Step | undefined {
  const hasStarted = seat.status !== 'notStarted';
  if (!hasStarted && !isSamePerson(row, seat)) return replace(row, seat);

  const namesake = stakesOf(seat).length > 0 && index.byName(row.name);
  if (namesake) {
    const message = `${describeSeat(seat)}の氏名が、${describeSeat(namesake)}の氏名に変わってしまいます。並べ替えで行がずれていないか確かめてください。同姓同名への訂正は、受検者の編集画面で行えます。`;
    return log.refuse(row, 'name', message);
  }
  if (agree(row.email, seat.email) === false) {
    return log.refuse(
      row,
      'name',
      `${describeSeat(seat)}は受検を始めているため、別の人に入れ替えられません。${useAdd}`,
    );
  }
  return rename(row, seat);
}

function planRow(row: RosterRow, seat: RosterSeat, index: SeatIndex, log: IssueLog): Step | undefined {
  const hasStarted = seat.status !== 'notStarted';
  // Someone who sat on paper may have no birth date yet, and a blank can be filled.
  const fixed = (['loginId', 'birthDate'] as const).filter(
    (field) => hasStarted && row[field] !== null && seat[field] !== null && row[field] !== seat[field],
  );
  for (const field of fixed) {
    const message = `${describeSeat(seat)}は受検を始めているため、${roleLabels[field]}を変更できません。「${seat[field]}」に戻すか、空欄にしてください。`;
    log.refuse(row, field, message);
  }
  if (fixed.length > 0) return undefined;
  if (isBlank(seat)) return amend(row, seat);

  const isNameless = shownNames(seat).name === null;
  if (row.name && !isNameless && !isNamed(seat, row.name)) return planNewName(row, seat, index, log);

  // Where a name is missing or shared by two people, only the ID or address shows that the row is another's.
  const other = otherOwner(row, seat, index);
  if (other && (!row.name || isNameless || isNamed(other, row.name))) {
    const field = other.loginId === row.loginId ? 'loginId' : 'email';
    return log.refuse(row, field, `「${row[field]}」は${describeSeat(other)}のものです。${resorted}`);
  }
  const isSomebodyElse = isNameless && !hasStarted && row.name && contradicts(row, seat);
  return isSomebodyElse ? replace(row, seat) : amend(row, seat);
}

/** Keeps the seat's ID when the row has it without leading zeros, because a spreadsheet turns 00731 into 731. */
function withZerosRestored(row: RosterRow, seat: RosterSeat, log: IssueLog): RosterRow {
  if (row.loginId === seat.loginId || row.loginId !== withoutZeros(seat.loginId)) return row;
  log.warn(
    row,
    'loginId',
    `「${row.loginId}」は先頭の 0 が落ちた値とみなし、IDは「${seat.loginId}」のままにします。`,
  );
  return { ...row, loginId: seat.loginId };
}

function noSeatMessage(row: RosterRow, seats: RosterSeat[], index: SeatIndex): string {
  if (seats.some(({ number }) => number === row.number)) {
    return `番号 ${row.number} の受検者は、個人情報を消去済みです。この行を削除してください。`;
  }
  if (row.number !== null) {
    return `番号 ${row.number} の受検枠はありません（この検査の受検者数は${seats.length}名です）。番号を直すか、検査の受検者数を増やしてください。`;
  }
  if (row.loginId === null) return `「更新」には番号か受検者IDが必要です。${useAdd}`;
  const similar = index.byIdWithoutZeros(row.loginId);
  const remedy = similar ? `「${similar.loginId}」であれば、先頭の 0 も含めて入力してください。` : useAdd;
  return `受検者ID「${row.loginId}」はこの検査にありません。${remedy}`;
}

/** Plans an update. A row finds its seat by 番号, or by ID if it has no 番号. */
export function planUpdate(
  rows: RosterRow[],
  seats: RosterSeat[],
  includesStarted: boolean,
  log: IssueLog,
): Step[] {
  const kept = seats.filter(({ isErased }) => !isErased);
  const index = indexSeats(kept);
  const byNumber = new Map(kept.map((seat) => [seat.number, seat]));
  const firstRows = new Map<RosterSeat, number>();

  return rows.flatMap((row) => {
    const key = row.number === null ? 'loginId' : 'number';
    const seat = row.number === null ? index.byId(row.loginId) : byNumber.get(row.number);
    if (!seat) return log.refuse(row, key, noSeatMessage(row, seats, index)) ?? [];
    if (firstRows.has(seat)) {
      const message = `${describeSeat(seat)}は ${firstRows.get(seat)} 行目でも指定されています。どちらかの行を削除してください。`;
      return log.refuse(row, key, message) ?? [];
    }
    firstRows.set(seat, row.row);

    if (seat.status === 'notStarted' || includesStarted)
      return planRow(withZerosRestored(row, seat, log), seat, index, log) ?? [];
    if (row.name && !isNamed(seat, row.name)) {
      log.warn(
        row,
        'name',
        `${describeSeat(seat)}は受検を始めているため、「${row.name}」は取り込みません。${useAdd}`,
      );
    }
    return keep(row, seat, 'started');
  });
}
