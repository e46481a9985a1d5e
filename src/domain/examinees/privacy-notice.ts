import type { Language } from './person.ts';

/** The companies whose staff can read a result. The publisher has no name until it enters one for its invoices. */
export interface Readers {
  customer: string;
  partner: string;
  publisher: string | null;
}

/** The default purposes of the privacy notice. The second is what makes a consent cover anonymous research. */
export const defaultPurposes: Record<Language, string[]> = {
  ja: [
    'ご入力いただいた個人情報と検査への回答は、検査を実施する企業が、採用選考および人材育成の目的の範囲内でのみ利用します。',
    '回答は、個人を特定できない形に加工したうえで、検査の研究と改善に利用することがあります。',
    'この検査の結果は、あなたの人格のすべてを規定するものではありません。',
  ],
  en: [
    'The company that holds this test uses your personal information and your answers only for recruitment and staff development.',
    'Your answers may be used to study and improve the test, after they are processed so that you cannot be identified.',
    'The result of this test does not define everything about who you are.',
  ],
};

const factLines: Record<Language, (readers: Readers) => string[]> = {
  ja: ({ customer, partner, publisher }) => [
    '回答のほか、回答にかかった時間と回答の偏りを記録し、結果を読む際の参考にします。',
    'あなたの個人情報、回答、検査の結果は、次の企業の担当者が閲覧できます。',
    `・検査を実施する企業：${customer}`,
    `・検査の販売元：${partner}`,
    publisher ? `・検査の発行元：${publisher}` : '・検査の発行元（このシステムの運営者）',
  ],
  en: ({ customer, partner, publisher }) => [
    'The time that you take and any pattern in your answers are recorded too, to help in reading your result.',
    'Staff of these companies can read your personal information, your answers and your result.',
    `- The company that holds the test: ${customer}`,
    `- The reseller of the test: ${partner}`,
    publisher
      ? `- The publisher of the test: ${publisher}`
      : '- The publisher of the test, which runs this system',
  ],
};

/**
 * Builds the privacy notice shown before the test. A customer's own words replace the purposes, untranslated. The
 * lines on what is recorded and who can read it always follow, because the customer cannot change those facts.
 */
export function noticeIn(language: Language, customersOwn: string | null, readers: Readers): string {
  const purposes = customersOwn ?? defaultPurposes[language].join('\n');
  return [purposes, '', ...factLines[language](readers)].join('\n');
}
