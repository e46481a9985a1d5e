import { formatAmount, type QuotaKind, quotaLabels } from '../../../domain/quotas/quotas.ts';

export const quotas = {
  title: '利用上限',
  label: (kind: QuotaKind) => (kind === 'storage' ? quotaLabels[kind] : `${quotaLabels[kind]}（1日）`),
  figures: (kind: QuotaKind, used: number, limit: number) =>
    `${formatAmount(kind, used)} / ${formatAmount(kind, limit)}`,
  nearlyFull: '残りわずか',
  full: '上限に到達',
  about: 'メールの通数は毎日0時に戻ります。上限を変更できるのは、システム管理者だけです。',
  aboutPartner: 'すべての顧客の分を含みます。',
  aboutList:
    '使用量と上限です。並べ替える前は、上限に近い企業から順に表示します。パートナーの数値は、その顧客の分を含みます。メールの通数は毎日0時に戻ります。',
  aboutStorage: '添付ファイル、ロゴ、取り込んだ名簿、一括作成したPDFの合計です。',
  companiesTab: '企業情報',
  company: '企業名',
  headers: {
    storage: '保存容量',
    examineeMails: '案内メール',
    sampleMails: 'テスト送信',
    noticeMails: '通知メール',
  },
  partner: 'パートナー',
  customerOf: (partnerName: string) => `${partnerName} の顧客`,
  noMatch: '該当する企業はありません',
  noneYet: 'パートナーを登録すると、ここに表示されます。',
  change: '上限を変更',
  changeOf: (name: string) => `${name} の上限を変更`,
  field: (kind: QuotaKind) => `${quotaLabels[kind]}（${kind === 'storage' ? 'GB' : '1日の通数'}）`,
  fieldHint: (kind: QuotaKind, used: number, standard: number) =>
    `使用量は${formatAmount(kind, used)}です。空欄にすると、標準の${formatAmount(kind, standard)}になります。`,
  submit: '変更する',
  changed: '利用上限を変更しました。',
};
