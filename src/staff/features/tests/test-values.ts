import type { Instrument } from '../../../contract/instruments.ts';
import {
  type Control,
  defaultOptions,
  type OptionName,
  type OptionSection,
  optionNames,
  testOptions,
} from '../../../contract/test-options.ts';
import type { TestSettings } from '../../../contract/test-settings.ts';
import type { TestDetail } from '../../../contract/tests.ts';
import type { PartWeights } from '../../../contract/weights.ts';
import { groupSummaryKey } from '../../../domain/reports/report-keys.ts';
import { combinedReports, groupReports } from '../../../domain/reports/shared-reports.ts';
import type { SurveyQuestion } from '../../../domain/tests/survey.ts';
import { videoModes } from '../../../domain/tests/video.ts';
import { addDays } from '../../../domain/time/plain-date.ts';
import { formatDate, formatDateTime, tokyoDate } from '../../../domain/time/tokyo.ts';
import { toInstant, toNumber } from '../../ui/form/typed-values.ts';
import type { Issues } from '../../ui/form/use-call-form.ts';
import { testForm } from './messages.ts';

/** A question as it stands in the fields, with one choice to a line. */
export type QuestionValues = Omit<SurveyQuestion, 'choices'> & { choices: string };

export function blankQuestion(): QuestionValues {
  // `randomUUID` is missing where the pages are served over http.
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return { id, kind: 'choice', text: '', choices: '', isRequired: false };
}

function toQuestionValues(question: SurveyQuestion): QuestionValues {
  return { ...question, choices: question.kind === 'choice' ? question.choices.join('\n') : '' };
}

function toQuestion({ kind, choices, ...asked }: QuestionValues): SurveyQuestion {
  if (kind === 'text') return { ...asked, kind };
  return { ...asked, kind, choices: choices.split('\n').filter((line) => line.trim() !== '') };
}

/** An instrument, with the licences that the partner has left for it. A customer is not told how many. */
export type Offer = Instrument & { sellableCount?: number };

export interface PartValues {
  code: string;
  timeLimitMinutes: string;
  stressUsesThree: boolean;
  weights: PartWeights | null;
}

type Typed<Value> = [Value] extends [boolean] ? boolean : string;

/** The test form's values. Everything but a checkbox holds text, and a blank turns a setting off. */
export type TestValues = {
  [Field in Exclude<keyof TestSettings, 'parts' | 'reports' | 'questionnaire'>]: Typed<TestSettings[Field]>;
} & {
  parts: PartValues[];
  reports: string[];
  questionnaire: QuestionValues[];
  /** The note to the partner, which only an application has. */
  note: string;
};

const toText = (value: unknown): string => String(value ?? '');
const textOrNull = (typed: string): string | null => (typed.trim() === '' ? null : typed);

interface Conversion {
  toField(value: unknown): unknown;
  toBody(typed: unknown): unknown;
}

/** How each control holds a setting's value, and what it sends. A blank number is left out, and takes its default. */
const conversions: Record<Control, Conversion> = {
  checkbox: { toField: Boolean, toBody: Boolean },
  number: { toField: toText, toBody: toNumber },
  date: { toField: (day: string | null) => (day ? formatDate(day) : ''), toBody: textOrNull },
  url: { toField: toText, toBody: textOrNull },
  longText: { toField: toText, toBody: textOrNull },
  select: { toField: toText, toBody: Number },
  survey: {
    toField: (questions: SurveyQuestion[] | null) => questions?.map(toQuestionValues) ?? [],
    toBody: (questions: QuestionValues[]) => (questions.length > 0 ? questions.map(toQuestion) : null),
  },
};

function convertOptions(
  direction: keyof Conversion,
  from: Record<OptionName, unknown>,
): Record<OptionName, never> {
  const entries = optionNames.map((name) => [
    name,
    conversions[testOptions[name].control][direction](from[name]),
  ]);
  return Object.fromEntries(entries);
}

/** A setting that another one has turned off has no field, and is sent as off. */
export function isInUse(name: OptionName, { videoMode }: TestValues): boolean {
  return name !== 'videoUrl' || Number(videoMode) !== videoModes.never;
}

export function optionsIn(section: OptionSection): OptionName[] {
  return optionNames.filter((name) => testOptions[name].section === section);
}

