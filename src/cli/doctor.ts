import { readSettings, type Settings } from '../server/platform/settings.ts';
import { type Command, operands } from './command.ts';
import { checkDatabase } from './doctor/database.ts';
import {
  checkAddress,
  checkBackups,
  checkDisks,
  checkMail,
  checkPacks,
  checkStorage,
} from './doctor/environment.ts';
import { type Finding, fault } from './doctor/finding.ts';
import { explainError } from './explain-error.ts';

interface Check {
  subject: string;
  /** The settings to look at when the check itself fails. */
  variables: string;
  run(settings: Settings): Promise<Finding[]>;
}

const checks: Check[] = [
  { subject: '公開アドレス', variables: 'BASE_URL', run: checkAddress },
  { subject: 'データベース', variables: 'DATABASE_URL と DATA_DIR', run: checkDatabase },
  { subject: 'ファイル', variables: 'DATA_DIR と S3_BUCKET', run: checkStorage },
  { subject: 'ディスク', variables: 'DATA_DIR', run: checkDisks },
  { subject: 'メール', variables: 'SMTP_URL', run: checkMail },
  { subject: 'バックアップ', variables: 'BACKUP_DIR', run: checkBackups },
  { subject: '検査パック', variables: 'PACKS_DIR', run: checkPacks },
];

const marks: Record<Finding['level'], string> = { ok: '正常', warning: '注意', fault: '異常' };

function failure(error: Error, variables: string): Finding {
  const cause =
    explainError(error) ?? `確認できません（${error.message || error.name}）。設定を見直してください。`;
  return fault(`${cause}［${variables}］`);
}

/** Exits with 1 if anything would keep the system from working. Warnings alone give 0. */
async function run(args: string[]): Promise<void> {
  operands(args, 0);
  const settings = readSettings(process.env);
  for (const { subject, variables, run: check } of checks) {
    for (const { level, text } of await check(settings).catch((error) => [failure(error, variables)])) {
      console.log(`[${marks[level]}] ${subject}: ${text}`);
      if (level === 'fault') process.exitCode = 1;
    }
  }
}

export const doctor: Command = {
  synopsis: 'doctor',
  help: [
    '設定と、データベース・保存先・メールへの接続を点検します。',
    'サーバーと同じユーザーと設定で実行してください。異常があれば終了コードは 1 です。',
  ],
  run,
};
