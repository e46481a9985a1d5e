import path from 'node:path';
import { backUp, wrongStorageRemedy } from '../server/features/backups/back-up.ts';
import { journalFolder } from '../server/platform/backup/journal.ts';
import { createLog } from '../server/platform/log.ts';
import { readSettings } from '../server/platform/settings.ts';
import { StartError } from '../server/platform/start-error.ts';
import { type Command, operands, UsageError } from './command.ts';

/** Turns a stop signal into an abort, since exiting at once would leave half-written files with personal data. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  const abort = (): void =>
    controller.abort(new StartError('中断しました。バックアップは作成していません。'));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, abort);
  return controller.signal;
}

async function run(args: string[]): Promise<void> {
  const [file] = operands(args, 1);
  if (!file) throw new UsageError();
  const settings = readSettings(process.env);
  const { missingKeys, lacksEveryFile, damagedJournalFiles } = await backUp(
    settings,
    createLog(settings),
    path.resolve(file),
    interruption(),
  );

  for (const damaged of damagedJournalFiles) {
    console.warn(
      `${damaged} を読めなかったため、足りない記録をデータベースから書き直しました。読めないファイルが残っていると復元できません。次回もこの警告が出る場合は、別の場所へ移してください。`,
    );
  }
  // The archive stays: when the files are truly lost, the tables are still worth keeping.
  if (lacksEveryFile) {
    throw new StartError(
      `${file} に保存しましたが、添付ファイルなどが保存先に1件もなく、含めていません。${wrongStorageRemedy}`,
    );
  }
  for (const key of missingKeys) console.warn(`${key} は保存先にないため、含めていません。`);
  console.log(`${file} に保存しました。個人情報と秘密鍵を含みます。暗号化して保管してください。`);
}

export const backup: Command = {
  synopsis: 'backup FILE',
  help: [
    'すべてのデータとファイルを、1つの ZIP に保存します。',
    `同じフォルダーの ${journalFolder} には、消去と無効化の記録を保存します。一緒に保管してください。`,
    'サーバーの起動中にも実行できます。同じ名前のファイルは、保存が終わってから置き換えます。',
  ],
  run,
};
