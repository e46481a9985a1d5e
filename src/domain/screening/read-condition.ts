import { foldWidth } from '../japanese/text.ts';
import { parseDate } from '../time/plain-date.ts';
import { type CellValue, type Condition, type NamedColumn, operatorsFor } from './conditions.ts';

/** A condition whose values have their column's type, or why it has not. */
export type ConditionReading =
  { ok: true; values: CellValue[] } | { ok: false; field: 'op' | 'value'; message: string };

const maxChoicesNamed = 20;

const unitName = (isRaw: boolean): string => (isRaw ? '素点' : '偏差値');

/** Gives undefined for a value that the column cannot hold. A number may come as text, as it does from an address. */
function readValue({ type, choices }: NamedColumn, value: string | number): CellValue | undefined {
  const text = String(value);
  if (type === 'text') return text;
  if (type === 'choice') return choices?.find((choice) => String(choice.value) === text)?.value;
  if (type === 'date') return parseDate(text) ?? undefined;
  const number = Number(foldWidth(text));
  return Number.isFinite(number) ? number : undefined;
}

function expectedBy({ type, choices = [] }: NamedColumn): string {
  if (type === 'date') return '日付（例：2027-04-01）で指定してください。';
  if (type !== 'choice') return '数値で指定してください。';
  const named = choices.slice(0, maxChoicesNamed).map(({ value }) => value);
  return `${named.join('、')}${choices.length > named.length ? ' など' : ''} から選んでください。`;
}

export function readCondition(column: NamedColumn, { op, value, isRaw }: Condition): ConditionReading {
  const { label, type, score } = column;
  if (score && isRaw !== undefined && isRaw !== score.isRaw) {
    const message = `「${label}」の条件（${value}）は${unitName(isRaw)}で指定されていますが、この得点は${unitName(score.isRaw)}になっています。条件を指定し直してください。`;
    return { ok: false, field: 'value', message };
  }
  const operators = operatorsFor(type);
  if (!operators.includes(op)) {
    const message = `「${label}」には ${op} を使えません。${operators.join('、')} から選んでください。`;
    return { ok: false, field: 'op', message };
  }
  if (op !== 'in' && (Array.isArray(value) || (value === null && op !== 'eq'))) {
    return { ok: false, field: 'value', message: `「${label}」の ${op} には、値を1つ指定してください。` };
  }

  const values: CellValue[] = [];
  for (const given of [value].flat()) {
    const read = given === null ? null : readValue(column, given);
    if (read === undefined) {
      const message = `「${given}」は「${label}」の値ではありません。${expectedBy(column)}`;
      return { ok: false, field: 'value', message };
    }
    values.push(read);
  }
  return { ok: true, values };
}
