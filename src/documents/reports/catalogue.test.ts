import { describe, expect, it } from 'vitest';
import { choicesFor } from '../../domain/reports/catalogue.ts';
import { numberedKeys } from '../../domain/reports/report-keys.ts';
import { findGroupLayout } from '../../domain/reports/shared-reports.ts';
import { flagLabels } from '../../domain/scoring/profile.ts';
import { groupMeasures } from '../../domain/statistics/group-measures.ts';
import { openPdf, readPages, withoutSpace } from '../pdf/read-pdf.test-support.ts';
import { renderGroupReport } from './render-group-report.ts';
import { renderReport } from './render-report.ts';
import { renderSample } from './render-sample.ts';
import {
  expectTexts,
  expectTidy,
  letterhead,
  normOf,
  packFrom,
  packs,
  partOf,
  requestOf,
  resultOf,
} from './reports.test-support.ts';

const allPacks = Object.values(packs);
const long = (length, letter = '寿') => letter.repeat(length);
const weightsFor = ({ scales }, name) => ({
  name,
  weights: scales.map((_, index) => 1 - index / 4),
  mean: null,
  sd: null,
});
const middling = (item) => (item.variants ? undefined : 3);

/** Answers so as to score as high as possible on every other scale, and as low on the rest. */
function extremeAnswer(pack, turn = 0) {
  const isHigh = (id) => (pack.scales.findIndex((scale) => scale.id === id) + turn) % 2 === 0;
  return (item) => {
    if (item.variants) return isHigh(item.scale) ? item.variants[0].answer : undefined;
    if (item.a) return isHigh(item.a.scale) ? 1 : 5;
    return isHigh(item.scale) === item.reverse ? 1 : 5;
  };
}

const cases = {
  'extreme scores and the longest names': {
    part: (pack) =>
      partOf(pack, {
        weights: weightsFor(pack, long(100)),
        stressUsesThree: true,
        scaleNames: Object.fromEntries(pack.scales.map(({ id }) => [id, long(20, '要')])),
      }),
    result(pack, turn) {
      const result = resultOf(pack, extremeAnswer(pack, turn), { norm: normOf(pack, long(40, '基')) });
      return { ...result, score: { ...result.score, flags: Object.keys(flagLabels) } };
    },
    subject: {
      name: long(100),
      kana: long(100, 'あ'),
      loginId: long(64, 'M'),
      birthDate: '2004-04-02',
      age: 22,
    },
    letterhead: { customerName: long(200), testName: long(200), issuerName: long(200) },
    norm: '参考基準',
    groupSize: ([, max]) => Math.min(max, 40),
  },
  'flat answers, no name, no norm and parts without a result': {
    part: (pack) => partOf(pack),
    result: (pack) => resultOf(pack, middling, { seconds: 0 }),
    subject: { name: null, kana: null, loginId: '1', birthDate: null, age: null },
    missing: ['BA-J3', 'EQ'],
    norm: '基準集団なし',
    groupSize: ([min]) => min,
  },
};

function renderGroup(layout, given, pack = packs.PFS) {
  const members = Array.from({ length: given.groupSize(layout.people) }, (_, index) => ({
    ...given.subject,
    gender: (index % 2) + 1,
    score: given.result(pack, index).score,
  }));
  const part = { ...given.part(pack), weights: weightsFor(pack, long(100)), norm: given.result(pack).norm };
  const group = { ...part, members, cutoff: { measure: groupMeasures(part)[0].key, value: 50 } };
  return renderGroupReport({ ...letterhead, ...given.letterhead, layout, group, isSelection: true });
}

function render(key, given) {
  const layout = findGroupLayout(key);
  if (layout) return renderGroup(layout, given);
  const [code] = key.split(':');
  const scored = packs[code] ? [packs[code]] : allPacks.filter((pack) => !given.missing?.includes(pack.code));
  const results = scored.map((pack) => given.result(pack));
  const changes = { ...given.letterhead, subject: given.subject, reportKeys: [key] };
  return renderReport(requestOf(allPacks.map(given.part), results, changes));
}

