import { maxPackErrors } from '../../../domain/instruments/read-pack.ts';
import type { PlacedError } from '../../../domain/instruments/versions.ts';
import { columnName } from '../../tables/table.ts';
import { newBranch, type Path, pathOf, setAt, valueAt } from './tree.ts';
import { type CellContent, readValue, type ValueType } from './values.ts';

/** Words a place in a workbook: `「設問」シート 4行目 C列`. Columns count from 0. */
export function placeIn(sheet: string, row?: number | null, column?: number | string | null): string {
  const letters = typeof column === 'number' ? columnName(column) : column;
  return [`「${sheet}」シート`, row && `${row}行目`, letters].filter(Boolean).join(' ');
}

/** Names the missing row that a fault is about, by the last step of the fault's path. */
const missingRows: Record<string, string> = {
  points: '「配点」シートの行',
  high: '「高」の行',
  middle: '「中」の行',
  low: '「低」の行',
};

/** A pack being put together from cells, which remembers where each value came from. */
export class PackBuilder {
  readonly json = newBranch();
  readonly errors: PlacedError[] = [];
  readonly #places = new Map<string, string>();

  refuse(place: string, message: string): void {
    if (this.errors.length < maxPackErrors) this.errors.push({ place, message });
  }

  /** Records where a value came from. Its parents get the same place, unless they have one already. */
  recordPlace(path: Path, place: string): void {
    for (let depth = path.length; depth > 0; depth--) {
      const key = path.slice(0, depth).join('.');
      if (this.#places.has(key)) return;
      this.#places.set(key, place);
    }
  }

  /** Reads a cell into the pack. A blank cell's place is recorded too, in case its value is reported missing. */
  readCell(path: Path, type: ValueType, cell: CellContent, place: string): void {
    const { text } = cell;
    this.recordPlace(path, place);
    if (text === '') return;
    const reading = readValue(type, cell);
    const earlier = valueAt(this.json, path);
    const quoted = `「${text.slice(0, 20)}」`;
    if ('fault' in reading) this.refuse(place, `${quoted}は${reading.fault}`);
    else if (earlier === undefined) setAt(this.json, path, reading.value);
    else if (earlier !== reading.value) this.refuse(place, `${quoted}が上の行と違います。そろえてください。`);
  }

  /** Gives the cell that a JSON path came from, or else its nearest parent's place and the row missing there. */
  placeOf(jsonPath: string): string {
    const path = pathOf(jsonPath);
    for (let depth = path.length; depth > 0; depth--) {
      const place = this.#places.get(path.slice(0, depth).join('.'));
      const missing = depth < path.length && missingRows[String(path.at(-1))];
      if (place) return missing ? `${place}（${missing}）` : place;
    }
    return '';
  }
}
