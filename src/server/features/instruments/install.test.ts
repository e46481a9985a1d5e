import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPack } from '../../../domain/instruments/read-pack.ts';
import { makeCustomer, makePartner, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { installPacks } from './install.ts';
import { findNewestPack, storeVersion } from './queries.ts';

const app = await startTestApp();
const mini = JSON.parse(readFileSync('e2e/fixtures/packs/mini/pack.json', 'utf8'));
const packsDir = path.join(app.services.settings.dataDir, 'packs');

function install(content) {
  mkdirSync(path.join(packsDir, 'own'), { recursive: true });
  writeFileSync(path.join(packsDir, 'own', 'pack.json'), content);
  return installPacks({ ...app.services, settings: { ...app.services.settings, packsDir } });
}
const installOwn = (fields) => install(JSON.stringify({ ...mini, code: 'OWN', ...fields }));
const offered = async (code) =>
  (await app.admin.call(calls.listInstruments)).items.find((item) => item.code === code);

test('the seven shipped packs are offered from the start, in licence groups and with PFS first', async () => {
  const { items } = await app.admin.call(calls.listInstruments);
  const shipped = items.filter(({ code }) => existsSync(`instruments/${code.toLowerCase()}`));
  expect(items[0].code).toBe('PFS');
  expect(shipped.map(({ code, category }) => [code, category])).toEqual([
    ['PFS', '行動価値検査'],
    ['BA-J3', '行動価値検査'],
    ['BIG5', '性格・感情の検査'],
    ['BMS', '能力検査'],
    ['BRAND', 'コミュニケーション・ブランドの検査'],
    ['EQ', '性格・感情の検査'],
    ['NLP', 'コミュニケーション・ブランドの検査'],
  ]);
});

test('a version can change until a test uses it, and a test keeps its version', async () => {
  await installOwn({ name: '初稿' });
  await installOwn({ name: '改稿' });
  const made = await makeTest(
    app,
    { parts: [{ code: 'OWN' }] },
    await makeCustomer(app, await makePartner(app, { licences: { OWN: 3 } })),
  );

  await installOwn({ name: '使用後の変更' });
  expect(await offered('OWN')).toMatchObject({ name: '改稿', version: 1 });

  await installOwn({ name: '第二版', version: 2 });
  expect(await offered('OWN')).toMatchObject({ name: '第二版', version: 2 });
  expect((await made.staff.call(calls.getTest, { params: made })).parts).toMatchObject([{ name: '改稿' }]);
});

test('a pack saved with a byte order mark loads', async () => {
  await install(`\ufeff${JSON.stringify({ ...mini, code: 'BOM' })}`);
  expect(await offered('BOM')).toBeDefined();
});

test('a faulty pack is named, with the place of the fault', async () => {
  await expect(install('{')).rejects.toThrow(/pack\.json に誤りがあります。\n {2}1行目 2文字目: JSON として/);
  await expect(installOwn({ choices: [] })).rejects.toThrow(/pack\.json に誤りがあります。\n {2}choices/);
});

test('a pack with a mistake is refused, unless it was installed before such mistakes were', async () => {
  const scales = mini.scales.map((scale) => ({ ...scale, name: '同じ名前' }));
  await expect(installOwn({ code: 'OLD', scales })).rejects.toThrow('scales[1].name: 名前「同じ名前」が重複');

  const { pack } = readPack({ ...mini, code: 'OLD', scales });
  await storeVersion(app.sql, { pack, source: 'folder' }, new Date());
  await installOwn({ code: 'OLD', scales });
  expect(await offered('OLD')).toBeDefined();
  await expect(installOwn({ code: 'OLD', scales, version: 2 })).rejects.toThrow('重複');
});

test("a publisher's own version of a shipped instrument stays its parallel form, and no other pack becomes one", async () => {
  await installOwn({ code: 'BA-J3', version: 2 });
  await installOwn({ code: 'OTHER' });
  expect(await offered('BA-J3')).toMatchObject({ version: 2, parallelTo: 'PFS' });
  expect((await findNewestPack(app.sql, 'BA-J3')).takesElementNames).toBe(true);
  expect(await offered('OTHER')).not.toHaveProperty('parallelTo');
});

test('the test form is told what an instrument is for, and whether its minutes are an estimate', async () => {
  await installOwn({ code: 'BARE', guide: undefined });
  await installOwn({ code: 'STATED', purpose: '進め方を捉えます。', guide: { minutes: 7 } });
  await installOwn({ code: 'TIMED', guide: undefined, timeLimitMinutes: 9 });
  expect(await offered('BARE')).toMatchObject({ isMinutesEstimated: true, notForSelection: false });
  expect(await offered('STATED')).toMatchObject({
    purpose: '進め方を捉えます。',
    minutes: 7,
    isMinutesEstimated: false,
  });
  expect(await offered('TIMED')).toMatchObject({ minutes: 9, isMinutesEstimated: false });
});

test('a shipped version in use gets new descriptions, but never other questions', async () => {
  const customer = await makeCustomer(app, await makePartner(app, { licences: { EQ: 3 } }));
  await makeTest(app, { parts: [{ code: 'EQ' }] }, customer);
  const shipped = await findNewestPack(app.sql, 'EQ');
  const startWith = async (pack) => {
    await app.sql.updateTable('instruments').set({ pack }).where('code', '=', 'EQ').execute();
    await installPacks(app.services);
    return findNewestPack(app.sql, 'EQ');
  };

  const { purpose, portrait, counterparts, ...undescribed } = shipped;
  expect(await startWith(undescribed)).toEqual(shipped);
  const otherQuestions = { ...undescribed, items: shipped.items.toReversed() };
  expect(await startWith(otherQuestions)).toEqual(otherQuestions);
});
