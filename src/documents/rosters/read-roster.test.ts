import { describe, expect, test } from 'vitest';
import { parseChoices } from '../../domain/rosters/columns.ts';
import { csvLines } from '../csv/write-csv.ts';
import { resultHeader } from '../exports/result-table.ts';
import { sheetRows, workbook } from '../tables/workbook.test-support.ts';
import { readRoster } from './read-roster.ts';

const read = (text, options = {}) => readRoster(Buffer.from(text), { today: '2027-03-01', ...options });
const issue = (row, words) => ({ row, message: expect.stringContaining(words) });
const aoi = { name: '森川 葵', kana: 'もりかわ あおい' };

describe('headings', () => {
  test.each([
    '氏名（漢字）,氏名（カナ）\n森川 葵,モリカワ アオイ',
    '氏　名【必須】,氏名（全角カナ）\n森川 葵,モリカワ アオイ',
    '"お名前\n※姓と名の間に空白",ﾌﾘｶﾞﾅ\n森川 葵,ﾓﾘｶﾜ ｱｵｲ',
    '名前,名字,名（ふりがな）,姓（ふりがな）\n葵,森川,あおい,もりかわ',
    '応募者氏名(姓),応募者氏名(名),応募者カナ(姓),応募者カナ(名)\n森川,葵,モリカワ,アオイ',
    '学生氏名_姓,学生氏名_名,氏名（セイ）,氏名（メイ）\n森川,葵,モリカワ,アオイ',
    '名字,名前,みょうじ,なまえ\n森川,葵,もりかわ,あおい',
    '氏名,名,フリガナ,メイ\n森川,葵,モリカワ,アオイ',
    '氏名,名,フリガナ,メイ\n森川 葵,葵,モリカワ アオイ,アオイ',
    'First Name,last_name,Kana\n葵,森川,もりかわ あおい',
    '氏名,,フリガナ,\n姓,名,姓,名\n森川,葵,モリカワ,アオイ',
    '氏名（ローマ字）,氏名,よみ\nAoi Morikawa,森川 葵,もりかわ あおい',
    '担当,氏名\n\n氏名,かな\n森川 葵,もりかわ あおい\n氏名,かな',
  ])('%j', async (text) => {
    expect(await read(text)).toMatchObject({ rows: [aoi], errors: [] });
  });

  test.each([
    'Q1. あなたのお名前は？,2）生年月日をご記入ください（西暦）,メールアドレスを入力してください。\n森川 葵,2004/4/2,aoi@example.com',
    'What is your name?,Your date of birth,Please enter your email\n森川 葵,2004/4/2,aoi@example.com',
    '名前,お名前を入力してください,誕生日,メール\n,森川 葵,2004/4/2,aoi@example.com',
    '氏名,誕生日,メールアドレス②,メールアドレス①\n森川 葵,2004/4/2,b@example.com,aoi@example.com',
    '氏名,生年,月,日,メール\n森川 葵,2004年,04月,02日,aoi@example.com',
    '氏名,誕生年,誕生月,誕生日,メール\n森川 葵,2004.0,4.0,2.0,aoi@example.com',
    '氏名,生年月日_元号,生年月日_年,生年月日_月,生年月日_日,メール\n森川 葵,平成,16,4,2,aoi@example.com',
    '氏名,生年月日,,,メール\n,年,月,日,\n森川 葵,2004,4,2,aoi@example.com',
  ])('%j gives a name, a birth date and an address', async (text) => {
    const row = { name: aoi.name, birthDate: '2004-04-02', email: 'aoi@example.com' };
    expect(await read(text)).toMatchObject({ rows: [row], errors: [] });
  });

  test('a middle name follows the given name', async () => {
    const { rows } = await read('First Name,Middle Name,Last Name\nJohn,Paul,Smith');
    expect(rows).toMatchObject([{ name: 'Smith John Paul' }]);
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
    ['大学,学部\n北都,文', issue(1, 'どの列も見つかりません')],
    ['氏名,生年,生月\n森川 葵,2004,4', issue(1, 'そろっていません')],
    ['氏名,生年,生月,生日\n森川 葵,2004,,2', issue(2, '日付として')],
    ['番号,氏名\n', issue(null, '受検者の行がありません')],
    ['1,K1,森川 葵\n番号,ID,氏名\n2,K2,林 光', issue(1, '見出し（2 行目）より上')],
    ['番号,氏名\n1,Smith, John', issue(2, '見出しより列が多い')],
    ['氏名,生年月日\n,2004/4/2', issue(2, '誰の行か')],
  ])('%j is an error', async (text, error) => {
    expect((await read(text)).errors).toMatchObject([error]);
  });
});

