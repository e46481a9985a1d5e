import type { UploadRules } from './call.ts';
import { Problem } from './problems.ts';

export const megabytes = (count: number): number => count * 2 ** 20;

/** Gives the problem with a file of this size, if any. The browser checks before it sends, and the server again. */
export function sizeProblem({ maxBytes, whenMissing }: UploadRules, size: number): Problem | undefined {
  if (size === 0) return new Problem(whenMissing ?? 'file_missing');
  return size > maxBytes ? new Problem('file_too_large', { maxBytes }) : undefined;
}
