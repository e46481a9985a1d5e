import { expect, test } from 'vitest';
import { calls } from './calls.ts';
import { date, email, instant, kana, longText, optionalText, requiredText, searchWord } from './fields.ts';

test.each(['', ' 　', '\u200b', '\u3164 \u2060'])('%j shows nothing, so it is missing', (typed) => {
  expect(requiredText('姓').safeParse(typed).error.issues).toMatchObject([{ message: '姓は必須です。' }]);
});

test.each([
  ['an ID', calls.signIn.body.shape.loginId, 'admin', 'admin'],
  ["an examinee's ID", calls.examSignIn.body.shape.loginId, 'K0001', 'K0001'],
  ['a date', date('生年月日'), '2004/04/02', '2004-04-02'],
  ['an address', email, "sean.o'neil@example.com;", "sean.o'neil@example.com"],
  ['a name', requiredText('氏名'), '森川 葵', '森川 葵'],
  ['a telephone number', optionalText('電話番号'), '03-0000-0000', '03-0000-0000'],
  ['a reading', kana('せい', 20), 'モリカワ', 'もりかわ'],
  ['a memo', longText('メモ', 20), '東京\n大阪', '東京\n大阪'],
  ['a search word', searchWord, '森川', '森川'],
])('%s loses pasted invisible characters', (_, field, visible, read) => {
  expect(field.parse(`\u202a${[...visible].join('\u200b')}\u200e\u202c`)).toBe(read);
});

test.each([
  ['2027-03-01T09:00+09:00', true],
  ['2027-03-01T00:00:00.000Z', true],
  ['2027-03-01T09:00', false],
  ['2027-02-31T09:00+09:00', false],
  ['0027-03-01T09:00+09:00', false],
])('%s is an instant: %s', (typed, expected) => {
  expect(instant.safeParse(typed).success).toBe(expected);
});

const id = '0a1b2c3d-0000-4000-8000-00000000abcd';
const capitals = id.toUpperCase();

test.each([
  ['finishPart', 'body', { sittingId: capitals }, { sittingId: id }],
  ['adoptOwnNorm', 'body', { normId: capitals }, { normId: id }],
  ['buildOwnNorm', 'body', { name: '新卒', testIds: [capitals] }, { testIds: [id] }],
  [
    'compareCandidates',
    'query',
    { code: 'ＰＦＳ', examineeIds: `${capitals},${id}` },
    { code: 'PFS', examineeIds: [id] },
  ],
] as const)('%s reads ids in the form that the database gives them', (name, part, sent, read) => {
  expect(calls[name][part].parse(sent)).toMatchObject(read);
});

test.each(['1000001', '〒100-0001', '１００ー０００１'])(
  'an issuer and a company both read the postcode %s',
  (typed) => {
    expect(calls.saveIssuer.body.shape.postcode.parse(typed)).toBe('100-0001');
    expect(calls.createPartner.body.shape.postcode.parse(typed)).toBe('100-0001');
  },
);
