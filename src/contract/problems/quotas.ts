import { formatSize } from '../../domain/files/size.ts';
import { formatCount } from '../../domain/japanese/counts.ts';
import { formatAmount, type MailQuotaKind, quotaLabels } from '../../domain/quotas/quotas.ts';
import { formatDateTime } from '../../domain/time/tokyo.ts';
import { problem } from './define.ts';

/** The figures are the company's own. A customer is never told what its partner's other customers use. */
export interface Shortfall {
  used: number;
  limit: number;
  needed: number;
  /** True if the customer is within its own limit, but the limit of its partner and all its customers is reached. */
  isPartnerWide: boolean;
  /** When the company's use next falls by itself. Null if it never will. */
  freesAt: string | null;
}

const partnerWide = 'パートナー全体での';
const askForMore = 'システム管理者に上限の引き上げを依頼してください。';

function storageDetail({ used, limit, isPartnerWide, freesAt }: Shortfall): string {
  const cause = isPartnerWide
    ? `${partnerWide}保存容量の上限を超えるため、保存できません（自社の使用量 ${formatSize(used)}）。`
    : `保存容量の上限を超えるため、保存できません（使用量 ${formatSize(used)}／上限 ${formatSize(limit)}）。`;
  const wait = freesAt ? `${formatDateTime(freesAt)} 以降、保存期限を過ぎた一括PDFの分が順に空きます。` : '';
  return `${cause}不要な添付ファイルを削除するか、${askForMore}${wait}`;
}

interface DailyShortfall extends Shortfall {
  freesAt: string;
  retryAfterSeconds: number;
}

interface MailShortfall extends DailyShortfall {
  kind: MailQuotaKind;
}

function mailDetail({ kind, used, limit, needed, isPartnerWide, freesAt }: MailShortfall): string {
  const figures = [`本日 ${formatAmount(kind, used)}`, `今回 ${formatAmount(kind, needed)}`];
  if (!isPartnerWide) figures.push(`上限 ${formatAmount(kind, limit)}`);
  const cause = `${quotaLabels[kind]}が${isPartnerWide ? partnerWide : ''}1日の上限を超えるため、送信していません（${figures.join('／')}）。`;
  return `${cause}${formatDateTime(freesAt)} 以降にもう一度お試しください。お急ぎの場合は、${askForMore}`;
}

function withdrawalDetail({ used, limit, needed, isPartnerWide, freesAt }: DailyShortfall): string {
  const figures = [`本日 ${formatCount(used)}名`, `今回 ${formatCount(needed)}名`];
  if (!isPartnerWide) figures.push(`上限 ${formatCount(limit)}名`);
  const cause = `IDの再発行、名簿による入れ替え・取り消し、面接の割り当ての合計が${isPartnerWide ? partnerWide : ''}1日の上限を超えるため、変更していません（${figures.join('／')}）。`;
  return `${cause}人数を減らすか、${formatDateTime(freesAt)} 以降にもう一度お試しください。お急ぎの場合は、受検者の画面で1名ずつ変更できます。`;
}

export const quotaProblems = {
  storage_quota_exceeded: problem<Shortfall>(409, storageDetail),
  mail_quota_exceeded: problem<MailShortfall>(429, mailDetail),
  withdrawal_limit_exceeded: problem<DailyShortfall>(429, withdrawalDetail),
};