const pagesOf = async (rendering) => readPages((await rendering).bytes);
const comparingWords = /高め|低め|（中程度）/;
const joined = (pages) => ({ text: pages.map((page) => page.text).join('') });

it('numbers the reports of the shipped packs from 1 to 31', () => {
  expect(choicesFor(allPacks).map(({ number }) => number)).toEqual(
    Array.from({ length: 31 }, (_, index) => index + 1),
  );
});

describe.each(numberedKeys)('%s', (key) => {
  it.each(Object.entries(cases))('stays on the paper and states its limits with %s', async (_, given) => {
    const pages = await pagesOf(render(key, given));
    pages.forEach(expectTidy);
    // The two forms are compared without their norms.
    const norm = key === 'combined:parallel' ? '基準集団なし' : given.norm;
    expectTexts(joined(pages), [norm, '誤差', '設問はAIモデルが作成']);
    expect(joined(pages).text).toMatch(/だけを根拠に|人を選ぶ判断には使わない/);
    expect(joined(pages).text.includes('確認したい')).toBe(!key.endsWith(':feedback'));
    if (key.endsWith(':feedback')) expect(joined(pages).text).not.toMatch(/適合|ストレス共生|一貫性/);
    if (given.norm === '基準集団なし') expect(joined(pages).text).not.toMatch(comparingWords);
    if (key === 'group:teamMap') expectTexts(pages[0], ['メンバーの位置']);
    if (key.endsWith(':profile')) expect(pages).toHaveLength(1);
  });

  it('has a sample that is marked as invented on every page', async () => {
    const own = packs[key.split(':')[0]];
    const pages = await pagesOf(renderSample({ key, packs: own ? [own] : allPacks, issuedOn: '2026-12-25' }));
    for (const page of pages) expectTexts(page, ['架空の人物による出力例']);
    pages.forEach(expectTidy);
    const { text } = joined(pages);
    expect(text).not.toMatch(comparingWords);
    if (['PFS', 'BA-J3'].includes(own?.code)) expect(text).not.toMatch(/90%の誤差範囲(?!：?±9.0（仮定）)/);
    expect(text).not.toContain('…');
    // The report ends with one caution, the notice that the pack is a sample, and the footer.
    expect(text.split('ご利用上の注意')[1].split('。').length).toBeLessThanOrEqual(6);
    if (key === 'combined:summary') expect(pages).toHaveLength(1);
  });
});

describe.each(['BIG5', 'BMS'])('a group report on %s', (code) => {
  it.each(['distributions', 'comparison', 'teamMap', 'fairness'])('%s stays on the paper', async (id) => {
    for (const given of Object.values(cases)) {
      (await pagesOf(renderGroup(findGroupLayout(`group:${id}`), given, packs[code]))).forEach(expectTidy);
    }
  });
});

it.each(['distributions', 'comparison', 'teamMap'])(
  '%s of BMS without a norm speaks of right answers',
  async (id) => {
    const sample = renderSample({ key: `group:${id}`, packs: [packs.BMS], issuedOn: '2026-12-25' });
    const { text } = joined(await pagesOf(sample));
    expect(text).toContain('正答6割超');
    expect(text).not.toMatch(/好み|持ち味|優先|高め|低め/);
  },
);

