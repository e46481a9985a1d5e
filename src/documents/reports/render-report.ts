import type { Field, FieldValues } from '../../domain/fields/field.ts';
import { type PersonalReport, personalReports } from '../../domain/reports/catalogue.ts';
import { staffOnlyField } from '../../domain/reports/layout.ts';
import { asCompared } from '../../domain/reports/parallel-forms.ts';
import { type PartResult, type PartView, partView, type ReportPart } from '../../domain/reports/part-view.ts';
import { summaryKey } from '../../domain/reports/report-keys.ts';
import { comparesForms, parallelPairIn } from '../../domain/reports/shared-reports.ts';
import type { Measure } from '../../domain/scoring/measures.ts';
import { formatDate } from '../../domain/time/tokyo.ts';
import type { Block } from '../pdf/block.ts';
import { layOutOnePage, layOutTightly, type Page, withFooters } from '../pdf/pages.ts';
import { type RenderedPdf, renderPages } from '../pdf/render-document.ts';
import { footer, heading, type Letterhead } from './letterhead.ts';
import { basisBlocks } from './sections/basis.ts';
import { sectionBlocks } from './sections/section-blocks.ts';
import { notGiven, prose } from './sections/shared-blocks.ts';
import { fieldBlocks } from './sections/summary.ts';

export interface ReportSubject {
  name: string | null;
  kana: string | null;
  loginId: string;
  /** The birth date as YYYY-MM-DD. It is left out for a reader who may not see it. */
  birthDate?: string | null;
  age: number | null;
  /** The test day as in the list and the exports, on which `age` is counted. A part may have its own day. */
  testedOn: string | null;
  /** What the person typed as their name, when that is not the roster's. */
  mismatchedName?: string | null;
  fields?: FieldValues;
}

export interface ReportRequest extends Letterhead {
  parts: ReportPart[];
  /** The chosen reports. With none, the default ones are printed. */
  reportKeys: string[];
  /** The customer's job profiles and the fields that may be printed. Only the summary shows them. */
  jobs?: Measure[];
  fields?: Field[];
  subject: ReportSubject;
  /** The person's results. A part may have none. */
  results: PartResult[];
}

const onePageIds = ['profile', 'summary'];
/** These reports are handed to interviewers and managers, who must not get the birth date: with the ID it signs in. */
const handedOnIds = ['summary', 'interview', 'manager', 'onboarding'];
const noResult = 'この検査には採点された結果がないため、レポートを作成できません。';
const headerDayNote = '最初の検査を受けた日（再受検があれば、最新の再受検の日）のものです。';

function identity({ name, kana, loginId, birthDate, age, testedOn }: ReportSubject): Block {
  return {
    type: 'identity',
    label: '氏名',
    name: name || '（氏名未登録）',
    reading: kana,
    facts: [
      { label: '受検者ID', value: loginId, share: 2.4 },
      ...(birthDate === undefined
        ? []
        : [{ label: '生年月日', value: birthDate ? formatDate(birthDate) : notGiven, share: 1.8 }]),
      { label: '年齢', value: age === null ? notGiven : `${age}歳`, share: 0.9 },
      { label: '受検日', value: testedOn ? formatDate(testedOn) : notGiven, share: 1.7 },
    ],
  };
}

/** Shows the day of a report's only part if the header gives another. Several parts show theirs in a table. */
function partDayBlocks([only, ...others]: PartView[], { testedOn }: ReportSubject): Block[] {
  if (!only || others.length > 0 || only.testedOn === testedOn) return [];
  const facts = [
    { label: `この検査（${only.code}）を受けた日`, value: formatDate(only.testedOn), isNotable: true },
    { label: '上の受検日と年齢', value: headerDayNote, share: 2.6 },
  ];
  return [{ type: 'facts', facts }];
}

function partsOf(report: PersonalReport, parts: ReportPart[]): ReportPart[] {
  if (report.code) return parts.filter(({ pack }) => pack.code === report.code);
  const pair = comparesForms(report.layout) && parallelPairIn(parts.map(({ pack }) => pack));
  return pair ? parts.filter(({ pack }) => pair.includes(pack.code)) : parts;
}

function reportBlocks(request: ReportRequest, report: PersonalReport, isBrief = false): Block[] {
  const { name, lead, reader, sections } = report.layout;
  const parts = partsOf(report, request.parts);
  const packs = parts.map(({ pack }) => pack);
  const views = parts.flatMap((part) =>
    request.results
      .filter(({ code }) => code === part.pack.code)
      .map((result) => partView(part, result, report.layout)),
  );
  const { subject, jobs = [], fields = [] } = request;

  const top = [
    heading(request, report.code ? `${packs[0]?.name} ${name}` : name, packs),
    identity(subject),
    ...(report.key === summaryKey ? fieldBlocks(fields, subject.fields ?? {}) : []),
  ];
  if (views.length === 0) return [...top, prose(noResult)];

  const circumstances = { packs, jobs, mismatchedName: subject.mismatchedName ?? null, isBrief };
  const allowed = sections.filter((section) => reader === 'staff' || !staffOnlyField(section));
  const missing = packs.filter((pack) => !views.some(({ code }) => code === pack.code));
  return [
    ...top,
    ...partDayBlocks(views, subject),
    ...(lead ? [{ type: 'callout', text: lead } as const] : []),
    ...allowed.flatMap((section) => sectionBlocks(section, views, circumstances)),
    ...basisBlocks(comparesForms(report.layout) ? asCompared(views) : views, missing, reader),
  ];
}

function reportPages(request: ReportRequest, report: PersonalReport): Page[] {
  const blocks = reportBlocks(request, report);
  if (!onePageIds.includes(report.layout.id)) return layOutTightly(blocks);
  const pages = layOutOnePage(blocks);
  const isOverlong = pages.length > 1 && report.key === summaryKey;
  return isOverlong ? layOutOnePage(reportBlocks(request, report, true)) : pages;
}

/** Lays out one person's pages, for a file of their own or for a `PdfFile` shared with others. */
export function layOutReport(request: ReportRequest): Page[] {
  const { parts, reportKeys, subject } = request;
  const reports = personalReports(
    parts.map(({ pack }) => pack),
    reportKeys,
  );
  const isHandedOn = reports.some(({ layout }) => handedOnIds.includes(layout.id));
  const printed = isHandedOn ? { ...request, subject: { ...subject, birthDate: undefined } } : request;
  const pages = reports.flatMap((report) => reportPages(printed, report));
  const shown = new Set(reports.flatMap((report) => partsOf(report, parts)).map(({ pack }) => pack));
  return withFooters(pages, footer(request, subject.loginId, [...shown]));
}

/** Renders one person's tagged PDF, in which each report begins a page. */
export async function renderReport(request: ReportRequest): Promise<RenderedPdf> {
  const { name, loginId } = request.subject;
  return renderPages(`検査結果 ${name || loginId}`, layOutReport(request));
}
