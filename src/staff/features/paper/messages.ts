import { formatDate, tokyoDate } from '../../../domain/time/tokyo.ts';
import { common, formatCount } from '../../ui/messages/common.ts';

export const paper = {
  title: '紙の回答の取り込み',
  about: '紙で受検した方の回答を、入力表に書き写して取り込みます。画面での受検と同じように採点します。',
  tag: '紙',
  satOn: (instant: string) => `${formatDate(tokyoDate(instant))}（紙で受検）`,

  code: '検査種別',
  template: '入力表（Excel）',
  templateHint: 'まだ受検していない人の受検者IDと氏名が入っています。選んだ選択肢の番号を入力してください。',
  testedOn: '実施日',
  testedOnHint: '紙で受検した日です。（例：2027/04/01）',
  file: '回答の表',
  fileHint: 'Excel ブック（.xlsx）か CSV で、5 MB、10,000名までです。回答のない行は取り込みません。',
  check: '内容を確認',
  checkHint: '確認だけでは、何も登録されません。',

  preview: '取り込む内容',
  failed: '取り込めません',
  faultsFound: (count: number) =>
    `エラーが${formatCount(count)}件あります。ファイルを直して、もう一度選んでください。`,
  faults: 'エラー',
  sittings: '取り込む受検者',
  row: '行',
  number: '番号',
  loginId: '受検者ID',
  name: '氏名',
  gender: '性別',
  research: '研究利用への同意',
  consent: (isGiven: boolean) => (isGiven ? 'あり' : 'なし'),
  answeredCount: '回答数',
  importedEarlier: '取り込み済み',
  flags: '確認したい点',
  skipped: (count: number) => `回答のない${formatCount(count)}行は、取り込みません。`,
  unchanged: (count: number) => `${common.people(count)}は、同じ内容で取り込み済みです。`,
  ignored: (headings: string[]) => `取り込まない列：${headings.join('、')}`,
  consequences: (count: number) =>
    `${common.people(count)}の回答を採点し、1名につきライセンスを1件使います。個人情報の取り扱いへの同意は、紙で得ておいてください。`,
  submit: 'この内容で取り込む',
  nothingToImport: '新しく取り込む行がありません。',
  progress: (done: number, total: number) =>
    `${common.people(total)}中 ${common.people(done)}を取り込みました。`,
  resumable: '途中まで取り込まれている場合も、同じファイルをもう一度送ると、残りだけを取り込みます。',
  running: {
    title: '取り込みの途中',
    leaving: {
      question:
        'このページを離れると、取り込みは途中で止まります。同じファイルをもう一度送ると、続きから取り込めます。',
      confirm: '止めて移動する',
    },
    stay: '取り込みを続ける',
  },
  imported: (count: number) => `${common.people(count)}の回答を取り込みました。`,
};
