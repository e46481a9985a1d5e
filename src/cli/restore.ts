import { formatDateTime } from '../domain/time/tokyo.ts';
import type { Replayed } from '../server/features/backups/replay.ts';
import { type Restored, restore as restoreArchive } from '../server/features/backups/restore.ts';
import { migrations } from '../server/migrations/migrations.ts';
import { journalFolder } from '../server/platform/backup/journal.ts';
import { createLog } from '../server/platform/log.ts';
import { readSettings } from '../server/platform/settings.ts';
import { type Command, operands, UsageError } from './command.ts';

const replayedLines: Record<keyof Replayed, (count: number) => string> = {
  erasedPeople: (count) => `受検者の消去: ${count}名`,
  replacedPeople: (count) => `受検者の入れ替え: ${count}名（空席に戻しました）`,
  withdrawnDetails: (count) =>
    `受検者ID・個別リンク・登録内容の取り消し: ${count}名（IDとリンクは、もう一度案内してください）`,
  deletedTests: (count) => `検査の削除: ${count}件`,
  deletedCustomers: (count) => `顧客の削除: ${count}件`,
  hiddenCustomers: (count) => `顧客の非表示: ${count}件`,
  removedFiles: (count) => `ファイルの削除: ${count}件`,
  revokedKeys: (count) => `APIキーの無効化: ${count}件`,
  removedWebhooks: (count) => `Webhook の削除: ${count}件`,
  removedAccounts: (count) => `アカウントの削除: ${count}件`,
  changedAccounts: (count) => `アカウントの権限・メールアドレス・2段階認証の取り消し: ${count}件`,
  changedInterviews: (count) => `面接の割り当ての解除・日付の変更: ${count}件`,
};

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const howToAddCopy = `${journalFolder} フォルダーの複製があれば、バックアップと同じフォルダーに置き、空の復元先にもう一度復元してください。`;

function describeReplay({ replayed, voidedLoginIds }: Restored): string[] {
  const lines = Object.entries(replayedLines).flatMap(([name, line]) => {
    const count = replayed[name as keyof Replayed];
    return count > 0 ? [line(count)] : [];
  });
  if (voidedLoginIds.length > 0) {
    lines.push(
      `古いパスワードの無効化: ${voidedLoginIds.join('、')}`,
      '  パスワードの再設定メールか、アカウントの編集で設定し直してください。管理者は mochiaji recover-admin も使えます。',
    );
  }
  if (lines.length === 0) return ['バックアップの後の消去や無効化で、反映が必要なものは記録されていません。'];
  return ['バックアップの後の消去と無効化を、次のとおり反映しました。', ...indented(lines)];
}

function describeJournal(restored: Restored): string[] {
  const { foundIn, missedIn, newestAt } = restored.journal;
  if (!newestAt) {
    return [
      '消去と無効化の記録（ジャーナル）が見つからず、何も反映していません。',
      'バックアップの後に消去した受検者や、無効にしたパスワード・アカウント・APIキーがあれば、元に戻っています。',
      `${howToAddCopy}なければ、消去と無効化をやり直してください。`,
    ];
  }
  const lines = [
    `消去と無効化の記録（ジャーナル）を読みました。最新の記録は ${formatDateTime(newestAt.toISOString())} です。`,
    ...indented(foundIn),
    ...describeReplay(restored),
  ];
  if (missedIn.length === 0) return lines;
  return [
    ...lines,
    '元のシステムが書き込んでいた次の場所は、読めませんでした。最新の記録より後の消去と無効化は、反映していません。',
    ...indented(missedIn),
    `より新しい ${howToAddCopy}`,
  ];
}

async function run(args: string[]): Promise<void> {
  const [file] = operands(args, 1);
  if (!file) throw new UsageError();
  const settings = readSettings(process.env);
  const restored = await restoreArchive(settings, createLog(settings), file, migrations);

  console.log(`${formatDateTime(restored.backedUpAt)} の状態に復元しました。`);
  console.log('すべてのログインと、パスワード再設定のリンクを無効にしました。');
  console.log(describeJournal(restored).join('\n'));
}

export const restore: Command = {
  synopsis: 'restore FILE',
  help: [
    'バックアップを、空のデータベースに復元します。',
    '復元先でサーバーを起動する前に実行してください。',
    `バックアップの後の消去と無効化は、${journalFolder} フォルダーの記録から反映します。`,
  ],
  run,
};
