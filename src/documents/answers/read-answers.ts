import { drawOfForm, formCountOf } from '../../domain/delivery/deliveries.ts';
import type { Gender } from '../../domain/examinees/person.ts';
import type { Answers, Draw, Pack } from '../../domain/instruments/pack.ts';
import { choiceCountsOf, responseLabels } from '../../domain/instruments/questions.ts';
import { foldWidth, searchKey } from '../../domain/japanese/text.ts';
import type { PaperFault } from '../../domain/paper/check-rows.ts';
import { type CellReading, readGender } from '../rosters/cells.ts';
import { tableLimits, tooManyRows } from '../tables/limits.ts';
import { readTable } from '../tables/read-table.ts';
import { columnName, TableError, type TableRow } from '../tables/table.ts';
import { type AnswerColumns, findAnswerColumns, namesItems } from './find-columns.ts';

export interface AnswerRow {
  row: number;
  /** The ID as written or, in a table without IDs, the row's position among the answers, from 1. */
  id: string;
  name: string;
  gender: Gender | null;
  /** The consent is undefined where the table does not say. */
  consentsToResearch?: boolean;
  answers: Answers;
  draw: Draw;
}

interface AnswerTable {
  rows: AnswerRow[];
  columns?: AnswerColumns;
}

const maxErrors = 50;
/** What people and statistics programs write for no answer. */
const noAnswer = /^([ー−\p{Dash_Punctuation}]*|\.|#?n\/?a|nan|null|未回答|無回答)$/iu;

function wholeNumberUpTo(text: string, last: number): number | null {
  const value = Number(/^'?(\d+)(?:[.,]0{1,2})?$/.exec(foldWidth(text))?.[1]);
  return value >= 1 && value <= last ? value : null;
}

/** Maps choice labels to positions, as online forms export labels. A number always means a position. */
function labelledValues(pack: Pack): Map<string, number> {
  const labels = responseLabels(pack).map(searchKey);
  return new Map(labels.flatMap((label, index) => (/^-?\d+$/.test(label) ? [] : [[label, index + 1]])));
}

const agreed = /^(1|はい|あり|有|可|同意(する|あり|済み?)?|[○〇◯✓✔☑]|y|yes|true)$/;
const refused = /^(0|いいえ|なし|無|不可|不同意|同意(しない|なし)|[×✕x]|n|no|false)$/;

function readConsent(text: string): CellReading<boolean> {
  const word = searchKey(text);
  if (agreed.test(word) || refused.test(word)) return { value: agreed.test(word) };
  return { error: '同意の有無として読めません。あり（1）、なし（0）、空欄のどれかにしてください。' };
}

function rowReader(
  pack: Pack,
  columns: AnswerColumns,
  errors: PaperFault[],
): (row: TableRow, place: number) => AnswerRow {
  const labelled = labelledValues(pack);
  const formCount = formCountOf(pack);

  return ({ number, cells }, place) => {
    const textAt = (column = -1): string =>
      noAnswer.test(foldWidth(cells[column] ?? '')) ? '' : (cells[column] ?? '');
    function report(column: number, message: string): void {
      if (errors.length < maxErrors) errors.push({ row: number, column: columnName(column), message });
    }
    function refuse(column: number, fault: string): null {
      report(column, `「${textAt(column).slice(0, 20)}」は${fault}`);
      return null;
    }
    function valueAt(column: number, last: number, what: string): number | null {
      const text = textAt(column);
      if (!text) return null;
      const fault = `${what}として読めません。1〜${last}の番号${what === '回答' ? 'か、空欄' : ''}にしてください。`;
      return wholeNumberUpTo(text, last) ?? labelled.get(searchKey(text)) ?? refuse(column, fault);
    }
    function detailAt<Value>(read: (text: string) => CellReading<Value>, column = -1): Value | null {
      const reading = textAt(column) ? read(textAt(column)) : { value: null };
      return 'error' in reading ? refuse(column, reading.error) : reading.value;
    }

    const stray = cells.findIndex((cell, column) => cell && column >= columns.width);
    if (stray >= 0) refuse(stray, '見出しのない列にあります。列がずれていないか確認してください。');

    if (formCount > 1 && !textAt(columns.variant) && columns.items.some((column) => textAt(column))) {
      report(
        columns.variant ?? 0,
        `類題が空欄です。解いた問題用紙の番号（1〜${formCount}）を入力してください。`,
      );
    }
    const draw = drawOfForm(pack, valueAt(columns.variant ?? -1, formCount, '類題') ?? 1);
    const counts = choiceCountsOf(pack, draw);
    const answers = columns.items.flatMap((column, index) => {
      const value = valueAt(column, counts[index] ?? 0, '回答');
      return value === null ? [] : [[index + 1, value]];
    });
    return {
      row: number,
      name: columns.name
        .map((column) => textAt(column))
        .filter(Boolean)
        .join(' '),
      id: columns.id === undefined ? String(place + 1) : (cells[columns.id] ?? ''),
      gender: detailAt(readGender, columns.gender),
      consentsToResearch: detailAt(readConsent, columns.research) ?? undefined,
      answers: Object.fromEntries(answers),
      draw,
    };
  };
}

async function readRows(pack: Pack, bytes: Uint8Array, errors: PaperFault[]): Promise<AnswerTable> {
  const table = await readTable(bytes, (rows) => namesItems(pack, rows));
  const columns = findAnswerColumns(pack, table.rows);
  const rows = table.rows.filter(({ number }) => number > columns.row);
  const excess = rows[tableLimits.dataRows];
  if (excess) throw tooManyRows(excess.number);
  if (rows.length === 0)
    throw new TableError('回答の行がありません。見出しの下に、1人1行で入力してください。');
  // A row without a real ID or any answer, such as a closing mark, is dropped. An absent person's row is kept.
  const isSomeone = ({ id, answers }: AnswerRow): boolean =>
    /[\p{L}\p{N}]/u.test(id) || Object.keys(answers).length > 0;
  return { columns, rows: rows.map(rowReader(pack, columns, errors)).filter(isSomeone) };
}

/** Reads a table with a column for each item and a row for each person. With any error there are no rows. */
export async function readAnswers(
  pack: Pack,
  bytes: Uint8Array,
): Promise<AnswerTable & { errors: PaperFault[] }> {
  const errors: PaperFault[] = [];
  try {
    const table = await readRows(pack, bytes, errors);
    return errors.length > 0 ? { rows: [], errors } : { ...table, errors };
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    return { rows: [], errors: [{ row: error.row, column: error.column, message: error.message }] };
  }
}
