import { fullDay, shortDay } from '../../../domain/interviews/days.ts';
import { quietMinutes, setupLinkDays } from '../../../domain/interviews/mails.ts';
import { maxInterviewers, reachDays } from '../../../domain/interviews/schedule.ts';
import { addDays } from '../../../domain/time/plain-date.ts';
import { formatCount } from '../../ui/messages/common.ts';

export const nameOf = ({ name, number }: { name: string | null; number: number }): string =>
  name ?? `受検者 No.${number}`;

export const interviewerOf = (name: string | null): string => name ?? 'パートナーの担当者';

export const interviews = {
  date: '面接日',
  time: '時刻',
  interviewer: '面接官',
  candidate: '受検者',
  test: '検査名',
  days: '面接のある日',
  todayMark: '本日',
  rated: '評価済み',
  unrated: '未評価',
  overall: (level: number) => `総合 ${level}`,
  count: (count: number) => `${formatCount(count)}件`,
  progress: ({ ratedCount, total }: { ratedCount: number; total: number }) =>
    `評価 ${formatCount(ratedCount)} / ${formatCount(total)}`,
  reach: (date: string | null) =>
    date
      ? `面接官は ${fullDay(addDays(date, -reachDays))}から ${shortDay(addDays(date, reachDays))}まで閲覧できます。`
      : `面接官は、面接日の${reachDays}日前から${reachDays}日後まで閲覧できます。`,
  closed: `${reachDays + 1}日以上前の日付のため、面接官は閲覧も評価もできません。年と日付を確かめてください。`,
  dateHint: '例：2027/03/10',
  timeHint: '例：13:30',

  assign: {
    open: '面接官を割り当てる',
    title: '面接官の割り当て',
    lead: (count: number) => `選択した${formatCount(count)}名の面接を登録します。`,
    search: '面接官を氏名かログインIDで探す',
    several: '複数選べます。',
    searchShort: '氏名・ログインID',
    tickViewers: '閲覧者をすべて選択',
    untickAll: '選択を解除',
    chosen: (names: string[]) => (names.length > 3 ? `${names.length}名を選択中` : names.join('、')),
    owner: (loginId: string) => `${loginId}（オーナー）`,
    sharing: '担当の分け方',
    together: '分けない（全員で面接する）',
    inPanels: (size: number) => `面接官${size === 1 ? '1名ずつ' : `${size}名1組`}に振り分ける`,
    load: (each: number) =>
      `面接官1名あたり${[...new Set([Math.floor(each), Math.ceil(each)])].map(formatCount).join('〜')}名を担当します。`,
    evenedOut: 'この日に登録済みの面接も数えて、均等にします。',
    noMatch: '該当する面接官はいません。',
    submit: '割り当てる',
    submitShared: '振り分ける',
    done: ({ addedCount, existingCount }: { addedCount: number; existingCount: number }) =>
      `面接を${formatCount(addedCount)}件登録しました。${existingCount > 0 ? `${formatCount(existingCount)}件は登録済みでした。` : ''}`,
  },

  mail: {
    label: '面接官にメールで知らせる',
    hint: `面接日と人数を、約${quietMinutes}分後に1通にまとめて送ります。受検者の氏名は載せません。`,
    noServer: 'メールサーバーが未設定のため届きません。面接官には直接お知らせください。',
  },

  add: {
    open: '面接官を追加',
    openMany: '面接官をまとめて追加',
    title: '面接官の追加',
    lead: `閲覧者のアカウントをまとめて作り、ログインIDとパスワード設定用のURL（${setupLinkDays}日間有効）を本人にメールで送ります。面接官が見られるのは、自分が面接する方だけです。`,
    people: '氏名とメールアドレス',
    peopleHint: `1行に1名、${maxInterviewers}名まで。Excel の2列をそのまま貼り付けられます。例：山田 花子, yamada@example.com`,
    typed: '入力',
    mendLines: 'エラーのある行を直してください。',
    submit: (count: number) => (count > 0 ? `${count}名を追加する` : '追加する'),
    outcome: '追加の結果',
    done: (count: number, knownCount: number) =>
      `面接官を${count}名追加しました。${knownCount > 0 ? `${knownCount}名は、同じメールアドレスのアカウントがすでにあります。` : ''}`,
    mailed: '追加した方に、案内のメールを送ります。',
    notMailed:
      'メールサーバーが未設定のため、案内のメールは届きません。ログインIDとURLを、それぞれ本人だけにお渡しください。URLは、この画面を離れると表示できません。',
    copyLinks: '一覧をコピー',
    name: '氏名',
    loginId: 'ログインID',
    email: 'メールアドレス',
    link: 'パスワード設定用のURL',
    state: '結果',
    isNew: '追加',
    isKnown: '登録済み',
    toSchedule: '面接の一覧へ',
  },

  schedule: {
    table: '面接の一覧',
    everyone: 'すべての面接官',
    state: '評価',
    search: '氏名・受検者ID（すべての日）',
    ended: '割り当て解除済み',
    tickAll: 'このページの面接をすべて選択',
    tick: (name: string, interviewer: string) => `${name}（${interviewer}）を選択`,
    ticked: (count: number) => `${count}件を選択中`,
    empty: '面接はまだありません',
    emptyNext:
      '「面接官を追加」でアカウントを作ってから、「候補者」の表でチェックを付けて「面接官を割り当てる」を押すか、面接官・受検者・面接日の予定表を取り込んでください。',
    noMatch: '条件に合う面接はありません',
    noMatchNext: 'ほかの日を選ぶか、条件を減らしてください。',
  },

  move: {
    open: '変更',
    title: '面接の変更',
    lead: (subject: string) => `${subject}を変更します。`,
    keep: '変更しない',
    keepHint: '空欄のままなら変更しません。',
    ratedHint: '評価済みの面接は、面接官を変更できません。',
    submit: '変更する',
    done: (count: number) => `面接を${count}件変更しました。`,
  },

  remove: {
    open: '割り当てを解除',
    title: '割り当ての解除',
    lead: (subject: string) =>
      `${subject}の割り当てを解除します。面接官はすぐに閲覧できなくなり、提出していない下書きは失われます。`,
    deletesRatings: (count: number) => `提出済みの評価（${count}件）も削除する`,
    deletesHint: '削除した評価とメモは元に戻せません。削除しない場合は、受検者の記録として残ります。',
    submit: '解除する',
    done: (count: number) => `${count}件の割り当てを解除しました。`,
  },
  one: (name: string, interviewer: string) => `${name} さんの面接（面接官：${interviewer}）`,
  several: (count: number) => `選択した${count}件の面接`,

  import: {
    open: '予定表から割り当てる',
    title: '面接の予定表の取り込み',
    templateXlsx: 'ひな形（Excel）',
    templateCsv: 'ひな形（CSV）',
    file: '予定表',
    fileHint: 'Excel（.xlsx）か CSV、5 MB・10,000行まで。選ぶと内容を確認でき、まだ登録はしません。',
    columns: [
      ['面接官', 'ログインID、メールアドレスか氏名。複数のときは「、」で区切ります。'],
      ['受検者', '受検者ID、メールアドレスか氏名。同姓同名の方は受検者IDで指定します。'],
      ['面接日', '2027/03/10 のように、西暦の年から入力します。'],
      ['時刻（任意）', '13:30 のように入力すると、面接官の画面で時刻順に並びます。'],
    ],
    preview: '取り込む内容',
    errorsFound: (count: number, shown: number) =>
      `エラーが${formatCount(count)}件あるため、登録できません。ファイルを直して、もう一度選択してください。${count > shown ? `最初の${shown}件を表示しています。` : ''}`,
    counts: ({ addedCount, existingCount }: { addedCount: number; existingCount: number }) =>
      `面接を${formatCount(addedCount)}件追加します。${existingCount > 0 ? `登録済みの${formatCount(existingCount)}件は増えません。` : ''}`,
    errors: 'エラー',
    warnings: '注意',
    rows: (isPart: boolean) => (isPart ? '先頭の面接' : '面接'),
    submit: '登録する',
  },

  scales: {
    open: '評価項目',
    title: '面接の評価項目',
    lead: '面接官は、総合評価のほかに、ここにある項目を5段階で評価します。各段階には、面接で見聞きできる行動を書きます。初期の項目はAIモデルが作成した例で、妥当性は検証していません。',
    kept: '文言を変えた項目は、新しい項目として扱います。提出済みの評価は、そのときの文言のまま残ります。',
    scale: (index: number) => `項目${index + 1}`,
    name: '項目名',
    level: (level: number) => `${level} の行動`,
    add: '項目を追加',
    full: (max: number) => `項目は${max}個までです。`,
    remove: '削除',
    up: '前へ移動',
    submit: '保存する',
    done: '評価項目を保存しました。',
  },

  today: {
    list: (date: string) => `${fullDay(date)}の面接`,
    drafted: '下書きあり',
    revising: '変更を未提出',
    checks: (titles: string[]) => `確認したい点：${titles.join('／')}`,
    none: (isToday: boolean) => (isToday ? '本日の面接はありません' : 'この日の面接はありません'),
    noneNext: `担当する受検者は、面接日の${reachDays}日前から${reachDays}日後まで、ここに表示されます。予定が見当たらないときは、採用担当者にお問い合わせください。`,
    notOpen: (count: number) => `${formatCount(count)}名の面接があります`,
    opensOn: (date: string) =>
      `受検者と面接ガイドは、${fullDay(addDays(date, -reachDays))}から表示されます。`,
    overdue: (date: string, count: number) =>
      `${shortDay(date)}の面接に、未評価が${formatCount(count)}名あります。${shortDay(addDays(date, reachDays))}まで提出できます。`,
    next: (date: string, count: number) => `次の面接は ${shortDay(date)}、${formatCount(count)}名です。`,
    show: '表示する',
  },

  sheet: {
    title: '面接',
    tabs: { summary: '概要', guide: '質問', rating: 'メモと評価' },
    details: '詳しい結果を見る',
    guide: '面接ガイド',
    rules: '面接の進め方',
    noGuide: 'この方の検査結果には、面接用の質問がありません。評価とメモは入力できます。',
    note: '面接メモ',
    noteHint: '聞いた事実を書きます。本人から開示を求められることがあります。',
    clear: '選択を解除',
    retired: '変更前の項目',
    chooseOverall: '総合評価を選ぶと提出できます。',
    submit: '評価を提出する',
    resubmit: '変更を提出する',
    beforeSubmit: '提出すると、採用担当者に届き、ほかの面接官の評価が見られるようになります。',
    submitted: (until: string) => `評価を提出しました。${shortDay(until)}まで変更できます。`,
    revising: 'ほかの面接官の評価を見た後の変更は、変更前の評価とあわせて記録されます。',
    backToList: '面接の一覧に戻る',
    saved: '保存済み',
    saving: '保存しています',
    unsaved: '未保存',
    keptHere: '入力はこの端末に残っています。',
    retrying: '接続が戻ると、自動で保存します。',
    merged: '別の画面で保存された内容を取り込みました。内容を確認してから提出してください。',
  },

  ratings: {
    title: '面接の評価',
    mean: (mean: number, count: number) => `総合評価の平均 ${mean.toFixed(1)}（${count}件）`,
    own: '自分',
    awaitsOwn: 'この方の面接を担当しているため、ほかの面接官の評価は、ご自身の評価を提出すると表示されます。',
    rate: '評価を入力する',
    revise: '評価を変更する',
    before: (level: number | undefined) =>
      `ほかの評価を見る前は${level === undefined ? '未評価' : ` ${level}`}`,
  },
};
