import type { PartStatus } from '../../domain/examinees/status.ts';
import { common } from './common.ts';

export const statusLabels: Record<PartStatus, string> = {
  notStarted: '未受検',
  inProgress: '受検中',
  finished: '受検済み',
  timedOut: '時間切れ',
};

export const examinees = {
  list: '受検者一覧',
  number: '番号',
  loginId: '受検者ID',
  name: '氏名',
  kana: 'ふりがな',
  birthDate: '生年月日',
  age: (years: number) => `${years}歳`,
  ageAtTest: '受検時の年齢',
  ageAndGender: '年齢・性別',
  gender: '性別',
  status: 'ステータス',
  verdict: '合否',
  memo1: 'メモ1',
  memo2: 'メモ2',
  all: 'すべて',
  mismatch: (typedName: string) => `本人の入力：${typedName}`,
  questionnaire: 'アンケートの回答',
  questionnaireSkipped: 'すべての質問が未回答のまま送信されました。',
  mismatchNext: '名簿の氏名と一致しません。表記の違いか、別の方が受検したのかをご確認ください。',
  nobodyYet: '検査を登録すると、その受検者をここで探せます。',
  noMatch: '該当する受検者はいません',

  search: {
    title: '受検者検索',
    name: '氏名・ふりがな',
    testName: '検査名',
    customer: '顧客名',
    partner: 'パートナー名',
    testedAt: '受検日時',
    hasMore: (count: number) =>
      `該当する受検者が多いため、そのうち${common.people(count)}だけを表示しています。条件を追加して絞り込んでください。`,
  },
  accessLog: '閲覧履歴',
};
