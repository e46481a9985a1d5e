import { sum } from '../../../domain/arrays.ts';
import { type Field, type FieldValues, fieldValue, formatFieldValue } from '../../../domain/fields/field.ts';
import type { PartView } from '../../../domain/reports/part-view.ts';
import { levelSpan, stressName } from '../../../domain/scoring/assessment-facts.ts';
import { bandName } from '../../../domain/scoring/profile-wording.ts';
import type { Check } from '../../../domain/summary/checks.ts';
import type { Figure } from '../../../domain/summary/figures.ts';
import { type Summary, withoutRepeatedFits } from '../../../domain/summary/summary.ts';
import { summaryWording as wording } from '../../../domain/summary/wording.ts';
import type { Block, Entry } from '../../pdf/block.ts';
import { scoreBars } from './scores.ts';
import { prose, subheading } from './shared-blocks.ts';

// Report 23: the person's page on one sheet of paper.

const mostExplainedChecks = 4;
const mostFields = 5;
const longestFieldText = 24;

/** A chart's title and axis take the room of this many bars. */
const headingRows = 3;

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > longestFieldText
    ? `${characters.slice(0, longestFieldText - 1).join('')}…`
    : text;
}

/** Gives the first few of the customer's fields that the person has a value for. */
export function fieldBlocks(fields: Field[], values: FieldValues): Block[] {
  const facts = fields
    .map((field) => ({
      label: field.name,
      value: shortened(formatFieldValue(field, fieldValue(values, field.key))),
    }))
    .filter(({ value }) => value !== '')
    .slice(0, mostFields);
  return facts.length > 0 ? [{ type: 'facts', facts }] : [];
}

function figureEntry({ label, text, note, axis, value, band }: Figure): Entry {
  return { title: label, text: note, figure: { text, meter: { axis, value, band: band ?? undefined } } };
}

function listed(title: string, entries: Entry[]): Block[] {
  return entries.length > 0 ? [subheading(title), { type: 'entries', entries }] : [];
}

/** Of many checks, only the first is explained, to leave room on the page. */
function checkBlocks(checks: Check[]): Block[] {
  if (checks.length <= mostExplainedChecks) return listed(wording.checks, checks);
  const titles = checks.slice(1).map(({ title }) => title);
  return [...listed(wording.checks, checks.slice(0, 1)), prose(titles.join('／'))];
}

function findings({ totals, jobs, checks, interviewPoints }: Summary): Block[] {
  const figures = [
    ...listed(wording.totals, totals.map(figureEntry)),
    ...listed(wording.jobs, jobs.best.map(figureEntry)),
    ...(jobs.best.length > 0 ? [{ type: 'notes', items: [jobs.note + jobs.caution] } satisfies Block] : []),
  ];
  const points = interviewPoints.map(({ topic, question }) => ({ title: topic, text: question }));
  const toCheck = [...checkBlocks(checks), ...listed(wording.interviewPoints, points)];
  const columns = [figures, toCheck].filter((blocks) => blocks.length > 0).map((blocks) => ({ blocks }));
  return columns.length > 0 ? [{ type: 'columns', columns }] : [];
}

function stressText({ profile }: PartView): string {
  const { stressLevel, stressBand, stressScales } = profile.assessment;
  if (stressLevel === null) return '';
  return `${stressName(stressScales, profile.showsPriorities)}：レベル${levelSpan(stressLevel, stressBand)}（5段階）`;
}

function chart(view: PartView): Block[] {
  const { profile } = view;
  const stress = stressText(view);
  return [
    subheading(profile.instrumentName, profile.isRaw ? undefined : `帯は${bandName(profile)}`),
    { ...scoreBars(profile, profile.scales, () => ''), isCompact: true },
    ...(stress ? [{ type: 'notes', items: [stress] } satisfies Block] : []),
  ];
}

const rowsOf = (views: PartView[]): number => sum(views.map(({ pack }) => pack.scales.length + headingRows));

/** Deals the parts into two columns of about one height, the longest first. */
function inTwoColumns(views: PartView[]): PartView[][] {
  const left: PartView[] = [];
  const right: PartView[] = [];
  for (const view of views.toSorted((a, b) => b.pack.scales.length - a.pack.scales.length)) {
    (rowsOf(left) <= rowsOf(right) ? left : right).push(view);
  }
  return [left, right].filter((column) => column.length > 0);
}

function scoreTable(views: PartView[]): Block[] {
  const rows = views.map(({ profile }) => [
    profile.isRaw ? `${profile.code}（素点）` : profile.code,
    profile.scales.map(({ name, score }) => `${name} ${score.toFixed(1)}`).join('、'),
  ]);
  const columns = [{ header: '検査' }, { header: '得点', share: 6 }];
  return [subheading('要素別の得点'), { type: 'table', isCompact: true, columns, rows }];
}

function scores(views: PartView[], isBrief: boolean): Block[] {
  if (views.length === 0) return [];
  if (isBrief) return scoreTable(views);
  const columns = inTwoColumns(views);
  return [{ type: 'columns', columns: columns.map((column) => ({ blocks: column.flatMap(chart) })) }];
}

/** With `isBrief` the scales are a table and not charts, which is what keeps many parts on one page. */
export function summaryBlocks(summary: Summary, views: PartView[], isBrief: boolean): Block[] {
  const withheld = views.filter(({ pack }) => pack.notForSelection).map(({ pack }) => pack.name);
  return [
    ...(summary.portrait.length > 0
      ? [subheading(wording.portrait, wording.portraitSource), prose(summary.portrait.join(''))]
      : []),
    ...findings(withoutRepeatedFits(summary)),
    ...scores(
      views.filter(({ pack }) => !pack.notForSelection),
      isBrief,
    ),
    ...(withheld.length > 0 ? [prose(wording.withheld(withheld))] : []),
  ];
}
