import { z } from 'zod';
import { packKinds } from './kinds.ts';
import { type Pack, writtenPackSchema } from './pack.ts';
import { withDefaults } from './pack-defaults.ts';
import { type PackError, requiredMessage } from './pack-error.ts';
import { brokenRules } from './pack-rules.ts';

const typeNames: Record<string, string> = {
  string: '文字列',
  number: '数値',
  int: '整数',
  boolean: '真偽値（true か false）',
  array: '配列',
  object: 'オブジェクト',
};

const units: Record<string, string> = { string: '文字', array: '件' };

/** Words a schema error for a pack's author. Zod's Japanese messages name types in English and give no remedy. */
function issueMessage(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? requiredMessage
        : `値の種類が違います。${typeNames[issue.expected] ?? issue.expected}で指定してください。`;
    case 'too_small':
      return `下限を下回っています。${issue.minimum}${units[issue.origin] ?? ''}以上にしてください。`;
    case 'too_big':
      return `上限を超えています。${issue.maximum}${units[issue.origin] ?? ''}以下にしてください。`;
    case 'unrecognized_keys':
      return 'この形式や種類にはない項目です。名前の誤りなら直し、不要なら削除してください。';
    default:
      return '値が正しくありません。検査パックの形式を確認してください。';
  }
}

export const maxPackErrors = 50;

const kindOnly = z.object({
  kind: z.enum(packKinds, `対応していない形式です。${packKinds.join('、')} のいずれかを指定してください。`),
});

/** Gives each unknown field its own path. Zod reports them at their parent, which in a workbook is a whole row. */
function pathsOf(issue: z.core.$ZodIssue): PropertyKey[][] {
  if (issue.code !== 'unrecognized_keys') return [issue.path];
  return issue.keys.map((key) => [...issue.path, key.slice(0, 80)]);
}

/** Checks a parsed pack.json and fills its defaults. */
export function readPack(json: unknown): { ok: true; pack: Pack } | { ok: false; errors: PackError[] } {
  const options = { error: issueMessage };
  const head = kindOnly.safeParse(json, options);
  const parsed = head.success ? writtenPackSchema(head.data.kind).safeParse(json, options) : head;
  if (!parsed.success) {
    const errors = parsed.error.issues
      .flatMap((issue) => pathsOf(issue).map((path) => ({ path, message: issue.message })))
      .slice(0, maxPackErrors)
      .map(({ path, message }) => ({ path: z.core.toDotPath(path), message }));
    return { ok: false, errors };
  }

  const pack = withDefaults(parsed.data);
  const errors = brokenRules(pack, parsed.data).slice(0, maxPackErrors);
  return errors.length > 0 ? { ok: false, errors } : { ok: true, pack };
}

/** The file names that a pack expects in its pictures folder, each once. */
export function packPictures(pack: Pack): string[] {
  return [...new Set(pack.scales.flatMap((scale) => scale.card?.picture ?? []))];
}
