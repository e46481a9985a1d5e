import type { Mention } from '../../domain/interviews/schedule.ts';
import { foldWidth } from '../../domain/japanese/text.ts';

export type ScheduleColumn =
  /** Columns of one `place` describe one interviewer, as 面接官2 and 面接官2メールアドレス do. */
  | { holds: 'interviewer'; by: Mention['by']; place: string }
  | { holds: 'candidate'; by: Mention['by'] }
  | { holds: 'date' | 'time' | 'test' };

export const templateHeadings = { interviewer: '面接官', candidate: '受検者', date: '面接日', time: '時刻' };

const anyIdentifier: Mention['by'] = ['loginId', 'email', 'name'];

const interviewerHeading = /^(?:面接官|面接担当者?|面接員|interviewer)(\d{0,2})の?(.*?)(\d{0,2})$/;
const candidateHeading = /^(受検者|受験者|候補者|応募者|学生|candidate|examinee)?の?(.*)$/;
const plainHeadings = {
  date: /^(面接|実施|予定)?(日|日付|日程|日時|年月日|予定日)$|^(interview)?date$/,
  time: /^(面接)?(開始)?(時刻|時間)$|^開始$|^(start)?time$/,
  test: /^(検査名?|test(name)?)$/,
};

function identifiersOf(word: string): Mention['by'] | undefined {
  if (/^(ログイン|login)?id$/.test(word)) return ['loginId'];
  if (/^(e?メール(アドレス)?|e?mail(address)?)$/.test(word)) return ['email'];
  if (/^(氏名|お?名前|name)$/.test(word)) return ['name'];
  // A column such as 面接官名 is as often filled with IDs.
  return word === '' || word === '名' ? anyIdentifier : undefined;
}

/** What a heading says that its column holds. A remark in brackets, such as （必須）, is passed over. */
export function readHeading(heading: string): ScheduleColumn | undefined {
  const word = foldWidth(heading.slice(0, 100))
    .toLowerCase()
    .replace(/[\s_*※-]|[(【[](必須|任意)[)】\]]/g, '')
    .replace(/[()【】[\]]/g, '');
  for (const holds of ['date', 'time', 'test'] as const) {
    if (plainHeadings[holds].test(word)) return { holds };
  }

  const interviewer = interviewerHeading.exec(word);
  if (interviewer) {
    const [, before, detail = '', after] = interviewer;
    const by = identifiersOf(detail);
    return by && { holds: 'interviewer', by, place: before || after || '1' };
  }
  const [, subject, detail = ''] = candidateHeading.exec(word) ?? [];
  const by = identifiersOf(detail);
  // A bare ID may be anyone's, or the row's own.
  if (!subject && (by === anyIdentifier || by?.[0] === 'loginId')) return undefined;
  return by && { holds: 'candidate', by };
}
