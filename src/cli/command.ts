import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { tableLimits } from '../documents/tables/limits.ts';
import { StartError } from '../server/platform/start-error.ts';

export interface Command {
  /** What follows `mochiaji`, starting with the command's name. */
  synopsis: string;
  /** The help's first line is also shown in the list of commands. */
  help: string[];
  run(args: string[]): Promise<void>;
}

/** Thrown by a command, and answered with that command's help. */
export class UsageError extends StartError {}

/** Gives at most `most` operands. It refuses options, so that an unknown one is never taken for a file or a login ID. */
export function operands(args: string[], most: number): string[] {
  if (args.length > most || args.some((arg) => arg.startsWith('-'))) throw new UsageError();
  return args;
}

const fileFaults: Record<string, string> = {
  ENOENT: 'が見つかりません。ファイルの名前と場所を確かめてください。',
  EISDIR: 'はフォルダーです。ファイルを指定してください。',
  EACCES: 'を読む権限がありません。ファイルの権限を確かめてください。',
};

/** Reads at most one byte past the size limit, which is enough for the reader to refuse a huge file as too large. */
export async function readTableFile(file: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: tableLimits.bytes }));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const fault =
      fileFaults[code] ??
      `を開けません（${code}）。名前と場所を確かめ、ほかのアプリで開いていれば閉じてください。`;
    throw new StartError(`「${file}」${fault}`);
  }
}
