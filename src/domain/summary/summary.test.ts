import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readPack } from '../instruments/read-pack.ts';
import { staffView } from '../reports/part-view.ts';
import { sampleJobs } from '../reports/sample-people.ts';
import { scoreSitting } from '../scoring/score-sitting.ts';
import { answersFrom, seededRandom, simulateAnswers, simulateProfile } from '../scoring/simulate.ts';
import { summarize, withoutRepeatedFits } from './summary.ts';

const jsonOf = (code) => JSON.parse(readFileSync(`instruments/${code.toLowerCase()}/pack.json`, 'utf8'));
const codes = ['PFS', 'BA-J3', 'BIG5', 'EQ', 'BRAND', 'BMS', 'NLP'];
const packs = Object.fromEntries(codes.map((code) => [code, readPack(jsonOf(code)).pack]));
const { PFS, BIG5, BMS } = packs;

function viewOf(pack, answers, { norm = null, score = {}, weights = null, isTimedOut = false } = {}) {
  const scored = { ...scoreSitting(pack, answers, { norm, seconds: 600 }), ...score };
  const part = { pack, scaleNames: {}, weights, stressUsesThree: false };
  return staffView(part, { code: pack.code, score: scored, norm, answers, draw: [], isTimedOut });
}

const summaryOf = (views, given = {}) =>
  summarize(views, { packs: views.map(({ pack }) => pack), jobs: [], mismatchedName: null, ...given });

/** Simulates people, one in ten of them careless. Parallel forms are answered by the same person. */
function simulate(chosen, count) {
  const random = seededRandom(20_270_102);
  return Array.from({ length: count }, (_, person) => {
    const profiles = {};
    return chosen.map((pack) => {
      const family = pack.parallelTo ?? pack.code;
      profiles[family] ??= simulateProfile(pack, random);
      if (person % 10 === 9) return viewOf(pack, simulateAnswers(pack, random, 'careless'));
      return viewOf(pack, answersFrom(pack, profiles[family], random));
    });
  });
}

const anyAnswers = (pack) => simulateAnswers(pack, seededRandom(1), 'honest');

/** A view of priorities with these standard scores, and 50 on the other scales. */
function scoring(given, { pack = PFS, flags = [], ...rest } = {}) {
  const scores = pack.scales.map(({ id }) => given[id] ?? 50);
  return viewOf(pack, anyAnswers(pack), { score: { scores, flags }, ...rest });
}

const textOf = (pack, high, low) =>
  pack.portrait.find((each) => `${each.high ?? []}/${each.low ?? []}` === `${high}/${low}`).text;
const usedIn = (portrait, pack) =>
  (pack.portrait ?? []).filter(({ text }) => portrait.some((sentence) => sentence.endsWith(text)));

describe.each(
  [['PFS'], ['BIG5'], ['BMS'], ['PFS', 'BA-J3'], ['BMS', 'BIG5', 'PFS'], codes].map((each) => [each]),
)('simulated people who sat %j', (chosen) => {
  const people = simulate(
    chosen.map((code) => packs[code]),
    150,
  ).map((views) => ({ views, ...summaryOf(views) }));

  it('get three to five whole sentences, none of which compares them with others', () => {
    for (const { portrait, interviewPoints } of people) {
      expect(portrait.length, portrait.join('')).toBeGreaterThanOrEqual(3);
      expect(portrait.length).toBeLessThanOrEqual(5);
      expect(portrait.filter((sentence) => !/^[^。]+。$/.test(sentence))).toEqual([]);
      expect(JSON.stringify([portrait, interviewPoints])).not.toMatch(
        /高め|低め|平均|人より|人と比べ|優れ|劣|undefined/,
      );
    }
  });

  it('get only sentences that every form of the instrument supports, and one on each scale at most', () => {
    for (const { views, portrait } of people) {
      for (const { pack, profile, score } of views) {
        const used = usedIn(portrait, pack);
        const claims = used.flatMap(({ high = [], low = [] }) => [
          ...high.map((id) => ({ id, standing: 'high' })),
          ...low.map((id) => ({ id, standing: 'low' })),
        ]);
        expect(new Set(claims.map(({ id }) => id)).size).toBe(claims.length);
        // A form that is left out supports nothing, so the other form may speak alone.
        if (score.flags.length > 0 && pack.kind === 'paired' && chosen.includes('BA-J3')) continue;
        for (const claim of claims)
          expect(profile.scales.find(({ id }) => id === claim.id)).toMatchObject(claim);
      }
    }
  });

  it('are told of every flag, in the portrait and among the checks', () => {
    for (const { views, portrait, checks } of people) {
      const flagged = views.filter(({ pack, score }) => !pack.notForSelection && score.flags.length > 0);
      const caveats = portrait.filter((sentence) => sentence.includes('確認したい点')).join('');
      expect(checks.map(({ title }) => title.split('：')[0])).toEqual(flagged.map(({ code }) => code));
      expect(caveats === '').toBe(flagged.length === 0);
      for (const { pack } of flagged) expect(caveats).toContain(pack.name);
    }
  });

  it('read the same without a pack that is not for selection', () => {
    for (const { views, caution: _caution, ...summary } of people) {
      expect(summaryOf(views.filter(({ pack }) => !pack.notForSelection))).toMatchObject(summary);
    }
  });
});