export function hasChangedOptions(section: OptionSection, values: TestValues): boolean {
  const defaults = convertOptions('toField', defaultOptions);
  return optionsIn(section).some(
    (name) => isInUse(name, values) && JSON.stringify(values[name]) !== JSON.stringify(defaults[name]),
  );
}

export function blankTest(now: Date): TestValues {
  const today = tokyoDate(now);
  return {
    name: '',
    seats: '',
    startsAt: `${formatDate(addDays(today, -1))} 00:00`,
    endsAt: `${formatDate(today)} 23:59`,
    graceMinutes: '0',
    ...convertOptions('toField', defaultOptions),
    parts: [],
    reports: [],
    note: '',
  };
}

export function blankPart(code: string, timeLimitMinutes: number | null = null): PartValues {
  return { code, timeLimitMinutes: toText(timeLimitMinutes), stressUsesThree: false, weights: null };
}

export function toTestValues(test: TestDetail): TestValues {
  return {
    ...test,
    note: '',
    seats: toText(test.seats),
    startsAt: formatDateTime(test.startsAt),
    endsAt: formatDateTime(test.endsAt),
    graceMinutes: toText(test.graceMinutes),
    ...convertOptions('toField', test),
    parts: test.parts.map(({ code, timeLimitMinutes, stressUsesThree, weights }) => ({
      code,
      timeLimitMinutes: toText(timeLimitMinutes),
      stressUsesThree,
      weights,
    })),
  };
}

export function chosenOffers({ parts }: TestValues, offers: Offer[]): Offer[] {
  return parts.flatMap(({ code }) => offers.filter((offer) => offer.code === code));
}

/** How long the chosen parts usually take together. A shorter time limit cuts a part's time. */
export function totalMinutes({ parts }: TestValues, offers: Offer[]): number {
  return parts.reduce((total, { code, timeLimitMinutes }) => {
    const usual = offers.find((offer) => offer.code === code)?.minutes ?? 0;
    const limit = toNumber(timeLimitMinutes) ?? 0;
    return total + (limit > 0 ? Math.min(usual, limit) : usual);
  }, 0);
}

export function toTestBody(values: TestValues, offers: Offer[]): Record<keyof TestValues, unknown> {
  const offered = [
    ...chosenOffers(values, offers).flatMap(({ reports }) => reports),
    ...combinedReports(chosenOffers(values, offers)),
    ...groupReports.filter(({ key }) => key !== groupSummaryKey),
  ].map(({ key }) => key);
  return {
    ...values,
    seats: toNumber(values.seats),
    startsAt: toInstant(values.startsAt),
    endsAt: toInstant(values.endsAt),
    graceMinutes: toNumber(values.graceMinutes),
    ...convertOptions('toBody', values),
    ...Object.fromEntries(optionNames.filter((name) => !isInUse(name, values)).map((name) => [name, null])),
    parts: values.parts.map((part) => ({
      ...part,
      timeLimitMinutes: toNumber(part.timeLimitMinutes) ?? null,
    })),
    // Only reports still on offer are sent, because one may have been ticked before its part was unticked.
    reports: offered.filter((key) => values.reports.includes(key)),
  };
}

/** Checks the period, licences and seats. A reversed period is reported on both ends, as either may be edited. */
export function checkTest(values: TestValues, offers: Offer[], edited?: TestDetail): Issues {
  const issues: Issues = {};

  const startsAt = toInstant(values.startsAt);
  const endsAt = toInstant(values.endsAt);
  if (startsAt && endsAt && endsAt < startsAt) {
    issues.startsAt = testForm.startTooLate;
    issues.endsAt = testForm.endTooEarly;
  }

  const seats = toNumber(values.seats) ?? 0;
  const needed = seats - (edited?.seats ?? 0);
  const short = chosenOffers(values, offers).find(({ sellableCount = needed }) => sellableCount < needed);
  if (short)
    issues[edited ? 'seats' : 'parts'] = testForm.shortage(short.code, needed, short.sellableCount ?? 0);

  const started = edited ? edited.inProgressCount + edited.finishedCount : 0;
  if (seats > 0 && seats < started) issues.seats = testForm.belowStarted(started);

  return issues;
}
