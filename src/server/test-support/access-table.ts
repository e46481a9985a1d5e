import { readFileSync } from 'node:fs';
import type { Call } from '../../contract/call.ts';
import type { Actor } from '../../domain/access/tenants.ts';
import { installedPath } from '../platform/installation.ts';

const file = 'docs/developing/access.md';

/** The accounts that the table has a column for, by its heading. */
export const accountColumns = {
  admin: { role: 'admin', duty: 'owner' },
  'P owner': { role: 'partner', duty: 'owner' },
  'P viewer': { role: 'partner', duty: 'viewer' },
  'P set-up': { role: 'partner', duty: 'setup' },
  'C owner': { role: 'customer', duty: 'owner' },
  'C viewer': { role: 'customer', duty: 'viewer' },
  'C set-up': { role: 'customer', duty: 'setup' },
} as const;

function cellsOf(line: string): string[] {
  const cells = line.replaceAll('`', '').split('|');
  return cells.slice(1, -1).map((cell) => cell.trim());
}

function readTable(text: string) {
  const [headings, _rule, ...rows] = text.trim().split('\n').map(cellsOf);
  return rows.map((cells) => {
    const row = Object.fromEntries(headings.map((heading, index) => [heading, cells[index]]));
    const { call, name, 'key scope': scope, flags, ...marks } = row;
    // Any mark counts as a tick, so that a row never seems to allow someone whom the tests take as refused.
    const callers = Object.keys(marks).filter((heading) => marks[heading]);
    return { call, name, callers, scope: scope || undefined, flags: flags ? flags.split(', ') : [] };
  });
}

const tables = readFileSync(installedPath(file), 'utf8').match(/^\| call .*\n(\|.*\n)+/gm);

/** Who may make each call, as docs/developing/access.md says. */
export const accessTable = tables.flatMap(readTable);

export function rowOf({ method, path }: Call) {
  const row = accessTable.find(({ call }) => call === `${method} ${path}`);
  if (!row) throw new Error(`${method} ${path} needs a row in ${file}`);
  return row;
}

export function allows(call: Call, { role, duty }: Actor): boolean {
  const allowed = rowOf(call).callers.map((heading) => accountColumns[heading]);
  return allowed.some((account) => account.role === role && account.duty === duty);
}
