import type { Field } from '../../domain/fields/field.ts';
import { examineeColumns } from '../exports/examinee-table.ts';
import { headingKey, meaningOf } from './headings.ts';

const listHeadings = new Set(examineeColumns.map(({ header }) => headingKey(header)));

/** A company's own numbers are read as 受検者ID only for want of a field of that name. */
const ownNumber = /^(応募者|社員|学籍|学生|整理)/;

/** Whether rosters or the list's exports use this heading for something else, so that no field may have it. */
export function isBuiltInHeading(name: string): boolean {
  if (listHeadings.has(headingKey(name))) return true;
  const role = meaningOf(name)?.role;
  if (role === 'loginId' || role === 'number') return !ownNumber.test(name);
  return role !== undefined && role !== 'memo';
}

/** The field that each column is headed by. Two columns may name the same field. */
export function matchFields(headings: string[], fields: Field[]): Map<number, Field> {
  const byName = new Map(fields.map((field) => [headingKey(field.name), field]));
  const matches = new Map<number, Field>();
  if (fields.length === 0) return matches;
  for (const [index, heading] of headings.entries()) {
    const field = byName.get(headingKey(heading));
    if (field) matches.set(index, field);
  }
  return matches;
}
