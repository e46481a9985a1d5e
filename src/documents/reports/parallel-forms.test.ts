import { expect, test } from 'vitest';
import { toReportKey } from '../../domain/reports/report-keys.ts';
import { readPages } from '../pdf/read-pdf.test-support.ts';
import { renderReport } from './render-report.ts';
import { expectTidy, normOf, packs, partOf, requestOf, resultOf } from './reports.test-support.ts';

const forms = [packs.PFS, packs['BA-J3']];

/** Gives both forms the same priorities, by favouring the earlier scale of each pair. */
function answerTo({ a, b }) {
  const placeOf = ({ scale }) => packs.PFS.scales.findIndex(({ id }) => id === scale);
  return placeOf(a) < placeOf(b) ? 2 : 4;
}

async function textOf(norms, answer = answerTo) {
  const results = forms.map((pack, index) => resultOf(pack, answer, { norm: norms[index] }));
  const request = requestOf(
    forms.map((pack) => partOf(pack)),
    results,
    { reportKeys: [toReportKey('24')] },
  );
  const pages = await readPages((await renderReport(request)).bytes);
  pages.forEach(expectTidy);
  return pages.map(({ text }) => text).join('');
}

test('forms on different norms are compared on one yardstick, and the report says so', async () => {
  const [plain, mixed] = [await textOf([]), await textOf([normOf(packs.PFS, '架空の基準')])];
  const comparison = (text) => /要素別の得点.*形の近さ/.exec(text)[0];

  expect(mixed).toContain('誤差を超える差ありません');
  expect(comparison(mixed)).toBe(comparison(plain));
  expect(mixed).toContain('暫定値に直して');
  expect(plain).not.toContain('暫定値に直して');
});

test('the closing table names the yardstick and the error that were drawn', async () => {
  const basis = (await textOf([normOf(packs.PFS, '架空の基準')])).split('回答の状況と基準')[1];
  expect(basis.match(/暫定値（基準集団なし）±9.0（仮定）/g)).toHaveLength(2);
  expect(basis).not.toContain('架空の基準');
});

test('a row is explained only if it names a scale', async () => {
  const [decided, neutral] = [await textOf([]), await textOf([], () => 3)];
  expect(decided).toMatch(/設問が変わっても優先されています.*設問が変わっても後に回っています/);
  expect(neutral).toContain(
    'どちらでも優先するありません―どちらでも後に回るありません―誤差を超える差ありません―',
  );
});
