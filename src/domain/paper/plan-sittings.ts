import { type Gender, genderLabels } from '../examinees/person.ts';
import type { Answers, Draw } from '../instruments/pack.ts';
import { searchKey } from '../japanese/text.ts';
import { formatDate } from '../time/tokyo.ts';
import type { PaperColumns, PaperFault, PaperRow } from './check-rows.ts';

export interface PaperSeat {
  id: string;
  number: number;
  loginId: string;
  name: string | null;
  gender: Gender;
  consentCoversResearch: boolean;
  /** The seat's sitting in the part being imported, whether or not it has ended. */
  sitting: { isPaper: boolean; day: string; answers: Answers; draw: Draw } | null;
}

/** A row with something to store. If the seat has a sitting, the row was imported before and only `details` are new. */
export interface PaperEntry extends PaperRow {
  seat: PaperSeat;
  details: Partial<Pick<PaperSeat, 'name' | 'gender' | 'consentCoversResearch'>>;
}

export interface PaperPlan {
  entries: PaperEntry[];
  faults: PaperFault[];
}

interface Source {
  columns: PaperColumns;
  testedOn: string;
}

/** Whether an earlier import stored this row. That is no fault, so an interrupted import can be sent again. */
function isStored({ answers, draw }: PaperRow, sitting: NonNullable<PaperSeat['sitting']>): boolean {
  return (
    sitting.isPaper && JSON.stringify([answers, draw]) === JSON.stringify([sitting.answers, sitting.draw])
  );
}

function seatFault(row: PaperRow, seat: PaperSeat, { columns, testedOn }: Source): PaperFault | undefined {
  const fault = (column: string | null, words: string): PaperFault => ({
    row: row.row,
    column,
    message: `${seat.loginId} ${words}`,
  });
  if (seat.sitting && !isStored(row, seat.sitting)) {
    return fault(columns.id, 'は受検済みか受検中です。回答は上書きできないため、この行を削除してください。');
  }
  if (seat.sitting && seat.sitting.day !== testedOn) {
    const day = formatDate(seat.sitting.day);
    return fault(
      columns.id,
      `の回答は、実施日 ${day} で取り込み済みです。実施日を合わせるか、この行を削除してください。`,
    );
  }
  // Names are compared because sorting one column by itself would put answers on the wrong person.
  if (row.name && seat.name && searchKey(row.name) !== searchKey(seat.name)) {
    return fault(columns.name, `の氏名は「${seat.name}」です。行がずれていないか確認してください。`);
  }
  if (row.gender && seat.gender && row.gender !== seat.gender) {
    const remedy = '行がずれていないか確認し、ずれていなければ、このセルを空欄にしてください。';
    return fault(columns.gender, `の性別は「${genderLabels[seat.gender]}」です。${remedy}`);
  }
  return undefined;
}

/** Finds a row's new details. A name or gender only fills a blank, but a consent or refusal replaces the old one. */
function detailsOf({ name, gender, consentsToResearch }: PaperRow, seat: PaperSeat): PaperEntry['details'] {
  const details: PaperEntry['details'] = {};
  if (name && !seat.name) details.name = name;
  if (gender && !seat.gender) details.gender = gender;
  if (consentsToResearch === !seat.consentCoversResearch) details.consentCoversResearch = consentsToResearch;
  return details;
}

/** Matches rows of an answer table to a test's seats by their IDs. */
export function planSittings(rows: PaperRow[], seats: PaperSeat[], source: Source): PaperPlan {
  const plan: PaperPlan = { entries: [], faults: [] };
  const seatOf = new Map(seats.map((seat) => [seat.loginId, seat]));
  for (const row of rows) {
    const seat = seatOf.get(row.loginId);
    if (!seat) {
      const message = `受検者ID「${row.loginId.slice(0, 20)}」はこの検査にありません。大文字と小文字、先頭の0を確認してください。`;
      plan.faults.push({ row: row.row, column: source.columns.id, message });
      continue;
    }
    const fault = seatFault(row, seat, source);
    const details = detailsOf(row, seat);
    if (fault) plan.faults.push(fault);
    else if (!seat.sitting || Object.keys(details).length > 0) plan.entries.push({ ...row, seat, details });
  }
  return plan;
}
