import type { Pack } from '../../domain/instruments/pack.ts';
import { checkRows, type PaperFault, type PaperTable } from '../../domain/paper/check-rows.ts';
import { readName } from '../rosters/cells.ts';
import { cellError } from '../rosters/read-row.ts';
import { columnName } from '../tables/table.ts';
import { readAnswers } from './read-answers.ts';

type Reading = PaperTable | { faults: PaperFault[] };

const nameOf = (column: number | undefined): string | null =>
  column === undefined ? null : columnName(column);

/** Reads an answer table for import into a test's seats, which requires a column of IDs. */
export async function readPaperAnswers({ pack, bytes }: { pack: Pack; bytes: Uint8Array }): Promise<Reading> {
  const { rows, columns, errors } = await readAnswers(pack, bytes);
  if (!columns) return { faults: errors };
  const { row, id, name, gender, items, ignored } = columns;
  if (id === undefined) {
    const message =
      '「受検者ID」の列がありません。見出しの行に加えて、受検者一覧にあるIDを入力してください。';
    return { faults: [{ row, column: null, message }] };
  }
  const names = {
    id: columnName(id),
    name: nameOf(name[0]),
    gender: nameOf(gender),
    items: items.map(columnName),
  };
  // This import stores names, so they must pass the same checks as a roster's.
  const faults: PaperFault[] = [];
  for (const each of rows.filter((named) => named.name)) {
    const reading = cellError(each.name, 'name') ?? readName(each.name);
    if ('error' in reading)
      faults.push({ row: each.row, column: names.name, message: `氏名は${reading.error}` });
    else each.name = reading.value ?? '';
  }
  return faults.length > 0 ? { faults } : checkRows(pack, rows, { ...names, ignored });
}
