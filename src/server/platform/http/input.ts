import type { z } from 'zod';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { formatCount } from '../../../domain/japanese/counts.ts';

const maxErrors = 50;
// These limits are well above the largest call: 10,000 chosen examinees, or a test with 20 parts and 20 questions.
const maxValues = 20_000;
const maxContainers = 1000;
/** PostgreSQL takes neither NUL nor half a surrogate pair. */
const unstorable = /[\0\p{Surrogate}]/u;
const uuid = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

const shapes: Record<string, string> = {
  object: ' {…} の形',
  record: ' {…} の形',
  array: ' […] の形',
  string: '文字列',
  number: '数値',
  boolean: ' true か false ',
};

/** Default messages for fields that define none. Only a program can cause these errors. */
const japaneseMessages: z.core.$ZodErrorMap = (issue) => {
  const field = issue.path?.join('.') || '送信するデータ';
  if (issue.code === 'invalid_type' && shapes[issue.expected]) {
    return `${field} は${shapes[issue.expected]}で指定してください。`;
  }
  if (issue.code === 'invalid_value')
    return `${field} は ${issue.values.join('、')} のいずれかで指定してください。`;
  return `${field} の値が正しくありません。形式と範囲を確認してください。`;
};

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Zod reads every entry of a list before it counts them, so a body of tiny entries is refused here first. */
function checkSize(input: unknown): void {
  const containers = [input].filter(isContainer);
  let values = 0;
  // The loop also visits the containers that it appends.
  for (const container of containers) {
    const entries = Array.isArray(container) ? container : Object.values(container);
    values += entries.length;
    if (values <= maxValues) containers.push(...entries.filter(isContainer));
    if (values > maxValues || containers.length > maxContainers) {
      throw invalidField(
        '',
        `送信するデータの項目が多すぎます。値は${formatCount(maxValues)}個、{…} と […] は${formatCount(maxContainers)}個までに減らしてください。`,
      );
    }
  }
}

/** Refuses characters that cannot be stored, for fields that have no rule of their own about characters. */
function checkCharacters(value: unknown, path: string[]): void {
  if (typeof value === 'string' && unstorable.test(value)) {
    const field = path.join('.');
    throw invalidField(
      field,
      `${field} に使えない文字（制御文字か壊れた文字）があります。取り除いてください。`,
    );
  }
  if (!isContainer(value)) return;
  for (const [name, entry] of Object.entries(value)) checkCharacters(entry, [...path, name]);
}

export function parseInput(schema: z.ZodType | undefined, input: unknown): unknown {
  if (!schema) return undefined;
  checkSize(input);
  const parsed = schema.safeParse(input ?? {}, { error: japaneseMessages });
  if (parsed.success) {
    checkCharacters(parsed.data, []);
    return parsed.data;
  }

  const errors = parsed.error.issues
    .slice(0, maxErrors)
    .map((issue) => ({ field: issue.path.join('.'), message: issue.message }));
  throw new Problem('invalid_input', { errors });
}

/** Ids are opaque to callers, so a malformed one is just an id that nothing has. */
export function checkParams(params: Record<string, string>): void {
  for (const [name, value] of Object.entries(params)) {
    const isId = name === 'id' || name.endsWith('Id');
    if (isId ? !uuid.test(value) : /\p{Cc}/u.test(value)) throw new Problem('not_found');
  }
}
