import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { columnLetter } from '../tables/table.ts';
import { readEntries } from '../zip/read-zip.test-support.ts';
import { writeSheets, writeWorkbook } from './write-workbook.ts';

const xmlOf = async (bytes) => (await readEntries(bytes)).map(({ content }) => content).join('');

async function written(sheet, ...batches) {
  const assembly = writeWorkbook({ name: '結果', ...sheet });
  const chunks = [];
  for (const rows of batches) chunks.push(await assembly.add(rows));
  const bytes = Buffer.concat([...chunks, await assembly.end()]);
  const [{ data }] = await readWorkbook(bytes, { trim: false });
  return { rows: data, xml: await xmlOf(bytes) };
}

const one = (format) => ({ columns: [{ header: '列', format }] });

test.each(['00731', '12E34', '=2+3', '<b>&amp;"', ' 前後 ', '𠮷岡\ufa19', '二\n行'])(
  '%j stays text',
  async (text) => {
    const { rows, xml } = await written(one('text'), [[text]]);
    expect(rows[1]).toEqual([text]);
    expect(xml).not.toContain('<f>');
  },
);

test('what XML cannot hold is spelled the way that Excel reads it', async () => {
  const { xml } = await written(one('text'), [['a\u0001b\r_x0041_']]);
  expect(xml).toContain('a_x0001_b_x000D__x005F_x0041_');
});

test('numbers, dates and times are real ones', async () => {
  expect((await written(one('general'), [[-0.125]])).rows[1]).toEqual([-0.125]);
  expect((await written(one('date'), [['2004/04/02']])).rows[1]).toEqual([new Date('2004-04-02T00:00:00Z')]);
  expect((await written(one('time'), [['18:00']])).xml).toContain('<v>0.75</v>');
  expect((await written(one('duration'), [['36:00:00']])).xml).toContain('<v>1.5</v>');
});

test('the header is frozen under the title, and the filter spans every batch', async () => {
  const columns = [1, 2, 3].map((index) => ({ header: `列${index}`, format: 'general' }));
  const { rows, xml } = await written(
    { columns, titleRows: [['題']], frozenColumns: 2 },
    [[1, null, 3]],
    [[4, 5, 6]],
  );

  expect(rows).toEqual([
    ['題', null, null],
    ['列1', '列2', '列3'],
    [1, null, 3],
    [4, 5, 6],
  ]);
  expect(xml).toMatch(/<pane xSplit="2" [^>]*ySplit="2" topLeftCell="C3" state="frozen"\/>/);
  expect(xml).toContain('<autoFilter ref="A2:C4"/>');
  expect(xml).toContain(`"_xlnm._FilterDatabase" localSheetId="0" hidden="1">'結果'!$A$2:$C$4<`);
});

test('each sheet names its own filter, and all share one table of texts', async () => {
  const bytes = await writeSheets([
    { name: '設定', ...one('text'), rows: [['同じ']] },
    { name: '設問', ...one('text'), rows: [['別'], ['同じ']] },
  ]);
  const xml = await xmlOf(bytes);

  expect((await readWorkbook(bytes)).map(({ data }) => data.flat())).toEqual([
    ['列', '同じ'],
    ['列', '別', '同じ'],
  ]);
  expect(xml).toContain(`localSheetId="1" hidden="1">'設問'!$A$1:$A$3<`);
  expect(xml).toContain('count="5" uniqueCount="3"');
  expect(xml).not.toContain('inlineStr');
});

test('many long texts keep their cells, and one that recurs is stored once', async () => {
  const memos = Array.from({ length: 700 }, (_, index) => [`${'𠮷あ'.repeat(330)}${index}`]);
  const { rows, xml } = await written(one('text'), memos, [memos[0]]);
  expect(rows.slice(1)).toEqual([...memos, memos[0]]);
  expect(xml).toContain('count="702" uniqueCount="701"');
});

test('columns are lettered past Z', () => {
  expect([0, 25, 26, 701, 702].map(columnLetter)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA']);
});
