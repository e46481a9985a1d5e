import type { z } from 'zod';

const typeNames: Record<string, string> = {
  string: '文字列',
  number: '数値',
  int: '整数',
  boolean: '真偽値（true か false）',
  array: '配列',
  object: 'オブジェクト',
};

const units: Record<string, string> = { string: '文字', array: '件' };

/** Zod's own Japanese names types in English and gives no remedy, so a pack's author gets these. */
export function issueMessage(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? '必須の項目です。値を指定してください。'
        : `値の種類が違います。${typeNames[issue.expected] ?? issue.expected}で指定してください。`;
    case 'too_small':
      return `下限を下回っています。${issue.minimum}${units[issue.origin] ?? ''}以上にしてください。`;
    case 'too_big':
      return `上限を超えています。${issue.maximum}${units[issue.origin] ?? ''}以下にしてください。`;
    case 'unrecognized_keys':
      return 'この形式や種類にはない項目です。名前の誤りなら直し、不要なら削除してください。';
    case 'invalid_union':
      return '対応していない形式です。paired、likert、keyed のいずれかを指定してください。';
    default:
      return '値が正しくありません。検査パックの形式を確認してください。';
  }
}
