import { describe, expect, test } from 'vitest';
import { csvLines } from '../csv/write-csv.ts';
import { resultHeader } from '../exports/result-table.ts';
import { sheetRows, workbook } from '../tables/workbook.test-support.ts';
import { readRoster } from './read-roster.ts';

const read = (text, options = {}) => readRoster(Buffer.from(text), options);
const issue = (row, words) => ({ row, message: expect.stringContaining(words) });
const aoi = { name: '森川 葵', kana: 'もりかわ あおい' };

describe('headings', () => {
  test.each([
    '氏名（漢字）,氏名（カナ）\n森川 葵,モリカワ アオイ',
    '氏　名【必須】,氏名（全角カナ）\n森川 葵,モリカワ アオイ',
    '"お名前\n※姓と名の間に空白",ﾌﾘｶﾞﾅ\n森川 葵,ﾓﾘｶﾜ ｱｵｲ',
    '名前,名字,名（ふりがな）,姓（ふりがな）\n葵,森川,あおい,もりかわ',
    'First Name,last_name,Kana\n葵,森川,もりかわ あおい',
    '氏名,,フリガナ,\n姓,名,姓,名\n森川,葵,モリカワ,アオイ',
    '氏名（ローマ字）,氏名,よみ\nAoi Morikawa,森川 葵,もりかわ あおい',
    '担当,氏名\n\n氏名,かな\n森川 葵,もりかわ あおい\n氏名,かな',
  ])('%j', async (text) => {
    expect(await read(text)).toMatchObject({ rows: [aoi], errors: [] });
  });

  test('of two synonyms the nearer wins, and the other is pointed out', async () => {
    expect(await read('学籍番号,受検者ID,備考,メモ1\nS1,K1,b,a')).toMatchObject({
      rows: [{ loginId: 'K1', memo1: 'a', memo2: 'b' }],
      warnings: [issue(1, '学籍番号')],
      ignoredColumns: ['学籍番号'],
    });
  });

  test('the result export reads again, under its line of names', async () => {
    const header = resultHeader(
      { name: '新卒', partnerName: '架空', customerName: '見本', questionnaire: null },
      [],
    );
    const row = [1, '00731', aoi.name, aoi.kana, '2004/04/02', 22, '女性', '不合格', '=2+3', '-0.125'];
    expect(await read(csvLines([...header, row]))).toMatchObject({
      rows: [{ ...aoi, row: 3, loginId: '00731', verdict: 2, memo1: '=2+3', memo2: '-0.125' }],
      errors: [],
      warnings: [],
    });
  });

  test.each([
    ['氏名,氏名\na,b', issue(1, 'A列と B列')],
    ['大学,学部\n北都,文', issue(1, '見出しの行が見つかりません')],
    ['番号,氏名\n', issue(null, '受検者の行がありません')],
    ['1,K1,森川 葵\n番号,ID,氏名\n2,K2,林 光', issue(1, '見出し（2 行目）より上')],
    ['番号,氏名\n1,Smith, John', issue(2, '見出しより列が多い')],
    ['氏名,生年月日\n,2004/4/2', issue(2, '誰の行か')],
  ])('%j is an error', async (text, error) => {
    expect((await read(text)).errors).toMatchObject([error]);
  });
});

