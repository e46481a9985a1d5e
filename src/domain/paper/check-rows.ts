import type { Gender } from '../examinees/person.ts';
import type { Answers, Draw, Pack } from '../instruments/pack.ts';
import { unansweredQuestions } from '../instruments/questions.ts';
import { foldWidth } from '../japanese/text.ts';
import type { ResponseFlag } from '../scoring/profile.ts';
import { scoreSitting } from '../scoring/score-sitting.ts';

interface WrittenRow {
  row: number;
  id: string;
  name: string;
  gender: Gender | null;
  consentsToResearch?: boolean;
  answers: Answers;
  draw: Draw;
}

export interface PaperRow extends Omit<WrittenRow, 'id'> {
  loginId: string;
  flags: ResponseFlag[];
}

/** The names of the table's columns, such as `C列`. */
export interface PaperColumns {
  id: string;
  name: string | null;
  gender: string | null;
  items: string[];
  /** The headings of the columns that are not read. */
  ignored: string[];
}

export interface PaperFault {
  row: number | null;
  column: string | null;
  message: string;
}

export interface PaperTable {
  /** The rows that have answers, one for each ID. */
  rows: PaperRow[];
  columns: PaperColumns;
  /** The number of rows without any answer, which stand for people who were absent. */
  skippedCount: number;
  faults: PaperFault[];
}

function blankFault(pack: Pack, columns: PaperColumns, { row, answers }: WrittenRow): PaperFault | undefined {
  const [first, ...others] = unansweredQuestions(pack, answers);
  if (!first) return undefined;
  const blanks = `設問「${pack.items[first - 1]?.id}」${others.length > 0 ? `など${others.length + 1}問` : ''}`;
  const message = `${blanks}が空欄のため、採点できません。回答を入力するか、この行を削除してください。`;
  return { row, column: columns.items[first - 1] ?? null, message };
}

/** Checks an answer table as far as it can without the test's seats. It scores every row, so it runs in a thread. */
export function checkRows(pack: Pack, written: WrittenRow[], columns: PaperColumns): PaperTable {
  const answered = written.filter(({ answers }) => Object.keys(answers).length > 0);
  const rows = new Map<string, PaperRow>();
  const faults: PaperFault[] = [];
  if (answered.length === 0) {
    const message = '回答のある行がありません。設問の列に、選んだ選択肢の番号を入力してください。';
    faults.push({ row: null, column: null, message });
  }

  for (const row of answered) {
    const loginId = foldWidth(row.id).replace(/^'/, '');
    const earlier = rows.get(loginId);
    const refuseId = (message: string): number => faults.push({ row: row.row, column: columns.id, message });

    if (!loginId) refuseId('受検者IDが空欄です。受検者一覧にあるIDを入力してください。');
    else if (earlier) refuseId(`${loginId} は${earlier.row}行目にもあります。どちらかを削除してください。`);
    else {
      const blank = blankFault(pack, columns, row);
      if (blank) faults.push(blank);
      const flags = blank
        ? []
        : scoreSitting(pack, row.answers, { norm: null, seconds: null, draw: row.draw }).flags;
      rows.set(loginId, { ...row, loginId, flags });
    }
  }
  return { rows: [...rows.values()], columns, skippedCount: written.length - answered.length, faults };
}