describe('a group report on two people', () => {
  const { BMS, PFS } = packs;
  const [first, second] = BMS.scales;
  const rightOn = (scale) =>
    resultOf(BMS, (item) => (item.scale === scale?.id ? item.variants[0].answer : undefined)).score;

  async function pageOf(id, pack, scores) {
    const members = scores.map((score, index) => ({ loginId: `K${index}`, name: null, gender: null, score }));
    const group = { ...partOf(pack, { weights: weightsFor(pack, '営業職') }), norm: null, members };
    const layout = findGroupLayout(`group:${id}`);
    return (await pagesOf(renderGroupReport({ ...letterhead, layout, group, isSelection: true })))[0];
  }

  it('names a scale of choice items only for those who got most of it right', async () => {
    const scores = [rightOn(first), rightOn(null)].map((score) => ({ ...score, flags: [] }));
    const page = await pageOf('comparison', BMS, scores);
    expectTexts(page, [`「正答6割超」の要素 確認したい点 A K0 K0 ${first.name} ― B K1 K1 ― ―`]);
  });

  it('measures differences by the error only where that is known', async () => {
    const unknown = await pageOf('comparison', BMS, [rightOn(first), rightOn(second)]);
    expect(unknown.text).not.toContain('1.4倍');
    expectTexts(unknown, ['どれだけの差に意味があるかは分かりません']);
    const { score } = resultOf(PFS, middling);
    expectTexts(await pageOf('comparison', PFS, [score, score]), ['誤差範囲の1.4倍まで']);
  });

  it.each(['comparison', 'fitList'])('%s breaks no flag in the middle', async (id) => {
    const score = { ...resultOf(PFS, middling).score, flags: Object.keys(flagLabels) };
    const { runs } = await pageOf(id, PFS, [score, score]);
    expect(runs.map(({ text }) => text)).toEqual(expect.arrayContaining(Object.values(flagLabels)));
  });

  it('gives the mean and the SD of raw scores to two decimals', async () => {
    const page = await pageOf('distributions', BMS, [rightOn(first), rightOn(null)]);
    expectTexts(page, [`${first.name} 平均 5.00`, `${first.name} 5.00 7.07 0.0〜10.0`]);
  });

  it('says so where the map moves a disc off its place, and only there', async () => {
    const mapOf = async (scales) => (await pageOf('teamMap', BMS, scales.map(rightOn))).text;
    expect(await mapOf([first, first])).toContain('白い丸は、重なるためずらしてあります');
    expect(await mapOf([first, second])).not.toContain('ずらして');
  });
});

