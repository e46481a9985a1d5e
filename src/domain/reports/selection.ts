import type { Reader } from './layout.ts';
import { combinedGroup, reportKey, summaryKey } from './report-keys.ts';
import { combinedReports, parallelPairIn, type ReportChoice } from './shared-reports.ts';

// Which reports go into one person's PDF. The server and the screens share these rules.

/** A part of a test, with the reports that its pack brings. */
export interface ReportedPart {
  code: string;
  name: string;
  parallelTo?: string;
  notForSelection: boolean;
  reports: ReportChoice[];
}

const parallelKey = reportKey(combinedGroup, 'parallel');

/** Every report on one person, in the order of printing: the summary, each part's, and the other combined ones. */
export function personalChoices(parts: ReportedPart[]): ReportChoice[] {
  const combined = combinedReports(parts);
  return [
    ...combined.filter(({ key }) => key === summaryKey),
    ...parts.flatMap(({ reports }) => reports),
    ...combined.filter(({ key }) => key !== summaryKey),
  ];
}

/** Those of `keys` that these parts offer, in the order of printing. */
export function choicesAmong(parts: ReportedPart[], keys: string[]): ReportChoice[] {
  return personalChoices(parts).filter(({ key }) => keys.includes(key));
}

/** A file is the examinee's only if all of its reports are. */
export function readerOf(reports: { reader: Reader }[]): Reader {
  return reports.length > 0 && reports.every(({ reader }) => reader === 'examinee') ? 'examinee' : 'staff';
}

const keysOf = (reports: ReportChoice[]): string[] => reports.map(({ key }) => key);

function ofEachPart(parts: ReportedPart[], id: string): string[] {
  return parts.map(({ code }) => reportKey(code, id));
}

/** The report that stands for a part. A pack may have given its `profile` to the examinee, and have none for staff. */
function mainKey({ code, reports }: ReportedPart, reader: Reader): string {
  if (reader === 'examinee') return reportKey(code, 'feedback');
  const own = keysOf(reports.filter((report) => report.reader === 'staff'));
  return own.find((key) => key === reportKey(code, 'profile')) ?? own[0] ?? summaryKey;
}

function isCovered(part: ReportedPart, parts: ReportedPart[], keys: string[]): boolean {
  if (keys.includes(summaryKey)) return true;
  if (keys.includes(parallelKey) && parallelPairIn(parts)?.includes(part.code)) return true;
  return part.reports.some(({ key }) => keys.includes(key));
}

/**
 * The reports of a download that names none: the test's stored choice for one reader, and the main report of each
 * part that it leaves out. With nothing stored they are the profiles, led by the summary if there are several.
 */
export function defaultKeys(parts: ReportedPart[], storedKeys: string[]): string[] {
  const stored = choicesAmong(parts, storedKeys);
  const wanted = stored.length > 0 ? stored : choicesAmong(parts, ofEachPart(parts, 'profile'));
  const reader = readerOf(wanted);
  const keys = keysOf(wanted.filter((report) => report.reader === reader));
  const added = parts.filter((part) => !isCovered(part, parts, keys)).map((part) => mainKey(part, reader));
  if (stored.length === 0 && parts.length > 1 && reader === 'staff') added.push(summaryKey);
  return keysOf(choicesAmong(parts, [...keys, ...added]));
}

export const presets = ['selection', 'interview', 'placement', 'feedback'] as const;
export type Preset = (typeof presets)[number];

const presetRules: Record<Preset, (parts: ReportedPart[]) => string[]> = {
  selection: (parts) => [
    summaryKey,
    ...parts.filter(({ notForSelection }) => !notForSelection).map((part) => mainKey(part, 'staff')),
  ],
  interview: (parts) => [summaryKey, ...ofEachPart(parts, 'interview')],
  placement: (parts) => [
    ...parts.map((part) => mainKey(part, 'staff')),
    ...ofEachPart(parts, 'manager'),
    reportKey(combinedGroup, 'onboarding'),
  ],
  feedback: (parts) => ofEachPart(parts, 'feedback'),
};

/** A preset's reports. The presets for choosing among people are empty if no part may be used for that. */
export function presetKeys(parts: ReportedPart[], preset: Preset): string[] {
  const isForChoosing = preset === 'selection' || preset === 'interview';
  if (isForChoosing && parts.every(({ notForSelection }) => notForSelection)) return [];
  const reader: Reader = preset === 'feedback' ? 'examinee' : 'staff';
  return keysOf(choicesAmong(parts, presetRules[preset](parts)).filter((report) => report.reader === reader));
}