it('gives nearly everyone in a thousand a portrait of their own, from PFS alone', () => {
  const portraits = simulate([PFS], 1000)
    .filter(([{ score }]) => score.flags.length === 0)
    .map((views) => summaryOf(views).portrait.join(''));
  expect(portraits.length).toBeGreaterThan(800);
  expect(new Set(portraits).size / portraits.length).toBeGreaterThan(0.98);
});

describe('a portrait', () => {
  const clear = { challenge: 70, planning: 66, inquiry: 62, flexibility: 32, support: 40 };

  it('opens with the first two priorities, and goes on to a contrast and to the other parts', () => {
    const rated = viewOf(BIG5, anyAnswers(BIG5), {
      score: {
        flags: [],
        raw: { outreach: 1.5, consideration: 3, steadiness: 4.6, evenness: 3, curiosity: 3 },
      },
    });
    const keyed = viewOf(BMS, anyAnswers(BMS), { score: { flags: [], raw: { wordProblems: 9, tables: 5 } } });
    const { portrait, totals } = summaryOf([keyed, rated, scoring(clear)]);
    expect(portrait).toEqual([
      textOf(PFS, 'challenge,planning', ''),
      `また、${textOf(PFS, 'inquiry', 'flexibility')}`,
      `一方で、${textOf(PFS, '', 'support')}`,
      `5因子性格検査では、${textOf(BIG5, 'steadiness', 'outreach')}`,
      '数的推理検査は、20問中14問の正答でした。',
    ]);
    expect(totals).toMatchObject([
      { key: 'BMS.total', value: 14, text: '14 / 20問', band: { low: 11, high: 17 } },
    ]);
  });

  it('leaves out a self-report that opposes a priority, and asks about it instead', () => {
    const ratedAs = (given) => {
      const raw = Object.fromEntries(BIG5.scales.map(({ id }) => [id, given[id] ?? 3]));
      return viewOf(BIG5, anyAnswers(BIG5), { score: { flags: [], raw } });
    };
    const priorities = scoring(clear, { pack: packs['BA-J3'] });
    const { portrait, interviewPoints } = summaryOf([priorities, ratedAs({ steadiness: 1.2, outreach: 4 })]);
    expect(usedIn(portrait, BIG5)).toEqual([{ high: ['outreach'], text: expect.any(String) }]);
    expect(interviewPoints[2].topic).toBe('計画（優先する）と仕事の着実さ（当てはまらない寄り）');
    expect(summaryOf([priorities, ratedAs({ steadiness: 1.2 })]).portrait.at(-1)).toContain('逆の傾向');
  });

  it('asks about a conflict between parts only if it is beyond error', () => {
    const raw = { ...Object.fromEntries(BIG5.scales.map(({ id }) => [id, 3])), steadiness: 1.2 };
    const ratings = viewOf(BIG5, anyAnswers(BIG5), { score: { raw, flags: [] } });
    const questionsAt = (planning) =>
      summaryOf([scoring({ challenge: 70, planning }), ratings])
        .interviewPoints.map(({ question }) => question)
        .join();
    expect(questionsAt(60)).toContain('PFSとBIG5で傾向が逆');
    expect(questionsAt(58)).not.toContain('傾向が逆');
  });

  it('calls a profile flat while every error band reaches the middle', () => {
    const { portrait, interviewPoints } = summaryOf([scoring({ challenge: 58, support: 42 })]);
    expect(portrait[0]).toContain('優先順位の差は見られませんでした');
    expect([...usedIn(portrait, PFS), ...interviewPoints]).toEqual([]);
  });

  it('says so if every scale stands on one side', () => {
    const raw = Object.fromEntries(BIG5.scales.map(({ id }) => [id, 4.8]));
    const { portrait } = summaryOf([viewOf(BIG5, anyAnswers(BIG5), { score: { raw, flags: [] } })]);
    expect(portrait[0]).toContain('どの要素も一様に「当てはまる寄り」');
  });

  it('is tempered by one mild flag, and replaced by a grave one or by two', () => {
    const tempered = summaryOf([scoring(clear, { flags: ['tooFast'] })]).portrait;
    expect(tempered[0]).toBe(textOf(PFS, 'challenge,planning', ''));
    expect(tempered.at(-1)).toMatch(/回答時間が短い.*参考にとどめて/);

    for (const flags of [['lowConsistency'], ['checkConsistency', 'tooFast']]) {
      const { portrait, interviewPoints } = summaryOf([scoring(clear, { flags })]);
      expect(portrait[0]).toContain('人物像に使っていません');
      expect([...usedIn(portrait, PFS), ...interviewPoints]).toEqual([]);
    }
  });

  it('gives the total of a test that ran out of time, and nothing on its scales', () => {
    const answers = Object.fromEntries(
      BMS.items.slice(0, 14).map((item, at) => [at + 1, item.variants[0].answer]),
    );
    const { portrait, checks } = summaryOf([
      viewOf(BMS, answers, { isTimedOut: true, score: { flags: [] } }),
    ]);
    expect(portrait[0]).toBe('数的推理検査は、20問中14問の正答でした（時間切れで6問が未回答）。');
    expect(usedIn(portrait, BMS)).toEqual([]);
    expect(checks).toMatchObject([{ title: 'BMS：時間切れ' }]);
  });

  it('says that parallel forms disagree, and takes neither side', () => {
    const opposite = scoring({ challenge: 30, planning: 34, flexibility: 68 }, { pack: packs['BA-J3'] });
    const { portrait } = summaryOf([scoring(clear), opposite]);
    expect(portrait[0]).toContain('共通する特徴は見られませんでした');
    expect(usedIn(portrait, PFS)).toEqual([]);
  });

  it('falls back on the interpretations, and then on the names of the scales', () => {
    const interpreted = { ...PFS, portrait: undefined };
    expect(summaryOf([scoring(clear, { pack: interpreted })]).portrait[0]).toBe(
      '「挑戦」については、未経験の仕事や結果の読めない場面に、自分から踏み出すことを優先する傾向があります。',
    );
    const bare = { ...interpreted, scales: PFS.scales.map((scale) => ({ ...scale, texts: undefined })) };
    expect(summaryOf([scoring(clear, { pack: bare })]).portrait.join('')).toBe(
      '「挑戦」を優先しています。また、「計画」を優先しています。「探究」を優先しています。一方で、「柔軟」は、本人の中では後に回っています。',
    );
  });

  it('is absent if no part may be used for selection', () => {
    expect(summaryOf(simulate([packs.NLP], 1)[0])).toMatchObject({
      portrait: [],
      interviewPoints: [],
      caution: expect.stringContaining('人を選ぶ判断には使わないでください'),
    });
  });

  it('comes with a question on the low scale that the weights value', () => {
    const weights = { weights: PFS.scales.map(({ id }) => Number(id === 'support')), mean: null, sd: null };
    const topicsOf = (view) => summaryOf([view]).interviewPoints.map(({ topic }) => topic);
    expect(topicsOf(scoring(clear))[1]).toBe('柔軟（後に回る）');
    expect(topicsOf(scoring(clear, { weights }))[1]).toBe('支援（後に回る）');
  });
});

