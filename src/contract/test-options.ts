import { z } from 'zod';
import { videoModes } from '../domain/tests/video.ts';
import { date, flag, requiredLongText, requiredText, wholeNumber } from './fields.ts';
import { storedSurvey, survey } from './survey.ts';

// Each optional setting of a test is declared here once. The API's input and output, the stored value, its default
// and its field on the test form all follow from that. Its label is in `staff/features/tests/messages.ts`.

export const maxSeats = 10_000;

export type Control = 'checkbox' | 'number' | 'date' | 'url' | 'longText' | 'select' | 'survey';
export type OptionSection =
  'basics' | 'beforeExam' | 'afterExam' | 'survey' | 'reports' | 'outputs' | 'pdfRules';

interface Option<Value> {
  control: Control;
  /** Checks what a caller sends, and gives the default. Its messages name the setting. */
  input: z.ZodDefault<z.ZodType<Value>>;
  output: z.ZodType<Value>;
}

function checkbox(label: string, byDefault: boolean): Option<boolean> {
  return { control: 'checkbox', input: flag(label).default(byDefault), output: z.boolean() };
}

/** Declares a setting that null turns off. It is off by default. */
function orOff<Value>(
  control: Control,
  input: z.ZodType<Value>,
  output: z.ZodType<Value>,
): Option<Value | null> {
  return { control, input: input.nullable().default(null), output: output.nullable() };
}

const people = (label: string): Option<number | null> =>
  orOff('number', wholeNumber(label, { min: 0, max: maxSeats }), z.number());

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

interface Placement {
  section: OptionSection;
  /** Sends the setting to the exam pages: to anyone with the exam `link`, or to a signed-in `session`. */
  sentTo?: 'link' | 'session';
}

/** The form shows each section's settings in this order. */
export const testOptions = {
  remainingNoticeCount: { section: 'basics', ...people('残数通知の人数') },

  asksName: { section: 'beforeExam', sentTo: 'session', ...checkbox('氏名の入力', true) },
  asksGender: { section: 'beforeExam', sentTo: 'session', ...checkbox('性別の入力', true) },
  checksEnvironment: { section: 'beforeExam', sentTo: 'session', ...checkbox('受検環境のチェック', false) },
  showsRecommendedEnvironment: { section: 'beforeExam', sentTo: 'link', ...checkbox('推奨環境の表示', true) },
  requiresLink: { section: 'beforeExam', sentTo: 'link', ...checkbox('個別リンクの必須化', false) },
  loginText: {
    section: 'beforeExam',
    sentTo: 'link',
    ...orOff('longText', requiredLongText('ログイン画面の案内文', 1000), z.string()),
  },

  showsResult: { section: 'afterExam', ...checkbox('結果表示', false) },
  videoMode: {
    section: 'afterExam',
    control: 'select',
    input: videoMode.default(videoModes.never),
    output: videoMode,
  },
  videoUrl: { section: 'afterExam', ...orOff('url', videoUrl, z.string()) },
  questionnaire: { section: 'survey', ...orOff('survey', survey, storedSurvey) },

  offersGroupSummary: { section: 'reports', ...checkbox('集団の集計', false) },
  offersCertificate: { section: 'outputs', ...checkbox('受検証明書', false) },
  offersFeedback: { section: 'outputs', ...checkbox('フィードバックPDF', false) },

  pdfFrom: { section: 'pdfRules', ...orOff('date', date('PDF出力の開始日'), z.string()) },
  pdfUntil: { section: 'pdfRules', ...orOff('date', date('PDF出力の終了日'), z.string()) },
  pdfLimit: { section: 'pdfRules', ...people('PDF出力の上限人数') },
} satisfies Record<string, Placement & Option<unknown>>;

type Declared = typeof testOptions;

export type OptionName = keyof Declared;
export type TestOptions = { [Name in OptionName]: z.output<Declared[Name]['output']> };

export const optionNames = Object.keys(testOptions) as OptionName[];

type Schemas<Side extends 'input' | 'output', Where = unknown> = {
  [Name in OptionName as Declared[Name] extends Where ? Name : never]: Declared[Name][Side];
};

function schemasOf(side: 'input' | 'output', names = optionNames): object {
  return Object.fromEntries(names.map((name) => [name, testOptions[name][side]]));
}

export const optionInputs = schemasOf('input') as Schemas<'input'>;
export const optionOutputs = schemasOf('output') as Schemas<'output'>;

export function optionsSentTo<Reader extends 'link' | 'session'>(
  reader: Reader,
): Schemas<'output', { sentTo: Reader }> {
  const names = optionNames.filter((name) => (testOptions[name] as Placement).sentTo === reader);
  return schemasOf('output', names) as Schemas<'output', { sentTo: Reader }>;
}

export const defaultOptions: TestOptions = z.object(optionInputs).parse({});

/** A test that was stored before a setting existed has that setting's default. */
export function optionsOf(test: { options: Partial<TestOptions> }): TestOptions {
  return { ...defaultOptions, ...test.options };
}
