import { withoutHonorific } from '../japanese/names.ts';
import { foldWidth } from '../japanese/text.ts';
import { formatDateTime } from '../time/tokyo.ts';
import type { MailLanguage, SentKind } from './kinds.ts';

export interface Template {
  subject: string;
  body: string;
}

/** What a mail can say about its person and their test. */
export interface PlaceholderValues {
  name: string | null;
  loginId: string;
  link: string;
  companyName: string;
  testName: string;
  startsAt: Date;
  endsAt: Date;
  contactName: string;
  contactEmail: string;
}

const defaultNames = { ja: '受検者', en: 'Candidate' };

const englishTime = new Intl.DateTimeFormat('en-GB', {
  timeZone: 'Asia/Tokyo',
  dateStyle: 'long',
  timeStyle: 'short',
});

function timeIn(language: MailLanguage, instant: Date): string {
  return language === 'ja' ? formatDateTime(instant) : `${englishTime.format(instant)} (Japan time)`;
}

/** With `by=link`, a page that is reached without the fragment asks for the login code, and not for an ID. */
function mailedLink(link: string, language: MailLanguage): string {
  return link.replace('#', language === 'ja' ? '&by=link#' : `&by=link&lang=${language}#`);
}

/** These placeholders sign a person in, so they may not go in a subject, which lock screens and mail logs show. */
const secretPlaceholders = ['URL', 'ログインコード'];

const placeholders = new Map<string, (facts: PlaceholderValues, language: MailLanguage) => string>([
  ['氏名', ({ name }, language) => (name ? withoutHonorific(name) : defaultNames[language])],
  ['受検者ID', ({ loginId }) => loginId],
  ['URL', ({ link }, language) => mailedLink(link, language)],
  ['ログインコード', ({ link }) => link.slice(link.lastIndexOf('=') + 1)],
  ['企業名', ({ companyName }) => companyName],
  ['検査名', ({ testName }) => testName],
  ['開始日時', ({ startsAt }, language) => timeIn(language, startsAt)],
  ['締切日時', ({ endsAt }, language) => timeIn(language, endsAt)],
  ['問い合わせ先', ({ contactName, contactEmail }) => `${contactName} (${contactEmail})`],
]);

// A placeholder may have full-width braces and letters, because an IME types those.
const placeholder = /[{｛]{2}([^{}｛｝]*)[}｝]{2}/g;
const nameOf = (typed: string): string => foldWidth(typed).trim();

export const carriesLink = (kind: SentKind): boolean => kind === 'invitation' || kind === 'reminder';

/** The place in a starting text that its sender has to fill in. */
const blank = /【要入力[^】\n]{0,40}】?/;

export function placeholdersOf(kind: SentKind): string[] {
  return [...placeholders.keys()].filter((name) => !secretPlaceholders.includes(name) || carriesLink(kind));
}

/** Why this text cannot be a mail's subject or body, if there is a reason. */
export function templateFault(kind: SentKind, part: keyof Template, text: string): string | undefined {
  const used = [...text.matchAll(placeholder)].map(([, typed = '']) => nameOf(typed));
  const known = placeholdersOf(kind);
  const unknown = used.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    return `{{${unknown}}} は差し込めません。差し込める項目は、${known.join('、')}です。`;
  }
  if (/[{｛]{2}|[}｝]{2}/.test(text.replace(placeholder, ''))) {
    return '差し込み項目のかっこが対になっていません。{{氏名}} のように入力してください。';
  }
  const unfilled = kind === 'message' && blank.exec(text);
  if (unfilled) return `${unfilled[0]}が残っています。内容に書き換えるか、削除してください。`;
  const secret = used.find((name) => secretPlaceholders.includes(name));
  if (part === 'subject' && secret) return `{{${secret}}} は件名には入れられません。本文に入れてください。`;
  if (part === 'body' && carriesLink(kind) && !used.includes('URL')) {
    return '本文に {{URL}} がありません。受検用のURLを差し込む位置に入れてください。';
  }
  return undefined;
}

/** Values are filled in one pass and on one line, so that a name can neither add a placeholder nor start a line. */
export function fillTemplate(template: Template, facts: PlaceholderValues, language: MailLanguage): Template {
  const fill = (text: string): string =>
    text.replace(placeholder, (whole, typed: string) => {
      const value = placeholders.get(nameOf(typed))?.(facts, language) ?? whole;
      return value.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');
    });
  return { subject: fill(template.subject), body: fill(template.body) };
}

/** Joins the mails of several languages into one. */
export function joinMails(mails: Template[]): Template {
  return {
    subject: mails.map(({ subject }) => subject).join(' / '),
    body: mails.map(({ body }) => body).join(`\n\n${'-'.repeat(32)}\n\n`),
  };
}
