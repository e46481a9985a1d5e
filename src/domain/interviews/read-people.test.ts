import { expect, test } from 'vitest';
import { readPeople } from './read-people.ts';

test('people are read from a spreadsheet, a CSV, an address book or typing', () => {
  const lines = [
    '氏名\tメールアドレス',
    '架空 一郎\ta@example.com',
    '',
    'b@example.com,"架空 二葉"',
    '架空 三郎 <c@example.com>;',
    '架空　四季　ｄ＠example.com',
  ];
  expect(readPeople(lines.join('\r\n'))).toEqual({
    people: [
      { line: 2, name: '架空 一郎', email: 'a@example.com' },
      { line: 4, name: '架空 二葉', email: 'b@example.com' },
      { line: 5, name: '架空 三郎', email: 'c@example.com' },
      { line: 6, name: expect.stringMatching(/^架空\s四季$/), email: 'd@example.com' },
    ],
    faults: [],
  });
});

test('a line that could be misread is named', () => {
  const lines = [
    '架空 一郎',
    'a@example.com',
    '営業部\t架空 三郎\tc@example.com',
    '架空 d@example',
    'e@a.jp f@a.jp',
  ];
  expect(readPeople(lines.join('\n')).faults.map(({ line }) => line)).toEqual([1, 2, 3, 4, 5]);
});
