import { expect, it } from 'vitest';
import pfsJson from '../../../instruments/pfs/pack.json';
import { readPack } from '../instruments/read-pack.ts';
import { buildProfile } from './build-profile.ts';
import worked from './pfs-cases.json';
import { scoreSitting } from './score-sitting.ts';

const pfs = readPack(pfsJson).pack;

function profileOf(caseName, { pack = pfs, norm = null, scaleNames = {} } = {}) {
  const values = worked.cases.find(({ name }) => name === caseName).answers;
  const answers = Object.fromEntries(values.map((value, index) => [index + 1, value]));
  return buildProfile(pack, scoreSitting(pack, answers, { norm, seconds: null }), { norm, scaleNames });
}

const normOf = ({ size = 1200, sd = 0.65, reliability = 0.75 }) => ({
  name: '新卒',
  size,
  createdOn: '2026-04-01',
  version: 2,
  scales: Object.fromEntries(pfs.scales.map(({ id }) => [id, { mean: 0, sd, reliability }])),
});

it('shows provisional scores with a band of 9', () => {
  const profile = profileOf('honest');
  expect(profile.scales[0]).toMatchObject({ name: '挑戦', score: 49.6, low: 40.6, high: 58.6 });
  expect(profile).toMatchObject({ normLabel: '暫定値（基準集団なし）', isErrorAssumed: true });
});

it('names the norm and takes the band from its reliability', () => {
  const profile = profileOf('all3', { norm: normOf({}) });
  expect(profile.scales[0]).toMatchObject({ score: 50, low: 41.8, high: 58.2 });
  expect(profile.normLabel).toBe('新卒（1,200名、2026/04/01作成、第2版）');
});

it('marks a norm of under 300 people', () => {
  expect(profileOf('all3', { norm: normOf({ size: 299 }) }).normLabel).toContain('参考基準');
  expect(profileOf('all3', { norm: normOf({ size: 300 }) }).normLabel).not.toContain('参考基準');
});

it('keeps scores and bands within 20 to 80', () => {
  const { scales } = profileOf('honest', { norm: normOf({ sd: 0.25 }) });
  expect(scales[6]).toMatchObject({ score: 80, low: 76.2, high: 80 });
  expect(scales[11]).toMatchObject({ score: 20, low: 20, high: 20 });
});

it("lists only priorities above 50 as top, under the partner's names", () => {
  const { top, scales } = profileOf('tie_1_2', { scaleNames: { challenge: '開拓', achievement: ' ' } });
  expect(top.map(({ name }) => name)).toEqual(['開拓', '達成']);
  expect(top[1]).toMatchObject({ score: 75.6, tendency: pfs.scales[1].tendency });
  expect(scales[0].name).toBe('開拓');
});

it('says that a scale comes first only where its score is high', () => {
  const { top } = profileOf('random');
  expect(top.map(({ score }) => score)).toEqual([68.4, 57.3, 55.6]);
  const [, second] = profileOf('random', { norm: normOf({ sd: 1.3 }) }).top;
  expect(second).toMatchObject({ score: 53.6, tendency: pfs.scales[8].texts.middle.interpretation });
});

it('has no top scales for a flat result, and labels its flags', () => {
  const { top, flags } = profileOf('all3');
  expect(top).toEqual([]);
  expect(flags).toContainEqual({ code: 'mostlyNeutral', label: '中立の回答が多い' });
});

it('gives the cautions that apply, and no others', () => {
  const all = profileOf('all1').cautions.join();
  const fewest = profileOf('honest', { pack: { ...pfs, isSample: false }, norm: normOf({}) }).cautions.join();
  for (const always of ['この結果だけを根拠に', '本人の中での優先順位', '誤差範囲']) {
    expect(fewest).toContain(always);
  }
  for (const sometimes of ['AIモデル', '暫定値', '回答の仕方']) {
    expect(all).toContain(sometimes);
    expect(fewest).not.toContain(sometimes);
  }
});
