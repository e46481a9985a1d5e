import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { type AnswerRow, readAnswers } from '../documents/answers/read-answers.ts';
import type { Pack } from '../domain/instruments/pack.ts';
import { loadPackFile, shippedPackFile } from '../server/features/instruments/pack-file.ts';
import { StartError } from '../server/platform/start-error.ts';
import { readTableFile, UsageError } from './command.ts';

// What `score` and `analyze` share: their arguments, their input and their way of printing.

const options = { pack: { type: 'string' }, json: { type: 'boolean' } } as const;

export const inputHelp = [
  'PACK は、同梱の検査のコード（PFS など）か、検査パックのファイルです。',
  'FILE は、見出しが設問のID、1行が1人の表（CSV、タブ区切り、.xlsx）です。id と gender の列も使えます。',
];

function parse(args: string[]): { pack: string; file: string; asJson: boolean } {
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [file, ...rest] = positionals;
    if (values.pack && file && rest.length === 0) return { pack: values.pack, file, asJson: !!values.json };
  } catch {
    // An unknown option gets the usage, like a missing one.
  }
  throw new UsageError();
}

function packFileOf(name: string): string {
  const shipped = shippedPackFile(name);
  if (/^[\w-]+$/.test(name) && existsSync(shipped)) return shipped;
  if (existsSync(name)) return statSync(name).isDirectory() ? path.join(name, 'pack.json') : name;
  throw new StartError(
    `検査パック「${name}」が見つかりません。同梱の検査のコードか、ファイルを指定してください。`,
  );
}

export async function readInput(args: string[]): Promise<{ pack: Pack; rows: AnswerRow[]; asJson: boolean }> {
  const { pack: name, file, asJson } = parse(args);
  const { pack } = await loadPackFile(packFileOf(name));
  const { rows, errors } = await readAnswers(pack, await readTableFile(file));
  if (errors.length === 0) return { pack, rows, asJson };

  const faults = errors.map(({ row, column, message }) => {
    const place = [row && `${row}行目`, column].filter(Boolean).join(' ');
    return `  ${place && `${place}: `}${message}`;
  });
  throw new StartError([`「${file}」に誤りがあります。`, ...faults].join('\n'));
}

export function formatNumber(value: number | null | undefined, digits: number): string {
  if (value == null) return '-';
  const text = value.toFixed(digits);
  return Number(text) === 0 ? text.replace('-', '') : text;
}

/** A terminal gives a Japanese character two cells. */
const widthOf = (text: string): number => [...text].length + (text.match(/[^ -~｡-ﾟ]/gu)?.length ?? 0);

/** Lays out a table as text, with the first column aligned left and the others right. */
export function alignedTable(table: string[][]): string {
  const rows = table.map((row) => row.map((cell) => cell.replace(/\p{Cc}/gu, ' ')));
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => widthOf(row[column] ?? ''))),
  );
  const padded = (cell: string, column: number): string => {
    const padding = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return column === 0 ? cell + padding : padding + cell;
  };
  return rows.map((row) => row.map(padded).join('  ')).join('\n');
}
