import { afterAll, expect, test } from 'vitest';
import { describeSchema } from '../../../scripts/schema/describe.ts';
import { findRowTypeMismatches } from '../../../scripts/schema/row-types.ts';
import { connect } from '../platform/database/pool.ts';
import { installedPath } from '../platform/installation.ts';
import { createLog } from '../platform/log.ts';
import { readSettings } from '../platform/settings.ts';
import { makeScratch } from '../test-support/scratch.ts';

// Always on the embedded database, because role names and the catalogue's wording differ between servers.
const scratch = await makeScratch('', { mayBeMigrated: true });
const settings = readSettings(scratch.variables);
const { pool, close } = await connect(settings, createLog(settings));
afterAll(() => close().finally(scratch.remove));

test('docs/developing/schema.sql shows the schema: `npm run schema` rewrites it', async () => {
  await expect(await describeSchema(pool)).toMatchFileSnapshot(installedPath('docs/developing/schema.sql'));
});

test('the row types in the tables.ts files agree with the database', async () => {
  expect(await findRowTypeMismatches(pool)).toEqual([]);
});
