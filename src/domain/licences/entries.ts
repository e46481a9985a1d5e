export const entryKinds = ['purchase', 'reserve', 'use'] as const;
export type EntryKind = (typeof entryKinds)[number];

export const kindLabels: Record<EntryKind, string> = { purchase: '購入', reserve: '割り当て', use: '使用' };

/** The reasons for a ledger entry, with their labels. A new reason needs a line here and nothing else. */
export const reasonLabels = {
  purchased: 'ライセンスの追加',
  takenBack: 'ライセンスの返却',
  testCreated: '検査の登録',
  seatsChanged: '受検者数の変更',
  testClosedOut: '検査の締め切り',
  testReopened: '締め切りの取り消し',
  testDeleted: '検査の削除',
  testRestored: '削除の取り消し',
  retakeGranted: '再受検の許可',
  retakeWithdrawn: '再受検の取り消し',
  sittingEnded: '受検の終了',
};

export type EntryReason = keyof typeof reasonLabels;

export const entryReasons = Object.keys(reasonLabels) as EntryReason[];