describe('cells', () => {
  const readCell = (heading, text) =>
    read(
      csvLines([
        ['番号', heading],
        [1, text],
      ]),
    );

  test.each([
    ['氏名', '\ufa19谷\u3000 遥\u200b', { name: '\ufa19谷 遥' }],
    ['ふりがな', 'ｳﾞｨｸﾄﾘｱ ﾙ-ｶｽ', { kana: 'ゔぃくとりあ るーかす' }],
    ['ID', "'00731", { loginId: '00731' }],
    ['性別', '１：男性', { gender: 1 }],
    ['性別', 'F', { gender: 2 }],
    ['性別', '回答しない', { gender: 0 }],
    ['合否', '2.0', { verdict: 2 }],
    ['合否', '2.00E+00', { verdict: 2 }],
    ['生年月日', '－', { birthDate: null }],
    ['メール', '森川 <aoi@example.com>', { email: 'aoi@example.com' }],
    ['メモ', '一行目\r\n二行目', { memo1: '一行目\n二行目' }],
  ])('%s %j', async (heading, text, row) => {
    expect(await readCell(heading, text)).toMatchObject({ rows: [row], errors: [], warnings: [] });
  });

  test.each([
    ['氏名', '森川葵', '空白がありません', { name: '森川葵' }],
    ['氏名', '森川\n葵', '改行', { name: '森川 葵' }],
    ['氏名', '?岡 凛', '文字が失われた', { name: '?岡 凛' }],
    ['生年月日', '38079', '2004/04/02', { birthDate: '2004-04-02' }],
  ])('%s %j is read with a warning', async (heading, text, words, row) => {
    expect(await readCell(heading, text)).toMatchObject({
      rows: [row],
      errors: [],
      warnings: [issue(2, words)],
    });
  });

  test.each([
    ['ID', '1.2E+35', '指数表記'],
    ['ID', 'K'.repeat(21), '20 文字'],
    ['氏名', '#N/A', 'エラー表示'],
    ['氏名', '森川\x07葵', '制御文字'],
    ['メモ', '東京\0', '制御文字'],
    ['氏名', `森川${'\u0301'.repeat(31)}`, '結合文字'],
    ['ふりがな', '森川 葵', 'かな以外'],
    ['生年月日', '1004/4/2', 'ありえない年'],
    ['性別', '3', '性別として'],
    ['合否', '保留', '合否として'],
    ['メール', 'aoi@example', '形式'],
  ])('%s %j is an error', async (column, text, words) => {
    expect((await readCell(column, text)).errors).toMatchObject([{ column, ...issue(2, words) }]);
  });
});

test('IDs differ by case, and a shared address is only a warning', async () => {
  expect(await read('ID,メール\nk1,a@example.com\nK1,A@example.com\nＫ１,')).toMatchObject({
    errors: [issue(4, '3 行目と重複')],
    warnings: [issue(3, '2 行目と重複')],
  });
});

test('numbers can be left unread', async () => {
  expect(await read('番号,氏名\n1,森川 葵\n1,林 光\nA-3,岸 楓', { ignoreNumbers: true })).toMatchObject({
    rows: [{ number: null }, { number: null }, { number: null }],
    errors: [],
    ignoredColumns: ['番号'],
  });
});

test('totals and notes under the list are nobody', async () => {
  expect(await read('氏名,ID\n計良 翼,K1\n合計,1名\n※敬称略\n以上\n-----')).toMatchObject({
    rows: [{ name: '計良 翼' }],
    errors: [],
    warnings: [{ row: 3 }, { row: 4 }, { row: 5 }, { row: 6 }],
  });
});

test('a cover sheet is passed over, and hidden rows are pointed out', async () => {
  const rows = sheetRows([
    ['氏名', '生年月日'],
    [aoi.name, 36617],
  ]).replace('r="2"', 'r="2" hidden="1"');
  const sheets = [
    { name: '説明', rows: sheetRows([['記入のしかた']]) },
    { name: '名簿', rows },
  ];
  expect(await readRoster(await workbook(sheets, { date1904: true }))).toMatchObject({
    rows: [{ name: aoi.name, birthDate: '2004-04-02' }],
    warnings: [issue(null, '「説明」は読みません'), issue(2, '非表示'), issue(2, '日付の値')],
  });
});

test('10,000 people are read, and one more is refused', async () => {
  const list = (length) => `名簿\n番号\n${Array.from({ length }, (_, index) => index + 1).join('\n')}`;
  expect((await read(list(10_000))).rows).toHaveLength(10_000);
  expect(await read(list(10_001))).toMatchObject({ rows: [], errors: [issue(10_003, '10,000 行')] });
});