describe('job fits', () => {
  const [job] = sampleJobs({ pack: PFS });
  const jobsAt = (values, margin = 5) =>
    Object.entries(values).map(([label, offset]) => ({
      ...job,
      key: label,
      label,
      offset,
      terms: [],
      margin,
    }));
  const fitsOf = (jobs) => {
    const { best, others, note } = summaryOf([scoring({})], { jobs }).jobs;
    return [best.map(({ label }) => label).join(''), others.map(({ label }) => label).join(''), note];
  };

  const tie = 'は、誤差範囲が重なり、差があるとは言えません。';
  it.each([
    [{ A: 43.8, B: 57.1, C: 50 }, 9, 'BCA', '', `この3職種${tie}`],
    [{ A: 57, B: 66, C: 40 }, 5, 'BAC', '', `「B」と「A」${tie}`],
    [{ A: 57, B: 66, C: 50 }, 5, 'BAC', '', `「B」と「A」、「A」と「C」${tie}`],
    [{ A: 57, B: 58, C: 59, D: 60, E: 30 }, 5, 'DCB', 'AE', `「D」「C」など4職種${tie}`],
    [{ A: 55, B: 66 }, 5, 'BA', '', '「B」は、ほかの職種より誤差を超えて高い値です。'],
    [
      { A: 55, B: 66, C: 54 },
      5,
      'BAC',
      '',
      `「B」は、ほかの職種より誤差を超えて高い値です。「A」と「C」${tie}`,
    ],
    [{ A: 30, B: 49 }, 5, 'BA', '', 'どの職種も50を下回ります。'],
    [{ A: 30, B: 70 }, null, 'BA', '', '誤差が不明な職種があるため、差があるかどうかは言えません。'],
    [{ A: 70 }, 5, 'A', '', ''],
  ])('%j ± %s go by value, with what cannot be told apart in words', (values, margin, ...expected) => {
    expect(fitsOf(jobsAt(values, margin))).toEqual(expected);
  });

  it('are not compared where they count answers that the portrait leaves out', () => {
    const { note } = summaryOf([scoring({}, { flags: ['lowConsistency'] })], {
      jobs: sampleJobs({ pack: PFS }),
    }).jobs;
    expect(note).toBe('PFSの回答に確認したい点があるため、参考にとどめてください。');
  });

  it("show a fit once where the test's weights are a copy of the job's", () => {
    const summary = summaryOf([scoring({})], { jobs: jobsAt({ A: 60, B: 50 }) });
    const [a, b] = summary.jobs.best;
    const copy = { ...a, key: 'PFS.fit', label: 'PFS 適合度（A）', note: 'レベル4' };
    const edited = { ...b, key: 'BA-J3.fit', label: 'BA-J3 適合度（B）', value: 51 };
    expect(withoutRepeatedFits({ ...summary, totals: [copy, edited] })).toMatchObject({
      totals: [edited],
      jobs: { best: [{ label: 'A', note: 'レベル4' }, b] },
    });
  });

  it('leave out a job whose part has no result, and say which part that is', () => {
    const summary = summaryOf(simulate([BIG5], 1)[0], { jobs: [job], packs: [PFS, BIG5] });
    expect(summary).toMatchObject({ jobs: { best: [] }, checks: [{ title: 'PFS：結果なし' }] });
  });
});

it('the counterparts of the shipped packs exist', () => {
  const named = codes.flatMap((code) => packs[code].counterparts ?? []);
  expect(named.length).toBeGreaterThan(0);
  for (const { code, scales } of named) {
    expect(packs[code].scales.map(({ id }) => id)).toEqual(expect.arrayContaining(scales));
  }
});

it.each([
  [{ text: '文です。' }, 'portrait[1].high', '1つ以上'],
  [{ high: ['nope'], text: '文です。' }, 'portrait[1].high[0]', '尺度「nope」がありません'],
  [{ high: ['tables'], low: ['tables'], text: '文です。' }, 'portrait[1].low[0]', '重複'],
  [{ low: ['tables'], text: '文です。次の文です。' }, 'portrait[1].text', '1つの文'],
  [{ high: ['tables', 'wordProblems'], text: '文です。' }, 'portrait[1]', '同じ尺度の組み合わせ'],
])('a pack is refused for the portrait sentence %j', (sentence, path, words) => {
  const portrait = [{ high: ['wordProblems', 'tables'], text: '最初の文です。' }, sentence];
  expect(readPack({ ...jsonOf('BMS'), portrait }).errors).toEqual([
    { path, message: expect.stringContaining(words) },
  ]);
});
