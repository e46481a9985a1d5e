import { readdirSync, readFileSync } from 'node:fs';
import readExcel from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { packKinds } from '../../domain/instruments/kinds.ts';
import { writtenPackSchema } from '../../domain/instruments/pack.ts';
import { unresolved } from '../../domain/instruments/pack-defaults.ts';
import { hasSecretKey, previewPack } from '../../domain/instruments/preview-pack.ts';
import { choiceCountsOf } from '../../domain/instruments/questions.ts';
import { packPictures, readPack } from '../../domain/instruments/read-pack.ts';
import { scoreSitting } from '../../domain/scoring/score-sitting.ts';
import { sheetRows, workbook } from '../tables/workbook.test-support.ts';
import { writeSheets } from '../xlsx/write-workbook.ts';
import { examplePack } from './examples.ts';
import { readPackFile } from './read-pack-file.ts';
import { writePackFile } from './write-pack-file.ts';

function packOf(json) {
  const reading = readPack(unresolved(json));
  expect(reading.errors).toBeUndefined();
  return reading.pack;
}

const shipped = readdirSync('instruments').map((folder) => {
  const pack = packOf(JSON.parse(readFileSync(`instruments/${folder}/pack.json`, 'utf8')));
  const read = (name) => [name, readFileSync(`instruments/${folder}/pictures/${name}`)];
  return { pack, pictures: Object.fromEntries(packPictures(pack).map(read)) };
});

const [paired, likert, keyed] = ['paired', 'likert', 'keyed'].map(examplePack);
const awkward = ['=1+1', '<b>&amp;</b>', '007', '_x000D_', '𠮷神, "なし"'];
const unusual = [
  {
    ...likert,
    choices: awkward,
    normGroup: { name: '架空の集団', size: 300, createdOn: '2026-04-01' },
    stress: { scales: ['care'] },
    quality: { sameInARow: null, secondsPerQuestion: 0 },
    scales: likert.scales.map((scale) => ({
      ...scale,
      rawCuts: [1.5, 2],
      conversion: { mean: 1.1 + 2.2, sd: 1, reliability: 0.8 },
    })),
    reports: [
      {
        ...likert.reports[0],
        lead: '前書き',
        sections: [
          { type: 'text', text: '本文' },
          { type: 'checklist', items: awkward },
          { type: 'writing', prompts: awkward },
          { type: 'scores', scales: ['speed', 'care'] },
          { type: 'stress', levelTexts: awkward },
          ...likert.reports[0].sections,
        ],
      },
    ],
  },
  {
    ...paired,
    pageSizes: [1, 2],
    items: [...paired.items, { ...paired.items[0], id: 'filler', points: {} }],
  },
  {
    ...keyed,
    items: keyed.items.map((item) => ({
      ...item,
      variants: item.variants.map((each) => ({
        ...each,
        points: { numbers: each.choices.map((_, i) => i) },
      })),
    })),
  },
].map(packOf);
const cases = [
  ...shipped,
  ...[...packKinds.map(examplePack), ...unusual].map((pack) => ({ pack, pictures: {} })),
];

describe.each(['json', 'xlsx'])('%s', (format) => {
  it.each(cases)('$pack.name reads back the same', async ({ pack, pictures }) => {
    const { errors, ...reading } = await readPackFile(await writePackFile({ pack, pictures, format }));
    expect(errors).toBeUndefined();
    expect(reading.pack).toEqual(pack);
    const encoded = (files) => Object.entries(files).map(([name, bytes]) => [name, bytes.toString('base64')]);
    expect(encoded(reading.pictures)).toEqual(encoded(pictures));
  });
});

it.each(packKinds)('the %s template can be answered and scored, in a preview too', (kind) => {
  const pack = examplePack(kind);
  for (const each of hasSecretKey(pack) ? [pack, previewPack(pack)] : [pack]) {
    const answers = Object.fromEntries(choiceCountsOf(each).map((count, index) => [index + 1, count]));
    const { raw } = scoreSitting(each, answers, { norm: null, seconds: null });
    expect(Object.values(raw).map(Number.isFinite)).toEqual(each.scales.map(() => true));
  }
});

