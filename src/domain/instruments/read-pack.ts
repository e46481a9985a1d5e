import { z } from 'zod';
import { issueMessage } from './issue-message.ts';
import { type Pack, writtenPackSchema } from './pack.ts';
import { withDefaults } from './pack-defaults.ts';
import type { PackError } from './pack-error.ts';
import { brokenRules } from './pack-rules.ts';

export const maxPackErrors = 50;

/** Zod places unknown fields at what holds them, which in a workbook is a whole row. */
function pathsOf(issue: z.core.$ZodIssue): PropertyKey[][] {
  if (issue.code !== 'unrecognized_keys') return [issue.path];
  return issue.keys.map((key) => [...issue.path, key.slice(0, 80)]);
}

/** Checks a parsed pack.json and fills its defaults. */
export function readPack(json: unknown): { ok: true; pack: Pack } | { ok: false; errors: PackError[] } {
  const parsed = writtenPackSchema.safeParse(json, { error: issueMessage });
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
