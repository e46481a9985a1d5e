import { at, sum } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';
import { comparesScales } from '../instruments/questions.ts';
import { jobMeasures } from '../scoring/job-measure.ts';
import type { Measure } from '../scoring/measures.ts';
import { scoreSitting } from '../scoring/score-sitting.ts';
import { answersFrom, seededRandom, simulateProfile } from '../scoring/simulate.ts';
import { scaleIdsOf } from '../scoring/weight-elements.ts';
import type { Member } from './group-view.ts';
import type { PartResult, ReportPart } from './part-view.ts';

// The invented people of sample reports. Their answers are simulated, and the same on every run.

const seed = 20_270_401;
const weightPattern = [1, 0.8, 0.4, 0, -0.3, 0.2, 0.6, 0, 0.3, 0.5, -0.2, 0];
const givenNames = ['葵', '蓮', '陽菜', '湊', '結衣', '悠真', '凛', '大和', '芽衣', '樹', '紬', '颯太'];

export function samplePart(pack: Pack): ReportPart {
  const weights = pack.scales.map((_, index) => at(weightPattern, index % weightPattern.length));
  return {
    pack,
    scaleNames: {},
    weights: comparesScales(pack) ? { name: '架空の営業職', weights, mean: null, sd: null } : null,
    stressUsesThree: false,
  };
}

/** Invents three job profiles on a part's scales, each a shift of the sample weights. */
export function sampleJobs({ pack }: ReportPart): Measure[] {
  const profiles = ['架空の営業職', '架空の企画職', '架空の技術職'].map((name, place) => ({
    id: `sample${place + 1}`,
    name,
    scaleIds: scaleIdsOf(pack),
    weights: pack.scales.map((_, index) => at(weightPattern, (index + 4 * place) % weightPattern.length)),
    otherWeights: {},
    mean: null,
    sd: null,
    normId: null,
  }));
  return jobMeasures(profiles, [{ pack, norm: null, normId: null }]);
}

function simulateResult(pack: Pack, profile: number[], random: () => number, testedOn: string): PartResult {
  const answers = answersFrom(pack, profile, random);
  const seconds = Math.round(pack.guide.minutes * 60 * (0.7 + 0.2 * random()));
  const score = scoreSitting(pack, answers, { norm: null, seconds });
  return { code: pack.code, score, norm: null, answers, draw: [], seconds, testedOn };
}

/** Simulates one person's result. Packs with the same scales get the same person, with different noise. */
export function sampleResult(pack: Pack, testedOn: string): PartResult {
  const noise = seededRandom(seed + sum([...pack.code].map((letter) => letter.charCodeAt(0))));
  return simulateResult(pack, simulateProfile(pack, seededRandom(seed)), noise, testedOn);
}

export function sampleMembers(pack: Pack, count: number): Member[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) => ({
    loginId: `S${String(index + 1).padStart(4, '0')}`,
    name: `${index % 24 < 12 ? '見本' : '架空'} ${at(givenNames, index % givenNames.length)}`,
    gender: index % 2 === 0 ? 2 : 1,
    score: simulateResult(pack, simulateProfile(pack, random), random, '').score,
  }));
}
