import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readTable } from './read-table.ts';
import { zip } from './workbook.test-support.ts';

const read = (content) => readTable(Buffer.from(content));
const cellsOf = async (content) => (await read(content)).rows.map(({ cells }) => cells.join('¦'));

describe('text', () => {
  test.each([
    ['a declared delimiter', 'sep=;\r\na,b;c\r\n', ['a,b¦c']],
    ['tabs, with commas in the cells', 'ID\tメモ\nK1\ta,b,c,d\n', ['ID¦メモ', 'K1¦a,b,c,d']],
    ['commas, with semicolons in quotes', '"a;b;c",d\n"e;f;g",h', ['a;b;c¦d', 'e;f;g¦h']],
    ['tabs under a title', '名簿\nID\t氏名\nK1\t森川 葵\n以上', ['名簿', 'ID¦氏名', 'K1¦森川 葵', '以上']],
    [
      'commas under a title, with 、 in the cells',
      '名簿\na,b,c,d\n1,2,3,英、中、韓',
      ['名簿', 'a¦b¦c¦d', '1¦2¦3¦英、中、韓'],
    ],
    ['ISO-2022-JP', 'ID,name\n1,\x1b$B?9@n\x1b(B\n', ['ID¦name', '1¦森川']],
    ['text kept by a formula', '="00731","=""007"""', ['00731¦007']],
    ['one guarding apostrophe', `'=2+3,''-1,'a,'="1"`, [`=2+3¦'-1¦'a¦="1"`]],
    ['spaces around quotes', 'a, "b,c" ,d', ['a¦b,c¦d']],
    ['a quote inside a cell', 'a,5" disk\nb,"Bob" Smith', ['a¦5" disk', 'b¦"Bob" Smith']],
    ['a Ctrl-Z at the end', 'a,b\r\n\x1a', ['a¦b']],
    ['a million blank rows at the end', `a,b\r\n${',\r\n'.repeat(1_048_575)}`, ['a¦b']],
  ])('reads %s', async (_, text, expected) => {
    expect(await cellsOf(text)).toEqual(expected);
  });

  test('numbers rows as a spreadsheet does', async () => {
    const { rows } = await read('sep=,\na,"two\nlines"\r\n\r,\nb,c\r\r\nd,e');
    expect(rows.map(({ number }) => number)).toEqual([1, 4, 5]);
  });

  test.each(['\nc,"d\ne,f', 'a,b\nc,"d\ne,"f\ng,h'])('names the row of a stray quote in %j', async (text) => {
    await expect(read(text)).rejects.toMatchObject({ row: 2, message: expect.stringContaining('引用符') });
  });

  test.each(['euc-jp', 'cp932', 'utf16le', 'utf16be'])('reads %s', async (encoding) => {
    expect(await cellsOf(iconv.encode('番号,氏名\n1,髙橋 ①\n', encoding))).toEqual(['番号¦氏名', '1¦髙橋 ①']);
  });

  test.each([
    ['UTF-8 that is cut short', Buffer.from('番号,氏名\n1,森川 葵').subarray(0, -1)],
    [
      'UTF-8 followed by CP932',
      Buffer.concat([Buffer.from('ID,name\n1,森川 葵\n'), iconv.encode('2,佐野 翼', 'cp932')]),
    ],
    ['UTF-8 with colour codes', Buffer.from('id,h1\n\x1b[32m架空01\x1b[0m,5')],
    ['UTF-16 that is cut short', Buffer.from('\ufeff番号,氏名\n1,佐藤 花子', 'utf16le').subarray(0, -1)],
    ['UTF-32', iconv.encode('番号,氏名\n1,森川 葵', 'utf32')],
  ])('refuses %s', async (_, bytes) => {
    await expect(read(bytes)).rejects.toThrow('文字化け');
  });
});

describe('what is not a table', () => {
  const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: 'white' } });
  test.each([
    ['an .xls or a protected workbook', () => Buffer.from('d0cf11e0a1b11ae1'.padEnd(48, '0'), 'hex')],
    ['a Numbers file', () => zip({ 'Index/Document.iwa': '' })],
    ['an .ods', () => zip({ mimetype: '', 'content.xml': '' })],
    ['an .xlsb', () => zip({ 'xl/workbook.bin': '' })],
    ['a Word file', () => zip({ 'word/document.xml': '' })],
    ['a ZIP', () => zip({ '名簿.csv': 'a,b' })],
    ['a gzip', () => gzipSync('a,b')],
    ['a PDF', () => '%PDF-1.7'],
    ['a PNG', () => picture.clone().png().toBuffer()],
    ['a JPEG', () => picture.clone().jpeg().toBuffer()],
    ['HTML', () => '\ufeff<html><table>'],
    ['JSON', () => '[{"氏名": "森川 葵"}]'],
    ['RTF', () => '{\\rtf1 a,b}'],
    ['a run of NULs', () => Buffer.alloc(100)],
  ])('%s is refused, with the formats to save it in', async (_, make) => {
    await expect(read(await make())).rejects.toThrow(
      '「Excel ブック（.xlsx）」か「CSV UTF-8」で保存し直して',
    );
  });

  test.each(['', '\ufeff,,\r\n'])('%j is refused as empty', async (text) => {
    await expect(read(text)).rejects.toThrow('空です');
  });
});

describe('limits', () => {
  test.each([
    ['5 MB', Buffer.alloc(5 * 1024 * 1024 + 1, 'a')],
    ['10,000 行', 'a,b\n'.repeat(1_000_000)],
    ['50,000 行目', `a${'\n'.repeat(5_000_000)}b`],
    ['1,000 列', `${','.repeat(1000)}a`],
    ['1,000 文字', 'あ'.repeat(1001)],
  ])('names %s', async (limit, content) => {
    await expect(read(content)).rejects.toThrow(limit);
  });

  test('counts characters, not code units', async () => {
    expect(await cellsOf('𠮷'.repeat(1000))).toEqual(['𠮷'.repeat(1000)]);
  });
});