it('those packs use every field of the format, so a new field needs a place in the workbook', () => {
  const fieldsOf = ({ def }) => [
    ...Object.keys(def.shape ?? {}),
    ...[def.innerType, def.out, def.element, ...(def.options ?? []), ...Object.values(def.shape ?? {})]
      .filter(Boolean)
      .flatMap(fieldsOf),
  ];
  const used = JSON.stringify(cases.map(({ pack }) => pack));
  expect(
    [...new Set(packKinds.map(writtenPackSchema).flatMap(fieldsOf))].filter(
      (name) => !used.includes(`"${name}":`),
    ),
  ).toEqual([]);
});

/** Reads the rows of a template's sheets with an independent reader. */
async function sheetsOf(pack) {
  const opened = await readExcel(Buffer.from(await writePackFile({ pack, pictures: {}, format: 'xlsx' })));
  return Object.fromEntries(opened.map(({ sheet, data }) => [sheet, data]));
}

/** Lets `edit` change the rows of a template's sheets, and reads the result. */
async function edited(pack, edit) {
  const sheets = await sheetsOf(pack);
  edit(sheets);
  const saved = Object.entries(sheets).map(([name, [headers, ...rows]]) => ({
    name,
    columns: headers.map((header) => ({ header: header ?? '', format: 'general' })),
    rows,
  }));
  return readPackFile(await writeSheets(saved));
}

const cell = (sheet, row, column, value) => (sheets) => {
  sheets[sheet][row - 1][column.charCodeAt(0) - 65] = value;
};

it('a template takes added items, a title, moved columns, remarks and full-width typing', async () => {
  const { pack } = await edited(likert, (sheets) => {
    sheets.設問.push([], ['ｑ５', '期限より早く終える', 'ｓｐｅｅｄ', '○']);
    sheets.設問 = [
      ['設問の一覧'],
      ...sheets.設問.map((row, index) => [index ? null : '備考', ...row.toReversed()]),
    ];
    sheets.設問[2][0] = '要確認';
    cell('基本', 3, 'C', '２')(sheets);
    delete sheets.換算表;
  });
  expect(pack).toMatchObject({ version: 2, pageSizes: [5], quality: { neutralAnswers: 4 } });
  expect(pack.items[4]).toEqual({
    format: 'rating',
    id: 'q5',
    text: '期限より早く終える',
    scale: 'speed',
    reverse: true,
  });
});

/** Reads a template in which every cell that holds `typed` is a number in this format instead. */
async function withFormatted(pack, typed, { stored, format, date1904 = false }) {
  const plain = `t="inlineStr"><is><t>${typed}</t></is>`;
  const sheets = Object.entries(await sheetsOf(pack)).map(([name, rows]) => ({
    name,
    rows: sheetRows(rows).replaceAll(plain, `s="1"><v>${stored}</v>`),
  }));
  return readPackFile(await workbook(sheets, { formats: [format], date1904 }));
}

describe('a number that a spreadsheet has formatted', () => {
  it.each([
    ['25%', 0.25, 9],
    ['12.5%', 0.125, '0.0%'],
    ['1/3', 1 / 3, 12],
    ['1 7/12', 19 / 12, '#\\ ??/??'],
    ['9:30', 9.5 / 24, 20],
    ['36:00:00', 1.5, 46],
    ['9時30分', 9.5 / 24, 32],
    ['1月3日', 46390, 56],
    ['令和5年4月1日', 45017, 58],
    ['H31.4.30', 43585, 57],
    ['令01年', 43586, '[$-411]ggee"年";@'],
    ['令和元年5月', 43586, '[$-ja-JP-x-gannen]ggge"年"m"月";@'],
    ['2023年4月1日', 45017, 31],
    ['1,200', 1200, 3],
    ['¥1,200', 1200, '"¥"#,##0;[Red]"¥"\\-#,##0'],
    ['1.50', 1.5, '0.00_ '],
    ['3個', 3, '0"個"'],
    ['0.3', 0.1 + 0.2, 'General'],
  ])('is the choice %s', async (shown, stored, format) => {
    const { pack } = await withFormatted(keyed, '16', { stored, format });
    expect(pack.items[0].variants[0].choices).toEqual([shown, '20', '25']);
  });

  it('is read as shown in shared choices and in figures too, also when dates count from 1904', async () => {
    const percent = await withFormatted(likert, 'どちらでもない', { stored: 0.5, format: 9 });
    expect(percent.pack.choices[2]).toBe('50%');
    const day = await withFormatted(keyed, '4月', { stored: 44928, format: 56, date1904: true });
    expect(day.pack.items[1].variants[0].table[0]).toEqual(['', '1月3日', '5月']);
  });

  it('keeps its value where a number is asked for', async () => {
    const scales = [{ ...keyed.scales[0], conversion: { mean: 1, sd: 0.5, reliability: 0.1 + 0.2 } }];
    const { pack } = await withFormatted({ ...keyed, scales }, 0.1 + 0.2, { stored: 0.825, format: 9 });
    expect(pack.scales[0].conversion.reliability).toBe(0.825);
  });

  it('is refused at its cell if the format cannot be read', async () => {
    const { errors } = await withFormatted(keyed, '16', { stored: 1, format: '0/標準"' });
    expect(errors).toEqual([
      { place: '「設問」シート 2行目 F列', message: expect.stringContaining('表示形式') },
    ]);
  });
});

