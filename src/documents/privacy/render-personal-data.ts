import { restartLabels } from '../../domain/examinees/assistance.ts';
import { genderLabels, shownNames, verdictLabels } from '../../domain/examinees/person.ts';
import { assessmentFacts } from '../../domain/scoring/assessment-facts.ts';
import { formatDate, formatDateTime, tokyoDate } from '../../domain/time/tokyo.ts';
import type { Block } from '../pdf/block.ts';
import { type RenderedPdf, renderDocument } from '../pdf/render-document.ts';
import type { DisclosedInterview, DisclosedSitting, PersonalData } from './personal-data.ts';

const title = '保有個人データ';
const blank = '―';
const answersPerRow = 10;
const endings = { finished: '完了', timedOut: '時間切れ' };

type Row = (string | null)[];

const when = (instant: Date | string | null): string | null => instant && formatDateTime(instant);

/** A titled table, or nothing when it has no rows. `columns` gives each header its share of the width. */
function section(text: string, columns: Record<string, number>, rows: Row[], aside?: string): Block[] {
  if (rows.length === 0) return [];
  return [
    { type: 'subheading', text, aside },
    {
      type: 'table',
      columns: Object.entries(columns).map(([header, share]) => ({ header, share })),
      rows: rows.map((row) => row.map((cell) => cell || blank)),
    },
  ];
}

function personRows({ person, agreedWords, certificateNumber, decisionCriteria }: PersonalData): Row[] {
  const typed = person.typedName;
  return [
    ['番号', String(person.number)],
    ['受検者ID', person.loginId],
    ['名簿の氏名', person.name],
    ['名簿のふりがな', person.kana],
    ['本人が入力した氏名', typed && `${typed.familyName} ${typed.givenName}`],
    ['本人が入力したふりがな', typed && `${typed.familyKana} ${typed.givenKana}`],
    ['生年月日', person.birthDate && formatDate(person.birthDate)],
    ['性別', genderLabels[person.gender]],
    ['メールアドレス', person.email],
    ['表示言語', person.language === 'en' ? '英語' : '日本語'],
    ['個別リンク', person.hasLink ? '発行済み' : null],
    ['同意した日時', when(person.consentedAt)],
    ['同意した文面の版', person.consentVersion],
    ['同意した文面', agreedWords],
    ['匿名での研究利用への同意', person.consentCoversResearch ? 'あり' : 'なし'],
    ['延長時間', person.extraMinutes > 0 ? `${person.extraMinutes}分` : null],
    ['個別の期限', when(person.personalDeadline)],
    ['合否', verdictLabels[person.verdict]],
    ['合否の基準（合格ライン）', decisionCriteria?.join('\n') ?? null],
    ['メモ1', person.memo1],
    ['メモ2', person.memo2],
    ['受検証明書の番号', certificateNumber],
  ];
}

function answerRows(answers: (number | null)[]): Row[] {
  return Array.from({ length: Math.ceil(answers.length / answersPerRow) }, (_, row) => {
    const first = row * answersPerRow;
    const values = answers.slice(first, first + answersPerRow);
    return [`問${first + 1}〜${first + values.length}`, values.map((value) => value ?? blank).join('　')];
  });
}

function scoringBlocks(name: string, { at, raw, profile }: DisclosedSitting['scorings'][number]): Block[] {
  const { scales, isRaw, consistency, flags, normLabel } = profile;
  const rounded = (value: number | null | undefined): string | null => value?.toFixed(2) ?? null;
  const scores = scales.map(({ id, name, score }) => [
    name,
    rounded(raw[id]),
    isRaw ? null : score.toFixed(1),
  ]);
  const indices = [
    ...assessmentFacts(profile).map(({ label, value }) => `${label}：${value}`),
    consistency !== null && `回答の一貫性：${rounded(consistency)}`,
    ...flags.map(({ label }) => `回答の傾向：${label}`),
    normLabel,
  ];
  return [
    ...section(`${name} の結果`, { 尺度: 2, 素点: 1, 標準得点: 1 }, scores, `${when(at)} に採点`),
    { type: 'notes', items: indices.flatMap((line) => line || []) },
  ];
}

function sittingBlocks(sitting: DisclosedSitting): Block[] {
  const { name, startedAt, endedAt, endReason, isPaper, setAsideFor, answers, scorings } = sitting;
  const state = [endReason ? endings[endReason] : '未完了', setAsideFor && restartLabels[setAsideFor]];
  const period = isPaper
    ? `${formatDate(tokyoDate(startedAt))} 紙で受検`
    : `${when(startedAt)} 〜 ${when(endedAt) ?? ''}`;
  const summary = `${period}（${state.filter(Boolean).join('・')}）`;
  return [
    ...section(`${name} の回答`, { 設問: 1, 選んだ選択肢の番号: 3 }, answerRows(answers), summary),
    ...scorings.flatMap((scoring) => scoringBlocks(name, scoring)),
  ];
}

function messageBlocks({ at, label, note, messageBody }: PersonalData['entries'][number]): Block[] {
  if (!messageBody) return [];
  return [
    { type: 'subheading', text: `${label}（${when(at)}）`, aside: '氏名などを差し込む前の文面です。' },
    { type: 'prose', text: `${note}\n${messageBody}` },
  ];
}

function interviewBlocks({ date, time, interviewerName, entries }: DisclosedInterview): Block[] {
  const rows = entries.length > 0 ? entries.map(({ label, text }) => [label, text]) : [['評価', null]];
  const aside = [formatDate(date), time, interviewerName && `面接官：${interviewerName}`];
  return section('面接', { 項目: 1, 内容: 3 }, rows, aside.filter(Boolean).join(' '));
}

function blocksOf(data: PersonalData): Block[] {
  const { customerName, testName, person, sittings, files, entries } = data;
  const values = data.fields.map(({ name, text }) => [name, text]);
  const survey = (person.questionnaireAnswers ?? []).map(({ question, answer }) => [question, answer]);
  const stored = files.map(({ name, createdAt }) => [when(createdAt), name]);
  const history = entries.map(({ at, label, note, reason, by, address }) => [
    when(at),
    label,
    [note, reason && `理由：${reason}`].filter(Boolean).join(' '),
    by ?? address,
  ]);

  return [
    { type: 'heading', title, subtitles: [`${customerName}　${testName}`, `${when(data.madeAt)} 現在`] },
    ...section('登録内容', { 項目: 1, 内容: 3 }, personRows(data), '日時は日本時間です。'),
    ...section('企業が独自に登録した項目', { 項目: 1, 内容: 3 }, values),
    ...sittings.flatMap(sittingBlocks),
    ...section('アンケート', { 質問: 1, 回答: 1 }, survey),
    ...data.interviews.flatMap(interviewBlocks),
    ...section('この方のデータを含むファイル', { 保存した日時: 1, ファイル名: 3 }, stored),
    ...entries.flatMap(messageBlocks),
    ...section('履歴', { 日時: 3, できごと: 5, 内容: 5, '担当者・接続元': 3 }, history),
    {
      type: 'notes',
      items: [
        'この検査についての記録です。ほかの検査を受けた記録は、検査ごとに別に保管されています。',
        '設問の文面と正答は検査の秘密にあたるため、載せていません。',
      ],
    },
  ];
}

export function renderPersonalData(data: PersonalData): Promise<RenderedPdf> {
  const who = shownNames(data.person).name ?? data.person.loginId;
  return renderDocument({ title: `${title} ${who}`, footer: `${title}　｜　${who}`, blocks: blocksOf(data) });
}
