import { restoreAdminAccess } from '../server/features/accounts/recover-admin.ts';
import { writeJournal } from '../server/features/journal/write.ts';
import { migrations } from '../server/migrations/migrations.ts';
import { openDatabase } from '../server/platform/database/database.ts';
import { FolderInUseError } from '../server/platform/database/embedded-folder.ts';
import { connectExisting } from '../server/platform/database/pool.ts';
import { createLog } from '../server/platform/log.ts';
import { readSettings } from '../server/platform/settings.ts';
import { StartError } from '../server/platform/start-error.ts';
import { openStorage } from '../server/platform/storage/open-storage.ts';
import { type Command, operands } from './command.ts';

const stopFirst =
  '組み込みデータベースは、サーバーの起動中には開けません。先にサーバーを停止してから、もう一度実行してください。';

/** Opens the database alone: no server and no job worker starts. */
async function run(args: string[]): Promise<void> {
  const [wantedLoginId] = operands(args, 1);
  const settings = readSettings(process.env);
  const connection = await connectExisting(settings, createLog(settings)).catch((cause) => {
    throw cause instanceof FolderInUseError ? new StartError(stopFirst, { cause }) : cause;
  });
  try {
    const db = await openDatabase(connection, migrations);
    const { loginId, password } = await restoreAdminAccess(db, connection.now(), wantedLoginId);
    console.log('新しいパスワードを発行しました。今回だけ表示されます。控えてください。');
    console.log(`  ログインID: ${loginId}\n  パスワード: ${password}`);
    console.log('2段階認証とログインの一時停止を解除し、すべての端末からログアウトしました。');
    // The journal comes last, so that a failure cannot swallow the password. The server would write it later anyway.
    await writeJournal({ db, settings, storage: await openStorage(settings) });
  } finally {
    await connection.close();
  }
}

export const recoverAdmin: Command = {
  synopsis: 'recover-admin [ログインID]',
  help: [
    'ログインできなくなった管理者に、新しいパスワードを発行します。',
    'ログインIDを省くと、最も古い管理者が対象です。',
  ],
  run,
};
