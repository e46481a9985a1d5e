import { inventPerson } from '../src/cli/demo/invented.ts';
import { byteOrderMark, csvLines } from '../src/documents/csv/write-csv.ts';
import { writeWorkbook } from '../src/documents/xlsx/write-workbook.ts';
import { formatDate } from '../src/domain/time/tokyo.ts';

export const peopleCount = 10_000;

/** A Lehmer generator, so that every run measures the same people. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Invented people. A drawn kanji in each given name makes the names differ, and the fonts work for it. */
export function inventPeople(): ReturnType<typeof inventPerson>[] {
  const random = seededRandom(1);
  const levelOneKanji = (): string => {
    const [row, cell] = [0xb0 + Math.floor(random() * 31), 0xa1 + Math.floor(random() * 94)];
    return new TextDecoder('euc-jp').decode(Uint8Array.of(row, cell));
  };
  return Array.from({ length: peopleCount }, () => {
    const person = inventPerson(random);
    return { ...person, givenName: person.givenName + levelOneKanji() };
  });
}

const headers = ['番号', '受検者ID', '氏名', 'ふりがな', '生年月日', '性別', 'メモ1', 'メールアドレス'];

export const seasonFields = [
  { key: 'job', name: '応募職種', type: 'choice' as const, choices: ['技術職', '営業職'] },
  { key: 'school', name: '大学', type: 'text' as const },
  { key: 'graduation', name: '卒業予定日', type: 'date' as const },
  { key: 'toeic', name: 'TOEIC', type: 'number' as const },
];

function fieldCells(index: number): (string | number)[] {
  return [
    index % 3 === 0 ? '営業職' : '技術職',
    `架空大学${index % 200}`,
    '2028/3/31',
    400 + 5 * (index % 110),
  ];
}

/** The same people in each kind of roster, by its name in the report. */
export async function rosterFiles(): Promise<Record<string, File>> {
  const rows = inventPeople().map((person, index) => [
    index + 1,
    `R${String(index + 1).padStart(6, '0')}`,
    `${person.familyName} ${person.givenName}`,
    `${person.familyKana} ${person.givenKana}`,
    formatDate(person.birthDate),
    person.gender,
    '架空大学 経済学部',
    `person${index + 1}@example.com`,
  ]);
  const columns = headers.map(
    (header) => ({ header, format: header === '生年月日' ? 'date' : 'general' }) as const,
  );
  const workbook = writeWorkbook({ name: '名簿', columns });
  const parts = [await workbook.add(rows), await workbook.end()];
  const withFields = [
    [...headers, ...seasonFields.map(({ name }) => name)],
    ...rows.map((row, index) => [...row, ...fieldCells(index)]),
  ];
  return {
    CSV: new File([byteOrderMark, csvLines([headers, ...rows])], 'roster.csv'),
    XLSX: new File([Buffer.concat(parts)], 'roster.xlsx'),
    'CSV with four fields': new File([byteOrderMark, csvLines(withFields)], 'roster.csv'),
  };
}
