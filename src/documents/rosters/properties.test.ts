import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { genderLabels } from '../../domain/examinees/person.ts';
import { roleLabels } from '../../domain/rosters/columns.ts';
import { detailFields } from '../../domain/rosters/plan.ts';
import { addDays } from '../../domain/time/plain-date.ts';
import { csvLines } from '../csv/write-csv.ts';
import { sheetRows, workbook, workbookParts, zip } from '../tables/workbook.test-support.ts';
import { readRoster } from './read-roster.ts';

const settings = { seed: 20040402, numRuns: 300 };
const word = (characters, maxLength = 6) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength });
const twoWords = (characters) => fc.tuple(word(characters), word(characters)).map((words) => words.join(' '));

// All of these exist in CP932, where 能, 表 and ソ end in a backslash's byte.
const memo = word(`東京能表ソ①a1 ,;|、\t"'=+-@\n`, 12).filter((text) => text === text.trim());
const person = fc.record({
  loginId: word('K0179Eab', 20),
  name: twoWords('森川葵髙﨑能\ufa19ソA'),
  kana: fc.option(twoWords('あおいがぱゃー')),
  birthDate: fc.option(fc.nat(10_000).map((days) => addDays('1989-01-08', days))),
  gender: fc.constantFrom(null, 0, 1, 2),
  verdict: fc.constantFrom(null, 1, 2),
  email: fc.option(word('abc019').map((name) => `${name}@example.com`)),
  memo1: fc.option(memo),
  memo2: fc.option(memo),
});
const people = fc
  .uniqueArray(person, { selector: ({ loginId }) => loginId, minLength: 1, maxLength: 6 })
  .map((list) => list.map((one, index) => ({ number: index + 1, ...one })));

const fields = ['number', ...detailFields];
const layout = fc.record({
  order: fc.shuffledSubarray(fields, { minLength: fields.length }),
  title: fc.constantFrom([], [['受検者名簿']], [['2027年度, 新卒'], []]),
  writeDate: fc.constantFrom(
    (parts) => parts.join('-'),
    (parts) => parts.join(''),
    (parts) => parts.map(Number).join('/'),
    ([year, month, day]) => `${year}年${month}月${day}日`,
    ([year, month, day]) => `H${year - 1988}.${month}.${day} 0:00`,
  ),
});

function tableOf(list, { order, title, writeDate }) {
  const cell = (one, field) => {
    if (one[field] === null) return null;
    if (field === 'birthDate') return writeDate(one.birthDate.split('-'));
    return field === 'gender' ? genderLabels[one.gender] : one[field];
  };
  const lines = list.map((one) => order.map((field) => cell(one, field)));
  return [...title, order.map((field) => roleLabels[field]), ...lines];
}

const dialect = fc.record({
  delimiter: fc.constantFrom(',', '\t', ';'),
  lineEnds: fc.array(fc.constantFrom('\n', '\r\n', '\r'), { minLength: 1, maxLength: 3 }),
  quoteAll: fc.boolean(),
  declared: fc.boolean(),
  encoding: fc.constantFrom('utf8', 'utf16le', 'utf16be', 'cp932'),
  addBOM: fc.boolean(),
});

function textOf(table, { delimiter, lineEnds, quoteAll, declared, encoding, addBOM }) {
  const field = (value) => {
    const text = String(value ?? '').replace(/^(?='*[=+\-@\t])/, "'");
    return quoteAll || text.includes(delimiter) || /["\n]/.test(text)
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  };
  const lines = table.map((row, index) => row.map(field).join(delimiter) + lineEnds[index % lineEnds.length]);
  return iconv.encode((declared ? `sep=${delimiter}\r\n` : '') + lines.join(''), encoding, { addBOM });
}

async function expectRows(bytes, rows) {
  expect(await readRoster(bytes)).toMatchObject({ errors: [], rows, ignoredColumns: [] });
}

test('any encoding and dialect reads back the same', () =>
  fc.assert(
    fc.asyncProperty(people, layout, dialect, (list, shape, saved) =>
      expectRows(textOf(tableOf(list, shape), saved), list),
    ),
    settings,
  ));

test('our own CSV and a workbook read back the same', () =>
  fc.assert(
    fc.asyncProperty(people, layout, async (list, shape) => {
      const table = tableOf(list, shape);
      await expectRows(Buffer.from(csvLines(table)), list);
      await expectRows(await workbook(sheetRows(table)), list);
    }),
    { ...settings, numRuns: 100 },
  ));

async function expectAnAnswer(bytes) {
  const { rows, errors } = await readRoster(bytes);
  expect(rows.length + errors.length).toBeGreaterThan(0);
  for (const { message } of errors) expect(message).toContain('ください');
}

const damage = fc.record({
  keep: fc.option(fc.nat(), { freq: 2 }),
  changes: fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }),
});

function damaged(original, { keep, changes }) {
  const bytes = Buffer.from(original);
  for (const [at, value] of changes) bytes[at % bytes.length] = value;
  return keep === null ? bytes : bytes.subarray(0, keep % bytes.length);
}

test('random bytes get an answer', () =>
  fc.assert(fc.asyncProperty(fc.uint8Array({ size: 'medium' }), expectAnAnswer), settings));

test('truncated and corrupted files get an answer', () => {
  const folder = new URL('fixtures/', import.meta.url);
  const files = readdirSync(folder).map((name) => readFileSync(new URL(name, folder)));
  const book = readFileSync(new URL('workbook.xlsx', folder));
  const file = fc.oneof(fc.constantFrom(...files), fc.constant(book));
  return fc.assert(
    fc.asyncProperty(file, damage, (bytes, harm) => expectAnAnswer(damaged(bytes, harm))),
    { ...settings, numRuns: 1000 },
  );
});

test('a sound ZIP with a corrupted part gets an answer', () => {
  const rows = `${sheetRows([['氏名', '生年月日']])}<row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2" s="1"><v>38079</v></c></row>`;
  const parts = workbookParts(rows, { strings: ['<t>森川 葵</t>'], formats: ['yyyy/m/d'] });
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(parts)), damage, async (name, harm) =>
      expectAnAnswer(await zip({ ...parts, [name]: damaged(parts[name], harm) })),
    ),
    settings,
  );
});
