import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { calls } from '../contract/calls.ts';
import { createApp } from '../server/app.ts';
import { randomPassword } from '../server/features/accounts/passwords.ts';
import { readSettings } from '../server/platform/settings.ts';
import { type Command, operands } from './command.ts';
import {
  busyCompanies,
  demoColleagues,
  demoInterviewers,
  demoPartners,
  seasonCustomer,
} from './demo/invented.ts';
import { seedDemo } from './demo/seed.ts';
import { type Stage, signInAs } from './demo/stage.ts';
import { listen } from './listen.ts';

/** The exam link of a customer's newest test, and an ID that nobody has used. */
async function invitation(stage: Stage, customerLoginId: string): Promise<string[]> {
  const staff = await signInAs(stage, customerLoginId);
  const { user } = await staff.call(calls.getSession);
  const tests = await staff.call(calls.listTests, { params: { id: user?.customerId ?? '' } });
  const { url, items } = await staff.call(calls.getSlips, {
    params: { id: tests.items[0]?.id ?? '' },
    query: { dryRun: 'true' },
  });
  return [`受検: ${url}`, `  ID: ${items.at(-1)?.loginId}（生年月日は任意の日付）`];
}

async function run(args: string[]): Promise<void> {
  operands(args, 0);
  // Real data is never touched: the demo ignores the operator's folder, database and mail server.
  const dataDir = mkdtempSync(path.join(tmpdir(), 'mochiaji-demo-'));
  process.once('exit', () => rmSync(dataDir, { recursive: true, force: true }));
  const { PORT, HOST, BASE_URL, PACKS_DIR } = process.env;
  const password = randomPassword();
  const settings = readSettings({
    PORT,
    HOST,
    BASE_URL,
    PACKS_DIR,
    DATA_DIR: dataDir,
    ADMIN_PASSWORD: password,
    LOG_LEVEL: 'warn',
  });

  console.log('デモ用のデータを作成しています…');
  let pastTime: Date | undefined;
  const app = await createApp(settings, () => pastTime ?? new Date());
  const stage: Stage = {
    server: app.server,
    password,
    setClock: (time) => {
      pastTime = time;
    },
  };
  await seedDemo(stage);
  pastTime = undefined;

  const customers = demoPartners.flatMap((partner) => partner.customers.map((customer) => customer.loginId));
  const lines = [
    '',
    '企業と人物はすべて架空で、回答はシミュレーションです。終了するとデータは消えます。',
    '',
    `管理画面: ${settings.baseUrl}/login`,
    '  管理者: admin',
    `  パートナー: ${demoPartners.map((partner) => partner.loginId).join(', ')}`,
    `  顧客: ${customers.join(', ')}`,
    `  ${busyCompanies.customer} の閲覧者: ${demoColleagues.viewer.loginId}、設定担当: ${demoColleagues.preparer.loginId}`,
    `  選考と面接の例: ${seasonCustomer}、その面接官: ${demoInterviewers.map(({ loginId }) => loginId).join(', ')}`,
    `  パスワード（共通）: ${password}`,
    '',
    ...(await invitation(stage, customers[0] ?? '')),
  ];
  await listen(app);
  console.log(lines.join('\n'));
}

export const demo: Command = {
  synopsis: 'demo',
  help: [
    '架空のサンプルデータで起動します。',
    '設定は PORT、HOST、BASE_URL、PACKS_DIR だけを使います。終了するとデータは消えます。',
  ],
  run,
};