describe('what a report says', () => {
  const { PFS } = packs;
  const result = resultOf(PFS, extremeAnswer(PFS));

  it('is that a part has no result, where it has none', async () => {
    const request = requestOf([partOf(PFS), partOf(packs.EQ)], [result], {
      reportKeys: ['EQ:interview', 'combined:summary'],
    });
    const [summary, interview] = await pagesOf(renderReport(request));
    expectTexts(interview, ['採点された結果がない']);
    expectTexts(summary, [`EQ ${packs.EQ.name} ――― 結果がありません`]);
  });

  it('takes the fit apart into terms that add up to it', async () => {
    const weights = { name: '営業職', weights: [2, -1, ...Array(10).fill(0)], mean: 40, sd: 20 };
    const score = { ...result.score, scores: [60, 56, ...Array(10).fill(50)] };
    const request = requestOf([partOf(PFS, { weights })], [{ ...result, score }], {
      reportKeys: ['PFS:fit'],
    });
    // 50 + 10 × (120 − 56 − 40) / 20 = 62 = 55 + 10 − 3, and the band is 9 × √(1 + 0.25).
    const [page] = await pagesOf(renderReport(request));
    expectTexts(page, [
      '62.0 仮定の誤差範囲 51.9〜72.1（レベル3〜5）',
      '55.0に各要素',
      '得点 60.0 +10.0',
      '得点 56.0 -3.0',
    ]);
  });

  const textOf = async (key, pack, given) =>
    joined(await pagesOf(renderReport(requestOf([partOf(pack)], [given], { reportKeys: [key] }))));

  it('gives the stress score that its level comes from', async () => {
    const score = { ...result.score, scores: [...Array(10).fill(50), 60, 58] };
    // 50 + 18 / √(2 − 2/11) = 63.3, and the band is 9 × √2 / √(2 − 2/11).
    expectTexts(await textOf('PFS:stress', PFS, { ...result, score }), [
      '63.3 仮定の誤差範囲 53.9〜72.8（レベル3〜5）',
      '誤差を考えても50を上回ります',
    ]);
  });

  it('never says that someone puts change first while the scale for it is middling', async () => {
    const score = { ...result.score, scores: [...Array(10).fill(50), 48.9, 69.4] };
    const page = await textOf('PFS:stress', PFS, { ...result, score });
    expectTexts(page, [
      '柔軟は「中間」、平静は「優先する」です。',
      PFS.scales[10].texts.middle.interpretation,
    ]);
    expect(page.text).not.toMatch(/変化を受け止めて|優先しています/);
  });

  it('is a fit within 20 to 80, with every level lit that its band covers', async () => {
    const weights = { name: '営業職', weights: [1, ...Array(11).fill(0)], mean: null, sd: null };
    const reportOn = (first) => {
      const score = { ...result.score, scores: [first, ...Array(11).fill(50)] };
      return renderReport(
        requestOf([partOf(PFS, { weights })], [{ ...result, score }], { reportKeys: ['PFS:fit'] }),
      );
    };
    const [beyond] = await pagesOf(reportOn(102));
    expectTexts(beyond, ['営業職 80.0', '端の値で示しています']);
    expect(beyond.text).not.toContain('102');

    const middling = await (await openPdf((await reportOn(50)).bytes)).getPage(1);
    expect(JSON.stringify(await middling.getStructTree())).toContain(
      '5段階のうち、レベル2、レベル3、レベル4',
    );
  });

  it('lists fits in the order of the IDs, and ranks nobody', async () => {
    const weights = { name: '営業職', weights: [1, ...Array(11).fill(0)], mean: null, sd: null };
    const members = Object.entries({ K10: 102, K9: 50, K8: 62 }).map(([loginId, fit]) => ({
      loginId,
      name: null,
      gender: null,
      score: { ...result.score, raw: { ...result.score.raw, challenge: (0.65 * (fit - 50)) / 10 } },
    }));
    const group = { ...partOf(PFS, { weights }), norm: null, members };
    const layout = findGroupLayout('group:fitList');
    const [{ text }] = await pagesOf(renderGroupReport({ ...letterhead, layout, group, isSelection: false }));
    expect(text).toMatch(/K862.053.0〜71.03〜5.*K950.041.0〜59.02〜4.*K1080.080以上5/);
    expect(text).not.toContain('高い順');
  });

  it.each([
    ['BIG5', '当てはまる寄り', '当てはまらない寄り'],
    ['BMS', '正答6割超', '正答4割未満'],
  ])('describes the answers to %s while it has no norm, and compares once it has', async (code, ...words) => {
    const pack = packs[code];
    const under = (norm) => textOf(`${code}:profile`, pack, resultOf(pack, extremeAnswer(pack), { norm }));
    const unnormed = await under(null);
    expectTexts(unnormed, words);
    expect(unnormed.text).not.toMatch(comparingWords);
    expectTexts(await under(normOf(pack, '架空の応募者')), ['高め', '低め']);
  });

  it('takes up no scale as a priority that lies under 50', async () => {
    const onlyFirst = ({ a, b }) =>
      3 - 2 * Number(a.scale === 'challenge') + 2 * Number(b.scale === 'challenge');
    const { text } = await textOf('PFS:interview', PFS, resultOf(PFS, onlyFirst));
    const [priorities] = text.split('後に回りやすい要素への対処');
    expect(priorities.match(/仮定の誤差範囲[\d.〜]+/g)).toEqual(['仮定の誤差範囲69.2〜80.0']);
  });

  it("gives percentiles under a norm, and never sums up a low score by its scale's high end", async () => {
    const { BIG5 } = packs;
    const norm = normOf(BIG5, '架空の応募者');
    const frequencies = [1, 3, 5].map((score) => ({ score, count: score === 1 ? 70 : 90 }));
    for (const { id } of BIG5.scales) norm.scales[id] = { ...norm.scales[id], frequencies };
    const [first] = BIG5.scales;
    const lowOnFirst = ({ scale, reverse }) => (scale === first.id ? (reverse ? 5 : 1) : 3);
    const page = await textOf('BIG5:profile', BIG5, resultOf(BIG5, lowOnFirst, { norm }));

    // 35 of 250 lie below, and 115 below a middling score.
    expectTexts(page, ['（低め）20.0 少人数や一人の環境で', `${first.description} 20.0 14`, '50.0 46']);
    expect(page.text).not.toContain('（中程度）');
  });

  it('is a chart in place of empty cards, where a pack has no texts', async () => {
    const { EQ } = packs;
    const bare = packFrom({ ...EQ, scales: EQ.scales.map(({ id, name }) => ({ id, name })) });
    const { text } = await textOf('EQ:feedback', bare, resultOf(bare, middling));
    expect(text).toContain('要素別の得点');
    expect(text).not.toContain('試してみたいこと');
  });

  it('fits the summary of seven parts, each with its norm, on one page', async () => {
    const results = allPacks.map((pack) =>
      resultOf(pack, extremeAnswer(pack), { norm: normOf(pack, '2026年度 新卒応募者') }),
    );
    const parts = allPacks.map((pack) => partOf(pack));
    const request = requestOf(parts, results, { reportKeys: ['combined:summary'] });
    expect(await pagesOf(renderReport(request))).toHaveLength(1);
  });

  it('gives the rates of men and women at a cutoff, with their ratio', async () => {
    const member = (gender, first) => ({
      loginId: '1',
      name: null,
      gender,
      score: { ...result.score, raw: { ...result.score.raw, challenge: (0.65 * (first - 50)) / 10 } },
    });
    const members = Array.from({ length: 10 }, (_, index) => [
      member(1, index < 8 ? 55 : 40),
      member(2, index < 2 ? 55 : 40),
    ]).flat();
    const group = {
      ...partOf(PFS),
      norm: null,
      members,
      cutoff: { measure: 'PFS.scales.challenge', value: 55 },
    };
    const [page] = await pagesOf(
      renderGroupReport({
        ...letterhead,
        layout: findGroupLayout('group:fairness'),
        group,
        isSelection: false,
      }),
    );
    // Fisher's p for 8:2 against 2:8 is 2 × (1 + 100 + 2025) / 184756.
    expectTexts(page, ['55以上 80.0% 20.0% 0.25 0.023', '0.80を下回っています']);
  });

  it('never includes the questions of choice items', async () => {
    const { BMS } = packs;
    const request = requestOf([partOf(BMS)], [resultOf(BMS, () => 1)], { reportKeys: ['combined:answers'] });
    const { text } = joined(await pagesOf(renderReport(request)));
    expect(text).toContain('20/20問');
    expect(text).not.toContain(withoutSpace(BMS.items[0].variants[0].text));
  });

  it("keeps fit and flags from the examinee even if a layout that escaped the pack's check asks", async () => {
    const sections = ['levels', 'fit', 'stress', 'responses', 'answers', 'scores'].map((type) => ({ type }));
    const reports = [{ id: 'feedback', name: '本人用', description: '', reader: 'examinee', sections }];
    const part = partOf({ ...PFS, reports }, { weights: weightsFor(PFS, '営業職') });
    const hasty = resultOf(PFS, extremeAnswer(PFS), { seconds: 1 });
    const { text } = joined(
      await pagesOf(renderReport(requestOf([part], [hasty], { reportKeys: ['PFS:feedback'] }))),
    );
    expect(text).toContain('要素別の得点');
    expect(text).not.toMatch(/適合|営業職|ストレス共生|一貫性|回答時間が短い/);
  });

  it("follows a publisher's own layout, with texts of the greatest length", async () => {
    const words = {
      interpretation: long(200),
      feedback: long(200),
      development: long(200),
      managerTip: long(200, '任'),
      onboardingTip: long(200),
      interviewQuestions: Array(4).fill(long(120)),
    };
    const sections = [
      { type: 'text', title: long(40), text: long(600) },
      { type: 'texts', scales: ['challenge'], fields: Object.keys(words), noteLines: 6 },
      { type: 'checklist', items: Array(12).fill(long(120)) },
      { type: 'writing', prompts: Array(8).fill(long(60)) },
    ];
    const pack = packFrom({
      ...PFS,
      name: long(40),
      scales: PFS.scales.map((scale) => ({ ...scale, texts: { high: words, middle: words, low: words } })),
      reports: [
        {
          id: 'coaching',
          name: long(20, '面'),
          description: '面談用',
          reader: 'staff',
          lead: long(300),
          sections,
        },
      ],
    });
    const pages = await pagesOf(
      renderReport(requestOf([partOf(pack)], [result], { reportKeys: ['PFS:coaching'] })),
    );
    pages.forEach(expectTidy);
    expectTexts(joined(pages), [long(20, '面'), long(200, '任'), 'ご利用上の注意']);
  });
});
