import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readAnswers } from '../documents/answers/read-answers.ts';
import { readPack } from '../domain/instruments/read-pack.ts';
import { rawRangesOf } from '../domain/models/models.ts';
import { assumedBandShares } from '../domain/scoring/raw-error.ts';
import { z90 } from '../domain/scoring/standard-scores.ts';
import { analyze } from '../domain/statistics/analyze.ts';

// These are the figures in docs/authoring/scoring.md. The data's licences are not ours, so it is read where it lies.

const read = (name) => readFileSync(path.resolve('../shared/reference', name));

test.each([
  ['bfi', 1.07, 1.15],
  ['icar', 1.22, 1.23],
  ['timss', 1.33, 1.34],
])('on %s, the assumed band is %f to %f times the measured one', async (name, least, most) => {
  const { pack } = readPack(JSON.parse(read(`${name}.pack.json`)));
  const { rows } = await readAnswers(pack, read(`${name}.csv`));
  const measured = analyze(pack, rows);
  const shares = assumedBandShares(pack);
  for (const [index, { min, max }] of rawRangesOf(pack).entries()) {
    const { sem } = measured[pack.scales[index].id];
    const ratio = (shares[index] * (max - min)) / (z90 * sem);
    expect(ratio).toBeGreaterThan(least);
    expect(ratio).toBeLessThan(most);
  }
});
