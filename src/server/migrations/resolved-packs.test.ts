import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { examplePack } from '../../documents/packs/examples.ts';
import { packs } from '../../documents/reports/reports.test-support.ts';
import { unresolved } from '../../domain/instruments/pack-defaults.ts';
import { startTestApp } from '../test-support/test-app.ts';
import { resolvedPacks } from './0051-resolved-packs.ts';

const app = await startTestApp();

test.each(['instruments', 'instrumentDrafts'])(
  '%s that 0.1.0 stored become what reading gives',
  async (table) => {
    const own = ['paired', 'likert', 'keyed'].map((kind) => ({
      ...examplePack(kind),
      code: kind.toUpperCase(),
    }));
    const expected = [...Object.values(packs), ...own].map((pack) => ({ ...pack, version: 7 }));
    const rows = expected.map(({ takesElementNames: _names, parallelTo: _original, ...pack }) => ({
      id: crypto.randomUUID(),
      code: pack.code,
      version: 7,
      pack: unresolved(pack),
      createdAt: new Date(),
    }));
    await app.sql.insertInto(table).values(rows).execute();

    await sql.raw(resolvedPacks).execute(app.sql);

    const stored = await app.sql.selectFrom(table).select('pack').where('version', '=', 7).execute();
    const byCode = (list) => Object.fromEntries(list.map((pack) => [pack.code, pack]));
    expect(byCode(stored.map(({ pack }) => pack))).toEqual(byCode(expected));
  },
);
