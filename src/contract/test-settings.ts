import { z } from 'zod';
import { videoModes } from '../domain/tests/settings.ts';
import { date, flag, foldedText, instant, requiredLongText, requiredText, wholeNumber } from './fields.ts';
import { instrumentCode } from './licences.ts';
import { questionnaire, storedQuestionnaire } from './questionnaire.ts';
import { partWeights } from './weights.ts';

const maxSeats = 10_000;
const maxParts = 20;
const minutesInDay = 1440;
const noParts = '検査種別を1つ以上選択してください。';

const part = z.object({
  code: instrumentCode,
  /** Null is no limit. Left out, it is the pack's. */
  timeLimitMinutes: wholeNumber('制限時間', { min: 1, max: minutesInDay }).nullable().optional(),
  stressUsesThree: flag('ストレス共生の3要素計算').default(false),
  weights: partWeights.nullable().default(null),
});

const parts = z
  .array(part, noParts)
  .min(1, noParts)
  .max(maxParts, `検査種別は${maxParts}個まで選択できます。`)
  .refine(
    (chosen) => new Set(chosen.map(({ code }) => code)).size === chosen.length,
    '同じ検査種別が重複しています。1つずつ選択してください。',
  );

const videoMode = z.literal(Object.values(videoModes), '動画の表示は 1、2、3 のいずれかで指定してください。');

const videoUrl = requiredText('動画のURL').pipe(
  z
    .string()
    .regex(/^https:\/\/[^\s/@\\]+(?:\/\S*)?$/, {
      error: '動画のURLは、https:// で始まるアドレスを入力してください。',
      abort: true,
    })
    .check(z.url('動画のURLの形式に誤りがあります。アドレスを確かめてください。')),
);

/** Null turns a setting off. */
const fields = z.object({
  name: requiredText('検査名'),
  seats: wholeNumber('受検者数', { min: 1, max: maxSeats }),
  startsAt: instant,
  endsAt: instant,
  graceMinutes: wholeNumber('終了後の猶予時間', { min: 0, max: minutesInDay }).default(0),
  remainingNoticeCount: wholeNumber('残数通知の人数', { min: 0, max: maxSeats }).nullable().default(null),
  asksName: flag('氏名の入力').default(true),
  asksGender: flag('性別の入力').default(true),
  checksEnvironment: flag('受検環境のチェック').default(false),
  showsRecommendedEnvironment: flag('推奨環境の表示').default(true),
  loginText: requiredLongText('ログイン画面の案内文', 1000).nullable().default(null),
  requiresLink: flag('個別リンクの必須化').default(false),
  /** Whether an examinee sees the result card on finishing. */
  showsResult: flag('結果表示').default(false),
  videoMode: videoMode.default(videoModes.never),
  videoUrl: videoUrl.nullable().default(null),
  questionnaire: questionnaire.nullable().default(null),
  offersFeedback: flag('フィードバックPDF').default(false),
  offersCertificate: flag('受検証明書').default(false),
  offersGroupSummary: flag('集団の集計').default(false),
  pdfFrom: date('PDF出力の開始日').nullable().default(null),
  pdfUntil: date('PDF出力の終了日').nullable().default(null),
  pdfLimit: wholeNumber('PDF出力の上限人数', { min: 0, max: maxSeats }).nullable().default(null),
  parts,
  /** Keys or numbers from the catalogue. With none, the PDF is the first part's profile. */
  reports: z.array(foldedText('PDF', 70)).max(100, 'PDFは100個まで選択できます。').default([]),
});

export type TestSettings = z.output<typeof fields>;

interface Rule {
  /** The first is the field that shows the message. */
  reads: (keyof TestSettings)[];
  holds: (settings: TestSettings) => boolean;
  message: string;
}

const rules: Rule[] = [
  {
    reads: ['endsAt', 'startsAt'],
    holds: ({ startsAt, endsAt }) => new Date(endsAt) >= new Date(startsAt),
    message: '終了日付に誤りがあります。開始日時より後の日時を入力してください。',
  },
  {
    reads: ['pdfUntil', 'pdfFrom'],
    holds: ({ pdfFrom, pdfUntil }) => !pdfFrom || !pdfUntil || pdfUntil >= pdfFrom,
    message: '終了日付に誤りがあります。PDF出力の開始日以降の日付を入力してください。',
  },
  {
    reads: ['videoUrl', 'videoMode'],
    holds: (settings) => settings.videoMode === videoModes.never || settings.videoUrl !== null,
    message: '動画を表示するには、動画のURLを入力してください。',
  },
  {
    reads: ['remainingNoticeCount', 'seats'],
    holds: ({ remainingNoticeCount, seats }) => (remainingNoticeCount ?? 0) < seats,
    message: '残数通知の人数は、受検者数より少ない数を入力してください。',
  },
];

function spoils({ code, path = [] }: z.core.$ZodRawIssue, reads: Rule['reads']): boolean {
  return path.length === 0 ? code === 'invalid_type' : reads.some((field) => field === path[0]);
}

/** A rule is checked as soon as its own fields are sound, so a form's first tab need not wait for its last. */
export const newTest = fields.check(
  ...rules.map(({ reads, holds, message }) =>
    z.refine<TestSettings>(holds, {
      path: reads.slice(0, 1),
      message,
      when: ({ issues }) => !issues.some((issue) => spoils(issue, reads)),
    }),
  ),
);

export const storedOptions = {
  graceMinutes: z.number(),
  remainingNoticeCount: z.number().nullable(),
  asksName: z.boolean(),
  asksGender: z.boolean(),
  checksEnvironment: z.boolean(),
  showsRecommendedEnvironment: z.boolean(),
  loginText: z.string().nullable(),
  requiresLink: z.boolean(),
  showsResult: z.boolean(),
  videoMode,
  videoUrl: z.string().nullable(),
  questionnaire: storedQuestionnaire.nullable(),
  offersFeedback: z.boolean(),
  offersCertificate: z.boolean(),
  offersGroupSummary: z.boolean(),
  pdfFrom: z.string().nullable(),
  pdfUntil: z.string().nullable(),
  pdfLimit: z.number().nullable(),
};