const renamed = (name, newName) => (sheets) => {
  sheets[newName] = sheets[name];
  delete sheets[name];
};

it("an author's own sheets are passed over, and so is a copy beside the sheet in use", async () => {
  const { pack } = await edited(paired, (sheets) => {
    sheets['配点 (2)'] = sheets.配点;
    sheets.検討 = [
      ['尺度ID', '担当'],
      ['care', '未定'],
    ];
    renamed('換算表', '旧換算表のメモ')(sheets);
  });
  expect(pack).toEqual({ ...paired, scales: paired.scales.map(({ conversion, ...scale }) => scale) });
});

const setting = (label, value) => (sheets) => {
  sheets.基本.find(([first]) => first === label)[2] = value;
};
const both =
  (...edits) =>
  (sheets) => {
    for (const edit of edits) edit(sheets);
  };
const converted = (mean, sd) =>
  both(...[2, 3].flatMap((row) => [cell('尺度', row, 'E', mean), cell('尺度', row, 'F', sd)]));
const emptied = (name) => (sheets) => {
  sheets.Sheet1 = [...sheets[name]];
  sheets[name].length = 1;
};

it.each([
  ['「採点キー」シート', 'シート名を「配点」に', paired, renamed('配点', '採点キー')],
  ['「配点（メモ付き）」シート', 'シート名を「配点」に', paired, renamed('配点', '配点（メモ付き）')],
  ['「備考入り換算表」シート', 'シート名を「換算表」に', paired, renamed('換算表', '備考入り換算表')],
  ['「換算表2027」シート', 'シート名を「換算表」に', paired, renamed('換算表', '換算表2027')],
  ['「Sheet1」シート', 'シート名を「換算表」に', paired, emptied('換算表')],
  ['「表」シート', 'シート名を「図表」に', keyed, renamed('図表', '表')],
  ['「コメント」シート', 'シート名を「解釈文」に', likert, renamed('解釈文', 'コメント')],
  ['「尺度」シート 2行目 E列', '素点は1〜5', likert, converted(12.8, 1)],
  ['「尺度」シート 2行目 F列', '素点は1〜5', likert, converted(3, 3.1)],
  ['「尺度」シート 2行目 I列', '素点は1〜5', likert, both(cell('尺度', 2, 'H', 2), cell('尺度', 2, 'I', 14))],
  ['「換算表」シート 5行目 B列', '素点は0〜4', paired, cell('換算表', 5, 'B', 30)],
  ['「尺度」シート 3行目 B列', '名前「丁寧 さ」が重複', likert, cell('尺度', 3, 'B', '丁寧 さ')],
  [
    '「例題」シート 2行目 A列',
    '本番の設問と同じ',
    keyed,
    (sheets) => sheets.例題.splice(1, 1, ['80の25%はいくつですか。', 1, '20', '16', '25']),
  ],
  ['「尺度」シート 2行目 E列', '平均と標準偏差の組', likert, cell('尺度', 2, 'E', 3)],
  [
    '「尺度」シート 2行目 E列',
    '換算や基準集団',
    likert,
    both(cell('尺度', 3, 'E', 3), cell('尺度', 3, 'F', 1)),
  ],
  [
    '「尺度」シート 3行目 J列',
    '同順位の結果カード',
    likert,
    both(...[...'JKLM'].map((column) => cell('尺度', 2, column, '文'))),
  ],
  [
    '「設問」シート 3行目（「配点」シートの行）',
    'すべての設問に配点',
    paired,
    (sheets) => sheets.配点.splice(3),
  ],
  ['「解釈文」シート 2行目（「中」の行）', '必須', likert, (sheets) => sheets.解釈文.splice(2, 1)],
  ['「レポートの構成」シート 2行目 D列', '種類にはない項目', likert, cell('レポートの構成', 2, 'D', '本文')],
  ['「レポートの構成」シート 2行目 G列', '尺度の選び方と合わせて', likert, cell('レポートの構成', 2, 'G', 2)],
  ['「レポートの構成」シート 4行目 F列', 'どちらか一方', likert, cell('レポートの構成', 4, 'E', 'care')],
  ['「レポートの構成」シート 2行目', 'ストレス共生の尺度', likert, cell('レポートの構成', 2, 'B', 'stress')],
  ['「基本」シート 30行目 C列', '一貫性を確認する境界', paired, setting('一貫性が低い境界', 0.9)],
  ['「設問」シート 3行目 C列', '尺度「nope」がありません', likert, cell('設問', 3, 'C', 'nope')],
  ['「設問」シート 3行目 A列', '重複', likert, cell('設問', 3, 'A', 'q1')],
  ['「設問」シート 4行目 B列', '必須', likert, cell('設問', 4, 'B', null)],
  ['「設問」シート 2行目 D列', '「はい」か「いいえ」', likert, cell('設問', 2, 'D', '逆')],
  ['「設問」シート 1行目 D列', 'ひな形にない列', likert, cell('設問', 1, 'D', '反転')],
  ['「設問」シート', 'ないか、空です', likert, (sheets) => delete sheets.設問],
  ['「基本」シート 6行目 C列', '対応していない形式', likert, cell('基本', 6, 'C', 'free')],
  ['「基本」シート 7行目 D列', '必須', likert, cell('基本', 7, 'D', null)],
  ['「基本」シート 2行目 A列', 'という項目はありません', likert, cell('基本', 2, 'A', '記号')],
  ['「解釈文」シート 3行目 A列', '同じものの行', likert, cell('解釈文', 3, 'B', '高')],
  ['「レポートの構成」シート 2行目 B列', '種類は', likert, cell('レポートの構成', 2, 'B', 'chart')],
  ['「換算表」シート 4行目 B列', '小さい順', paired, cell('換算表', 4, 'B', 0)],
  ['「配点」シート 2行目 C列', '数値として読めません', paired, cell('配点', 2, 'C', '1,5')],
  ['「配点」シート 2行目 B列', 'ID「__proto__」がありません', paired, cell('配点', 2, 'B', '__proto__')],
  ['「設問」シート 3行目 E列', '正', keyed, cell('設問', 3, 'E', null)],
  ['「設問」シート 3行目 B列', '1から順に', keyed, cell('設問', 3, 'B', 3)],
])('a fault is placed at %s: %s', async (place, words, pack, edit) => {
  const { errors } = await edited(pack, edit);
  expect(errors[0]).toEqual({ place, message: expect.stringContaining(words) });
  // Only a list of the values to type may be in English, never the name of a JSON field.
  const prose = errors
    .map((error) => error.place + error.message)
    .join()
    .replace(/「.*?」|[\w、]+ のいずれか/g, '');
  expect(prose).not.toMatch(/[a-z]|[{}]/);
});

const pfs = shipped.find(({ pack }) => pack.code === 'PFS').pack;

it.each([
  [
    'items[0].scale',
    '尺度「x」',
    JSON.stringify({ ...unresolved(likert), items: [{ id: 'a', text: 'a', scale: 'x' }] }),
  ],
  ['3行目 1文字目', 'カンマ', '{\n"code": "A",\n}'],
  ['', 'ひな形をもとにした', 'id,text\nq1,a'],
  ['', '5 MB', ' '.repeat(5 * 2 ** 20 + 1)],
  [
    'pictures["01.jpg"]',
    'JPEG の画像として',
    JSON.stringify({ ...unresolved(pfs), pictures: { '01.jpg': btoa('<svg/>') } }),
  ],
])('a fault in a text file is placed at "%s": %s', async (place, words, text) => {
  const { errors } = await readPackFile(Buffer.from(text));
  expect(errors[0]).toEqual({ place, message: expect.stringContaining(words) });
});
