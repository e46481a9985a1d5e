import { readRoster } from '../documents/rosters/read-roster.ts';
import { type Command, operands, readTableFile, UsageError } from './command.ts';

async function run(args: string[]): Promise<void> {
  const [action, file] = operands(args, 2);
  if (action !== 'check' || !file) throw new UsageError();

  const reading = await readRoster(await readTableFile(file));
  console.log(JSON.stringify(reading, null, 2));
  // process.exit() would cut off what a pipe has not taken yet.
  if (reading.errors.length > 0) process.exitCode = 1;
}

export const roster: Command = {
  synopsis: 'roster check FILE',
  help: [
    '名簿の読み取り結果を JSON で表示します。',
    'FILE は CSV、タブ区切り、.xlsx です。エラーがあれば終了コードは 1 です。',
  ],
  run,
};
