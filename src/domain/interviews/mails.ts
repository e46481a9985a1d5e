import { formatPeople } from '../japanese/counts.ts';
import { formatDateTime } from '../time/tokyo.ts';
import { fullDay } from './days.ts';
import { reachDays } from './schedule.ts';

// The mails to interviewers. None of them names a candidate or gives a score.

/** A mail waits until its interviewer's schedule has been left alone this long, so that many changes make one mail. */
export const quietMinutes = 5;

/** Changes that keep coming hold a mail back no longer than this. */
export const longestWaitMinutes = 30;

/** How long a new interviewer's link for setting a password lasts. */
export const setupLinkDays = 7;

interface Mail {
  subject: string;
  text: string;
}

interface Addressing {
  name: string;
  loginId: string;
  customerName: string;
  baseUrl: string;
}

export interface InterviewDay {
  date: string;
  total: number;
  firstTime: string | null;
}

function dayLine({ date, total, firstTime }: InterviewDay): string {
  return `${fullDay(date)}${formatPeople(total)}${firstTime ? `（${firstTime} から）` : ''}`;
}

/** Lists all of an interviewer's coming days, so that the latest mail is the only one that they need. */
export function scheduleMail(
  { name, loginId, customerName, baseUrl }: Addressing,
  days: InterviewDay[],
  { isChange }: { isChange: boolean },
): Mail {
  const subject = `【${customerName}】${isChange ? '面接のご予定の変更' : '面接のご予定'}`;
  const greeting = `${name} 様`;
  const closing = 'ご不明な点は、採用担当者にお問い合わせください。\n';
  if (days.length === 0) {
    const news = `${customerName}の面接の割り当てが解除されました。本日以降にご担当いただく面接はありません。`;
    return { subject, text: [greeting, news, closing].join('\n\n') };
  }
  const paragraphs = [
    greeting,
    `${customerName}の面接のご予定${isChange ? 'が変わりました' : 'をお知らせします'}。本日以降にご担当いただく面接は、次のとおりです。`,
    `■ 面接日と人数\n${days.map(dayLine).join('\n')}`,
    `■ 本日の面接（ログインID：${loginId}）\n${baseUrl}/interviews`,
    `受検者と面接ガイドは、面接日の${reachDays}日前から表示されます。評価は、面接日の${reachDays}日後までに提出してください。`,
    `パスワードが分からないときは、次のURLから設定できます。\n${baseUrl}/forgotPassword`,
    closing,
  ];
  return { subject, text: paragraphs.join('\n\n') };
}

export function welcomeMail(
  { name, loginId, customerName, baseUrl }: Addressing,
  setupUrl: string,
  expiresAt: Date,
): Mail {
  const paragraphs = [
    `${name} 様`,
    `${customerName}の面接官として、アカウントが登録されました。次のURLを開いて、パスワードを設定してください。`,
    `■ パスワードの設定\n${setupUrl}`,
    `■ ログインID\n${loginId}`,
    `このURLは、${formatDateTime(expiresAt)}（日本時間）まで、1回だけ使えます。期限を過ぎたときは、次のURLから設定できます。\n${baseUrl}/forgotPassword`,
    'お心当たりがない場合は、このメールを削除してください。\n',
  ];
  return { subject: `【${customerName}】面接官のアカウントのご案内`, text: paragraphs.join('\n\n') };
}