describe('an unread column', () => {
  const questionsOf = ({ fileColumns }) =>
    fileColumns
      .filter((column) => column.suggestedRole)
      .map((column) => `${column.letter}:${column.suggestedRole}`);

  test.each([
    ['ID,候補者\nK1,森川 葵\nK2,林 光', ['B:name']],
    ['ID,候補者\nK1,森川葵\nK2,佐々木ひかる', ['B:name']],
    ['ID,Candidate\nK1,Sean O’Neil', ['B:name']],
    ['姓,下\n森川,葵', ['B:givenName']],
    ['氏名,呼び方\n森川 葵,モリカワ アオイ', ['B:kana']],
    ['氏名,呼び方\n森川葵,モリカワアオイ', ['B:kana']],
    ['氏名,連絡先,DOB_J\n森川 葵,aoi@example.com,H16.4.2', ['B:email', 'C:birthDate']],
    ['氏名,年,月,日\n森川 葵,2004,4,2', ['B:birthYear']],
    ['氏名,メール1,メール2\n森川 葵,aoi@example.com,\n林 光,,hikaru@example.com', ['C:email']],
    ['氏名,氏名\n森川 葵,林 光', ['B:name']],
    ['候補者,連絡先\n森川 葵,aoi@example.com', ['A:name', 'B:email']],
    ['森川 葵,2004/4/2\n林 光,2003/5/6', ['A:name', 'B:birthDate']],
  ])('of %j is asked about, and the answer mends the roster', async (text, questions) => {
    const reading = await read(text);
    expect(questionsOf(reading)).toEqual(questions);
    expect(reading.errors).not.toEqual([]);

    const dateParts = questions[0] === 'B:birthYear' ? ',C:birthMonth,D:birthDay' : '';
    const answered = await read(text, { choices: parseChoices(questions.join(',') + dateParts) });
    const asked = answered.fileColumns.filter(({ letter }) => questions.some((each) => each[0] === letter));
    expect(asked.map(({ letter, role }) => `${letter}:${role}`)).toEqual(questions);
    expect(answered.rows.length).toBeGreaterThan(0);
  });

  test.each([
    'ID,大学,部署\nK1,架空大学,営業部\nK2,北都大学,人事部',
    '氏名,大学,職種\n森川葵,架空大学,エンジニア\n佐野翼,北都大学,エンジニア',
    'ID,選考\nK1,一次面接\nK2,一次面接',
    '氏名,面接官,応募日\n森川 葵,林 光,2026/12/01',
    '氏名,メール,保護者の連絡先\n森川 葵,aoi@example.com,parent@example.com',
    '氏名,電話,入社年\n森川 葵,09000000000,2010',
  ])('of %j loses nothing, and is left alone', async (text) => {
    expect((await read(text)).errors).toEqual([]);
  });

  test.each([
    ['氏名,,フリガナ,,ID\n森川,葵,モリカワ,アオイ,K1', 'B:givenName,D:givenKana'],
    ['氏名,氏名,フリガナ,フリガナ\n森川,葵,モリカワ,アオイ', 'B:givenName,D:givenKana'],
    ['氏名,下,セイ,シタ\n森川,葵,モリカワ,アオイ', 'B:givenName,D:givenKana'],
    ['姓,名,上の音,下の音\n森川,葵,もりかわ,あおい', 'C:familyKana,D:givenKana'],
  ])('of %j is half of a name, and is joined once the user agrees', async (text, questions) => {
    expect(questionsOf(await read(text)).join()).toBe(questions);
    expect(await read(text, { choices: parseChoices(questions) })).toMatchObject({ rows: [aoi], errors: [] });
  });

  test("under the second half of a sheet's last, merged heading is asked about", async () => {
    const rows = sheetRows([
      ['ID', '氏名'],
      ['K1', '佐々木', '葵'],
    ]);
    expect(questionsOf(await readRoster(await workbook([{ name: '名簿', rows }])))).toEqual(['C:givenName']);
  });

  test('stays out when the user says so', async () => {
    expect(await read('氏名,連絡先\n森川 葵,aoi@example.com', { choices: { B: 'none' } })).toMatchObject({
      rows: [{ email: null }],
      errors: [],
    });
  });
});

test('a choice overrides a heading, which frees a student number with a hyphen', async () => {
  const text = '学籍番号,氏名,備考\n23-0001,森川 葵,東京';
  expect((await read(text)).errors).toMatchObject([issue(2, 'メモとして')]);
  expect(await read(text, { choices: { A: 'memo2' } })).toMatchObject({
    rows: [{ loginId: null, memo1: '東京', memo2: '23-0001' }],
    errors: [],
    fileColumns: [{ letter: 'A', heading: '学籍番号', samples: ['23-0001'], role: 'memo2' }, {}, {}],
  });
  expect((await read(text, { choices: { D: 'email' } })).errors).toMatchObject([issue(null, 'D列')]);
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
    ['氏名', '山田 太郎　様', '敬称', { name: '山田 太郎' }],
    ['氏名', '鈴木 一 様 様', '敬称', { name: '鈴木 一' }],
    ['フリガナ', 'ＳＥＡＮ O’NEIL', 'ローマ字', { kana: null }],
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
    ['氏名', '?岡 凛', '文字が失われ'],
    ['氏名', '〓岡 凛', '文字が失われ'],
    ['氏名', '#N/A', 'エラー表示'],
    ['氏名', '森川\x07葵', '制御文字'],
    ['氏名', `森川${'\u0301'.repeat(31)}`, '結合文字'],
    ['ふりがな', '森川 葵', 'かな以外'],
    ['生年月日', '1004/4/2', 'ありえない年'],
    ['性別', '3', '性別として'],
    ['合否', '保留', '合否として'],
    ['メール', 'aoi@example', '形式'],
    ['メール', 'a@example.com; b@example.com', '1 つだけ'],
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
