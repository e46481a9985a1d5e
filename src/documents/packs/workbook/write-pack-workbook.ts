import type { Pack } from '../../../domain/instruments/pack.ts';
import type { Cell } from '../../csv/write-csv.ts';
import { type FilledSheet, type SheetColumn, writeSheets } from '../../xlsx/write-workbook.ts';
import { fieldPath, type Grid } from './grid.ts';
import { gridsOf } from './grids.ts';
import { guideSheetName, type Setting, settings, settingsSheet } from './settings.ts';
import { listAt, pathOf, valueAt } from './tree.ts';
import { cellOf } from './values.ts';

const textColumn = (header: string, width = 0): SheetColumn => ({ header, format: 'text', width });
const valueColumnCount = 20;

function guideSheet(grids: Grid[]): FilledSheet {
  const rows = [
    [
      '（全体）',
      'シート名と見出しは変えずに、記入例を書き換えてください。使わないシートは空のままにします。',
    ],
    [
      '（全体）',
      'IDは、英字で始まる半角英数字です。セルの中では改行できません。「備考」の列は自由に足せます。',
    ],
    [settingsSheet.name, '検査全体の設定です。「必須」のほかは空欄にできます。'],
    ...grids.map(({ name, hint }) => [name, hint]),
  ];
  return { name: guideSheetName, columns: [textColumn('シート', 18), textColumn('書き方', 120)], rows };
}

function settingRow(pack: unknown, { label, hint, path, isList }: Setting): Cell[] {
  const values = isList ? listAt(pack, pathOf(path)) : [valueAt(pack, pathOf(path))];
  return [label, hint, ...values.map(cellOf)];
}

function sheetOfSettings(pack: Pack, written: object): FilledSheet {
  const { name, label, hint, value } = settingsSheet;
  const values = Array.from({ length: valueColumnCount }, (_, index) =>
    textColumn(index === 0 ? value : `${value}${index + 1}`, 24),
  );
  const rows = settings
    .filter(({ path, dependsOnFormat }) => !dependsOnFormat || valueAt(pack, pathOf(path)) !== undefined)
    .map((setting) => settingRow(written, setting));
  return { name, columns: [textColumn(label, 26), textColumn(hint, 80), ...values], rows, frozenColumns: 1 };
}

function sheetOfGrid(pack: unknown, { name, keys, fields, rowsOf }: Grid): FilledSheet {
  const columns = fields.map(
    ({ header, type, width }): SheetColumn => ({
      header,
      width,
      format: type === 'number' ? 'general' : 'text',
    }),
  );
  const rows = rowsOf(pack).map((row) => [
    ...row.keys,
    ...fields.map((field) => cellOf(valueAt(pack, fieldPath(row.path, field)))),
  ]);
  return { name, columns: [...keys.map((key) => textColumn(key, 16)), ...columns], rows, frozenColumns: 1 };
}

/** Writes `written`, which is `pack` without its defaults, as a workbook. `pictures` holds Base64, by file name. */
export function writePackWorkbook(
  pack: Pack,
  written: object,
  pictures: Record<string, string>,
): Promise<Uint8Array> {
  const pieces = Object.entries(pictures).map(([name, base64]) => [name, base64.match(/.{1,1000}/g)]);
  const content = { ...written, pictures: Object.fromEntries(pieces) };
  const grids = gridsOf(pack);
  return writeSheets([
    guideSheet(grids),
    sheetOfSettings(pack, content),
    ...grids.map((grid) => sheetOfGrid(content, grid)),
  ]);
}
