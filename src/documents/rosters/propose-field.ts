import { type FieldType, fieldLimits } from '../../domain/fields/field.ts';
import { valueReader } from '../../domain/fields/read-value.ts';
import { foldWidth } from '../../domain/japanese/text.ts';
import type { FieldProposal } from '../../domain/rosters/columns.ts';
import { isPlaceholder } from './cells.ts';
import { distinctValues, isStorable } from './field-cells.ts';
import { isBuiltInHeading } from './field-columns.ts';
import { headingKey } from './headings.ts';
import type { Layout } from './layout.ts';

/** With more values than this, or with few repeats, a later roster would bring new ones. */
const mostSuggestedChoices = 20;
const leastRowsForEachChoice = 1.5;

/** Headings of values that stay open-ended, however few the first roster has. */
const openEnded = /大学|学校|高校|学部|学科|専攻|研究室|会社名|企業名|住所|備考|理由|動機/;
/** Headings of digits that name something and count nothing. */
const identifier = /番号|コード|電話|携帯|(?<![a-z])(id|no|tel|code)(?![a-z])/i;
/** A number with a unit stays text, and so does one with a leading zero. */
const plainNumber = /^[-+−]?(0|[1-9][\d,]*)(\.\d+)?$/;

function readsAs(type: FieldType, values: string[]): boolean {
  const read = valueReader({ type });
  return values.length > 0 && values.every((text) => 'value' in read(text));
}

function possibleTypes(distinct: string[], given: string[]): FieldType[] {
  const types: FieldType[] = ['text'];
  if (given.length > 0 && distinct.length <= fieldLimits.choices) types.push('choice');
  if (readsAs('number', given)) types.push('number');
  if (readsAs('date', given)) types.push('date');
  return types;
}

function likeliestType(name: string, given: string[], types: FieldType[], filledCount: number): FieldType {
  if (identifier.test(foldWidth(name))) return 'text';
  const isNumeric = types.includes('number') && given.every((text) => plainNumber.test(foldWidth(text)));
  // 20270401 is a number too, so the heading decides.
  if (types.includes('date') && (!isNumeric || /日|date/i.test(name))) return 'date';
  if (isNumeric) return 'number';
  const repeats =
    given.length <= mostSuggestedChoices && filledCount >= given.length * leastRowsForEachChoice;
  return types.includes('choice') && repeats && !openEnded.test(name) ? 'choice' : 'text';
}

/** Whether the file is one of our result exports, whose other columns are answers and scores. */
export function isResultExport({ headings }: Layout): boolean {
  return headings.some((heading) => /^[\w-]+ 回答の注意$/.test(heading));
}

/** The field that would keep an unread column, if its heading can name one and its values can be stored. */
export function proposeField(index: number, layout: Layout): FieldProposal | undefined {
  const name = layout.headings[index] ?? '';
  const isFit = headingKey(name) !== '' && name.length <= fieldLimits.nameLength && isStorable(name);
  if (!isFit || isBuiltInHeading(name)) return undefined;
  const distinct = distinctValues(index, layout);
  if (distinct.length === 0 || distinct.some((text) => text.length > fieldLimits.textLength))
    return undefined;

  const storable = distinct.filter(isStorable);
  const given = storable.filter((text) => !isPlaceholder(text));
  const types = possibleTypes(storable, given);
  const filledCount = layout.body.filter(({ cells }) => cells[index]).length;
  // なし is an answer where あり is one, but a dash never is.
  const choices = types.includes('choice')
    ? storable.filter((text) => /\p{L}(?<!ー)/u.test(text) || !isPlaceholder(text))
    : [];
  return { name, type: likeliestType(name, given, types, filledCount), types, choices };
}
