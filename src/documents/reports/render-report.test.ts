import { buffer } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { buildProfile } from '../../domain/scoring/build-profile.ts';
import { flagLabels } from '../../domain/scoring/profile.ts';
import { PdfFile } from '../pdf/file/pdf-file.ts';
import { openPdf, readPages } from '../pdf/read-pdf.test-support.ts';
import { layOutReport, renderReport } from './render-report.ts';
import {
  expectTexts,
  expectTidy,
  normOf,
  packs,
  partOf,
  requestOf,
  resultOf,
  subject,
} from './reports.test-support.ts';

const pack = packs.PFS;
const strength = ({ scale }) => pack.scales.findIndex(({ id }) => id === scale) % 3;
const result = resultOf(pack, ({ a, b }) => 3 - strength(a) + strength(b));
const ordinary = buildProfile(pack, result.score, { norm: null, scaleNames: {} });

const request = (changes = {}) => requestOf([partOf(pack)], [result], changes);
const pagesOf = async (changes) => readPages((await renderReport(request(changes))).bytes);

describe('the profile report', () => {
  it('shows the person, the test, every score and what limits them, on one page', async () => {
    const pages = await pagesOf();
    expect(pages).toHaveLength(1);
    expectTexts(pages[0], [
      `${pack.name} プロフィール 見本 架空商事 新卒一次選考`,
      'みほん はなこ 見本 花子 受検者ID K0004 生年月日 2004/04/02 年齢 22歳 受検日 2026/12/01',
      ...ordinary.scales.map(({ name, description, score }) => name + description + score.toFixed(1)),
      ...ordinary.top.map(({ name, score, tendency }) => name + score.toFixed(1) + tendency),
      '1.00 確認したい点（得点は補正していません） 特にありません',
      '暫定値（基準集団なし）',
      ordinary.caution,
      '2026/12/25 発行 ｜ 架空人材 1 / 1',
    ]);
    expectTidy(pages[0]);
  });

  it('marks only a sample pack as 見本', async () => {
    const [page] = await pagesOf({ parts: [partOf({ ...pack, isSample: false })] });
    expectTexts(page, ['プロフィール 架空商事']);
  });

  it.each(['𠮷岡 凛', '髙瀬', 'Nguy\u1ec5n', 'Nguye\u0302\u0303n', '张伟', '김민준', '\ufa19谷 \u795e'])(
    'prints the name %s as typed',
    async (name) => {
      const { bytes, warnings } = await renderReport(request({ subject: { ...subject, name } }));
      expectTexts((await readPages(bytes))[0], [name]);
      expect(warnings).toEqual([]);
    },
  );

  it('names no top element when every answer was neutral, and does without a profile', async () => {
    const unknown = { name: null, kana: null, loginId: '00731', birthDate: null, age: null };
    const [page] = await pagesOf({ subject: unknown, results: [resultOf(pack, () => 3)] });
    expectTexts(page, [
      '差が見られませんでした',
      '算出できません',
      '中立の回答が多い',
      '氏名未登録',
      '00731',
    ]);
  });

  it.each(['寿', 'W'])('stays one page with every flag and the longest names made of %s', async (letter) => {
    const score = { ...result.score, flags: Object.keys(flagLabels), scores: pack.scales.map(() => 80) };
    const norm = normOf(pack, letter.repeat(100));
    const flagged = buildProfile(pack, score, { norm, scaleNames: {} });
    const normLabel = `参考基準：${letter.repeat(100)}（250名、2026/04/01作成、第1版）`;
    const person = { ...subject, name: letter.repeat(100), kana: 'あ'.repeat(100), loginId: 'M'.repeat(64) };
    const long = '社'.repeat(200);

    const pages = await pagesOf({
      results: [{ ...result, score, norm }],
      subject: person,
      customerName: long,
      testName: long,
      issuerName: long,
    });
    expect(pages).toHaveLength(1);
    expectTexts(pages[0], [person.kana + person.name, person.loginId, normLabel, '社…', flagged.caution]);
    expectTexts(pages[0], Object.values(flagLabels));
    expectTidy(pages[0]);
  });

  it.each([
    [2, 1],
    [3, 1],
    [20, 1],
    [40, 2],
  ])('sets %i scales on %i page(s)', async (count, pageCount) => {
    const scales = Array.from({ length: count }, (_, index) => ({
      ...pack.scales[index % 12],
      id: `s${index}`,
      name: `尺度${index + 1}`,
    }));
    const score = {
      ...result.score,
      scores: scales.map((_, index) => 70 - index),
      ranking: scales.map(({ id }) => id),
    };
    const pages = await pagesOf({
      parts: [partOf({ ...pack, scales, stress: undefined })],
      results: [{ ...result, score }],
    });
    const text = pages.map((page) => page.text).join('');

    expect(pages).toHaveLength(pageCount);
    expect(text.includes('全体のバランス')).toBe(count >= 3 && count <= 20);
    for (const { name, description } of scales) expect(text).toContain(name + description);
    pages.forEach(expectTidy);
  });

  it('gives each chosen report a page, in the order of the parts', async () => {
    const [first, second] = await pagesOf({
      parts: [partOf(pack), partOf({ ...pack, code: 'TWO', name: '第二検査' })],
      results: [result, { ...result, code: 'TWO', testedOn: '2026-12-02' }],
      reportKeys: ['TWO:profile', 'PFS:profile'],
    });
    expectTexts(first, [pack.name, '2026/12/01', '1 / 2']);
    expectTexts(second, ['第二検査', '見本 花子', '2026/12/02', '2 / 2']);
  });

  it("gives its own part's day under the header's, only where they differ", async () => {
    const [same] = await pagesOf();
    expect(same.text).not.toContain('を受けた日');

    const pages = await pagesOf({ results: [{ ...result, testedOn: '2026-03-01' }] });
    expect(pages).toHaveLength(1);
    expectTexts(pages[0], ['年齢 22歳 受検日 2026/12/01 この検査（PFS）を受けた日 2026/03/01']);
    expectTidy(pages[0]);
  });

  it('is tagged, with a language, a title and words for each chart', async () => {
    const pdf = await openPdf((await renderReport(request())).bytes);
    const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
    const nodes = flatten(await (await pdf.getPage(1)).getStructTree());
    const alts = nodes.filter(({ role }) => role === 'Figure').map(({ alt }) => alt);

    expect((await pdf.getMetadata()).info).toMatchObject({ Language: 'ja', Title: '検査結果 見本 花子' });
    expect(nodes.filter(({ role }) => role === 'H1')).toHaveLength(1);
    expect(alts).toEqual([
      expect.stringContaining('レーダーチャート'),
      ...ordinary.scales.map(({ low, high }) =>
        expect.stringContaining(`${low.toFixed(1)}から${high.toFixed(1)}`),
      ),
    ]);
  });

  it('can share an untagged file with the reports of other people', async () => {
    const names = ['Nguy\u1ec5n', 'Nguye\u0302\u0303n'];
    const file = new PdfFile({ title: '一括出力', isTagged: false });
    for (const name of names) file.addPages(layOutReport(request({ subject: { ...subject, name } })));
    file.end();

    const pages = await readPages(await buffer(file.stream));
    expect(pages).toHaveLength(2);
    for (const [index, page] of pages.entries()) expectTexts(page, [names[index], '1 / 1']);
  });
});

it.each(['combined:summary', 'PFS:interview', 'PFS:manager', 'combined:onboarding'])(
  'a file with %s, which is handed on, has the age and no birth date on any page',
  async (key) => {
    const text = (await pagesOf({ reportKeys: ['PFS:profile', key] })).map((page) => page.text).join();
    expect(text).toContain('22歳');
    expect(text).not.toContain('2004/04/02');
  },
);
