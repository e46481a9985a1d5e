import type { WeightLabels } from '../../domain/scoring/weight-elements.ts';
import { TableError, type TableRow } from '../tables/table.ts';
import { type Field, fieldsInOrder, type Headings, labelOf } from './headings.ts';
import { writtenNumber } from './written-number.ts';

export interface Cell {
  text: string;
  row: number;
  column: number;
}

/** A row, or a column where the table runs down. It holds its filled cells, by their position along it. */
interface Line {
  cells: Map<number, Cell>;
  at(place: number): Cell;
}

export interface Layout {
  cells: Map<Field, Cell>;
  /** No heading was known, so the values were taken in the elements' order. */
  isByOrder: boolean;
  /** The unknown headings that stand over a number, which was therefore not read. */
  ignored: Cell[];
}

/** A header names at least three elements. A line with fewer is a title or a remark. */
const minHeadings = 3;

function linesOf(rows: TableRow[], direction: 'across' | 'down'): Line[] {
  const lines = new Map<number, Line>();
  for (const { number: row, cells } of rows) {
    for (const [column, text] of cells.entries()) {
      if (!text) continue;
      const [index, place] = direction === 'across' ? [row, column] : [column, row];
      const line = lines.get(index) ?? newLine(direction, index);
      lines.set(index, line);
      line.cells.set(place, { text, row, column });
    }
  }
  return [...lines].sort(([a], [b]) => a - b).map(([, line]) => line);
}

function newLine(direction: 'across' | 'down', index: number): Line {
  const cells = new Map<number, Cell>();
  const blank = (place: number): Cell =>
    direction === 'across'
      ? { text: '', row: index, column: place }
      : { text: '', row: place, column: index };
  return { cells, at: (place) => cells.get(place) ?? blank(place) };
}

const isNumber = ({ text }: Cell): boolean => writtenNumber(text) !== null;
const numbersOf = (line: Line): Cell[] => [...line.cells.values()].filter(isNumber);
const isNumbering = (line: Line): boolean =>
  numbersOf(line).every(({ text }, index) => writtenNumber(text) === index + 1);
const errorAt = (cell: Cell | undefined, message: string): TableError =>
  new TableError(message, cell?.row, cell?.column);

function onlyLine(candidates: Line[], whenNone: string): Line {
  const [line, second] = candidates;
  if (!line) throw new TableError(whenNone);
  if (!second) return line;
  throw errorAt(
    [...second.cells.values()][0],
    '重み付けの値が2組以上あります。1つのファイルには1組だけを残してください。',
  );
}

function countHeadings(line: Line, headings: Headings): number {
  return [...line.cells.values()].filter((cell) => !isNumber(cell) && headings(cell.text).length > 0).length;
}

export function hasHeadings(rows: TableRow[], headings: Headings): boolean {
  const lines = [...linesOf(rows, 'across'), ...linesOf(rows, 'down')];
  return lines.some((line) => countHeadings(line, headings) >= minHeadings);
}

function byHeadings(header: Line, lines: Line[], headings: Headings, labels: WeightLabels): Layout {
  const places = new Map<Field, number>();
  const unknown: number[] = [];
  for (const [place, cell] of header.cells) {
    const meanings = headings(cell.text);
    const field = meanings.find((meaning) => !places.has(meaning));
    if (field !== undefined) places.set(field, place);
    else if (meanings.length === 0) unknown.push(place);
    else throw errorAt(cell, `見出し「${cell.text}」が重複しています。1つだけを残してください。`);
  }

  const missing = [...labels.scales.keys()].filter((field) => !places.has(field));
  if (missing.length > 0) {
    const names = missing.map((field) => labelOf(labels, field)).join('」「');
    throw new TableError(
      `見出し「${names}」が見つかりません。見出しを追加するか、書き方を確認してください。`,
    );
  }

  const weightPlaces = [...places].filter(([field]) => typeof field === 'number').map(([, place]) => place);
  const hasWeights = (line: Line): boolean =>
    weightPlaces.filter((place) => isNumber(line.at(place))).length >= 2;
  const after = lines.slice(lines.indexOf(header) + 1).filter(hasWeights);
  const values = onlyLine(
    after.length > 0 ? after : lines.filter((line) => hasWeights(line) && !isNumbering(line)),
    '重みの数値がありません。見出しの下（縦の表では右）に入力してください。',
  );
  const stray = [...values.cells].find(([place]) => place > Math.max(...header.cells.keys()));
  if (stray && isNumber(stray[1])) {
    throw errorAt(stray[1], '見出しのない場所に数値があります。値がずれていないか、確認してください。');
  }
  return {
    cells: new Map([...places].map(([field, place]) => [field, values.at(place)])),
    isByOrder: false,
    ignored: unknown.filter((place) => isNumber(values.at(place))).map((place) => header.at(place)),
  };
}

function byOrder(lines: Line[], labels: WeightLabels): Layout {
  const count = labels.scales.length;
  const shape = `${count}個の重み（と、続けて${labels.mean}、${labels.sd}）を1行か1列に並べるか、サンプルと同じ見出しを付けてください。`;
  const values = onlyLine(
    lines.filter((line) => numbersOf(line).length > count / 2 && !isNumbering(line)),
    `重み付けの表が見つかりません。${shape}`,
  );

  const places = [...values.cells.keys()];
  const start = places.find((place) => isNumber(values.at(place))) ?? 0;
  const length = Math.max(...places) - start + 1;
  // One value too many is ambiguous: it may be a mean after the weights, or a row number before them.
  if (length !== count && length !== count + 2) {
    throw errorAt(values.at(start), `見出しのない値が${length}個並んでいます。${shape}`);
  }
  const cells = new Map(fieldsInOrder(labels).map((field, index) => [field, values.at(start + index)]));
  return { cells, isByOrder: true, ignored: [] };
}

/** Finds the one set of values in a table that runs across or down, or throws a `TableError`. */
export function findCells(rows: TableRow[], headings: Headings, labels: WeightLabels): Layout {
  const directions = [linesOf(rows, 'across'), linesOf(rows, 'down')];
  const [best] = directions
    .flatMap((lines) => lines.map((line) => ({ lines, line, count: countHeadings(line, headings) })))
    .sort((a, b) => b.count - a.count);
  if (!best || best.count < minHeadings) return byOrder(directions.flat(), labels);
  return byHeadings(best.line, best.lines, headings, labels);
}
