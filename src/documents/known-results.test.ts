import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { drawOfForm, formCountOf } from '../domain/delivery/deliveries.ts';
import { choicesFor, reportsOf } from '../domain/reports/catalogue.ts';
import { samplePart } from '../domain/reports/sample-people.ts';
import { buildProfile } from '../domain/scoring/build-profile.ts';
import { scoreSitting } from '../domain/scoring/score-sitting.ts';
import { seededRandom, simulateAnswers } from '../domain/scoring/simulate.ts';
import { analyze } from '../domain/statistics/analyze.ts';
import { buildNorm } from '../domain/statistics/build-norm.ts';
import { resultCsvColumns, resultSheetColumns } from './exports/result-table.ts';
import { examplePack } from './packs/examples.ts';
import { readPages } from './pdf/read-pdf.test-support.ts';
import { renderSample } from './reports/render-sample.ts';
import { packs } from './reports/reports.test-support.ts';

// Digests of what each instrument gives for the same seeded people, so that no score, export or PDF changes by accident.
// After an intended change, `vitest run --update` rewrites the file, and its diff names what changed.

const cases = { ...packs };
for (const kind of ['paired', 'likert', 'keyed']) cases[`${kind} template`] = examplePack(kind);

const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(6)) : value);
const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value, rounded)).digest('hex').slice(0, 16);

function figuresOf(pack) {
  const random = seededRandom(1);
  const people = Array.from({ length: 200 }, (_, index) => {
    const draw = drawOfForm(pack, 1 + (index % formCountOf(pack)));
    return { draw, answers: simulateAnswers(pack, random, index % 10 ? 'honest' : 'careless', draw) };
  });
  const built = buildNorm(pack, people, { name: '架空の集団', createdOn: '2026-04-01', version: 1 });
  expect(built.ok).toBe(true);

  const scored = [null, built.norm].flatMap((norm) => {
    const part = { ...samplePart(pack), norm };
    const columns = [resultCsvColumns, resultSheetColumns].flatMap((of) => of([part], []).slice(13));
    return people.map(({ answers, draw }, index) => {
      const result = scoreSitting(pack, answers, { norm, seconds: 5 * index, draw });
      const profile = buildProfile(pack, result, part);
      const outcomes = [{ answers, variants: draw, result, assessment: profile.assessment }];
      return { result, profile, cells: columns.map(({ header, cell }) => [header, cell({ outcomes })]) };
    });
  });
  return {
    scores: scored.map(({ result }) => result),
    profiles: scored.map(({ profile }) => profile),
    exports: scored.map(({ cells }) => cells),
    statistics: [analyze(pack, people), built.norm],
  };
}

async function textsOf(key, ofPacks) {
  return readPages((await renderSample({ key, packs: ofPacks, issuedOn: '2026-12-25' })).bytes);
}

test('scores, exports and PDFs are the known ones', async () => {
  const lines = [];
  for (const [name, pack] of Object.entries(cases)) {
    for (const [what, value] of Object.entries(figuresOf(pack)))
      lines.push(`${name}: ${what} ${digest(value)}`);
    for (const key of [...reportsOf(pack).map(({ key }) => key), 'combined:answers', 'group:distributions']) {
      lines.push(`${name}: ${key} ${digest(await textsOf(key, [pack]))}`);
    }
  }
  const all = Object.values(packs);
  for (const { key } of choicesFor(all).filter((report) => /^(combined|group):/.test(report.key))) {
    lines.push(`all: ${key} ${digest(await textsOf(key, all))}`);
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/known-results.txt');
});
