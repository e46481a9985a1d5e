import { setFlagsFromString } from 'node:v8';
import { createApp } from '../server/app.ts';
import { readSettings } from '../server/platform/settings.ts';
import { type Command, operands } from './command.ts';
import { listen } from './listen.ts';

async function run(args: string[]): Promise<void> {
  operands(args, 0);
  const settings = readSettings(process.env);
  // On a machine with much memory, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=100');
  // A container's first process ignores SIGTERM unless it handles it. A start that is cut short loses nothing.
  const abandonStart = (): never => process.exit(1);
  process.once('SIGTERM', abandonStart);
  const app = await createApp(settings);
  if (app.drawnAdminPassword) {
    console.log('管理者アカウントを作成しました。パスワードは今回だけ表示されます。控えてください。');
    console.log(`  ログインID: admin\n  パスワード: ${app.drawnAdminPassword}`);
  }
  await listen(app);
  process.off('SIGTERM', abandonStart);
  console.log(`Mochiaji を起動しました: ${settings.baseUrl}`);
}

export const serve: Command = {
  synopsis: 'serve',
  help: [
    'データベースを更新し、画面・API・ジョブを起動します。',
    '設定は、環境変数か .env で指定します（例: PORT=8080）。',
  ],
  run,
};
