import { z } from 'zod';
import { videoModes } from '../domain/tests/video.ts';
import { flag, foldedText, instant, requiredText, wholeNumber } from './fields.ts';
import { instrumentCode } from './licences.ts';
import { maxSeats, optionInputs } from './test-options.ts';
import { partWeights } from './weights.ts';

const maxParts = 20;
const minutesInDay = 1440;
const noParts = '検査種別を1つ以上選択してください。';

const part = z.object({
  code: instrumentCode,
  /** A time limit of null means none. If it is left out, the pack's limit applies. */
  timeLimitMinutes: wholeNumber('制限時間', { min: 1, max: minutesInDay, unit: '分' }).nullable().optional(),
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

const fields = z.object({
  name: requiredText('検査名'),
  seats: wholeNumber('受検者数', { min: 1, max: maxSeats }),
  startsAt: instant,
  endsAt: instant,
  graceMinutes: wholeNumber('終了後の猶予時間', { min: 0, max: minutesInDay, unit: '分' }).default(0),
  ...optionInputs,
  parts,
  /** The reports of a download that names none, by key or number. A part that they leave out gets its profile. */
  reports: z.array(foldedText('PDF', 70)).max(100, 'PDFは100個まで選択できます。').default([]),
});

export type TestSettings = z.output<typeof fields>;

interface Rule {
  /** The fields that the rule reads. The first of them shows the message. */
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

function affects({ code, path = [] }: z.core.$ZodRawIssue, reads: Rule['reads']): boolean {
  return path.length === 0 ? code === 'invalid_type' : reads.some((field) => field === path[0]);
}

/** A rule is checked as soon as its own fields are sound, so a form's first tab need not wait for its last. */
export const newTest = fields.check(
  ...rules.map(({ reads, holds, message }) =>
    z.refine<TestSettings>(holds, {
      path: reads.slice(0, 1),
      message,
      when: ({ issues }) => !issues.some((issue) => affects(issue, reads)),
    }),
  ),
);
