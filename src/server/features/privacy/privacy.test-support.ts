import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'kysely';
import { readPages, withoutSpace } from '../../../documents/pdf/read-pdf.test-support.ts';
import { journalFolder } from '../../platform/backup/journal.ts';
import type { TestApp } from '../../test-support/test-app.ts';

/** Reads the catalogue, so that the job queue's tables and any table added later are searched too. */
export async function listColumns(app: TestApp) {
  const { rows } = await sql<{ relation: string; column: string; type: string }>`
    select attrelid::regclass::text as relation, attname as column, atttypid::regtype::text as type
    from pg_attribute
    join pg_class on pg_class.oid = attrelid
    join pg_namespace on pg_namespace.oid = relnamespace
    where relkind in ('r', 'm') and attnum > 0 and not attisdropped and nspname !~ '^(pg_|information_schema)'
  `.execute(app.sql);
  return rows;
}

async function storedTexts(app: TestApp) {
  const texts: [place: string, text: string][] = [];
  for (const relation of new Set((await listColumns(app)).map((column) => column.relation))) {
    const { rows } = await sql<{
      cells: object;
    }>`select to_jsonb(t) as cells from ${sql.raw(relation)} t`.execute(app.sql);
    for (const [column, value] of rows.flatMap(({ cells }) => Object.entries(cells))) {
      texts.push([`${relation}.${column}`, JSON.stringify(value)]);
    }
  }
  return texts;
}

export async function pdfText(bytes: Uint8Array) {
  return (await readPages(bytes)).map(({ text }) => text).join('');
}

async function fileTexts(app: TestApp) {
  const root = path.join(app.services.settings.dataDir, 'files');
  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  const texts: [place: string, text: string][] = [];
  for (const entry of entries.filter((each) => each.isFile())) {
    // The removal job may take a file between the listing and the reading.
    const bytes = await readFile(path.join(entry.parentPath, entry.name)).catch(() => Buffer.of());
    const kind = entry.parentPath.endsWith(journalFolder) ? 'journal' : 'file';
    texts.push(
      bytes.subarray(0, 4).toString() === '%PDF' ? ['PDF', await pdfText(bytes)] : [kind, bytes.toString()],
    );
  }
  return texts;
}

/** For each value that is found: the columns, and the kinds of stored file, that hold it. */
export async function findTraces(app: TestApp, values: Record<string, string>) {
  const plain = (text: string) => withoutSpace(text).toLowerCase();
  const texts = [...(await storedTexts(app)), ...(await fileTexts(app))].map(([place, text]) => [
    place,
    plain(text),
  ]);
  const traces = Object.entries(values).map(([label, value]) => {
    const places = texts.filter(([, text]) => text.includes(plain(value))).map(([place]) => place);
    return [label, [...new Set(places)].sort()];
  });
  return Object.fromEntries(traces.filter(([, places]) => places.length > 0));
}
