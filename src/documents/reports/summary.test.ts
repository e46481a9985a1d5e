import { expect, it } from 'vitest';
import { sampleJobs, samplePart, sampleResult } from '../../domain/reports/sample-people.ts';
import { readPages } from '../pdf/read-pdf.test-support.ts';
import { renderReport } from './render-report.ts';
import {
  expectTexts,
  expectTidy,
  packs,
  partOf,
  requestOf,
  resultOf,
  subject,
} from './reports.test-support.ts';

const fields = Array.from({ length: 8 }, (_, index) => ({
  key: `f${index}`,
  name: `項目${index}`,
  type: 'text',
  isShownToViewers: true,
}));

/** The fullest summary that a real test gives: weights, jobs, long fields, a flag on each part and another name. */
async function fullestSummary(chosen) {
  const results = chosen.map((pack) => {
    const result = sampleResult(pack, '2026-12-01');
    return { ...result, score: { ...result.score, flags: ['tooFast'] } };
  });
  const request = requestOf(chosen.map(samplePart), results, {
    reportKeys: ['combined:summary'],
    jobs: sampleJobs(partOf(packs.PFS)).map((job) => ({ ...job, margin: null })),
    fields,
    subject: {
      ...subject,
      mismatchedName: '別名 太郎',
      fields: Object.fromEntries(fields.map(({ key }) => [key, '長'.repeat(200)])),
    },
  });
  return readPages((await renderReport(request)).bytes);
}

it.each([1, 2, 4, 7])(
  'the fullest summary of %i parts stays on one page, with every score',
  async (count) => {
    const chosen = Object.values(packs).slice(0, count);
    const pages = await fullestSummary(chosen);
    expect(pages).toHaveLength(1);
    expectTidy(pages[0]);
    expectTexts(pages[0], ['人物像', '架空の技術職', '本人の入力は「別名 太郎」', '項目4']);
    for (const { scales, notForSelection } of chosen) {
      expect(pages[0].text.includes(scales.at(-1).name)).toBe(!notForSelection);
    }
  },
);

it("a keyed pack's profile gives its total, as a standard score under a norm", async () => {
  const { BMS } = packs;
  const scale = { mean: 5, sd: 2, reliability: 0.75 };
  const norm = {
    name: '架空の応募者',
    size: 400,
    createdOn: '2026-04-01',
    version: 1,
    scales: { wordProblems: scale, tables: scale },
    correlations: [
      [1, 1],
      [1, 1],
    ],
  };
  const answerTo = ({ variants: [{ answer }] }, index) => (index < 14 ? answer : (answer % 4) + 1);
  const request = requestOf([partOf(BMS)], [resultOf(BMS, answerTo, { norm })]);
  // 14 right is one SD (2 + 2) above the mean of 10. The band is 1.645 × 5 × √0.5.
  const [page] = await readPages((await renderReport(request)).bytes);
  expectTexts(page, ['正答数 14 / 20問', '総合得点 60.0（54.2〜65.8）']);
});
